"""The integrity constraints: a sentence of the model's is shown only if it says what its note says, and no more."""

import re
from enum import StrEnum

from keepwell_profiler.answering.circumstances import Circumstances
from keepwell_profiler.answering.terms import content, pattern, roots, telling
from keepwell_profiler.vocabulary import Concept, Vocabulary

_QUANTITY = re.compile(
    r"\b(?:\d[\d,]*(?:\.\d+)?|one|two|three|four|five|six|seven|eight|nine|ten|half|once|twice|double|daily|weekly"
    r"|mg|mcg|micrograms?|grams?|ml|minutes?|hours?|days?|weeks?|months?|years?)\b",
    re.IGNORECASE,
)
_LEAST_KEPT = 0.75  # of the note's telling words
_MOST_NEW = 2


class Fault(StrEnum):
    REASSURES = "gives permission"
    QUANTITY = "changes a number or a dose"
    CONCEPT = "changes a medicine or a condition"
    SENSE = "changes a limit or a negation"
    UNSUPPORTED = "has no support in the note"
    INCOMPLETE = "leaves out part of the note"
    CONFLICT = "conflicts with the profile"


def fault_in(said: str, note: str, question: str, person: Circumstances, vocabulary: Vocabulary) -> Fault | None:
    if _found("reassures", said) - _found("reassures", note):
        return Fault.REASSURES
    if _quantities(said) != _quantities(note):
        return Fault.QUANTITY
    ours, theirs = _concepts(note, vocabulary), _concepts(said, vocabulary)
    if ours - theirs or any(not _is_complaint(new, question, vocabulary) for new in theirs - ours):
        return Fault.CONCEPT
    if _limits(said) != _limits(note) or _found("directs", said) != _found("directs", note):
        return Fault.SENSE
    if len(telling(said) - content(f"{note} {question}")) > _MOST_NEW or _found("directs", said) != _found(
        "directs", note
    ):
        return Fault.UNSUPPORTED
    if len(telling(note) & content(said)) < _LEAST_KEPT * len(telling(note)):
        return Fault.INCOMPLETE
    return Fault.CONFLICT if person.against(said) and not person.against(note) else None


def _found(name: str, text: str) -> set[tuple[str, ...]]:
    return {roots(found[0]) for found in pattern(name).finditer(text)}


def _quantities(text: str) -> list[tuple[str, ...]]:
    """In order, so that two numbers cannot change places."""
    return [roots(found) for found in _QUANTITY.findall(text)]


def _concepts(text: str, vocabulary: Vocabulary) -> set[Concept]:
    return {match.concept for match in vocabulary.find(text) if not match.needs_context}


def _is_complaint(concept: Concept, question: str, vocabulary: Vocabulary) -> bool:
    """The model may echo what the person complains of, but not a medicine or food that they propose."""
    return concept.kind in ("symptom", "lab") and concept in _concepts(question, vocabulary)


def _limits(text: str) -> list[tuple[tuple[str, ...], str]]:
    """Each word of negation or limit, with the first telling word that it governs."""
    return sorted(
        (roots(found[0]), next((root for root in roots(text[found.end() :]) if telling(root)), ""))
        for found in pattern("negates").finditer(text)
    )
