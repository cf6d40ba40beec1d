"""How a person likes to be answered. Nothing here reaches an alert."""

from dataclasses import dataclass
from enum import StrEnum

from keepwell_profiler.answering.terms import says
from keepwell_profiler.library.articles import Reader
from keepwell_profiler.profile.facts import Profile, Support
from keepwell_storage.claims import Status


class Length(StrEnum):
    BRIEF = "brief"
    USUAL = "usual"
    FULL = "full"


@dataclass(frozen=True, slots=True)
class Change:
    """One accepted change to the object-level prompt, with what it also changes in the choice of notes."""

    instruction: str
    length: Length | None = None
    reader: Reader | None = None
    as_list: bool | None = None
    self_care_first: bool | None = None


@dataclass(frozen=True, slots=True)
class Style:
    instructions: tuple[str, ...] = ()
    own_words: str = ""  # the person's own summary of themselves
    length: Length = Length.USUAL
    reader: Reader = Reader.LAY
    as_list: bool = False
    self_care_first: bool = False


SETTINGS = ("length", "reader", "as_list", "self_care_first")


def style_of(profile: Profile, changes: tuple[Change, ...], own_words: str = "") -> Style:
    """A later change replaces an earlier one on the same setting. Clinicians get clinical words unless they say not."""
    occupations = (f for f in profile.facts if f.attribute == "occupation" and f.support is not Support.SINGLE)
    clinical = any(f.status is Status.CURRENT and not f.hidden and says(f.value, "clinician") for f in occupations)
    deciding = {name: change for change in changes for name in SETTINGS if getattr(change, name) is not None}
    settings = {"reader": Reader.CLINICIAN if clinical else Reader.LAY}
    standing = (c for c in changes if c in deciding.values() or all(getattr(c, name) is None for name in SETTINGS))
    return Style(
        tuple(dict.fromkeys(change.instruction for change in standing)),
        own_words,
        **settings | {name: getattr(change, name) for name, change in deciding.items()},  # type: ignore[arg-type]
    )
