"""Gives the coded entries of a structured record their usual names. One that the vocabulary lacks keeps its own."""

import datetime
import re
from dataclasses import replace

from keepwell_profiler.observing import allergies
from keepwell_profiler.observing.cues import AILMENTS, ALLERGENS, MEDICINES
from keepwell_profiler.observing.doses import amount_at, dose
from keepwell_profiler.observing.pieces import targets_of
from keepwell_profiler.observing.results import Result
from keepwell_profiler.observing.sentences import Span
from keepwell_profiler.observing.tables import lab_named
from keepwell_profiler.profile.facts import ANY_MEDICINE, ANYTHING
from keepwell_profiler.profile.naming import concept_of
from keepwell_profiler.vocabulary import Concept, Kind, Vocabulary
from keepwell_storage.claims import Claim, Nuance, Status

_TAG = re.compile(r"\s*\((disorder|finding|situation|procedure|substance|product|person|organism|event|regime/therapy|"
                  r"morphologic abnormality|physical object|observable entity)\)\s*$", re.IGNORECASE)  # fmt: skip
_CIRCUMSTANCES = frozenset({"finding", "situation", "person", "event"})
_KINDS = {
    "condition": AILMENTS,
    "medication": MEDICINES,
    "allergy": ALLERGENS,
    "procedure": frozenset({Kind.PROCEDURE}),
}
_WORDED_RESULT = re.compile(
    r"(?i)(?:not |non-?)?(?:positive|negative|detected|reactive|normal|abnormal|trace|present|absent)"
)
_FAMILY = re.compile(r"(?i)family history|\bFH\b")
_HISTORY = re.compile(r"(?i)(?:past |personal )?history of|h/o")
_DOUBT = re.compile(r"(?i)suspected|possible|(?:at )?(?:increased |high )?risk (?:of|for)|screening|exposure to")


def usual(claim: Claim, vocabulary: Vocabulary) -> list[tuple[Claim, bool]]:
    """The claims that an entry makes, each with whether its value is still the record's own wording."""
    tag = _TAG.search(claim.value)
    wording = claim.value[: tag.start()] if tag and tag.start() else claim.value
    if claim.attribute == "lab":
        return [_lab(claim, wording, vocabulary)]
    if claim.attribute not in _KINDS:
        return [(replace(claim, value=wording, detail=""), True)]
    if claim.attribute == "allergy" and claim.status is Status.ABSENT and "allerg" in wording.lower():
        return [(replace(claim, value=ANY_MEDICINE if re.search("(?i)drug|medic", wording) else ANYTHING), False)]
    concepts = _concepts(claim, wording, vocabulary)
    claim = _detailed(claim, wording, vocabulary)
    if claim.status is Status.PAST and claim.attribute != "procedure":
        claim = replace(claim, nuance=Nuance.ENDED)
    if not concepts:
        social = claim.attribute == "condition" and tag is not None and tag[1].lower() in _CIRCUMSTANCES
        amount = amount_at(wording, 0, len(wording)) if claim.attribute == "medication" else None
        name = wording[: amount.start()].strip() if amount and amount.start() > 6 else wording
        return [(replace(claim, attribute="circumstance" if social else claim.attribute, value=name), True)]
    symptom = concepts[0].kind is Kind.SYMPTOM
    return [
        (replace(claim, attribute="symptom" if symptom else claim.attribute, value=c.name), False) for c in concepts
    ]


def dated(claim: Claim, date: datetime.date | None, vocabulary: Vocabulary) -> Claim:
    """A record that lists a lasting condition as active says so as of its own date; the entry's is only the onset."""
    concept = concept_of(claim.attribute, claim.value, vocabulary) if claim.attribute == "condition" else None
    if concept and concept.chronic is not False and claim.status is Status.CURRENT:
        return replace(claim, since=date)
    return replace(claim, date=date)


def _concepts(claim: Claim, wording: str, vocabulary: Vocabulary) -> list[Concept]:
    kinds = _KINDS[claim.attribute]
    named = (vocabulary.lookup(wording, kind) for kind in Kind if kind in kinds)
    if exact := next(filter(None, named), None):
        return [exact]
    matches = [match for match in vocabulary.find(wording) if match.concept.kind in kinds and not match.misspelt]
    if claim.attribute in ("medication", "allergy"):
        sure = [match for match in matches if not match.needs_context] or matches
        specific = [match for match in sure if match.concept.kind is not Kind.DRUG_CLASS] or sure
        concepts = list({target.matches[0].concept: None for target in targets_of(specific)})
        return [c for c in concepts if not any(other is not c and other.is_a(c.name) for other in concepts)]
    coded = vocabulary.by_code(claim.code) if claim.code.startswith("icd10:") else None
    if coded and coded.kind in kinds:
        return [coded]
    # "Fracture of ankle" may be a fracture; "diabetes screening due" or "anemia in mother" is not what it names.
    rest = wording[matches[0].end :] if matches else ""
    if matches and not matches[0].needs_context and not re.search(r"(?i)\b(?:due$|review|education|test)", rest):
        return [matches[0].concept]
    return []


def _detailed(claim: Claim, wording: str, vocabulary: Vocabulary) -> Claim:
    """The record's free text gives way to our own words for it."""
    if claim.attribute == "medication":
        return replace(claim, detail=dose(f"{wording} {claim.detail}"))
    if claim.attribute == "allergy":
        targets = targets_of(vocabulary.find(claim.detail))
        return replace(claim, detail=", ".join(allergies.reactions(claim.detail, Span(0, len(claim.detail)), targets)))
    status = claim.status
    if claim.attribute == "condition" and status in (Status.CURRENT, Status.PAST):
        status = Status.FAMILY if _FAMILY.match(wording) else Status.POSSIBLE if _DOUBT.match(wording) else status
        status = Status.PAST if _HISTORY.match(wording) else status
    return replace(
        claim, status=status, detail=claim.detail if status is Status.FAMILY and claim.detail.isalpha() else ""
    )


def _lab(claim: Claim, wording: str, vocabulary: Vocabulary) -> tuple[Claim, bool]:
    coded = vocabulary.by_code(claim.code) if claim.code.startswith("loinc:") else None
    lab = vocabulary.lab(coded.name) if coded else lab_named(wording, vocabulary)
    if lab and claim.measurement and claim.measurement.unit and not coded:
        lab = lab if lab.convert(1, claim.measurement.unit) is not None else None
    name = lab.name if lab else wording
    if claim.measurement:
        read = Result(name, claim.measurement).claim()
        return replace(claim, value=name, detail=read.detail, measurement=read.measurement), lab is None
    worded = _WORDED_RESULT.match(claim.detail)
    return replace(claim, value=name, detail=worded[0].lower() if worded else ""), lab is None
