"""Reads a test's result: its value, unit, printed range and flag."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from keepwell_deid.dates import Precision
from keepwell_profiler.datafiles import load_data
from keepwell_profiler.observing.cues import DATA
from keepwell_profiler.observing.phrases import word_set, words
from keepwell_profiler.observing.times import Calendar, When
from keepwell_profiler.profile.measurements import DIASTOLIC, SYSTOLIC, flag_by_range, written
from keepwell_profiler.vocabulary import Lab
from keepwell_storage.claims import Claim, Flag, Measurement

BLOOD_PRESSURE = "blood pressure"
_FIGURE = r"(?:\d{1,3}(?:,\d{3})+(?![\d,])|\d{1,7}(?:\.\d+|,\d{1,2}(?![\d,]))?|\.\d+)"
_VALUE = re.compile(rf"(?P<comparator>[<>≤≥]=?)? ?(?<![\w.])(?P<value>[-−]?{_FIGURE})(?!\d)")
_PRESSURE = re.compile(r"(?<![\d/.])(\d{2,3}) ?(?:/|over) ?(\d{2,3})(?![\d/])")
_RANGE = re.compile(
    rf"(?<![\w.^/])(?P<low>-?{_FIGURE}) ?(?:-|–|—|to) ?(?P<high>-?{_FIGURE})(?![\d/-])"
    rf"|(?P<sign>[<>≤≥]|up to|less than|greater than|below|above|under|over) ?(?:or )?=? ?(?P<bound>{_FIGURE})",
    re.IGNORECASE,
)
_RANGE_LEAD = re.compile(r"(?i)[\s|(\[,]*(?:(?:ref(?:erence)?|normal|nr|nl|usual|lab)?\.? ?(?:range|interval)?[:= ]*)")
_UNIT = re.compile(r"[\s|]*(%|(?:[x×] ?)?10 ?[\^*eE]?[\d³⁶⁹¹²]+ ?/ ?\w+|[^\s|,;()]+)( ?(?:m2|m²|Hg|F|C)\b)?")
_UNKNOWN_UNIT = re.compile(r"%|[a-zA-Zµμ]{1,6}/[a-zA-Zµμ]{1,4}")
_NOT_A_RESULT = re.compile(
    r" ?(?:-|to )? ?(?:\d+ ?)?(?:mg|mcg|µg|micrograms?|g|units?|iu|meq|ml|tab\w*|cap\w*"
    r"|days?|weeks?|wks?|months?|years?|hours?|hrs?"
    r"|times|x|am|pm|st|nd|rd|th|points?)\b(?! ?/ ?[dmk]?[lg])|[:/]\d|-\d",
    re.IGNORECASE,
)
_TWO_PART = re.compile(r"(\d{1,2}) ?(st(?:one)?|ft|feet|['’]) ?(\d{1,2})(?: ?(?:lbs?|in\w*|[\"”]))?", re.IGNORECASE)
_FLAG = re.compile(r"[\s|,(\[*-]*([A-Za-z↑↓]+(?: (?:range|normal|high|low))?)(?=$|[\s|)\]*,.;!])(?! [a-z]{2})[)\]*]?")
_LONGEST_LINK = 70


@dataclass(frozen=True)
class Notation:
    links: str
    earlier: str
    flags: dict[Flag, str]
    columns: dict[str, str]
    logged: dict[str, str]


@cache
def notation() -> Notation:
    return load_data(DATA / "results.yaml", Notation)


@cache
def _flags() -> dict[str, Flag]:
    return {word: flag for flag, listed in notation().flags.items() for word in word_set(listed)}


class Result(NamedTuple):
    name: str
    measurement: Measurement
    when: When | None = None

    def claim(self) -> Claim:
        measurement = replace(self.measurement, flag=self.measurement.flag or flag_by_range(self.measurement))
        claim = Claim("lab", self.name, detail=written(measurement), measurement=measurement)
        return self.when.dating(claim) if self.when else claim


def number(figure: str) -> float:
    return float(re.sub(r",(?=\d{3})", "", figure).replace(",", ".").replace("−", "-"))


def flag_of(cell: str) -> Flag | None:
    return _flags().get(cell.strip(" *()[]!").lower())


def range_of(cell: str) -> tuple[float | None, float | None]:
    if open_ended := re.match(rf"(-?{_FIGURE}) (?:or|and) (?:(above|over|more|higher)|below|under|less|lower)", cell):
        return (number(open_ended[1]), None) if open_ended[2] else (None, number(open_ended[1]))
    return _bounds(match) if (match := _RANGE.search(cell)) else (None, None)


def _bounds(match: re.Match[str]) -> tuple[float | None, float | None]:
    if match["low"]:
        low, high = number(match["low"]), number(match["high"])
        return (low, high) if low <= high else (None, None)
    upper = match["sign"].lower() in ("<", "≤", "up to", "less than", "below", "under")
    return (None, number(match["bound"])) if upper else (number(match["bound"]), None)


def unit_of(text: str, lab: Lab | None, start: int = 0, end: int | None = None) -> tuple[str, int]:
    """The unit at `start`, and where it ends."""
    if match := _UNIT.match(text, start, len(text) if end is None else end):
        short = match[1].rstrip(".:*")
        for unit, stop in (short + (match[2] or ""), match.end()), (short, match.start(1) + len(short)):
            known = lab is not None and unit not in ("", "in", "s", "m") and lab.convert(1, unit) is not None
            if known or _UNKNOWN_UNIT.fullmatch(unit):
                return unit, stop
        if lab and short in ("in", "s", "m") and not re.match(r" [a-zA-Z]", text[match.end(1) : match.end(1) + 2]):
            return (short, match.end(1)) if lab.convert(1, short) else ("", start)
    return "", start


def results_at(text: str, start: int, end: int, name: str, lab: Lab | None) -> tuple[list[Result], int]:
    """The result that begins at `start`, and where it ends. Blood pressure gives two."""
    if name == BLOOD_PRESSURE:
        pair = _PRESSURE.match(text, start, end)
        if pair is None or not 300 > int(pair[1]) > int(pair[2]) > 20:
            return [], start
        halves = zip((SYSTOLIC, DIASTOLIC), pair.groups(), strict=True)
        return [Result(half, Measurement(int(value), "mmHg")) for half, value in halves], pair.end()
    if name in ("weight", "height") and (parts := _TWO_PART.match(text, start, end)):
        size, unit = (14, "lb") if parts[2].lower().startswith("s") else (12, "in")
        return [Result(name, Measurement(int(parts[1]) * size + int(parts[3]), unit))], parts.end()
    match = _VALUE.match(text, start, end)
    if match is None:
        return [], start
    value = number(match["value"])
    flag, stop = _flag_at(text, match.end(), end)
    unit, stop = unit_of(text, lab, stop, end)
    if not unit and _NOT_A_RESULT.match(text, match.end(), end):
        return [], start
    late_flag, stop = _flag_at(text, stop, end)
    (low, high), stop = _range_at(text, stop, end)
    if not unit:
        unit, stop = unit_of(text, lab, stop, end)
    last_flag, stop = _flag_at(text, stop, end)
    comparator = {"≤": "<", "≥": ">"}.get(sign := (match["comparator"] or "")[:1], sign)
    return [Result(name, Measurement(value, unit, comparator, low, high, flag or late_flag or last_flag))], stop


def _flag_at(text: str, start: int, end: int) -> tuple[Flag | None, int]:
    match = _FLAG.match(text, start, end)
    if match is None or (re.match(r"(?i)\W*(?:range|\d)", text[match.end() : end][:8]) and len(match[1]) > 4):
        return None, start
    flag = flag_of(match[1]) if len(match[1]) > 1 or not match[1].islower() else None
    return flag, match.end() if flag else start


def _range_at(text: str, start: int, end: int) -> tuple[tuple[float | None, float | None], int]:
    lead = _RANGE_LEAD.match(text, start, end)
    match = _RANGE.match(text, lead.end() if lead else start, end)
    if match is None or ((match["sign"] or "")[:1].isalpha() and "(" not in text[start : match.start()]):
        return (None, None), start
    return _bounds(match), match.end() + text.startswith((")", "]"), match.end())


def results_after(calendar: Calendar, start: int, end: int, lab: Lab) -> list[Result]:
    """The results that follow a test's name in running text or in a row with no headings."""
    text = calendar.text
    if not any(map(str.isdigit, text[start : min(end, start + _LONGEST_LINK)])):
        return []
    dates = calendar.within(start, end)
    at = next(_values(text, start, end, dates), None)
    link = _undated(text, start, at or start, dates)
    moved = re.search(r"\bfrom\s*$", link)
    if at is None or len(link) > _LONGEST_LINK or not _only_links(link[: moved.start()] if moved else link):
        return []
    found, stop = results_at(text, at, end, lab.name, lab)
    if moved:
        arrival = re.compile(r"\bto ").search(text, stop, min(end, stop + 40))
        found, stop = results_at(text, arrival.end(), end, lab.name, lab) if arrival else ([], stop)
    when = next((when for when in dates if (not moved and when.end <= at) or _is_beside(text, stop, when)), None)
    found = [result._replace(when=when) for result in found]
    if found and found[0].name == lab.name:
        found = _with_the_rest(calendar, found[0], stop, end, lab, dates)
    return [result for result in found if result.measurement.unit or _is_possible(result, lab)]


def _is_possible(result: Result, lab: Lab) -> bool:
    return lab.likely_unit(result.measurement.value) is not None


def _with_the_rest(calendar: Calendar, now: Result, start: int, end: int, lab: Lab, dates: list[When]) -> list[Result]:
    """A unit or range in a later cell, and an earlier result if it has a date of its own."""
    text, measurement, earlier = calendar.text, now.measurement, []
    at = next(_values(text, start, end, dates), None)
    link = [word.text for word in words(_undated(text, start, at or start, dates))]
    if at is not None and len(link) < 8 and (_earlier().intersection(link) or (now.when and {"and", ","} >= set(link))):
        found, stop = results_at(text, at, end, lab.name, lab)
        when = next((when for when in dates if _is_beside(text, stop, when) or start <= when.start < at), None)
        earlier = [result._replace(when=when) for result in found if when and when != now.when]
    for cell in text[start:end].split("|")[1:]:
        if not measurement.unit:
            measurement = replace(measurement, unit=unit_of(cell, lab)[0])
        if measurement.low is None and measurement.high is None and _RANGE.fullmatch(cell.strip(" ()")):
            measurement = replace(measurement, low=range_of(cell)[0], high=range_of(cell)[1])
        measurement = replace(measurement, flag=measurement.flag or flag_of(cell))
    return [now._replace(measurement=measurement), *(like(result, measurement) for result in earlier)]


def like(result: Result, other: Measurement) -> Result:
    """With the unit and range of another result in the same row, where it prints none of its own."""
    own = result.measurement
    if own.unit not in ("", other.unit) and other.unit:
        return result
    low, high = (other.low, other.high) if own.low is None and own.high is None else (own.low, own.high)
    return result._replace(measurement=replace(own, unit=own.unit or other.unit, low=low, high=high))


def _values(text: str, start: int, end: int, dates: list[When]) -> Iterator[int]:
    for match in _VALUE.finditer(text, start, end):
        at = match.start("comparator") if match["comparator"] else match.start("value")
        if text[at] == "-" and (at == start or text[at - 1] != " "):
            at += 1
        dated = (when for when in dates if when.precision is not Precision.YEAR or text[at - 3 : at] in ("in ", " ("))
        if not any(when.start <= match.start("value") < when.end for when in dated):
            yield at


def _undated(text: str, start: int, end: int, dates: list[When]) -> str:
    kept, at = [], start
    for when in dates:
        if at <= when.start < end:
            kept.append(text[at : when.start])
            at = when.end
    return " ".join([*kept, text[at:end]])


def _is_beside(text: str, stop: int, when: When) -> bool:
    return (
        when.start >= stop and re.fullmatch(r"[\s|(,]*(?:on|in|at|dated)?[\s(]*", text[stop : when.start]) is not None
    )


@cache
def _links() -> frozenset[str]:
    return frozenset(word.strip() for word in notation().links.split(","))


@cache
def _earlier() -> frozenset[str]:
    return word_set(notation().earlier)


def _only_links(link: str) -> bool:
    said = [word.text for word in words(re.sub(r"\([^()]*\)", " ", link))]
    return all(word in _links() or word == "," for word in said) and said[-1:] != ["in"]
