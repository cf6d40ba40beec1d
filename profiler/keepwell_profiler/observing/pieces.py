"""A sentence as a row of pieces: concepts, cues, and the words between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby

from keepwell_profiler.observing.cues import USES, Cue, Effect, cues
from keepwell_profiler.observing.grammar import AUXILIARIES, POSSESSIVES
from keepwell_profiler.observing.phrases import Word
from keepwell_profiler.vocabulary import Concept, Kind, Match

CONJUNCTIONS = frozenset({",", "and", "-", "&"})
FURTHEST = 40  # pieces that are looked through for the rest of a list
_OPPOSITES = {
    Effect.PRESENT: Effect.DENIED,
    Effect.SEEN: Effect.DENIED,
    Effect.SUSPECTED: Effect.DENIED,
    Effect.TAKING: Effect.DENIED,
    Effect.GIVEN: Effect.DENIED,
    Effect.EXCLUDED: Effect.SUSPECTED,
    Effect.RESOLVED: Effect.PRESENT,
    Effect.STOPPED: Effect.TAKING,
    Effect.CHANGED: Effect.TAKING,
    Effect.STARTED: Effect.AVOID,
}
_ADJECTIVES = (Effect.FORMER, Effect.LASTING)  # the vocabulary may take them in: "childhood asthma"
_OUTRANKING = frozenset({Effect.NAMED, Effect.DENIED, Effect.SUSPECTED, Effect.CONSIDERED})
_NOT = frozenset({"not", "never", "not yet", "no longer"})


class Whose(StrEnum):
    SUBJECT = "subject"
    RELATIVE = "relative"
    OTHER = "other"
    ANYONE = "anyone"


@dataclass(slots=True)
class Target:
    """Words that name a concept, with each meaning they can have and what the cues around them say."""

    start: int
    end: int
    matches: tuple[Match, ...]
    kinds: frozenset[Kind]
    effects: set[Effect] = field(default_factory=set)
    use: Effect | None = None  # what was last said to be done with a medicine
    owned: bool = False  # "her asthma"
    ticked: bool = False  # a form's answer is yes
    verbatim: bool = False  # the vocabulary does not know it, so its name is the text's own
    unclear: bool = False  # it may as well be another person's
    whose: Whose = Whose.SUBJECT
    relation: str = ""


@dataclass(slots=True)
class Piece:
    text: str
    start: int
    end: int
    cues: tuple[Cue, ...] = ()
    target: Target | None = None

    def has(self, *effects: Effect) -> bool:
        return any(cue.effect in effects for cue in self.cues)


def targets_of(matches: Iterable[Match]) -> list[Target]:
    found: list[Target] = []
    for (start, end), same in groupby(matches, lambda match: (match.start, match.end)):
        meanings = tuple(same)
        if found and start - found[-1].end <= 1 and _describes(meanings[0].concept, found[-1]):
            continue
        found.append(Target(start, end, meanings, frozenset(match.concept.kind for match in meanings)))
    return found


def _describes(concept: Concept, medicine: Target) -> bool:
    """The second word of "salbutamol inhaler" or "Lantus insulin" is no second medicine."""
    return concept.kind is Kind.DRUG_CLASS and Kind.MEDICATION in medicine.kinds


def cut(said: Sequence[Word], targets: Sequence[Target]) -> list[Piece]:
    """A cue takes no words from a concept, unless it holds it whole and more: "in her first pregnancy"."""
    pieces: list[Piece] = []
    longest = cues().longest
    waiting = list(reversed(targets))
    index = 0
    while index < len(said):
        end, meanings = longest(said, index, len(said))
        if end > index + 1 and (later := _overlapping(said, index, end, meanings)):
            end, meanings = longest(said, index, later)
        reached = bool(waiting) and said[index].end > waiting[-1].start
        shorthand = end == index + 3 and said[index + 1].text == "/"
        if reached and not (meanings and said[end - 1].end + shorthand > waiting[-1].end):
            target = waiting.pop()
            target.owned = index > 0 and said[index - 1].text in POSSESSIVES
            opening = longest(said, index, index + 1)[1] if said[index].end < target.end else ()
            target.effects.update(cue.effect for cue in opening if cue.ahead and cue.effect in _ADJECTIVES)
            pieces.append(Piece("@", target.start, target.end, target=target))
            while index < len(said) and said[index].start < target.end:
                index += 1
            continue
        while waiting and waiting[-1].end <= said[end - 1].end:
            waiting.pop()
        while waiting and end > index + 1 and waiting[-1].start < said[end - 1].end:
            end, meanings = longest(said, index, end - 1)
        if meanings:
            text = " ".join(word.text for word in said[index:end])
            _add_cue(pieces, Piece(text, said[index].start, said[end - 1].end, meanings))
        else:
            pieces.append(Piece(*said[index]))
        index = end
    return pieces


def _overlapping(said: Sequence[Word], index: int, end: int, meanings: Sequence[Cue]) -> int | None:
    """Where a cue for what follows begins inside this one, as "risk of" does in "there is a risk of"."""
    if any(cue.ahead for cue in meanings):
        return None
    for first in range(index + 1, end):
        stop, others = cues().longest(said, first, len(said))
        if stop > end and any(cue.ahead and cue.effect in _OUTRANKING for cue in others):
            return first
    return None


def _add_cue(pieces: list[Piece], piece: Piece) -> None:
    """Joins it to a denial just before it: "not" + "stopped" is "taking"."""
    if pieces and (needless := [cue for cue in pieces[-1].cues if cue.ahead and cue.effect is Effect.AVOID]):
        uses = {cue.effect for cue in piece.cues if cue.ahead and cue.effect in USES}
        if uses:
            kept = uses & {Effect.STOPPED, Effect.CHANGED}  # "no need to stop"
            joined = replace(needless[0], effect=Effect.TAKING if kept else Effect.AVOID)
            pieces[-1] = Piece(pieces[-1].text, pieces[-1].start, piece.end, (joined,))
            return
    back = len(pieces) - 1
    while back >= max(0, len(pieces) - 3) and pieces[back].text in AUXILIARIES and not pieces[back].cues:
        back -= 1
    if back < 0 or not any(cue.ahead and cue.effect is Effect.DENIED and cue.reach for cue in pieces[back].cues):
        pieces.append(piece)
        return
    denial = pieces[back]
    verbal = denial.text in _NOT
    turned = tuple(
        replace(cue, effect=_OPPOSITES[cue.effect])
        for cue in piece.cues
        if cue.effect in _OPPOSITES and (verbal or (cue.ahead and _OPPOSITES[cue.effect] is Effect.DENIED))
    )
    if not turned:
        pieces.append(piece)
        return
    if any(cue.ahead and cue.effect is Effect.DENIED for cue in turned):
        turned = (*denial.cues, *(cue for cue in turned if not cue.ahead))
    pieces[back:] = [Piece(denial.text, denial.start, piece.end, turned)]
