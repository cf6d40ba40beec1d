"""Notices when a sentence may as well be about the other person of the one before."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from keepwell_profiler.observing.doses import amount_at
from keepwell_profiler.observing.grammar import GOING_ON, HEARSAY, NEWS, POSSESSIVES, VERBS
from keepwell_profiler.observing.people import Figure, Reference, Role
from keepwell_profiler.observing.phrases import Word
from keepwell_profiler.observing.pieces import Target
from keepwell_storage.records import Sex


@dataclass(frozen=True, slots=True)
class Rival:
    sex: Sex | None
    is_topic: bool  # their sentence spoke of nobody else
    said: Sequence[Word]

    def may_be_meant(self, said: Sequence[Word], found: Sequence[Reference], personal: bool) -> bool:
        wording = {word.text for word in said}
        if personal:
            opening = said[0].text
            drops_i = opening.endswith("ed") or opening in VERBS or opening in ("took", "taking", "feeling")
            if drops_i or any(r.figure.role not in (Role.PRONOUN, Role.CLINICIAN) for r in found):
                return False
            return bool(wording & HEARSAY) or any(word.text in NEWS for word in self.said)
        if not (self.sex and found) or found[0] != Reference(0, 1, Figure(Role.PRONOUN, sex=self.sex)):
            return False
        pairs = {f"{first.text} {second.text}" for first, second in pairwise(said)}
        is_linked = bool(pairs & GOING_ON) and (self.is_topic or "also" in wording)
        return is_linked and said[0].text not in POSSESSIVES and wording.isdisjoint(("herself", "himself", "own"))


def mark_unclear(text: str, targets: Sequence[Target]) -> None:
    """People seldom give the dose of another person's medicine."""
    if not any(amount_at(text, target.end, target.end + 24) for target in targets):
        for target in targets:
            target.unclear |= not target.owned
