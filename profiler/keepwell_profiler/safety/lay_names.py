"""Finds what a question names in slang, or as a dish, and the vocabulary of records would miss."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.safety.items import MEDICINES
from keepwell_profiler.safety.rules import DATA
from keepwell_profiler.vocabulary import Concept, Kind, Match, Vocabulary
from keepwell_profiler.vocabulary.core import listed


@dataclass(frozen=True, slots=True)
class _Names:
    means: dict[str, str]
    misleading: str


@cache
def _names() -> _Names:
    return load_data(DATA / "lay_names.yaml", _Names)


@cache
def lay_names() -> dict[str, list[str]]:
    """Each wording, and the names of the concepts that it stands for."""
    names = _names()
    meanings: dict[str, list[str]] = {wording: [] for wording in listed(names.misleading)}
    for name, line in names.means.items():
        for wording in listed(line):
            meanings.setdefault(wording, []).append(name)
    return meanings


@cache
def _wordings() -> re.Pattern[str]:
    longest_first = sorted(lay_names(), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})(?:e?s)?\b", re.IGNORECASE | re.ASCII)


def with_lay_names(text: str, known: Sequence[Match], vocabulary: Vocabulary) -> list[Match]:
    """Adds to the matches already known. A dish keeps the foods that its name holds, unless the name misleads."""
    within = {at: match for match in known for at in range(match.start, match.end)}
    added: list[Match] = []
    outdone: set[tuple[int, int]] = set()
    for found in _wordings().finditer(text.replace("-", " ")):
        overlapping = {(within[at].start, within[at].end) for at in range(*found.span()) if at in within}
        if any(end - start > len(found[0]) for start, end in overlapping):
            continue
        wording = found[1].lower()
        concepts = [_concept(name, vocabulary) for name in lay_names()[wording]]
        added += (Match(*found.span(), concept, needs_context=False, misspelt=False) for concept in concepts)
        if wording in listed(_names().misleading) or any(concept.kind in MEDICINES for concept in concepts):
            outdone |= overlapping - {found.span()}
    kept = (match for match in known if (match.start, match.end) not in outdone)
    return sorted([*kept, *added], key=lambda match: match.start)


def _concept(name: str, vocabulary: Vocabulary) -> Concept:
    return next(filter(None, (vocabulary.lookup(name, kind) for kind in (*MEDICINES, Kind.SUBSTANCE))))
