"""Places a statement in time: by a date, by "three years ago", or by the diary entry that it stands in."""

import datetime
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from keepwell_deid.date_order import Order
from keepwell_deid.dates import MONTHS, Precision, find_dates, find_yearless_dates
from keepwell_profiler.observing.sentences import Span
from keepwell_storage.claims import Claim

_COUNTS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
    "eleven": 11, "twelve": 12, "fourteen": 14, "fifteen": 15, "twenty": 20, "thirty": 30,
    "a": 1, "an": 1, "a couple of": 2, "a few": 3, "several": 4, "some": 4, "many": 10,
}  # fmt: skip
NUMBER = rf"(?:\d{{1,3}}(?:\.\d)?|{'|'.join(sorted(_COUNTS, key=len, reverse=True))})"
PERIOD = r"(?:days?|d|nights?|weeks?|wks?|w|fortnight|months?|mos?|mths?|years?|yrs?|/(?:7|52|12))"
_DAYS = {"d": 1, "n": 1, "w": 7, "f": 14, "m": 30.44, "y": 365.25, "/7": 1, "/52": 7, "/12": 30.44}
_RELATIVE = re.compile(
    rf"\b(?:(?P<count>{NUMBER}) )?(?P<period>{PERIOD}) (?:ago|back|earlier|previously)\b"
    r"|\blast (?P<last>week|month|year|spring|summer|autumn|fall|winter|christmas)\b"
    rf"|\b(?:in|since|last|from|until) (?:early |late |mid-?)?(?P<month>{'|'.join(MONTHS)})\b(?!,? \d)"
    r"|(?<![\w/.,$£€#])(?<![^\d ]-)(?P<year>19[3-9]\d|20[0-4]\d)"
    r"(?![\w/]|[.,]\d|-\d\d?\b| ?(?:mg|mcg|units?|iu|ml|g|k?cal|hours|hrs|steps)\b)",
    re.IGNORECASE,
)
_BEGINNING = re.compile(r"\b(?:since|from|onset|began|start(?:ed|ing)?|commenced)\W+(?:\w+ ){0,2}$", re.IGNORECASE)
_NUMERIC_DAY = re.compile(r"(\d{1,2})/(\d{1,2})(?![\d/])")
_BEFORE_DATE = re.compile(
    r"[\s>#*\[(•-]*(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?[,.]?\s+)?", re.I
)
_NO_YEAR = 4  # a leap year that no document has


class When(NamedTuple):
    start: int
    end: int
    date: datetime.date
    precision: Precision
    ambiguous: bool = False

    def dating(self, claim: Claim) -> Claim:
        """The claim, as said on this day."""
        if self.date.year == _NO_YEAR:
            return replace(claim, month_day=(self.date.month, self.date.day))
        return replace(claim, date=self.date, date_ambiguous=self.ambiguous)

    @property
    def latest(self) -> datetime.date:
        """The last day that it may mean, near enough."""
        days = {Precision.DAY: 0, Precision.MONTH: 27, Precision.YEAR: 364}[self.precision]
        return self.date + datetime.timedelta(days)


def count(number: str) -> float:
    return _COUNTS.get(number.lower()) or float(number)


def length(number: str, period: str) -> datetime.timedelta:
    return datetime.timedelta(round(count(number) * _DAYS[period if period[0] == "/" else period[0].lower()]))


@dataclass
class Calendar:
    """The dates on one page. `today` is the date of the entry being read, or else of the document."""

    text: str
    order: Order | None
    document_date: datetime.date | None
    entry: When | None = None

    @property
    def today(self) -> datetime.date | None:
        return self.entry.date if self.entry and self.entry.date.year != _NO_YEAR else self.document_date

    @cached_property
    def _dates(self) -> list[When]:
        found = find_dates(self.text, order=self.order, today=self.document_date)
        return [When(date.start, date.end, date.date, date.precision, date.ambiguous) for date in found]

    def written(self, start: int, end: int) -> list[When]:
        """The dates written out in this stretch."""
        first = bisect_left(self._dates, start, key=lambda when: when.start)
        return self._dates[first : bisect_left(self._dates, end, key=lambda when: when.start)]

    def within(self, start: int, end: int) -> list[When]:
        """Those, and the dates that follow from such words as "last March"."""
        written = self.written(start, end)
        implied = (
            when
            for when in self._implied(start, end)
            if not any(when.start < other.end and other.start < when.end for other in written)
        )
        return sorted([*written, *implied], key=lambda when: when.start)

    def _implied(self, start: int, end: int) -> Iterator[When]:
        today = self.today
        for match in _RELATIVE.finditer(self.text, start, end):
            if match["year"]:
                yield When(*match.span(), datetime.date(int(match["year"]), 1, 1), Precision.YEAR)
            elif today and match["month"]:
                month = MONTHS.index(match["month"].lower()) + 1
                first = datetime.date(today.year - (month > today.month), month, 1)
                yield When(*match.span("month"), first, Precision.MONTH)
            elif today and match["last"]:
                days = {"week": 7, "month": 30, "year": 365}.get(match["last"].lower(), 200)
                yield When(*match.span(), today - datetime.timedelta(days), Precision.DAY)
            elif today and (ago := length(match["count"] or "several", match["period"])).days < 40_000:
                yield When(*match.span(), today - ago, Precision.DAY)

    def begins(self, when: When) -> bool:
        """Whether the date is that of a beginning, as in "since 2019"."""
        return _BEGINNING.search(self.text, max(0, when.start - 30), when.start) is not None

    def leading(self, line: Span) -> When | None:
        """The date that opens a line, as a diary's entries and a log's rows have."""
        before = _BEFORE_DATE.match(self.text, *line)
        start = before.end() if before else line.start
        for when in self.written(line.start, start + 1):
            return when
        return self.yearless(start, line.end)

    def yearless(self, start: int, end: int) -> When | None:
        """A day and month at `start`, taken as the last such day up to the document's date."""
        opening = self.text[start : min(end, start + 24)]
        if not any(character.isdigit() for character in opening[:12]):
            return None
        days = [(date.month, date.day, date.end) for date in find_yearless_dates(opening) if date.start == 0]
        if numeric := _NUMERIC_DAY.match(opening):
            first, second = int(numeric[1]), int(numeric[2])
            day_first = first > 12 or (self._day_first and second <= 12)
            days.append((second, first, numeric.end()) if day_first else (first, second, numeric.end()))
        for month, day, size in days:
            with suppress(ValueError):
                if self.document_date is None:
                    return When(start, start + size, datetime.date(_NO_YEAR, month, day), Precision.DAY)
                date = datetime.date(self.document_date.year, month, day)
                year = date.year - (date > self.document_date + datetime.timedelta(120))
                return When(start, start + size, date.replace(year=year), Precision.DAY)
        return None

    @cached_property
    def _day_first(self) -> bool:
        pairs = [
            (int(a), int(b)) for a, b in re.findall(r"(?m)^\W{0,3}(?:\w{3,9} )?(\d\d?)/(\d\d?)(?![\d/])", self.text)
        ]
        if any(a > 12 or b > 12 for a, b in pairs):
            return any(a > 12 >= b for a, b in pairs)
        return self.order is Order.DAY_FIRST
