"""The graph that leads from a query's words to other names for the same thing, and to broader subjects."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.library.words import DATA, stems, words
from keepwell_profiler.vocabulary import Concept, Kind, Vocabulary

CODE = re.compile(r"\b(?<![A-Z]-)([A-Z]\d[\dAB])(?:\.?(\d[\dA-Z]{0,3}|[AX][\dA-Z]{0,3}))?\b", re.IGNORECASE)

# How near each kind of edge keeps to what was typed.
SAME = 0.95
_SUBJECT = 0.9
_CODED = 0.85
_SYNONYM = 0.8
_BROADER = 0.6
_EACH_STEP = 0.75
_DOUBTFUL = 0.6


@dataclass(frozen=True, slots=True)
class Term:
    """Something to search for in place of the query's words `source`."""

    text: str
    nearness: float
    source: frozenset[str]


@dataclass(frozen=True, slots=True)
class _Edge:
    term: str
    stems: frozenset[str]
    subject: str


@cache
def subjects() -> dict[str, list[str]]:
    """The subjects that each term leads to."""
    found = defaultdict(list)
    for path in sorted((DATA / "subjects").glob("*.yaml")):
        for subject, terms in load_data(path, dict[str, list[str]]).items():
            for term in (subject, *terms):
                found[term].append(subject)
    return dict(found)


@cache
def _edges() -> dict[str, list[_Edge]]:
    """Each edge, under one of its term's stems."""
    edges: dict[str, list[_Edge]] = defaultdict(list)
    for term, targets in subjects().items():
        edges[max(stems(term))] += (_Edge(term, stems(term), subject) for subject in targets)
    return dict(edges)


@cache
def _ranges() -> list[tuple[str, str, str]]:
    """First code, last code and subject. A range comes before any range that holds it."""
    spans = [
        (span.split("-")[0].replace(".", ""), span.split("-")[-1].replace(".", ""), subject)
        for subject, line in load_data(DATA / "codes.yaml", dict[str, str]).items()
        for span in line.split()
    ]
    return sorted(sorted(spans, key=lambda span: span[1] + "~"), key=lambda span: span[0], reverse=True)


def coded_subjects(code: str) -> list[str]:
    """The subjects that cover an ICD-10 code, narrowest first."""
    bare = code.replace(".", "").upper()
    return list(dict.fromkeys(name for first, last, name in _ranges() if first <= bare <= last + "~"))


def expand(query: str, vocabulary: Vocabulary) -> list[Term]:
    return [*_from_codes(query, vocabulary), *_from_subjects(query, vocabulary), *_from_concepts(query, vocabulary)]


def _from_codes(query: str, vocabulary: Vocabulary) -> Iterator[Term]:
    for found in CODE.finditer(query):
        if re.search(r"(?i)\bvit\w* $", query[max(found.start() - 12, 0) : found.start()]):
            continue
        code, source = f"{found[1]}.{found[2] or ''}".rstrip(".").upper(), stems(found[0])
        for step, subject in enumerate(coded_subjects(code)):
            yield Term(subject, SAME * _EACH_STEP**step, source)
        if concept := vocabulary.by_code(code):
            yield Term(concept.name, _SUBJECT, source)


def _from_subjects(query: str, vocabulary: Vocabulary) -> Iterator[Term]:
    typed = stems(query) | frozenset(
        word.lower() for word in re.findall(r"\b[A-Z]{2,}\b", query) if query != query.upper()
    )
    edges = [edge for stem in typed for edge in _edges().get(stem, ()) if edge.stems <= typed]
    edges = [edge for edge in edges if _is_meant(edge, query, typed, vocabulary)]
    for edge in edges:
        if not any(edge.stems < other.stems for other in edges):
            yield Term(edge.subject, _SUBJECT, edge.stems)


def _is_meant(edge: _Edge, query: str, typed: frozenset[str], vocabulary: Vocabulary) -> bool:
    """In a sentence, "the runs" needs its article, and "PAD" or "PE" its capitals."""
    if len(edge.stems) == 1 and " " in edge.term:
        return f" {' '.join(words(edge.term))} " in f" {' '.join(words(query))} "
    if edge.term.isupper() and len(typed) > 1 and vocabulary.is_word(edge.term, english_only=True):
        return edge.term in re.findall(r"\w+", query) and query != query.upper()
    return True


def _from_concepts(query: str, vocabulary: Vocabulary) -> Iterator[Term]:
    whole = vocabulary.lookup(query)
    if whole:
        yield from from_concept(whole, stems(query), 1, vocabulary)
    for match in vocabulary.find(query):
        if match.concept != whole:
            trust = _DOUBTFUL if match.needs_context else 1
            yield from from_concept(match.concept, stems(query[match.start : match.end]), trust, vocabulary)


def from_concept(concept: Concept, source: frozenset[str], trust: float, vocabulary: Vocabulary) -> Iterator[Term]:
    yield Term(concept.name, SAME * trust, source)
    named = [(concept.name, _CODED), *((name, _BROADER) for name in sorted(concept.broader))]
    for name, nearness in named:
        yield Term(name, nearness * trust, source)
        for edge in _edges().get(max(stems(name)), ()):
            if edge.stems == stems(name):
                yield Term(edge.subject, nearness * trust, source)
    if concept.kind is not Kind.MEDICATION:
        yield from (Term(name, _SYNONYM * trust, source) for name in vocabulary.synonyms(concept) if len(name) > 4)
    for step, subject in enumerate(coded_subjects(concept.icd10)):
        yield Term(subject, _SYNONYM * _EACH_STEP**step * trust, source)
