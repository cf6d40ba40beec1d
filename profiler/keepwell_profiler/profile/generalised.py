"""Sums up recent readings as attributes, such as `blood_pressure: high`."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.profile.dating import newest_first, seen_between, support_of
from keepwell_profiler.profile.facts import Fact, Reading
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_storage.claims import Domain, Status

_WINDOW = datetime.timedelta(90)  # readings this close to the newest are taken together
_STALE = datetime.timedelta(2 * 365)
_SHOWN = 20


@dataclass(frozen=True)
class _Rule:
    tests: dict[str, dict[str, float]]
    together: bool = False


@cache
def _rules() -> dict[str, _Rule]:
    return load_data(Path(__file__).parent / "data" / "generalised.yaml", dict[str, _Rule])


def generalise(labs: Mapping[str, Fact], today: datetime.date, vocabulary: Vocabulary) -> Iterator[Fact]:
    for attribute, rule in _rules().items():
        usable = {
            name: readings
            for name in rule.tests
            if name in labs and (lab := vocabulary.lab(name))
            if (readings := [reading for reading in labs[name].readings if reading.measurement.unit == lab.unit])
        }
        names = list(usable)[: None if rule.together else 1]
        if not names:
            continue
        typical = {name: _typical(usable[name], rule.together) for name in names}
        levels = [_level(rule.tests[name], typical[name]) for name in names]
        order = list(rule.tests[names[0]])
        level = max(levels, key=lambda found: (found != "normal", order.index(found)))
        evidence = newest_first(
            reading.evidence
            for name in names
            for reading in usable[name]
            if _level(rule.tests[name], reading.measurement.value) == level or reading is usable[name][-1]
        )
        first, last = seen_between(evidence)
        figures = "/".join(f"{typical[name]:.{0 if rule.together else 1}f}".removesuffix(".0") for name in names)
        detail = f"{'about' if rule.together else names[0]} {figures} {usable[names[0]][-1].measurement.unit}"
        status = Status.PAST if last and today - last > _STALE else Status.CURRENT
        shown = tuple(newest_first({(o.source.document, o.quote): o for o in reversed(evidence)}.values())[:_SHOWN])
        yield Fact(Domain.HEALTH, attribute, level, status, support_of(evidence), detail, shown, (), (), first, last)


def _typical(readings: Sequence[Reading], averaged: bool) -> float:
    newest = readings[-1]
    if not averaged or newest.date is None:
        return newest.measurement.value
    return median(r.measurement.value for r in readings if r.date and newest.date - r.date <= _WINDOW)


def _level(levels: Mapping[str, float], value: float) -> str:
    return max(levels, key=lambda level: levels[level] if levels[level] <= value else -1)
