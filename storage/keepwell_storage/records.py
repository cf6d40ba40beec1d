"""The records that go into the vault and come out of it."""

import datetime
from dataclasses import dataclass
from enum import StrEnum
from typing import NewType

from keepwell_storage.claims import Claim, Domain

SafeText = NewType("SafeText", str)
"""Text that has been de-identified. The vault and the model take no other text from a document."""


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    label: str
    birth_year: int | None = None
    sex: Sex | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """A keyed hash of something in a document, such as a name, a record number or a run of its words."""

    kind: str
    digest: bytes


@dataclass(frozen=True, slots=True)
class Source:
    """A document, as evidence. Documents that are not independent of each other share a witness."""

    document: int
    file: str
    witness: int
    date: datetime.date | None = None
    domain: Domain | None = None
    kind: str = ""
    missing: bool = False


@dataclass(frozen=True, slots=True)
class Observation:
    claim: Claim
    quote: SafeText
    page: int
    source: Source


@dataclass(frozen=True, slots=True)
class SourcePage:
    """One de-identified page of a stored document."""

    source: Source
    number: int
    text: SafeText


@dataclass(frozen=True, slots=True)
class Passage:
    """A sentence or two that the model may compare with passages of other documents."""

    id: int
    source: Source
    page: int
    text: SafeText
    vector: bytes


@dataclass(frozen=True, slots=True)
class Finding:
    """What the model found two passages to have in common. With no claims, it found nothing."""

    first: int
    second: int
    claims: tuple[Claim, ...] = ()
