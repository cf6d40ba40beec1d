"""A profile and what it is made of."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from keepwell_storage.claims import Domain, Measurement, Status
from keepwell_storage.records import Observation, Person

ANY_MEDICINE, ANYTHING = "any medicine", "anything"  # what "NKDA" and "no allergies" deny an allergy to
FOLLOW_UP, APPOINTMENT, BLOOD_TESTS = "follow_up", "appointment", "blood tests"
REPEAT_TEST = "repeat test"  # one that the vocabulary has no name for
PREGNANCY = "pregnancy"
TERM = datetime.timedelta(weeks=40)


class Support(StrEnum):
    CONFIRMED = "confirmed"
    SINGLE = "single"
    USER = "user"


@dataclass(frozen=True, slots=True)
class Reading:
    """One point of a trend, converted to its lab's usual unit."""

    date: datetime.date | None
    measurement: Measurement
    evidence: Observation


@dataclass(frozen=True, slots=True)
class Fact:
    domain: Domain
    attribute: str
    value: str
    status: Status
    support: Support
    detail: str = ""
    evidence: tuple[Observation, ...] = ()  # newest first
    conflicts: tuple[Observation, ...] = ()  # what says otherwise
    readings: tuple[Reading, ...] = ()  # oldest first
    first_seen: datetime.date | None = None
    last_seen: datetime.date | None = None
    stop_reason: str = ""
    stop_uncertain: bool = False  # a stop that is recent and seen once, or undated
    hidden: bool = False  # kept out of the model's prompt and the summary, but not out of alerts


@dataclass(frozen=True, slots=True)
class Due:
    """A follow-up that a document asks for and that no later document shows as done."""

    what: str
    date: datetime.date | None
    evidence: Observation


@dataclass(frozen=True, slots=True)
class Profile:
    person: Person
    today: datetime.date
    facts: tuple[Fact, ...] = ()
    due: tuple[Due, ...] = ()
    summary: str = ""
