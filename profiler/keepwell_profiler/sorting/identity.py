"""What a document shows of whom it is about, and the keyed marks that stand for that in the vault."""

import datetime
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from enum import StrEnum

from keepwell_deid.lexicon import nicknames_of
from keepwell_profiler.sorting.names import Name, spelling
from keepwell_storage.records import Mark, Sex

SUMMARY = "identity"  # the kind of mark that stands for all of a document's marks of identity

_DIGEST_BYTES = 12
_YEARS = range(1900, 2101)
_AGE_SLACK = 7  # years: wide, since a note may be dated by its printing, yet less than a generation


@dataclass(frozen=True, slots=True)
class Identity:
    names: tuple[Name, ...] = ()
    birth: datetime.date | None = None
    rough_birth_year: int | None = None
    guessed_birth_year: int | None = None  # from an age in an undated note: too unsure to rule anyone out
    stated_sex: Sex | None = None
    numbers: tuple[str, ...] = ()
    email: str = ""
    record: str = ""  # its id in one export, which may be as short as "1"

    @property
    def birth_year(self) -> int | None:
        return self.birth.year if self.birth else self.rough_birth_year or self.guessed_birth_year

    @property
    def sex(self) -> Sex | None:
        return self.stated_sex or next((name.sex for name in self.names if name.sex), None)


class Footing(StrEnum):
    """How a document comes to name someone, which says what to do if nobody of that name is known."""

    FIRM = "firm"  # as its subject: they are added
    STATED = "stated"  # as its reader, or one of several: it waits for review
    PRIVATE = "private"  # as one side of a private message: it is a friend's
    GUESSED = "guessed"  # in a title, or not at all: it is treated as naming nobody


@dataclass(frozen=True, slots=True)
class Clues:
    """Whom a portion is about. Raw, so for memory only."""

    subjects: tuple[Identity, ...] = ()
    footing: Footing = Footing.GUESSED
    correspondent: Identity | None = None  # the other side of a message
    mentioned: tuple[str, ...] = ()  # given names that a diary speaks of, which are not its writer's
    passing: tuple[Identity, ...] = ()  # names that come up with no label or role
    scanned: bool = False

    @property
    def joint(self) -> bool:
        return len(self.subjects) > 1

    @property
    def sex(self) -> Sex | None:
        return self.subjects[0].sex if len(self.subjects) == 1 else None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name.written for subject in self.subjects for name in subject.names)


class Trait(StrEnum):
    NAME = "name"
    ALIAS = "alias"
    NEAR_NAME = "near name"
    INITIAL = "initial"
    GIVEN = "given"
    NICKNAME = "nickname"
    MIDDLE = "middle"
    FAMILY = "family"
    GENERATION = "generation"
    SEX = "sex"
    BIRTH = "birth"
    NEAR_BIRTH = "near birth"
    YEAR = "year"
    LIKELY_YEAR = "likely year"
    NUMBER = "number"
    EMAIL = "email"
    RECORD = "record"
    SCANNED = "scanned"
    TYPED = "typed"
    CHOSEN = "chosen"  # the user gave the label


Traits = Mapping[str, Set[bytes]]
"""The digests of one identity, by trait."""

_CORRESPONDENT, _MENTIONED, _FOOTING, _JOINT, _PASSING = "correspondent", "mentioned", "footing", "joint", "passing"


@dataclass(frozen=True, slots=True)
class Marked:
    """Clues, as the vault gives them back."""

    subjects: tuple[Traits, ...]
    footing: Footing
    correspondent: Traits
    mentioned: Set[bytes]
    passing: tuple[Traits, ...]


def digest(value: str, key: bytes) -> bytes:
    """Traits share one space of digests, so that one person's alias can meet another's name."""
    return hashlib.blake2b(value.encode(errors="replace"), key=key, digest_size=_DIGEST_BYTES).digest()


def identity_marks(identity: Identity, key: bytes, *, scanned: bool = False, role: str = "") -> set[Mark]:
    values = [*_values(identity), (Trait.SCANNED if scanned else Trait.TYPED, "")]
    return {Mark(f"{role}:{trait}" if role else trait.value, digest(value, key)) for trait, value in values}


def clue_marks(clues: Clues, key: bytes) -> set[Mark]:
    """Only a sole subject's marks go without a role, so only those can come to identify a person."""
    marks = {Mark(f"{_FOOTING}:{clues.footing}", b"")}
    for number, subject in enumerate(clues.subjects):
        marks |= identity_marks(subject, key, scanned=clues.scanned, role=f"{_JOINT} {number}" if clues.joint else "")
    marks.add(Mark(SUMMARY, digest(str(sorted((mark.kind, mark.digest) for mark in marks)), key)))
    for number, other in enumerate(clues.passing):
        marks |= identity_marks(other, key, scanned=clues.scanned, role=f"{_PASSING} {number}")
    if clues.correspondent:
        marks |= identity_marks(clues.correspondent, key, role=_CORRESPONDENT)
    return marks | {Mark(f"{_MENTIONED}:{Trait.GIVEN}", digest(spelling(name), key)) for name in clues.mentioned}


def traits_of(marks: Iterable[Mark]) -> Traits:
    return _by_role(marks).get("", {})


def unpack(marks: Iterable[Mark]) -> Marked:
    roles = _by_role(marks)
    return Marked(
        subjects=tuple(traits for role, traits in sorted(roles.items()) if not role or role.startswith(_JOINT)),
        footing=Footing(next(iter(roles.get(_FOOTING, [Footing.GUESSED])))),
        correspondent=roles.get(_CORRESPONDENT, {}),
        passing=tuple(traits for role, traits in roles.items() if role.startswith(_PASSING)),
        mentioned=roles.get(_MENTIONED, {}).get(Trait.GIVEN, set()),
    )


def birth_year_and_sex(traits: Traits, key: bytes) -> tuple[int | None, Sex | None]:
    """There are so few of either that the key finds them again. Marks that disagree on sex give none."""
    years = [year for year in _YEARS if digest(str(year), key) in traits.get(Trait.LIKELY_YEAR, ())]
    sexes = [sex for sex in Sex if digest(f"({sex})", key) in traits.get(Trait.SEX, ())]
    return min(years, default=None), sexes[0] if len(sexes) == 1 else None


def _by_role(marks: Iterable[Mark]) -> dict[str, dict[str, set[bytes]]]:
    roles: dict[str, dict[str, set[bytes]]] = {}
    known = set(Trait)
    for mark in marks:
        role, _, trait = mark.kind.rpartition(":")
        if role or trait in known:
            roles.setdefault(role, {}).setdefault(trait, set()).add(mark.digest)
    return roles


def _values(identity: Identity) -> Iterator[tuple[Trait, str]]:
    for name in identity.names:
        yield from _name_values(name)
    if birth := identity.birth:
        # Day and month go in order of size, since 03/04 is read either way.
        figures = f"{birth.year}{min(birth.day, birth.month):02}{max(birth.day, birth.month):02}"
        yield Trait.BIRTH, figures
        yield from ((Trait.NEAR_BIRTH, f"{figures[:at]}?{figures[at + 1 :]}") for at in range(len(figures)))
    if identity.birth_year:
        yield Trait.LIKELY_YEAR, str(identity.birth_year)
    if year := identity.birth.year if identity.birth else identity.rough_birth_year:
        slack = 0 if identity.birth else _AGE_SLACK
        yield from ((Trait.YEAR, str(near)) for near in range(year - slack, year + slack + 1))
    if identity.sex:
        yield Trait.SEX, f"({identity.sex})"
    for number in identity.numbers:
        yield Trait.NUMBER, "#" + "".join(filter(str.isdigit, number)).lstrip("0")
    if identity.record:
        yield Trait.RECORD, f"={identity.record}"
    if identity.email:
        yield Trait.EMAIL, identity.email.lower()


def _name_values(name: Name) -> Iterator[tuple[Trait, str]]:
    given, family = spelling(name.given), spelling(name.family)
    middles = [spelling(middle) for middle in name.middle]
    families = {family, *(spelling(part) for part in name.family.replace("-", " ").split() if len(part) > 3)} - {""}
    yield from ((Trait.FAMILY, one) for one in families)
    yield from ((Trait.MIDDLE, middle[:1]) for middle in middles)
    if given:
        yield from ((Trait.INITIAL, f"{given[0]}.{one}") for one in families)
    if len(given) < 2:
        return
    # A shortening drops two letters or more: Paul is not Paula.
    shortened = {given[:size] for size in range(3, min(len(given) - 1, 6))}
    shortened |= {stem + ending for stem in shortened for ending in ("y", "ie") if len(stem) > 3}  # Jordy
    shortened |= {given[-size:] for size in range(4, len(given) - 3)}  # Kemi, for Oluwakemi
    others = {*nicknames_of(given), *shortened, spelling(name.nickname), spelling(name.given.split("-")[0])} - {""}
    yield Trait.GIVEN, given
    yield from ((Trait.NICKNAME, other) for other in others)
    if not family:
        return
    yield Trait.NAME, given + family
    # One letter may be misread, though not where it could make another name: Tim and Tom, Carla and Carlo.
    doubtful = [*range(len(given) - 1 if len(given) > 5 else 0), *range(len(given), len(given + family))]
    yield from ((Trait.NEAR_NAME, f"{(given + family)[:at]}?{(given + family)[at + 1 :]}") for at in doubtful)
    yield Trait.GENERATION, f"({name.generation.replace('Sr', '')})"
    aliases = {other + one for other in others for one in families}
    aliases |= {given + middle for middle in middles if len(middle) > 2}  # the first of two surnames
    aliases |= {given + "".join(middles) + family, *([family + given] if name.reversible else [])}
    yield from ((Trait.ALIAS, alias) for alias in aliases)
