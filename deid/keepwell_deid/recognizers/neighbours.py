"""What gives itself away by standing next to a place already found."""

import re
from collections.abc import Iterator

from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.organisations import is_generic
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind

_POSTCODE = re.compile(
    r",? (?!(?:19|20)\d\d\b)(\d{4,6}(?:-\d{3,4})?|\d{3} \d\d|\d\d-\d{3})(?![\w%]|[.,:/-]\d| m[gl]\b)"
)
_MOST_WORDS = 6


class NeighbourRecognizer(Recognizer):
    """The postcode after a town, and the line above an address, which names the sender or the addressee."""

    def __init__(self) -> None:
        super().__init__(Kind.POSTCODE, Kind.ORGANISATION)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for found in passage.found:
            if found.kind in (Kind.CITY, Kind.PLACE) and (postcode := _POSTCODE.match(passage.text, found.end)):
                yield Finding(Kind.POSTCODE, *postcode.span(1))
            elif found.kind is Kind.ADDRESS and (line := _line_above(passage, passage.index_at(found.start) - 1)):
                yield Finding(Kind.ORGANISATION, *line)


def _line_above(passage: Passage, last: int) -> tuple[int, int] | None:
    if last < 0 or passage.gap(last).strip(" ,.\r") != "\n":
        return None
    for first in range(last, max(-1, last - _MOST_WORDS), -1):
        if not passage.is_free(first) or not (passage.form(first).capital or passage.form(first).key in ("of", "and")):
            return None
        if "\n" in passage.gap(first - 1) or "\f" in passage.gap(first - 1):
            is_heading = all(is_generic(passage, index) for index in range(first, last + 1))
            return None if is_heading else passage.span(first, last)
    return None
