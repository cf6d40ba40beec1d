"""What goes to the chat model and what comes back."""

from dataclasses import dataclass
from enum import StrEnum

from keepwell_profiler.errors import KeepwellError


class ContextExceededError(KeepwellError):
    """The prompt and its reply would not fit. Nothing is ever cut from a prompt in silence."""


class Role(StrEnum):
    SYSTEM = "system"
    USER = "user"
    ASSISTANT = "assistant"


@dataclass(frozen=True, slots=True)
class Message:
    """One turn. A last turn by the assistant is the opening of its reply, which the model goes on from.

    With `cache`, the model's state after this turn is kept in memory, and a prompt that begins the same skips it.
    """

    role: Role
    text: str
    cache: bool = False


class Finish(StrEnum):
    COMPLETE = "complete"
    CUT_SHORT = "cut short"


@dataclass(frozen=True, slots=True)
class Piece:
    """Part of a reply. The text is empty while the prompt is being read. Only the last piece has a finish."""

    text: str = ""
    finish: Finish | None = None


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    finish: Finish
