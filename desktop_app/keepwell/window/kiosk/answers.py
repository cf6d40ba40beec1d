"""Turns what a visitor types into facts that the safety rules know, and suggests names as they type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from keepwell_profiler.environment import today
from keepwell_profiler.observing import Whose, read_concepts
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
_LIST = re.compile(r";|,(?!\d{3}\b)(?!\d\s?m)")  # but not within "1,000 mg" or "2,5 mg"
_AND = re.compile(r"\s(?:and|&|\+)\s", re.IGNORECASE)
_NOTHING = re.compile(r"no|none|nothing|nil|n/?a|nope|\W*", re.IGNORECASE)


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
    return [told for piece in pieces for told in _piece(attribute, piece.strip(" ."), vocabulary)]


def _piece(attribute: str, piece: str, vocabulary: Vocabulary) -> Iterator[Told]:
    if _NOTHING.fullmatch(piece):
        return
    if concept := concept_of(attribute, piece, vocabulary):
        yield Told(attribute, concept.name)
        return
    appraisals = read_concepts(piece, vocabulary)
    for start, end in _stretches(piece):
        found = {
            concept.name: seen
            for seen in appraisals
            if start <= seen.match.start < end and seen.whose is not Whose.OTHER
            if (concept := concept_of(attribute, seen.match.concept.name, vocabulary))
        }
        if not found:
            yield Told(attribute, piece[start:end].strip(), known=False)
        for name, seen in found.items():
            rest = piece[seen.match.end : end].strip(" :-()") if len(found) == 1 else ""
            status = Status.FAMILY if seen.whose is Whose.RELATIVE else seen.status
            told = Told(attribute, name, rest, status)
            # An allergy that showed itself years ago still stands.
            yield replace(told, status=Status.CURRENT) if attribute == "allergy" and status is Status.PAST else told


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
