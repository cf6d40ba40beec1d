"""Confines slow patterns to the parts of a text where a quick one has found something."""

import re
from collections.abc import Iterator

_REACH = 64
_REST_OF_WORD = re.compile(r"\S*")


def stretches_around(anchor: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    """In order and apart. Each ends between words, so that no match is cut short."""
    start = end = 0
    for hit in anchor.finditer(text):
        if hit.start() - _REACH > end:
            if end:
                yield start, end
            start = hit.start() - _REACH
        if hit.end() + _REACH > end:
            rest = _REST_OF_WORD.match(text, hit.end() + _REACH)
            end = rest.end() if rest else len(text)
    if end:
        yield start, end
