"""What each kind of FHIR resource says about its patient. R4, with the older field names that portals still send."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from keepwell_profiler.reading.chart import PREGNANT, bounds, habit, measured
from keepwell_profiler.reading.fhir_resource import Resource, code_of, each, first, is_true, state, when, wording
from keepwell_storage.claims import Claim, Status

Lookup = Callable[[str], Resource]

_ENDED = ("inactive", "resolved", "remission", "stopped", "completed", "ended", "revoked")
_UNSURE = ("provisional", "differential", "unconfirmed")
_NOT_BEGUN = ("draft", "cancelled", "intended", "preparation", "proposed", "planned")
_NOT_DONE = ("not-done", "not-taken", "declined", "refuted")
_PERIODS = {"h": "hour", "d": "day", "wk": "week", "mo": "month"}


def claims_of(resource: Resource, lookup: Lookup) -> Iterator[tuple[str, Claim]]:
    """Each claim with the title of its section. `lookup` finds a resource by a reference to it."""
    if section := _KINDS.get(resource["resourceType"]):
        for claim in section[1](resource, lookup):
            yield section[0], claim


def is_mistake(resource: Resource) -> bool:
    return "entered-in-error" in (state(resource, "status"), state(resource, "verificationStatus"))


def _claim(attribute: str, concept: Any, status: Status, **rest: Any) -> Claim:
    code = code_of(concept)
    return Claim(attribute, wording(concept) or code or "unnamed entry", status, code=code, **rest)


def _concept(node: Any, *paths: str) -> Any:
    return next(each(node, *paths), {})


def _condition(resource: Resource, _: Lookup) -> Iterator[Claim]:
    ended = when(resource, "abatementDateTime", "abatementPeriod.end", "abatementPeriod.start")
    clinical, verified = state(resource, "clinicalStatus"), state(resource, "verificationStatus")
    abated = any(key.startswith("abatement") and value not in (False, "false") for key, value in resource.items())
    status = Status.PAST if clinical in _ENDED or (abated and not clinical) else Status.CURRENT
    status = Status.ABSENT if verified == "refuted" else Status.POSSIBLE if verified in _UNSURE else status
    began = when(resource, "onsetDateTime", "onsetPeriod.start", "recordedDate", "dateRecorded", "assertedDate")
    date = began if status is Status.CURRENT else ended or began
    yield _claim("condition", _concept(resource, "code"), status, date=date)


def _allergy(resource: Resource, _: Lookup) -> Iterator[Claim]:
    states = [state(resource, field) for field in ("clinicalStatus", "verificationStatus", "status")]
    status = Status.ABSENT if "refuted" in states else Status.PAST if set(states) & set(_ENDED) else Status.CURRENT
    reactions = [*map(wording, each(resource, "reaction.manifestation")), first(resource, "reaction.severity")]
    if first(resource, "type") == "intolerance":
        reactions.append("intolerance")
    substances = list(each(resource, "code", "substance", "reaction.substance")) or [{}]
    date = when(resource, "recordedDate", "onsetDateTime", "onset", "assertedDate")
    for substance in substances:
        yield _claim("allergy", substance, status, detail=", ".join(filter(None, reactions)), date=date)


def _medication(resource: Resource, lookup: Lookup) -> Iterator[Claim]:
    kind, stated = resource["resourceType"], state(resource, "status")
    reference = _concept(resource, "medicationReference", "medication.reference")
    product = lookup(first(reference, "reference"))
    concepts = [*each(resource, "medicationCodeableConcept", "medication.concept"), *each(product, "code")]
    concepts += [reference, *each(product, "ingredient.itemCodeableConcept")]
    concept = next((concept for concept in concepts if wording(concept)), concepts[0])
    began = when(resource, "authoredOn", "dateWritten", "effectiveDateTime", "effectivePeriod.start", "whenHandedOver")
    ended = when(resource, "effectivePeriod.end", "dateEnded", "dosageInstruction.timing.repeat.boundsPeriod.end")
    if stated in _NOT_DONE or is_true(resource, "doNotPerform", "wasNotTaken") or first(resource, "taken") == "n":
        status, date = Status.ABSENT, began
    elif stated in _NOT_BEGUN or first(resource, "intent") == "proposal":
        status, date = Status.POSSIBLE, began
    elif kind == "MedicationDispense" and stated != "stopped":
        status, date = Status.CURRENT, began
    elif stated in _ENDED or kind == "MedicationAdministration":
        status, date = Status.PAST, ended or began
    else:
        # "Active" speaks for the day of the record, not for the day of the prescription.
        status, date = Status.CURRENT, None if stated == "active" else began
    dose = _dose(_concept(resource, "dosageInstruction", "dosage"))
    yield _claim("medication", concept, status, detail=f"{dose} (on hold)" if stated == "on-hold" else dose, date=date)


def _dose(dosage: Any) -> str:
    if text := first(dosage, "text", "patientInstruction"):
        return text
    amount = _concept(dosage, "doseAndRate.doseQuantity", "doseQuantity", "dose")
    repeat = _concept(dosage, "timing.repeat")
    words = [f"{first(amount, 'value')} {unit}" if (unit := first(amount, "unit")) else ""]
    if period := _PERIODS.get(first(repeat, "periodUnit", "periodUnits")):
        times, every = first(repeat, "frequency") or "1", first(repeat, "period").removesuffix(".0") or "1"
        words.append({"1": "once", "2": "twice"}.get(times, f"{times} times"))
        words.append(
            ("every hour" if period == "hour" else f"a {period}") if every == "1" else f"every {every} {period}s"
        )
    words.append("as needed" if is_true(dosage, "asNeededBoolean") else "")
    return " ".join(filter(None, words))


def _observation(resource: Resource, _: Lookup) -> Iterator[Claim]:
    if state(resource, "status") == "cancelled" or "focus" in resource:  # a focus is someone else, such as a fetus
        return
    date = when(resource, "effectiveDateTime", "effectivePeriod.start", "effectiveInstant", "issued")
    asked = {"survey", "social-history", "sdoh"} & set(each(resource, "category.coding.code"))
    for result in (resource, *each(resource, "component")):
        claim = _claim("lab", _concept(result, "code"), Status.CURRENT, date=date)
        answer = _concept(result, "valueCodeableConcept")
        words = wording(answer) or first(result, "valueString", "valueInteger")
        usual = _concept(result, "referenceRange")
        low, high = bounds(first(usual, "text"))
        measurement = measured(
            first(result, "valueQuantity.comparator") + first(result, "valueQuantity.value") or words,
            first(result, "valueQuantity.unit", "valueQuantity.code"),
            first(usual, "low.value") or low,
            first(usual, "high.value") or high,
            first(result, "interpretation.coding.code"),
        )
        if code_of(answer) == PREGNANT:
            yield Claim("condition", "Pregnancy", code=PREGNANT, date=date)
        elif (attribute := habit(claim.code)) and words:
            yield Claim(attribute, words, code=code_of(answer), date=date)
        elif asked and (result is not resource or not measurement):
            continue  # a questionnaire's items ask about addresses and income; only its score is a result
        elif measurement:
            yield replace(claim, measurement=measurement)
        elif words:
            yield replace(claim, detail=words)


def _done(attribute: str, field: str, *dates: str) -> Callable[[Resource, Lookup], Iterator[Claim]]:
    def claims(resource: Resource, _: Lookup) -> Iterator[Claim]:
        stated = state(resource, "status")
        refused = stated in _NOT_DONE or is_true(resource, "notDone", "notPerformed", "notGiven", "wasNotGiven")
        status = Status.ABSENT if refused else Status.POSSIBLE if stated in _NOT_BEGUN else Status.PAST
        yield _claim(attribute, _concept(resource, field), status, date=when(resource, *dates))

    return claims


def _device(resource: Resource, _: Lookup) -> Iterator[Claim]:
    if first(resource, "patient.reference"):
        status = Status.PAST if state(resource, "status") in _ENDED else Status.CURRENT
        yield _claim("device", _concept(resource, "type"), status)


def _family(resource: Resource, _: Lookup) -> Iterator[Claim]:
    relative = first(resource, "relationship.coding.display").lower()
    for concept in each(resource, "condition.code"):
        yield _claim("condition", concept, Status.FAMILY, detail=relative)


_KINDS: dict[str, tuple[str, Callable[[Resource, Lookup], Iterator[Claim]]]] = {
    "AllergyIntolerance": ("Allergies", _allergy),
    "Condition": ("Conditions", _condition),
    "Device": ("Devices", _device),
    "FamilyMemberHistory": ("Family history", _family),
    "Immunization": ("Immunizations", _done("immunization", "vaccineCode", "occurrenceDateTime", "date")),
    "Observation": ("Results", _observation),
    "Procedure": ("Procedures", _done("procedure", "code", "performedDateTime", "performedPeriod.start")),
    **{
        f"Medication{kind}": ("Medications", _medication)
        for kind in ("Request", "Order", "Statement", "Dispense", "Administration")
    },
}
