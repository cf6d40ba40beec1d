"""Takes from the library's passages the few sentences that answer a question."""

from collections.abc import Sequence

from keepwell_profiler.answering.answer import Ground
from keepwell_profiler.answering.draft import Draft, Point
from keepwell_profiler.answering.preferences import Length, Style
from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.shelf import Subject
from keepwell_profiler.answering.tailoring import Tailor
from keepwell_profiler.answering.terms import content, says, split
from keepwell_profiler.library.articles import Excerpt
from keepwell_profiler.library.library import Library

_ANSWERS = 0.6
_NEAR = 0.4
_WORDS = {Length.BRIEF: 45, Length.USUAL: 90, Length.FULL: 220}
_LONGEST_ITEM = 12  # words


def from_library(
    question: Question, subjects: Sequence[Subject], library: Library, tailor: Tailor, style: Style
) -> Draft:
    """Passages that answer the question or, failing that, the nearest from an article on its very subject."""
    named = [subject for subject in subjects if not subject.is_vague]
    main = [s for s in named if s.is_medicine] or [s for s in named if not s.notes] or named
    found = library.passages(question.text, style.reader)
    on_subject = [e for e in found if not main or _speaks_of(f"{e.article.title} {e.text}", main, question)]
    answering = [excerpt for excerpt in on_subject if excerpt.relevance >= _ANSWERS]
    near = [e for e in on_subject if e.relevance >= _NEAR and _speaks_of(e.article.title, main, question)]
    points: list[Point] = []
    for excerpt in answering or near[:1]:
        if 3 * sum(len(point.text.split()) for point in points) > 2 * _WORDS[style.length]:
            break
        said = {point.text for point in points}
        fit = [text for text in _sentences(excerpt) if text not in said and _may_say(text, excerpt, tailor)]
        if fit and not any(point.source == excerpt.citation for point in points):
            points.append(Point(f"From “{excerpt.article.title}”:", excerpt.citation, opens_paragraph=True))
        points += (Point(text, excerpt.citation) for text in fit)
    if not points:
        return Draft(Ground.NOTHING, ())
    ground = Ground.NOTES if answering else Ground.RELATED
    return Draft(ground, (*points, *tailor.medicines_left_out()), tuple(tailor.omissions))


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
