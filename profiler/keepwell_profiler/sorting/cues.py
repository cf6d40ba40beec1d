"""The phrases that sorting looks for, and the one way of looking for them."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from keepwell_profiler.datafiles import load_data
from keepwell_storage.claims import Domain
from keepwell_storage.records import Sex

DOSE = re.compile(r"\d ?(?:mg|mcg|µg|units|mmol|mmhg|iu)\b|\b\d{2,3}/\d{2,3}\b(?!/)", re.IGNORECASE)

_DATA = Path(__file__).parent / "data"
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|\d+")
_LONGEST_PHRASE = 5


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def phrase_of(text: str) -> str:
    return " ".join(words_of(text))


def phrases_in(text: str) -> set[str]:
    """Every run of a few words, so that looking for any number of cues is one intersection."""
    words = words_of(text)
    runs = (zip(*(words[skip:] for skip in range(size)), strict=False) for size in range(1, _LONGEST_PHRASE + 1))
    return {" ".join(run) for same_size in runs for run in same_size}


def closing_phrase(text: str, phrases: Container[str]) -> str:
    """The longest of these phrases that the text ends with, if any."""
    words = words_of(text)[-_LONGEST_PHRASE:]
    endings = (" ".join(words[start:]) for start in range(len(words)))
    return next((ending for ending in endings if ending in phrases), "")


def any_of(phrases: frozenset[str]) -> str:
    """A regular expression for these phrases as whole words, however they are spaced and punctuated."""
    spellings = (re.escape(phrase).replace(r"\ ", r"[ ./(_-]{0,2}").replace("'", "['’]") for phrase in phrases)
    return rf"(?<![^\W\d_])(?i:{'|'.join(sorted(spellings, key=lambda one: (-len(one), one)))})(?![^\W\d_])"


Phrases = Annotated[frozenset[str], AfterValidator(lambda phrases: frozenset(map(phrase_of, phrases)))]


@dataclass(frozen=True, slots=True)
class Genre:
    reason: str
    phrases: Phrases
    title: Phrases = frozenset()
    unless: Phrases = frozenset()


@dataclass(frozen=True, slots=True)
class DateLabels:
    own: tuple[Phrases, ...]
    printed: Phrases
    never: Phrases


@dataclass(frozen=True, slots=True)
class Kinds:
    domains: dict[Domain, Phrases]
    kinds: dict[str, Phrases]
    impersonal: dict[str, Genre]
    animal: Genre
    clinical: Phrases
    vital: Phrases
    someone: Phrases
    medical_endings: tuple[str, ...]
    first_person: Phrases
    dates: DateLabels


@dataclass(frozen=True, slots=True)
class Voices:
    reader: Phrases
    writer: Phrases
    either: Phrases
    courtesies: Phrases


@dataclass(frozen=True, slots=True)
class Parties:
    patient: Phrases
    holder: Phrases
    visitor: Phrases
    anybody: Phrases
    regarding: Phrases
    own_papers: Phrases
    given_name: Phrases
    family_name: Phrases
    other_name: Phrases
    former_name: Phrases
    birth: Phrases
    sex: Phrases
    number: Phrases
    others: Phrases
    elders: Phrases
    dependants: Phrases
    care: Phrases
    titles: dict[str, Phrases]
    sexes: dict[Sex, Phrases]
    generations: dict[str, str]
    particles: Phrases
    roles: Phrases
    organisations: Phrases
    home_mail: Phrases
    streets: Phrases
    greetings: Phrases
    farewells: Phrases
    not_names: Phrases
    ambiguous_given: Phrases
    voices: Voices


@dataclass(frozen=True, slots=True)
class Languages:
    english: Phrases
    others: dict[str, Phrases]


@cache
def kinds() -> Kinds:
    return load_data(_DATA / "kinds.yaml", Kinds)


@cache
def parties() -> Parties:
    return load_data(_DATA / "parties.yaml", Parties)


@cache
def languages() -> Languages:
    return load_data(_DATA / "languages.yaml", Languages)
