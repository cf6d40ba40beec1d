"""The records that go into the vault and come out of it."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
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
    part: str = ""  # its place in the file, if it is not all of it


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
class NewPassage:
    """A sentence that the model may compare with passages of other documents."""

    page: int
    text: SafeText
    excerpt: SafeText  # the part of it that the model sees
    theme: str = ""
    cued: bool = False  # it uses the theme's own words
    strength: float = 0.0
    vector: bytes = b""


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage(NewPassage):
    id: int
    source: Source
    shared: bool  # its document has several owners


@dataclass(frozen=True, slots=True)
class Finding:
    """What the model found two passages to have in common. With no claim, it found nothing."""

    first: int
    second: int
    claim: Claim | None = None


class State(StrEnum):
    READ = "read"
    USELESS = "useless"
    DUPLICATE = "duplicate"
    REVIEW = "needs review"
    NOT_READ = "not read"

    @property
    def holds_text(self) -> bool:
        return self not in (State.USELESS, State.NOT_READ)


OUTSIDER = "It is about a correspondent who is not in the vault."
"""The one reason for having no owner that calls for no review."""


class Basis(StrEnum):
    """Why a document is taken to be a person's."""

    USER = "user"
    NAMED = "named"  # it identifies them, so its marks identify them too
    INFERRED = "inferred"  # it may be decided again when the people in the vault change


@dataclass(frozen=True, slots=True)
class File:
    """A file as it was when last read. `digest` is keyed; `stamp` names the rules that read it."""

    path: Path
    size: int
    modified: int
    digest: bytes = b""
    stamp: str = ""
    missing: bool = False
    password: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    text: SafeText
    replaced: tuple[tuple[int, int], ...] = ()  # where de-identification put something in


@dataclass(frozen=True, slots=True)
class Statement:
    """An observation that is not yet stored, and so has no source."""

    claim: Claim
    quote: SafeText
    page: int


@dataclass(frozen=True, slots=True)
class NewDocument:
    """A file, or a part of one, ready to store. Only one in the state READ brings text."""

    state: State
    reason: str = ""
    part: str = ""
    first_page: int = 1
    group: str = ""
    domain: Domain | None = None
    kind: str = ""
    date: datetime.date | None = None
    overruled: bool = False  # the user, not the rules, said whether it is useful
    pages: tuple[Page, ...] = ()
    statements: tuple[Statement, ...] = ()
    marks: tuple[Mark, ...] = ()
    fingerprint: bytes = b""


@dataclass(frozen=True, slots=True)
class Document:
    """A stored document, without its text."""

    id: int
    path: Path
    part: str
    first_page: int
    state: State
    reason: str
    domain: Domain | None
    kind: str
    date: datetime.date | None
    missing: bool
    overruled: bool
    owners: Mapping[int, Basis]  # by person

    @property
    def file(self) -> str:
        """Its path, printable even where the file system's bytes are not text."""
        return os.fsencode(self.path).decode(errors="replace")

    @property
    def name(self) -> str:
        return f"{self.file} ({self.part})" if self.part else self.file


@dataclass(frozen=True, slots=True)
class Exchange:
    """A question and the answer that it got."""

    id: int
    asked: datetime.date
    question: SafeText
    answer: SafeText
