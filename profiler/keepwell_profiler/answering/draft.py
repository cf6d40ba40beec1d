"""The vetted sentences of an answer, before the model words any of them."""

from dataclasses import dataclass

from keepwell_profiler.answering.answer import Ground
from keepwell_profiler.answering.circumstances import Reason
from keepwell_profiler.citations import Citation
from keepwell_profiler.profile.facts import Fact


@dataclass(frozen=True, slots=True)
class Point:
    text: str
    source: Citation | None = None
    reasons: tuple[Reason, ...] = ()  # any one of them explains why it is said to this person
    opens_paragraph: bool = False
    wordable: bool = False  # the model may put it in its own words; a warning it may not
    document: int | None = None  # the person's own document that it quotes


@dataclass(frozen=True, slots=True)
class Omission:
    """Advice that was left out because it does not suit the person."""

    what: str
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Draft:
    ground: Ground
    points: tuple[Point, ...]
    omissions: tuple[Omission, ...] = ()
    facts: tuple[Fact, ...] = ()  # that it quotes
