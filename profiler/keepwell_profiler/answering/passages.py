"""Takes from the library's passages the few sentences that answer a question."""

from collections.abc import Sequence

from keepwell_profiler.answering.answer import Ground
from keepwell_profiler.answering.draft import Draft, Point
from keepwell_profiler.answering.preferences import Length, Style
from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.shelf import Subject
from keepwell_profiler.answering.tailoring import Tailor
from keepwell_profiler.answering.terms import content, pattern, says, split, telling
from keepwell_profiler.library.articles import Excerpt, Section
from keepwell_profiler.library.aspects import OVERVIEW, asked_aspects, fit
from keepwell_profiler.library.library import Library
from keepwell_profiler.library.searching import NAMED

_ANSWERS = 0.6
_NEAR = 0.4
_WORDS = {Length.BRIEF: 45, Length.USUAL: 90, Length.FULL: 220}
_LONGEST_EXCERPT = 600
_LONGEST_ABBREVIATION = 4  # letters; the catalogues of rare diseases have one for everything
_LONGEST_HEADING = 5  # words
_LONGEST_ITEM = 12  # words


def from_library(
    question: Question, subjects: Sequence[Subject], library: Library, tailor: Tailor, style: Style
) -> Draft:
    """Passages that answer the question or, failing that, the nearest from an article on its very subject."""
    named = [subject for subject in subjects if not subject.is_vague]
    main = [s for s in named if s.is_medicine] or [s for s in named if not s.notes] or named
    found = library.passages(question.text, style.reader)
    on_subject = [e for e in found if not main or _speaks_of(f"{e.article.title} {e.text}", main, question)]
    on_subject = [e for e in on_subject if main or not e.article.rare or _is_titled(e, question)]
    answering = [e for e in on_subject if e.relevance >= _ANSWERS and _covers(e, question, main)]
    if any(subject.is_medicine for subject in main):
        answering = [e for e in answering if _speaks_of(_names(e), main, question)]
    near = [
        e for e in on_subject if e.relevance >= (_NEAR if _speaks_of(e.article.title, main, question) else _ANSWERS)
    ]
    near = [e for e in near if main or _is_akin(e, question)]
    near = answering or _named_article(question, main, library, style) or near[:1]
    points: list[Point] = []
    for excerpt in near:
        if 3 * sum(len(point.text.split()) for point in points) > 2 * _WORDS[style.length]:
            break
        said = {point.text for point in points}
        kept = [text for text in _sentences(excerpt) if text not in said and _may_say(text, excerpt, tailor)]
        if kept and not any(point.source == excerpt.citation for point in points):
            points.append(Point(f"From “{excerpt.article.title}”:", excerpt.citation, opens_paragraph=True))
        points += (Point(text, excerpt.citation) for text in kept)
    if not points:
        return Draft(Ground.NOTHING, ())
    ground = Ground.NOTES if answering else Ground.RELATED
    return Draft(ground, (*points, *tailor.medicines_left_out()), tuple(tailor.omissions))


def is_open_to_doubt(question: Question) -> bool:
    """A passage can hold every word of a yes-or-no question of no known kind, and still not settle it."""
    return says(question.point, "asks_yes_or_no") and not asked_aspects(question.point)


def _covers(excerpt: Excerpt, question: Question, subjects: Sequence[Subject]) -> bool:
    """Whether it speaks of most of what was asked. A plain "what is" needs an article on that very thing."""
    said = _names(excerpt)
    if asked_aspects(question.point) != (OVERVIEW,) or len(telling(question.point)) > 2:
        said += f" {excerpt.heading} {excerpt.text}"
    met = (question.text[s.start : s.end] for s in subjects if _speaks_of(said, [s], question))
    asked = telling(question.point)
    return 4 * len(asked - content(" ".join([said, *met]))) <= len(asked) and not question.overlooked_in(said)


def _named_article(question: Question, subjects: Sequence[Subject], library: Library, style: Style) -> list[Excerpt]:
    """In a long story the subject can be lost among the other words, so look for an article by its name alone."""
    headings = [first for first in split(question.text)[:1] if len(first.split()) <= _LONGEST_HEADING]
    asked_of = [s.name for s in subjects if question.text[s.start : s.end] in " ".join([*headings, question.point])]
    diseases = pattern("names_a_disease").search(question.text)
    names = [*asked_of[:2] * (len(subjects) <= 2), *headings, *([diseases[0]] if diseases else [])]
    if noted := [s for s in subjects if s.notes and s.exact]:
        names = [name for name in names if name not in asked_of and not _speaks_of(name, noted, question)]
    for name in dict.fromkeys(names):
        for hit in library.search(name, style.reader, 1).hits:
            if hit.named >= NAMED and (len(name) > _LONGEST_ABBREVIATION or not hit.article.rare):
                article, sections = library.read(hit.article.id)
                return [
                    Excerpt(article, section.heading, section.aspect, _opening(section.text), hit.named)
                    for section in _asked_for(question, sections)
                ]
    return []


def _asked_for(question: Question, sections: Sequence[Section]) -> list[Section]:
    """A section for each thing asked, or else the one that has most of the question's words."""
    asked = asked_aspects(question.point) or asked_aspects(question.text)
    fitting = [next((each for each in sections if each.aspect == aspect), None) for aspect in asked]
    words = telling(question.point)
    likest = max(sections, key=lambda each: (fit(asked, each.aspect, ""), len(words & content(_opening(each.text)))))
    return [section for section in fitting if section] or [likest]


def _opening(text: str) -> str:
    cut = text[:_LONGEST_EXCERPT]
    return text if cut == text else cut[: cut.rfind(".") + 1]


def _is_akin(excerpt: Excerpt, question: Question) -> bool:
    """For a question with no known subject: it names the article, or most of its words are there."""
    asked = telling(question.point)
    shared = asked & content(f"{_names(excerpt)} {excerpt.text}")
    return content(excerpt.article.title) <= content(question.text) or 2 * len(shared) > len(asked)


def _is_titled(excerpt: Excerpt, question: Question) -> bool:
    """Rare diseases bear everyday words and surnames, so half of a name, such as "Bloom", does not ask for one."""
    title, asked = excerpt.article.title, content(question.text)
    return len(telling(title)) > 1 or content(title) <= asked or not telling(title) <= asked


def _names(excerpt: Excerpt) -> str:
    return " ".join([excerpt.article.title, *excerpt.article.aliases])


def _speaks_of(text: str, subjects: Sequence[Subject], question: Question) -> bool:
    said = content(text)
    names = (name for s in subjects for name in (question.text[s.start : s.end], *s.names))
    return any(words <= said for words in map(content, names) if words)


def _may_say(text: str, excerpt: Excerpt, tailor: Tailor) -> bool:
    if says(text, "calls_safe") or says(text, "points_elsewhere") or text.endswith(("?", ":")):
        return False
    advises = excerpt.aspect in ("treatment", "diet", "prevention", "dosage") or says(text, "advises")
    return not advises or tailor.suits(text, f"some advice from {excerpt.article.title}")


def _sentences(excerpt: Excerpt) -> list[str]:
    """A list is run into the sentence that leads in to it, since its items mean nothing alone."""
    found: list[str] = []
    in_list = False
    for line in filter(None, (line.strip(" -•*") for line in excerpt.text.splitlines())):
        is_item = not line.endswith(":") and (len(line.split()) <= _LONGEST_ITEM or not line.endswith("."))
        if in_list and is_item:
            found[-1] += f"{' ' if found[-1].endswith(':') else '; '}{line.rstrip('.;,')}"
        else:
            found += split(line)
            in_list = not line.endswith((".", "?", "!"))
            if in_list and not line.endswith(":"):
                found[-1] += ":"
    return [text if text.rstrip('"”)').endswith((".", "?", "!", ":")) else f"{text}." for text in found]
