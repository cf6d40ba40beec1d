"""Finds the vocabulary's concept for a fact."""

from keepwell_profiler.vocabulary import Concept, Kind, Vocabulary

_KINDS = {
    "condition": (Kind.CONDITION, Kind.SYMPTOM),
    "symptom": (Kind.SYMPTOM, Kind.CONDITION),
    "medication": (Kind.MEDICATION, Kind.DRUG_CLASS),
    "allergy": (Kind.SUBSTANCE, Kind.MEDICATION, Kind.DRUG_CLASS),
    "procedure": (Kind.PROCEDURE,),
    "lab": (Kind.LAB,),
}


def concept_of(attribute: str, value: str, vocabulary: Vocabulary) -> Concept | None:
    found = [concept for kind in _KINDS.get(attribute, ()) if (concept := vocabulary.lookup(value, kind))]
    return min(found, key=lambda concept: concept.name != value, default=None)


def usual_name(attribute: str, value: str, vocabulary: Vocabulary) -> str:
    """ "Coumadin" is warfarin. What the vocabulary lacks keeps its wording."""
    concept = concept_of(attribute, value, vocabulary)
    return concept.name if concept else " ".join(value.split())
