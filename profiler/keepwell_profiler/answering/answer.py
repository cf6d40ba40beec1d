"""An answer, and the events that lead up to it."""

from dataclasses import dataclass
from enum import StrEnum

from keepwell_profiler.citations import Citation
from keepwell_profiler.profile.facts import Fact
from keepwell_profiler.safety.alerts import Alert

DISCLAIMER = "Keepwell is no substitute for a clinician. Its rules and notes have had no clinical review."


class Ground(StrEnum):
    """What an answer rests on."""

    ALERT = "alert"
    RECORD = "record"
    NOTES = "notes"
    RELATED = "related"  # notes on the subject that may not meet the question
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class Alerts:
    """Always the first event, even when there are none."""

    alerts: tuple[Alert, ...]


@dataclass(frozen=True, slots=True)
class Sentence:
    """A checked part of the answer. It is never taken back."""

    text: str
    by_model: bool = False
    opens_paragraph: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    """Always the last event, unless the answer is stopped."""

    question: str
    ground: Ground
    alerts: tuple[Alert, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    facts: tuple[Fact, ...] = ()
    sources: tuple[Citation, ...] = ()
    why: str = ""
    prompt: str = ""
    notices: tuple[str, ...] = ()  # what did not work, such as a missing model
    exchange: int | None = None  # its number in the history

    @property
    def text(self) -> str:
        return joined(self.sentences)


Event = Alerts | Sentence | Answer


def joined(sentences: tuple[Sentence, ...]) -> str:
    return "".join(("\n" if said.opens_paragraph else " ") + said.text for said in sentences).strip()
