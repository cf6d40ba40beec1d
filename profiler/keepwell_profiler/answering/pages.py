"""Finds, in the person's own de-identified pages, the passages that a question asks about."""

import contextlib
import heapq
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from keepwell_profiler.answering.answer import Ground
from keepwell_profiler.answering.draft import Draft, Point
from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.record import NOT_NO, record_names
from keepwell_profiler.answering.results import said_date, source_of
from keepwell_profiler.answering.terms import content, pattern, split
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models import Embedder
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_storage.claims import Claim
from keepwell_storage.records import Observation, SafeText, SourcePage

_SHOWN = 3
_LONGEST = 400
_SHORT = 60  # a heading, whose sense is in what follows it
_COMPARED = 120
_MOST_WORDS = 0.75
_NEAR = 0.35  # cosine
_ELSEWHERE_ON_PAGE = 0.4
_STEM = 6  # letters: "cardiologist" meets "cardiology"


@dataclass(frozen=True, slots=True)
class _Found:
    text: str
    page: SourcePage
    share: float  # of the question's words


def search_pages(question: Question, pages: Sequence[SourcePage], vocabulary: Vocabulary, embedder: Embedder) -> Draft:
    """By words first, and then by meaning. Without the embedder, by words alone."""
    candidates = heapq.nlargest(_COMPARED, _by_words(question, pages, vocabulary), key=_by_share)
    cosines = [0.0] * len(candidates)
    with contextlib.suppress(KeepwellError):
        asked = embedder.embed([pattern("names_a_document").sub("", question.point)], query=True)[0]
        cosines = (embedder.embed([found.text for found in candidates]) @ asked).tolist()
    points: list[Point] = []
    for found, cosine in sorted(zip(candidates, cosines, strict=True), key=lambda pair: -pair[0].share - pair[1]):
        fits = found.share >= _MOST_WORDS or (cosine >= _NEAR and found.share + cosine >= _MOST_WORDS)
        if fits and len(points) < _SHOWN and not any(found.text[-_SHORT:] in point.text for point in points):
            points.append(_quoted(found.text, found.page))
    if not points:
        return Draft(Ground.RECORD, (Point("I found nothing on that in your files."), Point(NOT_NO)))
    return Draft(Ground.RECORD, (Point("These passages of your files come closest:"), *points))


def _by_share(found: _Found) -> tuple[float, str]:
    return found.share, str(found.page.source.date or "")


def _by_words(question: Question, pages: Sequence[SourcePage], vocabulary: Vocabulary) -> Iterator[_Found]:
    """A word counts for more the fewer pages hold it, and for less if it is only elsewhere on the page."""
    wanted = _wanted(question, vocabulary)
    held = [_met(wanted, f"{PurePath(page.source.file).stem} {page.source.kind} {page.text}") for page in pages]
    counts = Counter(word for words in held for word in words)
    weights = {word: math.log(1 + (len(pages) + 1) / (counts[word] + 1)) for word in wanted}
    for page, on_page in zip(pages, held, strict=True):
        parts = split(page.text) if on_page else []
        for place, part in enumerate(parts):
            here = _met(wanted, part)
            share = sum(weights[w] * (1 if w in here else _ELSEWHERE_ON_PAGE) for w in on_page) / sum(weights.values())
            is_heading = len(part) < _SHORT and not part.endswith(".")
            yield _Found(" ".join(" ".join(parts[place : place + 1 + is_heading]).split()), page, share)


def _wanted(question: Question, vocabulary: Vocabulary) -> dict[str, list[frozenset[str]]]:
    """Each word of the question, with the sets of words that can stand for it."""
    text = pattern("names_a_document").sub(" ", question.point)
    wanted = {word: [frozenset({word[:_STEM]})] for word in content(text)}
    for word, others in record_names().attributes.items():
        for root in content(word) & wanted.keys():
            wanted[root] += map(_stems, others)
    for match in question.matches:
        synonyms = [_stems(term) for term in vocabulary.synonyms(match.concept)]
        for word in content(question.text[match.start : match.end]):
            wanted.setdefault(word, []).extend(filter(None, synonyms))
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
