"""The integrity constraints: a sentence of the model's is shown only if it says what its note says, and no more."""

import re
from difflib import SequenceMatcher
from enum import StrEnum

from keepwell_profiler.answering.circumstances import Circumstances
from keepwell_profiler.answering.terms import content, pattern, roots, says, weighty
from keepwell_profiler.safety.items import Role
from keepwell_profiler.vocabulary import Concept, Kind, Vocabulary

_QUANTITY = re.compile(
    r"\b(?:\d[\d,]*(?:\.\d+)?|one|two|three|four|five|six|seven|eight|nine|ten|half|once|twice|double|daily|weekly"
    r"|mg|mcg|micrograms?|grams?|ml|minutes?|hours?|days?|weeks?|months?|years?)\b",
    re.IGNORECASE,
)
_SLACK = 1  # weighty words that may be added, or else lost; one for another would change the sense


class Fault(StrEnum):
    REASSURES = "gives permission"
    QUANTITY = "changes a number or a dose"
    CONCEPT = "changes a medicine or a condition"
    SENSE = "changes a limit or a negation"
    UNSUPPORTED = "has no support in the note"
    INCOMPLETE = "leaves out part of the note"
    CONFLICT = "conflicts with the profile"


def fault_in(said: str, note: str, question: str, person: Circumstances, vocabulary: Vocabulary) -> Fault | None:
    """Besides the note, the sentence may echo the question's complaint and name the person's own conditions."""
    if _found("reassures", said) - _found("reassures", note):
        return Fault.REASSURES
    if _quantities(said) != _quantities(note):
        return Fault.QUANTITY
    own = {item.concept for item in person.items if item.role is Role.PRESENT and item.concept.kind is Kind.CONDITION}
    echoed = {c for c in _concepts(question, vocabulary) if c.kind in (Kind.SYMPTOM, Kind.LAB)}
    ours, theirs = _concepts(note, vocabulary), _concepts(said, vocabulary)
    wider = {name for concept in own for name in concept.broader}
    if ours - theirs or any(new.name not in wider for new in theirs - ours - echoed - own):
        return Fault.CONCEPT
    lead, _, rest = said.partition(", ")
    bodies = [said, rest] if content(lead) <= content(question) and not says(lead, "warns") else [said]
    if not any(_sense(body) == _sense(note) for body in bodies):
        return Fault.SENSE
    allowed = content(" ".join([question, *(name for concept in own for name in vocabulary.synonyms(concept))]))
    added, lost = _differences(note, said, allowed)
    if added > (0 if lost else _SLACK):
        return Fault.UNSUPPORTED
    if lost > _SLACK:
        return Fault.INCOMPLETE
    return Fault.CONFLICT if person.against(said) and not person.against(note) else None


def _differences(note: str, said: str, allowed: frozenset[str]) -> tuple[int, int]:
    """The weighty words added and lost. Order counts, since a word that moves may attach to something else."""
    ours, theirs = weighty(note), weighty(said)
    added: list[str] = []
    lost: list[str] = []
    for change, start, end, their_start, their_end in SequenceMatcher(None, ours, theirs, False).get_opcodes():
        if change != "equal":
            lost += ours[start:end]
            added += theirs[their_start:their_end]
    return sum(root not in allowed for root in added), sum(not (root in allowed and root in theirs) for root in lost)


def _found(name: str, text: str) -> set[tuple[str, ...]]:
    return {roots(found[0]) for found in pattern(name).finditer(text)}


def _quantities(text: str) -> list[tuple[str, ...]]:
    """In order, so that two numbers cannot change places."""
    return [roots(found) for found in _QUANTITY.findall(text)]


def _concepts(text: str, vocabulary: Vocabulary) -> set[Concept]:
    return {match.concept for match in vocabulary.find(text) if not match.needs_context}


def _sense(text: str) -> object:
    return _limits(text), _found("directs", text)


def _limits(text: str) -> list[tuple[tuple[str, ...], str]]:
    """Each word of negation or limit, with the first weighty word that it governs."""
    return sorted(
        (roots(found[0]), "".join(weighty(text[found.end() :])[:1])) for found in pattern("negates").finditer(text)
    )
