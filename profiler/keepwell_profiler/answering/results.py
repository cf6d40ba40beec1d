"""Words a person's test results: the latest, and how they have moved."""

import datetime
import re
from collections.abc import Iterator, Sequence

from keepwell_profiler.answering.draft import Point
from keepwell_profiler.answering.terms import says
from keepwell_profiler.citations import Citation
from keepwell_profiler.profile import wording
from keepwell_profiler.profile.facts import Fact, Reading
from keepwell_profiler.profile.trends import Trend, trend
from keepwell_storage.claims import Flag, Measurement
from keepwell_storage.records import Observation

_SHOWN = 6
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_FLAGS = {Flag.LOW: "below its range", Flag.HIGH: "above its range", Flag.NORMAL: "within its range"}
_TRENDS = {Trend.RISING: "has been rising", Trend.FALLING: "has been falling", Trend.FLAT: "has been steady"}


def said_date(date: datetime.date) -> str:
    return f"{date.day} {date:%B %Y}"


def source_of(seen: Observation) -> Citation:
    return Citation(wording.cite(seen))


def result_points(facts: Sequence[Fact], asked: str) -> Iterator[Point]:
    for fact in facts:
        if not fact.readings:
            source = source_of(fact.evidence[0]) if fact.evidence else None
            yield Point(f"Your files give {fact.value} as {fact.detail or 'done'}.", source, opens_paragraph=True)
            continue
        latest = fact.readings[-1]
        printed = latest.evidence.claim.measurement or latest.measurement
        yield Point(
            f"Your latest {fact.value} was {_amount(printed)} {_when(latest)}{_against_range(printed, latest)}.",
            source_of(latest.evidence),
            opens_paragraph=True,
        )
        yield from _history(fact, asked)


def _history(fact: Fact, asked: str) -> Iterator[Point]:
    readings = fact.readings
    if year := _YEAR.search(asked):
        of_year = [reading for reading in readings if reading.date and reading.date.year == int(year[0])]
        yield Point(f"In {year[0]}:" if of_year else f"I found no result from {year[0]} in your files.")
        yield from _listed(of_year)
    elif says(asked, "asks_extreme"):
        for word, pick in (("highest", max), ("lowest", min)):
            found = pick(readings, key=lambda reading: reading.measurement.value)
            yield Point(f"The {word} was {_amount(found.measurement)} {_when(found)}.", source_of(found.evidence))
    elif says(asked, "asks_trend"):
        way = trend(readings)
        yield Point(f"It {_TRENDS[way]}:" if way else "There are too few dated results to show a trend.")
        yield from _listed(readings if way else ())
    elif len(readings) > 1 and readings[-2].date:
        before = readings[-2]
        yield Point(f"Before that it was {_amount(before.measurement)} {_when(before)}.", source_of(before.evidence))


def _listed(readings: Sequence[Reading]) -> Iterator[Point]:
    for reading in readings[-_SHOWN:]:
        text = f"• {_amount(reading.measurement)} {_when(reading)}"
        yield Point(text, source_of(reading.evidence), opens_paragraph=True)
    if len(readings) > _SHOWN:
        yield Point(f"Your profile has {len(readings) - _SHOWN} earlier results.", opens_paragraph=True)


def _amount(measurement: Measurement) -> str:
    return f"{measurement.comparator}{measurement.value:.10g} {measurement.unit}".strip()


def _when(reading: Reading) -> str:
    doubt = " (day and month may be the other way round)" if reading.evidence.claim.date_ambiguous else ""
    return f"on {said_date(reading.date)}{doubt}" if reading.date else "in an undated file"


def _against_range(printed: Measurement, reading: Reading) -> str:
    flag = reading.measurement.flag
    bounds = [f"{bound:.10g}" for bound in (printed.low, printed.high) if bound is not None]
    limits = " to ".join(bounds) if len(bounds) != 1 else f"{'under' if printed.low is None else 'over'} {bounds[0]}"
    if not flag:
        return ""
    return f", {_FLAGS[flag]} (normal is {limits})" if bounds else f", {_FLAGS[flag].replace('its', 'the usual')}"
