"""Turns overlapping findings into separate ones that leave lines, pages and table cells standing."""

import re
from collections.abc import Iterable, Iterator

from keepwell_deid.results import NAMED, PEOPLE, Finding, Kind
from keepwell_deid.words import STOP_WORDS

_FREE = re.compile(rb"\0+")
_WITHIN_CELL = re.compile(r"[^\s|,;](?:[^\n\r\f|\t]*[^\s|,;])?")
_WORDS_ONLY = re.compile(r"\w(?:.*\w)?", re.DOTALL)
# Where two recognizers mark the same words, the more telling kind wins.
_VAGUEST_LAST = (Kind.PERSON, Kind.ORGANISATION, Kind.PLACE, Kind.ID)


def separate(text: str, findings: Iterable[Finding], kept: Iterable[tuple[int, int]]) -> list[Finding]:
    """The longest finding wins an overlap, and what is left of the others is still removed."""
    keeping = bytearray(len(text))
    for start, end in kept:
        keeping[start:end] = b"\1" * (end - start)
    taken = bytearray(len(text))
    apart = []
    for finding in sorted(set(findings), key=_precedence):
        blocked = taken[finding.start : finding.end]
        spared = keeping[finding.start : finding.end]
        # A word to keep does not open up the e-mail address or number that it is part of.
        if finding.kind is not Kind.REMOVED and any(spared) and (finding.kind in NAMED or all(spared)):
            blocked = bytearray(map(max, blocked, spared))
        for free in _FREE.finditer(blocked):
            start, end = finding.start + free.start(), finding.start + free.end()
            shape = _WORDS_ONLY.search(text, start, end)
            if shape and any(blocked) and finding.kind in NAMED and shape[0] in STOP_WORDS:
                continue
            if shape or finding.kind is Kind.REMOVED:
                start, end = shape.span() if shape and any(blocked) else (start, end)
                taken[start:end] = b"\1" * (end - start)
                apart.append(Finding(finding.kind, start, end))
    joined = _join(text, sorted(apart, key=lambda finding: finding.start))
    return [
        Finding(each.kind, *cell.span())
        for each in joined
        for cell in _WITHIN_CELL.finditer(text, each.start, each.end)
    ]


def _precedence(finding: Finding) -> tuple[int, bool, int, str]:
    return finding.start - finding.end, finding.kind in _VAGUEST_LAST, finding.start, finding.kind


def _join(text: str, findings: list[Finding]) -> Iterator[Finding]:
    """Neighbouring parts of one name or address become one."""
    current = None
    for finding in findings:
        if current and _continues(current, finding, text[current.end : finding.start]):
            kind = finding.kind if current.kind in (Kind.PERSON, Kind.POSTCODE) else current.kind
            current = Finding(kind, current.start, finding.end)
            continue
        if current:
            yield current
        current = finding
    if current:
        yield current


def _continues(first: Finding, second: Finding, between: str) -> bool:
    if first.kind in PEOPLE and second.kind in PEOPLE:
        return between in (" ", "-", "_")
    if first.kind is Kind.ADDRESS and second.kind in (Kind.ADDRESS, Kind.POSTCODE):
        return between in (" ", ", ")
    return first.kind is second.kind and first.kind in NAMED and between == " "
