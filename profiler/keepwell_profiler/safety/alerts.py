"""An alert: a rule's own words about this person."""

from dataclasses import dataclass
from enum import StrEnum

from keepwell_profiler.citations import Citation
from keepwell_profiler.profile.facts import Fact


class Level(StrEnum):
    EMERGENCY = "emergency"
    DANGER = "danger"
    CAUTION = "caution"


@dataclass(frozen=True, slots=True)
class Alert:
    level: Level
    text: str
    facts: tuple[Fact, ...] = ()
    sources: tuple[Citation, ...] = ()
