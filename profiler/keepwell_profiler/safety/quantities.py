"""Reads the numbers in a message (tablets taken, home readings) and names those that alarm, for signs to use."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.safety.phrasing import pattern, says
from keepwell_profiler.safety.rules import DATA
from keepwell_profiler.vocabulary import Kind, Vocabulary

_NUMBER = r"(\d+(?:\.\d+)?)"
_NOT_A_READING = (
    r"(?![.,]?\d| ?(?:days?|hours?|hrs?|weeks?|months?|years?|min|times|am\b|pm\b|mg\b(?!/)|units?|lbs?|kg))"
)
_MG = {"g": 1000.0, "gram": 1000.0, "grams": 1000.0, "mg": 1.0}


@dataclass(frozen=True, slots=True)
class _Reading:
    named: str
    ranges: tuple[tuple[float, float], ...]


@dataclass(frozen=True, slots=True)
class _Limits:
    readings: dict[str, _Reading]
    numbers: dict[str, int]
    tablets: int
    tablets_of: dict[str, int]
    milligrams_of: dict[str, float]


@cache
def _limits() -> _Limits:
    return load_data(DATA / "quantities.yaml", _Limits)


def alarming_quantities(text: str, vocabulary: Vocabulary) -> str:
    """Marks such as `too_many` or `low_sugar`, joined by spaces."""
    text = re.sub(r"[a-z]+", lambda word: str(_limits().numbers.get(word[0], word[0])), text)
    return " ".join([*_readings(text), *(["too_many"] if _overdosed(text, vocabulary) else [])])


def _readings(text: str) -> Iterator[str]:
    for mark, reading in _limits().readings.items():
        for named in pattern(reading.named).finditer(text):
            found = re.match(rf"[^\d.?!]{{0,40}}{_NUMBER}{_NOT_A_READING}", text[named.end() : named.end() + 60])
            if found and any(low <= float(found[1]) <= high for low, high in reading.ranges):
                yield mark
    for top, bottom in re.findall(r"\b(\d{2,3}) ?(?:/|over) ?(\d{2,3})\b", text):
        if int(top) > int(bottom) >= 30:
            yield from ["high_pressure"] * (int(top) >= 160 or int(bottom) >= 110)
            yield from ["crisis_pressure"] * (int(top) >= 180 or int(bottom) >= 120)
            yield from ["low_pressure"] * (int(top) < 90)


def _overdosed(text: str, vocabulary: Vocabulary) -> bool:
    if not says(text, "<swallowed>"):
        return False
    limits = _limits()
    medicines = [m for m in vocabulary.find(text) if m.concept.kind in (Kind.MEDICATION, Kind.DRUG_CLASS)]
    for match in reversed(medicines):
        text = f"{text[: match.start]}med{text[match.end :]}"
    tablets = [n for name, n in limits.tablets_of.items() for m in medicines if m.concept.is_a(name)]
    doses = [mg for name, mg in limits.milligrams_of.items() for m in medicines if m.concept.is_a(name)]
    counts = (int(found["count"]) for found in pattern("<counted>").finditer(text))
    amounts = (float(amount) * _MG[unit] for amount, unit in re.findall(rf"{_NUMBER} ?(mg|grams?|g)\b", text))
    too_much = bool(doses) and any(amount > min(doses) for amount in amounts)
    return too_much or any(count >= min(tablets, default=limits.tablets) for count in counts)
