"""Finds dates however they are spelt. Light to import: it loads neither Presidio nor a model."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from keepwell_deid.date_order import Order, regional_order, stated_order
from keepwell_deid.stretches import stretches_around


class Precision(StrEnum):
    DAY = "day"
    MONTH = "month"
    YEAR = "year"


@dataclass(frozen=True)
class DateMention:
    """`date` is the first day of the period. If `ambiguous`, day and month may be the other way round."""

    start: int
    end: int
    date: datetime.date
    precision: Precision
    ambiguous: bool = False


@dataclass(frozen=True)
class YearlessDate:
    start: int
    end: int
    month: int
    day: int


MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_DAY_WORDS = (
    {word: day for day, word in enumerate(_ORDINALS, 1)}
    | {f"twenty{word}": day for day, word in enumerate(_ORDINALS[:9], 21)}
    | {"thirtieth": 30, "thirtyfirst": 31}
)
_MONTH_NUMBERS = {name[:3]: number for number, name in enumerate(MONTHS, 1)}

MONTH_NAME = "(?:" + "|".join([*MONTHS, "sept", *_MONTH_NUMBERS]) + ")(?![a-z])"
_GAP = r"(?:[ \t\u00a0]{0,3}(?:\r?\n[ \t]{0,8})?)"
_DAY_NUMBER = r"(?:3[01]|[12]\d|0?[1-9])(?!\d)(?: ?(?:st|nd|rd|th)\b)?"
_DAY = rf"(?P<day>{_DAY_NUMBER}|(?:twenty|thirty)?[ -]?\b(?:{'|'.join(_ORDINALS)}|thirtieth)\b)"
_THROUGH = rf"(?: ?(?:-|–|to|and|&) ?{_DAY_NUMBER})?"
_MONTH = rf"(?P<month>{MONTH_NAME})"
_FULL_YEAR = r"(?:19|20)\d\d"
_NO_UNIT = r"(?![ -]?(?:%|(?:mg|mcg|µg|ml|g|kg|iu|units?|mmhg|mm|cm|cc|k?cal|calories|steps|hrs?|hours|tablets?)\b))"
_END = rf"(?![\d]|[.,:/]\d){_NO_UNIT}"
_YEAR = rf"(?P<year>{_FULL_YEAR}|['’]\d\d)(?!\d){_NO_UNIT}"
_ANY_YEAR = rf"(?P<year>{_FULL_YEAR}|\d\d)"
_TO_YEAR = rf"\.?(?: ?,| of)?{_GAP}"
_NUMBER_START = r"(?<![\d/])(?<!\d[.,])"


def _compile(*patterns: str) -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(pattern, re.IGNORECASE) for pattern in patterns)


_MONTH_ANCHOR = re.compile(rf"(?<![a-z])(?=[jfmasond]){MONTH_NAME}", re.IGNORECASE)
_DAY_MONTH = rf"(?<![\w:])(?<!\d[./]){_DAY}{_THROUGH}(?:\.| day of| of)?{_GAP}{_MONTH}"
_MONTH_DAY = rf"{_MONTH}\.?{_GAP}(?:the )?{_DAY}{_THROUGH}"
_WORDED = _compile(
    rf"(?<!\d)(?P<year>{_FULL_YEAR})(?P<by>[-/. ]){_MONTH}(?P=by)(?P<day>\d\d?)"
    r"(?!\d|(?:st|nd|rd|th)?(?:, | |[/.-])\d{4})",
    rf"(?<!\d)(?P<day>\d\d?)(?P<by>[-/.]?){_MONTH}(?P=by){_ANY_YEAR}(?!\d)",
    rf"{_MONTH}(?P<by>[-/.])(?P<day>\d\d?)(?P=by){_ANY_YEAR}(?!\d)",
    rf"{_DAY_MONTH}{_TO_YEAR}{_YEAR}",
    rf"{_MONTH_DAY}{_TO_YEAR}{_YEAR}",
    rf"{_DAY_MONTH} (?P<year>\d\d){_END}(?! ?[ap]\.?m\b| (?:days|weeks|months|years|min))",
    rf"{_MONTH}(?:{_TO_YEAR}|[-/]){_YEAR}",
    rf"(?<!\d[-/ ]){_MONTH}-(?P<year>\d\d){_END}",
)
_YEARLESS = _compile(_DAY_MONTH, rf"{_MONTH_DAY}{_END}", rf"(?<![\w.])(?P<day>\d\d?)[-/]{_MONTH}")
_NUMERIC = _compile(
    rf"{_NUMBER_START}(?P<year>{_FULL_YEAR})(?P<by>[-/.–])(?P<month>\d\d?)(?P=by)(?P<day>\d\d?)(?!\d)",
    rf"{_NUMBER_START}(?P<first>\d\d?) ?(?P<by>[-/.–\\]) ?(?P<second>\d\d?) ?(?P=by) ?(?P<year>{_FULL_YEAR})(?!\d)",
    rf"{_NUMBER_START}(?<!\d-(?=\d\d?-))(?P<first>\d\d?)(?P<by>[-/.])(?P<second>\d\d?)(?P=by)(?P<year>\d\d)"
    rf"(?!\d|(?P=by)\d){_NO_UNIT}",
    rf"{_NUMBER_START}(?<![\w-])(?P<month>\d\d?(?=/)|\d\d)[/-](?P<year>{_FULL_YEAR})(?!-\d){_END}",
    rf"{_NUMBER_START}(?<![\w-])(?P<year>{_FULL_YEAR})-(?P<month>0\d|1[0-2])(?![\w-]){_END}",
)
_AFTER_LABEL = _compile(
    rf"(?P<year>{_FULL_YEAR}) ?(?P<month>[01]\d) ?(?P<day>[0-3]\d)(?:\d{{4}}|\d{{6}})?(?!\d)",
    rf"(?P<first>[0-3]\d) ?(?P<second>[0-3]\d) ?(?P<year>{_FULL_YEAR})(?!\d)",
)
_LABEL = re.compile(r"\b(?:dated?|dob|d\.o\.b|birth|born|collected)\b[ \t.:|=]{1,6}(?=\d)", re.IGNORECASE)
_DIGITS_ANCHOR = re.compile(r"\d ?[-/.–\\] ?\d(?:\d{3}|\d? ?[-/.–\\] ?\d|(?<=\d{4}-\d)\d)")
_BARE_YEAR = re.compile(
    rf"(?:\b(?:in|since|from|until|till|during|around|circa|of|early|late|mid|diagnosed|dx|born)[ -]|\(|^)"
    rf"(?P<year>{_FULL_YEAR})(?!\w|-\d{{1,3}}\b){_END}(?:(?<!^....)|(?=:| [-–]))",
    re.IGNORECASE | re.MULTILINE,
)
_BIRTH = re.compile(r"(?:dob|d\.o\.b|birth|born)\W{0,6}(?:[io]n |date\W{0,4})?$", re.IGNORECASE)
_NOT_A_DATE = re.compile(
    r"\b(?:version|v|ver|section|clause|para|build|apgars?(?: scores?)?(?: of| were)?)\W{0,2}$", re.I
)


def find_dates(text: str, *, order: Order | None = None, today: datetime.date | None = None) -> list[DateMention]:
    """Every date with a year, in text order.

    Pass the whole document, or its `order_of`, so that one date can settle another. With no clue, a date with
    slashes is read month first, any other day first, and it is marked ambiguous. `today` places two-digit years.
    """
    today = today or datetime.date.today()
    matches = _dated_matches(text, today)
    if order is None and any(len(_readings(match, today)) > 1 for match in matches):
        order = _settle(text, matches, today)
    return [_mention(match, order, today) for match in matches]


def order_of(text: str) -> Order | None:
    """The day and month order that a whole document uses, if anything in it tells."""
    today = datetime.date.today()
    return _settle(text, _dated_matches(text, today), today)


def find_yearless_dates(text: str) -> list[YearlessDate]:
    """A day and a month's name with no year, such as `3rd March`."""
    today = datetime.date.today()
    taken = _cover(text, _dated_matches(text, today))
    found = []
    for match in _near(_MONTH_ANCHOR, _YEARLESS, text):
        # "The first may be..." and "2 may help" are not dates.
        is_verb = match["month"] in ("may", "march", "mar", "dec") and not re.search(r"\d(st|nd|rd|th)", match[0])
        if not is_verb and _claim(taken, match):
            found.append(YearlessDate(*match.span(), _month(match["month"]), _day(match["day"])))
    return sorted(found, key=lambda date: date.start)


def follows_birth_label(text: str, start: int) -> bool:
    return bool(_BIRTH.search(text, max(0, start - 24), start))


def _near(anchor: re.Pattern[str], patterns: tuple[re.Pattern[str], ...], text: str) -> Iterator[re.Match[str]]:
    """Matches of each pattern in turn, sought only around a cheap anchor."""
    stretches = list(stretches_around(anchor, text))
    return (match for pattern in patterns for start, end in stretches for match in pattern.finditer(text, start, end))


def _dated_matches(text: str, today: datetime.date) -> list[re.Match[str]]:
    labelled = (pattern.match(text, label.end()) for label in _LABEL.finditer(text) for pattern in _AFTER_LABEL)
    numeric = _near(_DIGITS_ANCHOR, _NUMERIC, text)
    candidates = [
        *(match for match in numeric if not _NOT_A_DATE.search(text, max(0, match.start() - 20), match.start())),
        *_near(_MONTH_ANCHOR, _WORDED, text),
        *filter(None, labelled),
        *_BARE_YEAR.finditer(text),
    ]
    taken = _cover(text, [])
    return sorted((match for match in candidates if _readings(match, today) and _claim(taken, match)), key=_span)


def _span(match: re.Match[str]) -> tuple[int, int]:
    return match.span("year") if match.re is _BARE_YEAR else match.span()


def _cover(text: str, matches: list[re.Match[str]]) -> bytearray:
    taken = bytearray(len(text))
    for match in matches:
        _claim(taken, match)
    return taken


def _claim(taken: bytearray, match: re.Match[str]) -> bool:
    start, end = _span(match)
    if any(taken[start:end]):
        return False
    taken[start:end] = b"\1" * (end - start)
    return True


def _month(written: str) -> int:
    return int(written) if written.isdigit() else _MONTH_NUMBERS[written[:3].casefold()]


def _day(written: str) -> int:
    digits = re.match(r"\d+", written)
    return int(digits[0]) if digits else _DAY_WORDS.get(re.sub(r"\W", "", written.casefold()), 0)


def _year(match: re.Match[str], today: datetime.date) -> int:
    year = int(match["year"].lstrip("'’"))
    if year >= 100:
        return year
    latest = today.year if follows_birth_label(match.string, match.start()) else today.year + 10
    return latest - (latest - year) % 100


def _readings(match: re.Match[str], today: datetime.date) -> dict[datetime.date, Order | None]:
    """The real dates that a match can stand for, each with the order that it implies."""
    parts = match.groupdict()
    options: list[tuple[int, int, Order | None]]
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        options = [(second, first, Order.DAY_FIRST), (first, second, Order.MONTH_FIRST)]
        if first == second:
            options = [(first, second, None)]
    else:
        options = [(_month(parts.get("month", "1")), _day(parts.get("day", "1")), None)]
    readings = {}
    for month, day, order in options:
        try:
            readings[datetime.date(_year(match, today), month, day)] = order
        except ValueError:
            continue
    return readings


def _settle(text: str, matches: list[re.Match[str]], today: datetime.date) -> Order | None:
    readings = [_readings(match, today) for match in matches]
    shown = {order for reading in readings if len(reading) == 1 for order in reading.values() if order}
    if shown:
        return shown.pop() if len(shown) == 1 else None
    return stated_order(text) or regional_order(text) or _worded_order(matches)


def _worded_order(matches: list[re.Match[str]]) -> Order | None:
    """Someone who writes `3 March 2024` also writes the day first in figures."""
    orders = {
        Order.DAY_FIRST if match.start("day") < match.start("month") else Order.MONTH_FIRST
        for match in matches
        if match.re in _WORDED[3:6]
    }
    return orders.pop() if len(orders) == 1 else None


def _mention(match: re.Match[str], order: Order | None, today: datetime.date) -> DateMention:
    parts = match.groupdict()
    has_day = "day" in parts or "first" in parts
    precision = Precision.DAY if has_day else Precision.MONTH if "month" in parts else Precision.YEAR
    readings = _readings(match, today)
    likely = order or (Order.MONTH_FIRST if "/" in match[0] else Order.DAY_FIRST)
    date = next(date for date, implied in readings.items() if len(readings) == 1 or implied is likely)
    return DateMention(*_span(match), date, precision, ambiguous=len(readings) > 1 and order is None)
