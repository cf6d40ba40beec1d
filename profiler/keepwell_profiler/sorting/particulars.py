"""The birth date, sex, record numbers and other names that go with a subject's name."""

import datetime
import re
from dataclasses import replace
from functools import cache

from keepwell_profiler.environment import today
from keepwell_profiler.sorting.cues import any_of, parties, words_of
from keepwell_profiler.sorting.dating import Use, dates_in
from keepwell_profiler.sorting.fields import field_value, is_anothers
from keepwell_profiler.sorting.identity import Identity
from keepwell_profiler.sorting.names import Name, read_name
from keepwell_storage.records import Sex

_REACH = 14  # lines
_AGE = re.compile(
    r"(?i)(?:\b(?P<old>\d{1,3})[- ]?(?:years?[- ]old\b|y/?o\b|y\.o\.?)"
    r"|(?:^|(?<=[.,|] ))aged?[: |]+(?P<aged>\d{1,3})\b(?! (?:mo|w|d)))"
    r"(?P<after>(?:[ ,]+[\w-]+){0,3})",
    re.MULTILINE,
)
_OF_A_PERSON = re.compile(r"$|,| +(?:with|who|present|here|seen|for|on)", re.IGNORECASE)
_FEWEST_DIGITS = 5


def particulars(names: tuple[Name, ...], lines: list[str], date: datetime.date | None) -> Identity:
    """`lines` begin at the name. They are read as far as the first heading or label that is someone else's."""
    own = _own_lines(lines[:_REACH])
    text = "\n".join(own)
    birth = next((dated.date for dated in dates_in(text) if dated.use is Use.BIRTH and dated.exact), None)
    age, described = _age_and_sex(text)
    stated = (_sex_of(words_of(value)[:1]) for _, value in field_value(own, parties().sex))
    numbers = (found[1] for found in _number().finditer(text))
    return Identity(
        names=(*names, *(_other_names(names[0], own) if names else ())),
        birth=birth,
        rough_birth_year=date.year - age if date and described and age is not None else None,
        guessed_birth_year=None if age is None else (date or today()).year - age,
        stated_sex=next(stated, None) or described,
        numbers=tuple(number for number in numbers if is_record_number(number)),
    )


def is_record_number(number: str) -> bool:
    """Short numbers, and masked ones, are shared by strangers."""
    return len("".join(filter(str.isdigit, number)).strip("0")) >= _FEWEST_DIGITS


def _own_lines(lines: list[str]) -> list[str]:
    own = lines[:1]
    for line in lines[1:]:
        label, colon, value = line.partition(":")
        if len(words_of(label)) <= 4 and is_anothers(label.partition("|")[0]):
            if not value.strip() and "|" not in line and not re.search(r"\bDr\b|,", label):
                break
            if colon and not re.search(r"\||  ", value.strip()):
                continue
        own.append(line)
    return own


def _age_and_sex(text: str) -> tuple[int | None, Sex | None]:
    found = _AGE.search(text)
    if not found:
        return None, None
    before = words_of(text[max(0, found.start() - 40) : found.start()])[-4:]
    after = found["after"]
    sex = _sex_of(words_of(after))
    anothers = is_anothers(" ".join([*before[-2:], *words_of(after)[:2]])) or {"my", "her", "his", "our", "as"} & set(
        before
    )
    if anothers or not (sex or found["aged"] or _OF_A_PERSON.match(after)):  # "a 5-year-old car"
        return None, None
    return int(found["old"] or found["aged"]), sex


def _sex_of(words: list[str]) -> Sex | None:
    return next((sex for word in words for sex, cues in parties().sexes.items() if word in cues), None)


def _other_names(name: Name, lines: list[str]) -> list[Name]:
    others = []
    for found in _other_name().finditer("\n".join(lines)):
        if other := read_name(found["name"]):
            completed = Name(name.given, other.given) if found["former"] else Name(other.given, name.family)
            others.append(other if other.full else completed)
    return [replace(other, generation=name.generation) for other in others]


@cache
def _number() -> re.Pattern[str]:
    return re.compile(rf"{any_of(parties().number)}[ .:#|]{{0,6}}([A-Z]{{0,3}}-?\d(?:[ -]?\d){{3,14}})(?![\d/])")


@cache
def _other_name() -> re.Pattern[str]:
    cues = parties()
    labels = rf"(?:(?P<former>{any_of(cues.former_name)})|{any_of(cues.other_name)})"
    return re.compile(rf"{labels}[ :|\"“]{{1,4}}(?P<name>[A-Z][^\n)\"”,]{{1,40}})")
