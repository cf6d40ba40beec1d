"""Finds, in the person's own de-identified pages, the passages that a question asks about."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from keepwell_profiler.answering.answer import Ground
from keepwell_profiler.answering.draft import Draft, Point
from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.record import NOT_NO
from keepwell_profiler.answering.results import said_date, source_of
from keepwell_profiler.answering.terms import content, pattern, split, telling
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_storage.claims import Claim
from keepwell_storage.records import Observation, SafeText, SourcePage

_SHOWN = 3
_LONGEST = 400
_SHORT = 60  # a heading, whose sense is in what follows it
_LEAST_SHARE = 0.5
_ELSEWHERE_ON_PAGE = 0.6
_STEM = 6  # letters: "cardiologist" meets "cardiology"


def search_pages(question: Question, pages: Sequence[SourcePage], vocabulary: Vocabulary) -> Draft:
    """A word counts for more the fewer pages hold it, and for less if it is only elsewhere on the page."""
    wanted = _wanted(question, vocabulary)
    held = [_met(wanted, f"{PurePath(page.source.file).stem} {page.source.kind} {page.text}") for page in pages]
    counts = Counter(word for words in held for word in words)
    weights = {word: math.log(1 + (len(pages) + 1) / (counts[word] + 0.5)) for word in wanted}
    found = []
    for page, on_page in zip(pages, held, strict=True):
        parts = split(page.text) if on_page else []
        for place, part in enumerate(parts):
            here = _met(wanted, part)
            share = sum(weights[w] * (1 if w in here else _ELSEWHERE_ON_PAGE) for w in on_page) / sum(weights.values())
            if here and share >= _LEAST_SHARE:
                text = " ".join(parts[place : place + (3 if len(part) < _SHORT else 1)])
                found.append(((round(share, 2), str(page.source.date or ""), -place), " ".join(text.split()), page))
    points: list[Point] = []
    for _, text, page in heapq.nlargest(4 * _SHOWN, found, key=lambda each: each[0]):
        if len(points) < _SHOWN and not any(text[:_SHORT] in point.text for point in points):
            points.append(_quoted(text, page))
    if not points:
        return Draft(Ground.RECORD, (Point("I found nothing on that in your files."), Point(NOT_NO)))
    return Draft(Ground.RECORD, (Point("These passages of your files come closest:"), *points))


def _wanted(question: Question, vocabulary: Vocabulary) -> dict[str, list[frozenset[str]]]:
    """Each word of the question, with the sets of words that can stand for it."""
    text = pattern("names_a_document").sub(" ", question.point)
    wanted = {word: [frozenset({word[:_STEM]})] for word in telling(text)}
    for match in question.matches:
        others = [_stems(term) for term in vocabulary.synonyms(match.concept)]
        for word in content(question.text[match.start : match.end]):
            wanted.setdefault(word, []).extend(filter(None, others))
    return wanted


def _stems(text: str) -> frozenset[str]:
    return frozenset(root[:_STEM] for root in content(text))


def _met(wanted: dict[str, list[frozenset[str]]], text: str) -> set[str]:
    said = _stems(text)
    return {word for word, ways in wanted.items() if any(way <= said for way in ways)}


def _quoted(text: str, page: SourcePage) -> Point:
    quote = SafeText(text if len(text) <= _LONGEST else text[:_LONGEST].rpartition(" ")[0] + " …")
    when = said_date(page.source.date) if page.source.date else "Undated"
    source = source_of(Observation(Claim("passage", ""), quote, page.number, page.source))
    return Point(f"• {when}: “{quote}”", source, opens_paragraph=True, document=page.source.document)
