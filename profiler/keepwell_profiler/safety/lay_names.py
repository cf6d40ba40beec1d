"""Finds what a question names in slang, or as a dish, and the vocabulary of records would miss."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.safety.rules import DATA
from keepwell_profiler.vocabulary import Kind, Match, Vocabulary
from keepwell_profiler.vocabulary.core import listed

_KINDS = (Kind.MEDICATION, Kind.DRUG_CLASS, Kind.SUBSTANCE)


@dataclass(frozen=True, slots=True)
class _Names:
    means: dict[str, str]
    harmless: str


@cache
def lay_names() -> dict[str, list[str]]:
    """Each wording, and the names of the concepts that it stands for."""
    names = load_data(DATA / "lay_names.yaml", _Names)
    meanings: dict[str, list[str]] = {wording: [] for wording in listed(names.harmless)}
    for name, line in names.means.items():
        for wording in listed(line):
            meanings.setdefault(wording, []).append(name)
    return meanings


@cache
def _wordings() -> re.Pattern[str]:
    longest_first = sorted(lay_names(), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})(?:e?s)?\b", re.IGNORECASE | re.ASCII)


def with_lay_names(text: str, known: Sequence[Match], vocabulary: Vocabulary) -> list[Match]:
    """Adds to the matches already known. Where one name lies within a longer one, the longer counts."""
    within = {at: match for match in known for at in range(match.start, match.end)}
    added: list[Match] = []
    outdone: set[tuple[int, int]] = set()
    for found in _wordings().finditer(text.replace("-", " ")):
        overlapping = {(within[at].start, within[at].end) for at in range(*found.span()) if at in within}
        if any(end - start > len(found[0]) for start, end in overlapping):
            continue
        outdone |= overlapping - {found.span()}
        for name in lay_names()[found[1].lower()]:
            concepts = filter(None, (vocabulary.lookup(name, kind) for kind in _KINDS))
            added.append(Match(*found.span(), next(concepts), needs_context=False, misspelt=False))
    kept = (match for match in known if (match.start, match.end) not in outdone)
    return sorted([*kept, *added], key=lambda match: match.start)
