"""Takes from the library's passages the few sentences that answer a question."""

from keepwell_profiler.answering.draft import Point
from keepwell_profiler.answering.preferences import Length, Style
from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.tailoring import Tailor
from keepwell_profiler.answering.terms import says, split
from keepwell_profiler.library.articles import Excerpt
from keepwell_profiler.library.library import Library

_ANSWERS = 0.6
_WORDS = {Length.BRIEF: 45, Length.USUAL: 90, Length.FULL: 220}
_LONGEST_ITEM = 12  # words


def library_points(question: Question, library: Library, tailor: Tailor, style: Style) -> list[Point]:
    """Empty unless a passage answers the question."""
    points: list[Point] = []
    for excerpt in library.passages(question.text, style.reader):
        room = _WORDS[style.length] - sum(len(point.text.split()) for point in points)
        if excerpt.relevance < _ANSWERS or room < _WORDS[style.length] / 3:
            break
        said = {point.text for point in points}
        fit = [text for text in _sentences(excerpt) if text not in said and _may_say(text, excerpt, tailor)]
        if fit and not any(point.source == excerpt.citation for point in points):
            points.append(Point(f"From {excerpt.citation.title}:", excerpt.citation, opens_paragraph=True))
        points += (Point(text, excerpt.citation, wordable=not says(text, "warns")) for text in fit)
    return points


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
    return [text if text.endswith((".", "?", "!", ":")) else f"{text}." for text in found]
