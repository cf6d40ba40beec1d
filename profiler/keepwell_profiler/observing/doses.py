"""Reads a medicine's dose, how often it is taken and for how long. It writes them in words of its own."""

import datetime
import re
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.observing.cues import DATA
from keepwell_profiler.observing.phrases import Phrases, word_set, words
from keepwell_profiler.observing.times import NUMBER, PERIOD, count, length

_AS_NEEDED = "as needed"
_TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times"}
_FIGURE = r"(?:\d{1,3}(?:,\d{3})+|\d{1,6}(?:[.,]\d{1,3})?|\.\d{1,3})"
_EVERY = re.compile(
    rf"\b(?:every|q\.?) ?(?P<every>{NUMBER}(?: ?(?:-|to) ?\d+)?)[ -]?"
    r"(?P<period>h(?:ours?|rs?)?|days?|weeks?|wks?|months?)\b"
    r"|\b(?P<hourly>\d+(?:-\d+)?)[ -]hourly|\b(?P<times>[1-6]) ?(?:x|times?) ?(?:a |per |/ ?)?(?:day|daily)\b",
    re.IGNORECASE,
)
_SEVERAL_A_DAY = re.compile(r"(?<![\w.])([2-8]|two|three|four|six) (?:a|per) day\b", re.IGNORECASE)
_COURSE = re.compile(
    rf"(?:\bfor|\bx|×)\s*(?:an? (?:further|total of) |another )?"
    rf"({NUMBER})(?: more| further)?[ -]?({PERIOD})\b(?!['’]? supply| now| ago)"
    rf"|\b(?!an? (?:day|night|week|month)\b(?! of))({NUMBER})(?: more| further)?[ -]({PERIOD})"
    r"['’]?(?: (?:course|taper|burst|of)\b| *(?:$|[|)]))",
    re.IGNORECASE,
)
_NOT_A_COURSE = re.compile(
    r"\b(?:been|then|past|last|review|reassess|recheck|trial|initially|first|supply|refills?|repeat|hold|held|stop|off"
    r"|pause|omit|other|history|after|every|in|at|within|until|ago|pregnan\w+|gestation)\b[^,;|]{0,24}$"
    r"|\b(?:been|then|supply|refills?|review)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Dosing:
    units: dict[str, str]
    forms: dict[str, str]
    frequencies: dict[str, str]
    as_needed: str


@dataclass(frozen=True)
class _Reader:
    names: dict[str, str]
    amount: re.Pattern[str]
    counted: re.Pattern[str]
    frequencies: Phrases[str]


@cache
def _reader() -> _Reader:
    data = load_data(DATA / "dosing.yaml", _Dosing)
    units, forms = (
        {spelling: name for name, listed in group.items() for spelling in word_set(listed)}
        for group in (data.units, data.forms)
    )
    frequencies: Phrases[str] = Phrases()
    for name, notation in {**data.frequencies, _AS_NEEDED: data.as_needed}.items():
        frequencies.add(notation, name)
    unit, form = ("|".join(sorted(group, key=len, reverse=True)) for group in (units, forms))
    amount = (
        rf"(?<![\w.,/])(?P<figure>{_FIGURE}(?:[/-]{_FIGURE}){{0,2}}) ?(?P<unit>{unit})(?![a-z])"
        r"(?P<per> ?/ ?(?:\d+(?:\.\d+)? ?)?(?:ml|kg|hr?|hour)\b)?(?! ?/ ?(?:d?l|g|mmol|mol|min)\b)"
    )
    counted = rf"(?<![\w./])(?P<count>half|1/2|\d-\d|one (?:to|or) two|{NUMBER}) (?:a )?(?P<form>{form})\b"
    return _Reader(units | forms, re.compile(amount, re.IGNORECASE), re.compile(counted, re.IGNORECASE), frequencies)


def amount_at(text: str, start: int, end: int) -> re.Match[str] | None:
    """The first amount, such as "5 mg", in this stretch. A concentration, such as "5 mg/dL", is none."""
    return _reader().amount.search(text, start, end)


def dose(after: str, before: str = "") -> str:
    """From the words after a medicine's name, or else those just before it."""
    amounts = list(_reader().amount.finditer(after))
    chosen = amounts[0] if amounts else None
    for amount in amounts[1:]:
        if re.search(r"(?:\b(?:to|now)|->|→)\s*$", after[: amount.start()], re.IGNORECASE) and "up to" not in after:
            chosen = amount
    if chosen is None:
        chosen = next((m for m in _reader().amount.finditer(before) if before[m.end() :].strip() in ("", "of")), None)
    strength = _written(chosen) if chosen else ""
    if not chosen and (bare := re.match(r" (\d{1,4}(?:\.\d+)?) (?=p\.?o\b|q\.?\w|[bt]\.?i?\.?d|daily|at )", after)):
        strength = bare[1]
    later = after[chosen.end() :] if chosen and chosen in amounts[1:] else ""
    parts = [strength, _number_taken(after, bool(strength)), _frequency(later) or _frequency(after)]
    return (", " if all(parts[:2]) else " ").join(filter(None, [parts[0], " ".join(filter(None, parts[1:]))]))


def _written(amount: re.Match[str]) -> str:
    unit = _reader().names[amount["unit"].lower()]
    figure = re.sub(r",(?=\d{1,2}$)", ".", amount["figure"])
    per = (amount["per"] or "").replace(" ", "").lower()
    return f"{'0' if figure[0] == '.' else ''}{figure}{'' if unit == '%' else ' '}{unit}{per}"


def _number_taken(after: str, has_strength: bool) -> str:
    match = _reader().counted.search(after)
    if match is None:
        return ""
    said, form = re.sub("one .. two", "1-2", match["count"].lower()), _reader().names[match["form"].lower()]
    if said in ("half", "1/2"):
        return f"half a {form}"
    number = said if "-" in said else f"{count(said):g}"
    if "-" not in said and (count(said) > 8 or (number == "1" and has_strength)):
        return ""  # the size of the pack, or nothing to add
    return f"{number} {form}{'' if number == '1' else 'es' if form.endswith('ch') else 's'}"


def _frequency(after: str) -> str:
    found = [names[0] for _, _, names in _reader().frequencies.find(words(after))]
    often = next((name for name in found if name != _AS_NEEDED), "")
    if several := _SEVERAL_A_DAY.search(after):
        often = f"{count(several[1]):g} a day"
    if match := _EVERY.search(after):
        if match["times"]:
            often = f"{_TIMES.get(int(match['times']), match['times'] + ' times')} daily"
        else:
            every = (match["every"] or match["hourly"]).lower()
            figure = re.sub(r" ?(?:-|to) ?", "-", every) if every[0].isdigit() else f"{count(every):g}"
            period = {"h": "hours", "d": "days", "w": "weeks", "m": "months"}[(match["period"] or "h")[0].lower()]
            often = f"every {figure} {period}"
    return " ".join(filter(None, [often, _AS_NEEDED if _AS_NEEDED in found else ""]))


def course(after: str, before: str) -> datetime.timedelta | None:
    """How long the medicine is to be taken, where it has an end."""
    for stretch in (after, before[-40:]):
        match = _COURSE.search(stretch)
        if match is None or (stretch is not after and not re.fullmatch(r"[\w ]{0,16}", stretch[match.end() :])):
            continue
        lead, rest = stretch[: match.start()], stretch[match.end() :]
        doubted = _NOT_A_COURSE.search(lead) or re.search(r"\bbeen\b", before, re.IGNORECASE)
        goes_on = re.search(r"\b(?:then(?! stop)|review|reassess|recheck|refills?|trial)\b", rest, re.IGNORECASE)
        if not doubted and not goes_on:
            return length(match[1] or match[3], match[2] or match[4])
    return None
