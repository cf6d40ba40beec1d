"""A profile as a FHIR R4 collection bundle. Each resource's note carries its support and evidence."""

import uuid
from collections.abc import Iterator
from typing import Any

from keepwell_profiler.exporting.rows import Row
from keepwell_profiler.profile.facts import Fact, Profile, Reading, Support
from keepwell_profiler.profile.wording import SUPPORT, cite
from keepwell_profiler.sorting.notice import EXPORT_NOTICE
from keepwell_profiler.vocabulary import Kind, Vocabulary
from keepwell_storage.claims import Status

_HL7 = "http://terminology.hl7.org/CodeSystem/"
_TAKING = {Status.CURRENT: "active", Status.PAST: "stopped", Status.ABSENT: "not-taken", Status.POSSIBLE: "unknown"}
_DONE = {Status.ABSENT: "not-done", Status.POSSIBLE: "unknown"}


def as_fhir(profile: Profile, vocabulary: Vocabulary) -> Row:
    person, patient = profile.person, {"reference": uuid.uuid4().urn}
    born = person.birth_year and str(person.birth_year)
    about = {"resourceType": "Patient", "name": [{"text": person.label}], "gender": person.sex, "birthDate": born}
    resources = (resource for fact in profile.facts for resource in _resources(fact, patient, vocabulary))
    entries = [{"fullUrl": patient["reference"], "resource": about}]
    entries += [{"fullUrl": uuid.uuid4().urn, "resource": resource} for resource in resources]
    tag = {"code": "keepwell-export", "display": EXPORT_NOTICE}
    return {"resourceType": "Bundle", "type": "collection", "meta": {"tag": [tag]}, "entry": _without_blanks(entries)}


def _resources(fact: Fact, patient: Row, vocabulary: Vocabulary) -> Iterator[Row]:
    quotes = [{"text": f"“{seen.quote}” ({cite(seen)})"} for seen in fact.evidence[:5]]
    noted = {"note": [{"text": f"Support: {SUPPORT[fact.support]}."}, *quotes]}
    if fact.readings and fact.attribute == "lab":
        lab = vocabulary.lab(fact.value)
        code = {"text": fact.value, "coding": _coding("http://loinc.org", lab.loinc[0] if lab and lab.loinc else "")}
        yield from (_result(reading, code, patient) for reading in fact.readings)
    else:
        concept = vocabulary.lookup(fact.value, Kind.CONDITION) if fact.attribute == "condition" else None
        icd10 = _coding("http://hl7.org/fhir/sid/icd-10-cm", concept.icd10 if concept else "")
        yield _resource(fact, {"text": fact.value, "coding": icd10}, patient) | noted


def _resource(fact: Fact, code: Row, patient: Row) -> Row:
    match fact.attribute:
        case _ if fact.status is Status.FAMILY:
            text = f"allergy to {fact.value}" if fact.attribute == "allergy" else fact.value
            kin = {"relationship": {"text": fact.detail or "relative"}, "condition": [{"code": code | {"text": text}}]}
            return {"resourceType": "FamilyMemberHistory", "status": "partial", "patient": patient} | kin
        case "condition" | "symptom":
            return {"resourceType": "Condition", "subject": patient, "code": code} | _statuses(fact, "condition")
        case "allergy":
            reaction = [{"manifestation": [{"text": fact.detail}]}]
            allergy = {"resourceType": "AllergyIntolerance", "patient": patient, "code": code, "reaction": reaction}
            return allergy | _statuses(fact, "allergyintolerance")
        case "medication":
            taking = {"resourceType": "MedicationStatement", "status": _TAKING[fact.status], "subject": patient}
            details = {"dosage": [{"text": fact.detail}], "statusReason": [{"text": fact.stop_reason}]}
            return taking | {"medicationCodeableConcept": code} | details
        case "procedure":
            status = _DONE.get(fact.status, "completed")
            return {"resourceType": "Procedure", "status": status, "subject": patient, "code": code}
        case "lab":
            return _observation(code, patient) | {"valueString": fact.detail}
    value = fact.value if fact.status is Status.CURRENT else f"{fact.value} ({fact.status})"
    return _observation({"text": fact.attribute.replace("_", " ")}, patient) | {"valueString": value}


def _statuses(fact: Fact, kind: str) -> Row:
    if fact.status is Status.ABSENT:
        verified = "refuted"
    else:
        verified = "unconfirmed" if fact.status is Status.POSSIBLE or fact.support is Support.SINGLE else "confirmed"
    clinical = "active" if fact.status in (Status.CURRENT, Status.POSSIBLE) else "inactive"
    verification = "condition-ver-status" if kind == "condition" else f"{kind}-verification"
    return {
        "clinicalStatus": {"coding": _coding(f"{_HL7}{kind}-clinical", clinical)},
        "verificationStatus": {"coding": _coding(f"{_HL7}{verification}", verified)},
    }


def _observation(code: Row, patient: Row) -> Row:
    return {"resourceType": "Observation", "status": "final", "code": code, "subject": patient}


def _result(reading: Reading, code: Row, patient: Row) -> Row:
    result = reading.measurement
    comparator = {"≤": "<=", "≥": ">="}.get(result.comparator, result.comparator)
    return _observation(code, patient) | {
        "effectiveDateTime": reading.date and reading.date.isoformat(),
        "valueQuantity": {"value": result.value, "comparator": comparator, "unit": result.unit},
        "referenceRange": [{"low": {"value": result.low}, "high": {"value": result.high}}],
        "note": [{"text": cite(reading.evidence)}],
    }


def _coding(system: str, code: str) -> list[Row]:
    return [{"system": system, "code": code}] if code else []


def _without_blanks(value: Any) -> Any:
    """FHIR forbids nulls, and empty strings, lists and objects."""
    blank: tuple[object, ...] = (None, "", [], {})
    if isinstance(value, dict):
        return {key: kept for key, item in value.items() if (kept := _without_blanks(item)) not in blank}
    if isinstance(value, list):
        return [kept for item in value if (kept := _without_blanks(item)) not in blank]
    return value
