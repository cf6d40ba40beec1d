"""Puts a test's results on one scale, and tells which way they are going."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from statistics import median

from keepwell_profiler.profile.dating import said_on
from keepwell_profiler.profile.facts import Reading
from keepwell_profiler.profile.measurements import flag_by_range
from keepwell_profiler.vocabulary import Lab
from keepwell_storage.claims import Measurement
from keepwell_storage.records import Observation, Person

_NOISE = 0.05  # of the value
_NOISE_IN_RANGE = 0.25  # of the usual range's width, where that is less: sodium or temperature hardly moves
_LOOK_BACK = datetime.timedelta(5 * 365)
_ADULT = 18


class Trend(StrEnum):
    RISING = "rising"
    FALLING = "falling"
    FLAT = "flat"


def trend(readings: Sequence[Reading]) -> Trend | None:
    """Compares the newest third of the last five years' readings with the oldest. None without two days to compare."""
    dated = [(reading.date, reading.measurement) for reading in readings if reading.date]
    if not dated:
        return None
    newest, last = dated[-1]
    alike = [(date, measurement) for date, measurement in dated if measurement.unit == last.unit]
    recent = [(date, measurement) for date, measurement in alike if newest - date <= _LOOK_BACK]
    recent = recent if recent[0][0] < newest else alike
    if recent[0][0] == newest:
        return None
    third = max(1, len(recent) // 3)
    before, now = (median(measurement.value for _, measurement in part) for part in (recent[:third], recent[-third:]))
    noise = _NOISE * abs(before)
    if last.low is not None and last.high is not None:
        noise = min(noise, _NOISE_IN_RANGE * (last.high - last.low))
    return Trend.FLAT if abs(now - before) <= noise else Trend.RISING if now > before else Trend.FALLING


def readings_of(observations: Sequence[Observation], lab: Lab | None, person: Person) -> tuple[Reading, ...]:
    """Oldest first, from observations that are newest first. A result that documents repeat is one reading."""
    measured = [(o, o.claim.measurement) for o in observations if o.claim.measurement]
    scales = {unit: _scale(lab, unit) for unit in {measurement.unit for _, measurement in measured} if unit}
    known = [m.value * scale[0] + scale[1] for _, m in measured if (scale := scales.get(m.unit))]
    typical = median(known) if known else None
    readings: dict[tuple[datetime.date | None, float], Reading] = {}
    for observation, measurement in measured:
        scale = scales[measurement.unit] if measurement.unit else _likely_scale(lab, measurement.value, typical)
        date = said_on(observation)
        if lab and scale:
            child = date and person.birth_year and date.year - person.birth_year < _ADULT
            measurement = _converted(
                measurement, lab.unit, scale, (None, None) if child else lab.usual_range(person.sex)
            )
        readings.setdefault((date, measurement.value), Reading(date, measurement, observation))
    return tuple(reversed(readings.values()))


def _scale(lab: Lab | None, unit: str) -> tuple[float, float] | None:
    """The factor and offset that turn this unit into the lab's own."""
    zero, one = (lab.convert(value, unit) if lab else None for value in (0, 1))
    return None if zero is None or one is None else (one - zero, zero)


def _likely_scale(lab: Lab | None, value: float, typical: float | None) -> tuple[float, float] | None:
    """With no unit printed: the one that fits the person's other results, or else the usual range."""
    if lab is None:
        return None
    scales = [(1.0, 0.0), *((conversion.factor, conversion.offset) for conversion in lab.conversions)]
    if typical is not None:
        return min(scales, key=lambda scale: abs(value * scale[0] + scale[1] - typical))
    if len(scales) > 1 and lab.usual == (None, None):
        return None  # a weight of 150 may be pounds or kilograms
    unit = lab.likely_unit(value)
    return None if unit is None else _scale(lab, unit)


def _converted(
    printed: Measurement, unit: str, scale: tuple[float, float], usual: tuple[float | None, float | None]
) -> Measurement:
    def convert(value: float) -> float:
        return value if scale == (1, 0) else float(f"{value * scale[0] + scale[1]:.4g}")

    low, high = usual
    if printed.low is not None or printed.high is not None:
        low, high = (None if bound is None else convert(bound) for bound in (printed.low, printed.high))
    converted = Measurement(convert(printed.value), unit, printed.comparator, low, high, printed.flag)
    return converted if converted.flag else replace(converted, flag=flag_by_range(converted))
