"""What de-identification hands back."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from enum import StrEnum


class DeidentificationError(Exception):
    """The text was not de-identified. The message is fit to show and never quotes the text."""


class Kind(StrEnum):
    PATIENT = "PATIENT"
    CLINICIAN = "CLINICIAN"
    RELATIVE = "RELATIVE"
    PERSON = "PERSON"
    FACILITY = "FACILITY"
    EMPLOYER = "EMPLOYER"
    ORGANISATION = "ORGANISATION"
    ADDRESS = "ADDRESS"
    POSTCODE = "POSTCODE"
    PLACE = "PLACE"
    CITY = "CITY"
    DATE = "DATE"
    BIRTH_DATE = "BIRTH_DATE"
    AGE = "AGE"
    AMOUNT = "AMOUNT"
    PHONE = "PHONE"
    EMAIL = "EMAIL"
    URL = "URL"
    IP_ADDRESS = "IP_ADDRESS"
    USERNAME = "USERNAME"
    NATIONAL_ID = "NATIONAL_ID"
    HEALTH_ID = "HEALTH_ID"
    ACCOUNT = "ACCOUNT"
    ID = "ID"
    REMOVED = "REMOVED"


PEOPLE = (Kind.PATIENT, Kind.CLINICIAN, Kind.RELATIVE, Kind.PERSON)
ORGANISATIONS = (Kind.FACILITY, Kind.EMPLOYER, Kind.ORGANISATION)
NAMED = (*PEOPLE, *ORGANISATIONS, Kind.PLACE, Kind.CITY)


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Kind
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Replacement:
    """Where an identifier stood in the source, and where its placeholder stands in the result."""

    kind: Kind
    source_start: int
    source_end: int
    start: int
    end: int

    @property
    def is_name(self) -> bool:
        """Of a person, body or place: a medical word inside it, as in `Graves Road`, is not a diagnosis."""
        return self.kind in NAMED or self.kind is Kind.ADDRESS


@dataclass(frozen=True)
class Deidentified:
    text: str
    replacements: tuple[Replacement, ...]

    def excerpt(self, source_start: int, source_end: int) -> str:
        """What a stretch of the source became. An identifier that it cuts through gives its whole placeholder."""
        first = bisect_right(self.replacements, source_start, key=lambda each: each.source_start)
        last = bisect_left(self.replacements, source_end, key=lambda each: each.source_start)
        start, end = source_start, source_end
        if first:
            before = self.replacements[first - 1]
            start = before.start if source_start < before.source_end else before.end + source_start - before.source_end
        if last:
            before = self.replacements[last - 1]
            end = before.end + max(0, source_end - before.source_end)
        return self.text[start:end]
