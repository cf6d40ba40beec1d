"""What a person reports of their week."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum


class Area(StrEnum):
    MEDICINES = "medicines"
    MONITORING = "monitoring"
    FOOD = "food"
    ACTIVITY = "activity"
    APPOINTMENTS = "appointments"


class Done(StrEnum):
    MOSTLY = "mostly"
    PARTLY = "partly"
    HARDLY = "hardly"


class Feeling(StrEnum):
    BETTER = "better"
    SAME = "same"
    WORSE = "worse"


@dataclass(frozen=True, slots=True)
class CheckIn:
    date: datetime.date
    feeling: Feeling = Feeling.SAME
    done: dict[Area, Done] = field(default_factory=dict)
