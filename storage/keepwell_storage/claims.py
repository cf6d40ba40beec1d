"""What a document or the user says about a person. Stored as JSON, so a new field needs a default."""

import datetime
from dataclasses import dataclass
from enum import StrEnum


class Domain(StrEnum):
    HEALTH = "health"
    FINANCE = "finance"
    HOUSING = "housing"
    TRAVEL = "travel"
    WORK = "work"
    LIFESTYLE = "lifestyle"


class Status(StrEnum):
    CURRENT = "current"
    PAST = "past"
    ABSENT = "absent"
    POSSIBLE = "possible"
    FAMILY = "family"


class Nuance(StrEnum):
    """How a thing was said, where that decides between claims."""

    PLAIN = "plain"
    PASSING = "passing"  # named without being asserted, as in "since the pneumonia"
    UNATTACHED = "unattached"  # in a sentence that nothing ties to the person; its status is "possible"
    LASTING = "lasting"  # chronic, recurrent, or prescribed for the long term
    CHANGED = "changed"  # started, or given a new dose
    ENDED = "ended"  # stopped, replaced, finished or resolved
    AVOID = "avoid"  # advised against
    HYPOTHETICAL = "hypothetical"


class Flag(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


@dataclass(frozen=True, slots=True)
class Measurement:
    """A lab result or vital sign, in the unit and with the range that its document printed."""

    value: float
    unit: str = ""
    comparator: str = ""  # "<" or ">" where the result is a bound
    low: float | None = None
    high: float | None = None
    flag: Flag | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    attribute: str
    value: str
    status: Status = Status.CURRENT
    domain: Domain = Domain.HEALTH
    detail: str = ""
    code: str = ""
    date: datetime.date | None = None  # its own date, where that is not the document's
    date_ambiguous: bool = False
    measurement: Measurement | None = None
    nuance: Nuance = Nuance.PLAIN
    reason: str = ""  # why a medicine was stopped
    month_day: tuple[int, int] | None = None  # of a diary entry whose year is not written anywhere
    since: datetime.date | None = None  # when it began; a bare year or month stands as its first day
    until: datetime.date | None = None  # when it ended or is to end: a stop, a course, a pregnancy, a follow-up


class Action(StrEnum):
    ADD = "add"
    CONFIRM = "confirm"
    CORRECT = "correct"
    REJECT = "reject"
    HIDE = "hide"


@dataclass(frozen=True, slots=True)
class Edit:
    """The user's word on the fact with this attribute and value. Later edits apply over earlier ones."""

    action: Action
    attribute: str
    value: str
    made: datetime.date
    claim: Claim | None = None  # what the fact is to say
