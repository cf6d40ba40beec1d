"""Turns a rating or a comment into a proposed change to the object-level prompt."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from keepwell_profiler.answering.preferences import Change
from keepwell_profiler.answering.terms import compiled, says
from keepwell_profiler.datafiles import load_data
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library.articles import Reader
from keepwell_profiler.models import ChatModel, Message, Role
from keepwell_storage.records import Exchange, SafeText

_LONG_ANSWER = 90  # words
_ONE_SENTENCE = 'root ::= " " [a-z] [a-z ,-]{2,90} "."'
_OPENING = "They want"


@dataclass(frozen=True, slots=True)
class _Option:
    word: str
    cues: tuple[str, ...]
    change: Change


@dataclass(frozen=True, slots=True)
class _Catalogue:
    reflect: str
    examples: tuple[dict[str, str], ...]
    rated_down: str
    weakens: tuple[str, ...]
    changes: tuple[_Option, ...]


@cache
def _catalogue() -> _Catalogue:
    return load_data(Path(__file__).with_name("data") / "changes.yaml", _Catalogue)


@dataclass(frozen=True, slots=True)
class Proposal:
    """What was made of the feedback. With no change, `reflection` says why there is none."""

    reflection: str
    change: Change | None = None
    by_model: bool = False


def change_of_reader(reader: Reader) -> Change:
    return next(option.change for option in _catalogue().changes if option.change.reader is reader)


def propose(exchange: Exchange, helpful: bool | None, comment: SafeText, chat: ChatModel | None) -> Proposal:
    """The model's reflection selects from a catalogue, so no words of its own, or of a comment, enter the prompt."""
    catalogue = _catalogue()
    if compiled(catalogue.weakens).search(comment):
        return Proposal("Alerts and warnings come from rules, and feedback cannot soften or hide them.")
    if helpful and not comment:
        return Proposal("That answer helped, so there is nothing to change.")
    length = len(exchange.answer.split())
    cued = _asked_outright(comment)
    if chat:
        try:
            reflection, chosen = _reflect(comment or catalogue.rated_down.format(length=length), chat)
        except KeepwellError:
            if not cued:
                raise
        else:
            if chosen and cued in (None, chosen) and (cued or not helpful) and not says(reflection, "reassures"):
                return Proposal(reflection, chosen.change, by_model=True)
    if cued:
        return Proposal(f"Your comment reads as a request for this: {cued.word}.", cued.change)
    if not comment:
        guess = catalogue.changes[0 if length > _LONG_ANSWER else 1]
        return Proposal(f"That answer had {length} words, so {guess.word} ones may suit you.", guess.change)
    words = ", ".join(option.word for option in catalogue.changes)
    return Proposal(f"I could not turn that into a change. I can make answers: {words}.")


def _asked_outright(comment: str) -> _Option | None:
    """The longest cue wins, so "no bullets" is not "bullets", nor "too simple" "simple"."""
    found = [
        (len(hit[0]), option) for option in _catalogue().changes for hit in compiled(option.cues).finditer(comment)
    ]
    return max(found, key=lambda each: each[0])[1] if found else None


def _reflect(comment: str, chat: ChatModel) -> tuple[str, _Option | None]:
    catalogue = _catalogue()
    turns = [Message(Role.SYSTEM, catalogue.reflect)]
    for example in catalogue.examples:
        turns += (Message(Role.USER, example["comment"]), Message(Role.ASSISTANT, example["reflection"]))
    turns.append(Message(Role.USER, comment))
    rest = chat.complete([*turns, Message(Role.ASSISTANT, _OPENING)], max_tokens=32, grammar=_ONE_SENTENCE).text
    return f"You want{rest}", _asked_outright(rest)
