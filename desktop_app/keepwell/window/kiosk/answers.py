"""Turns what a visitor types into facts that the safety rules know, and suggests names as they type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from keepwell_profiler.environment import today
from keepwell_profiler.observing import Appraisal, Whose, read_concepts
from keepwell_profiler.profile.facts import ANY_MEDICINE, ANYTHING
from keepwell_profiler.profile.naming import concept_of
from keepwell_profiler.sorting.people import ME
from keepwell_profiler.vocabulary import Kind, Vocabulary
from keepwell_profiler.workspace import Workspace
from keepwell_storage.claims import Status
from keepwell_storage.records import Sex

_SUGGESTED = {
    "condition": (Kind.CONDITION,),
    "medication": (Kind.MEDICATION,),
    "allergy": (Kind.SUBSTANCE, Kind.DRUG_CLASS, Kind.MEDICATION),
}
_MOST_SUGGESTIONS = 5
_LIST = re.compile(r";|(?<!\d),|,(?!\d)")  # but not within "1,000 mg"
_AND = re.compile(r"\s(?:and|&|\+)\s", re.IGNORECASE)
_NOTHING = re.compile(
    r"(?:I (?:have |take )?)?(?:no|none|nothing|nil|n/?a|nope|(?:don.?t|do not) (?:take|have) any(?:thing)?)"
    r"(?: known)?(?P<drugs> (?:drug|medicine|medication)s?)?(?: allerg(?:y|ies)| conditions?)?(?: that I know of)?",
    re.IGNORECASE,
)
_DOSING = re.compile(r"\d|(?:once|twice|one|two|three|half|daily|weekly|every|at|as|when|with|in the)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Told:
    attribute: str
    value: str
    detail: str = ""
    status: Status = Status.CURRENT
    known: bool = True  # if not, no rule can check it, and the visitor is told so


def understand(attribute: str, typed: str, vocabulary: Vocabulary) -> list[Told]:
    """Each thing in a typed list. What is not recognised is kept as it was typed."""
    pieces = [typed] if concept_of(attribute, typed, vocabulary) else _LIST.split(typed)
    found: list[Told] = []
    for told in (told for piece in pieces for told in _piece(attribute, piece.strip(" ."), vocabulary)):
        if found and not told.known and _continues(told, vocabulary):
            found[-1] = replace(found[-1], detail=", ".join(filter(None, (found[-1].detail, told.value))))
        else:
            found.append(told)
    return found


def _piece(attribute: str, piece: str, vocabulary: Vocabulary) -> Iterator[Told]:
    if not any(map(str.isalnum, piece)):
        return
    if nothing := _NOTHING.fullmatch(piece):
        if attribute == "allergy":
            yield Told(attribute, ANY_MEDICINE if nothing["drugs"] else ANYTHING, status=Status.ABSENT)
        return
    if concept := concept_of(attribute, piece, vocabulary):
        yield Told(attribute, concept.name)
        return
    appraisals = read_concepts(piece, vocabulary)
    for start, end in _stretches(piece):
        found = {
            concept.name: seen
            for seen in appraisals
            if start <= seen.match.start < end and (seen.whose is not Whose.OTHER or attribute == "allergy")
            if (concept := concept_of(attribute, seen.match.concept.name, vocabulary))
        }
        if not found:
            yield Told(attribute, piece[start:end].strip(), known=False)
        for name, seen in found.items():
            before, after = piece[start : seen.match.start], piece[seen.match.end : end]
            rest = f"{before.strip() * any(map(str.isdigit, before))} {after.strip()}".strip(" :-()?")
            yield Told(attribute, name, rest if len(found) == 1 else "", _status(attribute, seen))


def _status(attribute: str, seen: Appraisal) -> Status:
    """In a list of allergies, "no penicillin" is a warning and not a denial. A doubtful medicine is still checked."""
    if attribute == "allergy" or (attribute == "medication" and seen.status is Status.POSSIBLE):
        return Status.CURRENT
    return Status.FAMILY if seen.whose is Whose.RELATIVE else seen.status


def _continues(told: Told, vocabulary: Vocabulary) -> bool:
    """Whether these words say more about the thing before them, as a reaction or a dose does."""
    if told.attribute == "allergy":
        return concept_of("symptom", told.value, vocabulary) is not None
    return told.attribute == "medication" and bool(_DOSING.match(told.value))


def _stretches(piece: str) -> Iterator[tuple[int, int]]:
    edges = [0, *(edge for joint in _AND.finditer(piece) for edge in joint.span()), len(piece)]
    return zip(edges[::2], edges[1::2], strict=True)


def names_to_suggest(attribute: str, vocabulary: Vocabulary) -> list[tuple[str, str]]:
    """Every term with the name that it stands for, the shortest first."""
    concepts = (concept for concept in vocabulary.concepts if concept.kind in _SUGGESTED[attribute])
    terms = ((term, concept.name) for concept in concepts for term in vocabulary.synonyms(concept))
    return sorted(terms, key=lambda each: (each[0] != each[1], len(each[0])))


def suggest(typed: str, names: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Terms that begin as typed, then those with a later word that does; one for each name."""
    begun, found = " ".join(typed.casefold().split()), dict[str, str]()
    for term, name in names:
        if term.casefold().startswith(begun):
            found.setdefault(name, term)
    for term, name in names:
        if f" {begun}" in term.casefold():
            found.setdefault(name, term)
    return [(term, name) for name, term in found.items()][:_MOST_SUGGESTIONS]


def record(workspace: Workspace, age: int | None, sex: Sex | None, facts: Sequence[Told]) -> int:
    """Returns the new person's number."""
    person = workspace.people.add(ME, None if age is None else today().year - age, sex).id
    for told in facts:
        workspace.steering.add(person, told.attribute, told.value, told.detail, told.status)
    return person
