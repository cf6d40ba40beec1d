"""Finds the stored documents that are the same source as another, without comparing every pair."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from keepwell_profiler.sorting.fingerprints import ANCHOR, Fingerprint
from keepwell_profiler.sorting.identity import Trait, traits_of
from keepwell_profiler.sorting.likeness import likeness
from keepwell_storage.vault import Vault

_COMMON = 24  # an anchor held by this many documents is a template's, and only its first holders are tried
_MOST_TRIED = 16
_SHORTEST_EXCERPT = 150  # characters; a shorter text turns up inside others by chance
_TYPED, _SCANNED = 0.8, 0.55  # the share of its runs that a copy has in its original
_SAME_FIGURES, _SCANNED_FIGURES = 0.85, 0.7
_RENDERED = 0.45


def link_copies(document: int, vault: Vault) -> None:
    """Of two that are one source, the fuller and cleaner counts as the original, whichever came first."""
    for other in dependents(document, vault):
        copy, original = sorted((document, other), key=lambda number: (_quality(_sketch(number, vault)), -number))
        vault.documents.link(copy, [original])


def dependents(document: int, vault: Vault) -> list[int]:
    marks = vault.documents.marks(document)
    votes: Counter[int] = Counter()
    for mark in marks:
        if mark.kind == ANCHOR:
            holders = vault.documents.first_holders(mark.digest, _COMMON)
            votes.update(dict.fromkeys(holders, _COMMON**2 // len(holders) ** 2))
    del votes[document]
    if not votes:
        return []
    sketch, subject = _sketch(document, vault), traits_of(marks)
    found = []
    for other in sorted(votes, key=lambda number: (-votes[number], number))[:_MOST_TRIED]:
        other_sketch = _sketch(other, vault)
        same_text = same_source(sketch, other_sketch)
        if not same_text and not _one_visit(sketch, other_sketch):
            continue
        other_subject = traits_of(vault.documents.marks(other))
        named = Trait.NAME in subject and Trait.NAME in other_subject
        unsure = not named or sketch.scanned or other_sketch.scanned
        if (named and likeness(subject, other_subject)) or (same_text and unsure):
            found.append(other)
    return sorted(found)


def same_source(first: Fingerprint, second: Fingerprint) -> bool:
    """Whether the shorter lies within the longer: its words, and also the dates and figures that a template varies."""
    short, long = sorted((first, second), key=lambda sketch: (sketch.length, sketch.runs.tobytes()))
    scanned = short.scanned or long.scanned
    if short.length < _SHORTEST_EXCERPT and short.length < _TYPED * long.length:
        return False
    if _overlap(short, long) < (_SCANNED if scanned else _TYPED):
        return False
    figures, dates = _share(short.figures, long.figures), _share(short.dates, long.dates)
    if not scanned:
        return figures >= _SAME_FIGURES and dates == 1 and not _carried_forward(short, long)
    misread = figures >= 0.95 and dates >= 0.5
    return figures >= _SCANNED_FIGURES and (misread or (dates >= 0.5 and not _other_day(short, long)))


def _other_day(short: Fingerprint, long: Fingerprint) -> bool:
    return bool(short.own_date) and len(long.dates) > 0 and short.own_date not in long.dates


def _carried_forward(short: Fingerprint, long: Fingerprint) -> bool:
    """A later note that repeats most of an earlier one, and cites its date, is still another visit."""
    redated = bool(short.own_date and long.own_date) and long.own_date not in short.dates
    compilation = long.length > 1.5 * short.length
    return redated and _overlap(short, long) < (0.97 if compilation else 1)


def _one_visit(first: Fingerprint, second: Fingerprint) -> bool:
    """A coded record and its printed form may share few words, but they share the day."""
    coded, printed = sorted((first, second), key=lambda sketch: not sketch.structured)
    if not coded.structured or not printed.own_date:
        return False
    if coded.own_date == printed.own_date:
        return True
    return not printed.structured and printed.own_date in coded.dates and _overlap(printed, coded) >= _RENDERED


def _overlap(part: Fingerprint, whole: Fingerprint) -> float:
    sample = part.runs[part.runs <= whole.ceiling]
    return _share(sample, whole.runs) if len(sample) else 0


def _share(part: NDArray[np.uint32], whole: NDArray[np.uint32]) -> float:
    return float(np.isin(part, whole, assume_unique=True).mean()) if len(part) else 1


def _quality(sketch: Fingerprint) -> tuple[bool, bool, int]:
    return sketch.structured, not sketch.scanned, sketch.length


def _sketch(document: int, vault: Vault) -> Fingerprint:
    return Fingerprint.unpacked(vault.documents.fingerprint(document))
