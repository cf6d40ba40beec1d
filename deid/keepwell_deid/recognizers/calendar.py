"""Dates finer than a year, and ages over 89."""

import datetime
import re
from collections.abc import Iterator

from keepwell_deid.dates import MONTHS, Precision, find_dates, find_yearless_dates, follows_birth_label
from keepwell_deid.fields import Holds
from keepwell_deid.passage import Passage
from keepwell_deid.placeholders import OLDEST_AGE
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import any_of, terms

_MONTH_NAMES = frozenset(MONTHS) | terms("words", "short months")
_BEFORE_MONTH = terms("words", "before a month")
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?\b"
_DAY_AND_MONTH = re.compile(r"(?<![\w/.-])(\d\d?)/(\d\d?)(?![\w/%]|\.\d|-\d(?!\d?/))")
_DATE_CUE = re.compile(
    rf"(?:\b(?:on|since|dated?|until|till|due|dob|dos|exp|expires|expiry"
    rf"|admitted|discharged|seen|{_WEEKDAY})[ :.,]{{1,3}})$",
    re.IGNORECASE,
)
_FRACTION = re.compile(rf" ?{any_of(terms('clinical', 'after a fraction') | terms('clinical', 'units'))}\b", re.I)
_ORDINAL_DAY = re.compile(
    rf"(?i:\b(?:(?:on|until|till|since|by|for) the|{_WEEKDAY},?(?: the)?)) (\d\d?(?:st|nd|rd|th))\b"
    r"(?=[.,;:)!?\n]|$| (?:at|and|for|to|but|so|with|I|we|he|she|if|when|[-–])\s)"
)
# A time to the second can single out a record; the time of day of a reading stays.
_TIMESTAMP = re.compile(r"[T ]\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d)?")
_OLD = r"(?:9\d|1[01]\d)(?:\.\d)?"
_OLD_IN_WORDS = r"(?:ninety|(?:one|a) hundred(?: and)?)(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?"
_UNIT = any_of(terms("clinical", "units"))
_RELATIVE = any_of(terms("names", "roles", "RELATIVE"))
_AGE = re.compile(
    rf"(?<![\w.])(?P<before>{_OLD}|{_OLD_IN_WORDS})(?=[ -]?(?:(?:years?|yrs?|y)[ .-]{{0,2}}(?:old|of age)"
    r"|y[/.]?o[mf]?\b|(?:year|yr)[ -](?:wo|fe)?ma|(?-i:[MF])\b(?= (?:with|w/|pt|presen))))"
    rf"|(?<![\w.])(?P<birthday>{_OLD}(?:st|nd|rd|th))(?= birthday)"
    rf"|\b(?:aged?(?: of| is)?|turn(?:s|ed|ing)?|(?:s?he|who|patient|{_RELATIVE}) (?:is|was)(?: now)?"
    rf"|i am|i['’]m"
    rf"|(?:died|passed away) at|lived to(?: be)?)[ :]{{1,3}}(?P<after>{_OLD}|{_OLD_IN_WORDS})"
    rf"(?![\d/+]|[.,]\d| ?(?:%|°|degrees|days|weeks|months|minutes|pounds|percent|{_UNIT}\b))",
    re.IGNORECASE,
)


class CalendarRecognizer(Recognizer):
    def __init__(self) -> None:
        super().__init__(Kind.DATE, Kind.BIRTH_DATE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        text = passage.text
        for date in find_dates(text):
            is_birth = follows_birth_label(text, date.start)
            shows_great_age = is_birth and datetime.date.today().year - date.date.year > OLDEST_AGE
            if date.precision is not Precision.YEAR or shows_great_age:
                stamp = _TIMESTAMP.match(text, date.end)
                yield Finding(
                    Kind.BIRTH_DATE if is_birth else Kind.DATE, date.start, stamp.end() if stamp else date.end
                )
        yield from (Finding(Kind.DATE, date.start, date.end) for date in find_yearless_dates(text))
        for start, end in passage.around(r"\d(?:/\d|st|nd|rd|th)"):
            yield from (Finding(Kind.DATE, *day.span(1)) for day in _ORDINAL_DAY.finditer(text, start, end))
            yield from (
                Finding(Kind.DATE, *day.span()) for day in _DAY_AND_MONTH.finditer(text, start, end) if _is_date(day)
            )
        for index in passage.with_keys(_MONTH_NAMES):
            if _is_lone_month(passage, index):
                yield Finding(Kind.DATE, *passage.span(index, index))


def _is_date(match: re.Match[str]) -> bool:
    """`on 3/14` and a diary's `14/03:` are; `pain 3/10` and `on 1/2 tablet` are not."""
    text, (low, high) = match.string, sorted(map(int, match.groups()))
    if not (1 <= low <= 12 and (high <= 40 or follows_birth_label(text, match.start()))) or _FRACTION.match(
        text, match.end()
    ):
        return False
    opens_entry = text[max(0, match.start() - 1) : match.start()] in "\n\f" and high not in (5, 6, 10)
    is_padded = len(match[0]) == len("01/02") and "0" in (match[1][0], match[2][0])
    return opens_entry or is_padded or bool(_DATE_CUE.search(text, max(0, match.start() - 16), match.start()))


def _is_lone_month(passage: Passage, index: int) -> bool:
    form, following = passage.form(index), passage.form(index + 1)
    is_word = form.key in ("may", "march", "mar", "dec", "august") and (not form.capital or form.upper)
    is_name = passage.is_spaced(index) and following.capital and following.namelike
    is_cued = passage.form(index - 1).key in _BEFORE_MONTH and passage.is_spaced(index - 1)
    return is_cued and not (is_word or is_name or (form.acronym and form.key not in MONTHS))


class AgeRecognizer(Recognizer):
    def __init__(self) -> None:
        super().__init__(Kind.AGE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for start, end in passage.around(r"[91nNhH](?:(?<=\D9)\d|(?<=^9)\d|(?<=1)[01]\d|inety|undred)"):
            for match in _AGE.finditer(passage.text, start, end):
                yield Finding(Kind.AGE, *match.span(match.lastgroup or 0))
        for field in passage.fields:
            if field.holds is Holds.AGE and re.fullmatch(_OLD, passage.text[field.start : field.end]):
                yield Finding(Kind.AGE, field.start, field.end)
