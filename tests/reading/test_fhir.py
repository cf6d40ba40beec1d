import base64
import datetime
import gzip
import json

import pytest

from keepwell_profiler.reading.document import Subject, Unread
from keepwell_storage.claims import Flag, Measurement
from keepwell_storage.records import Sex
from tests.reading.checks import claims, document, read, refusal, statuses

ORLA = {
    "resourceType": "Patient",
    "id": "p1",
    "name": [{"given": ["Orla"], "family": "Wilson"}],
    "birthDate": "1961-05-02",
    "gender": "female",
}


def concept(name, code="1", system="http://snomed.info/sct"):
    return {"coding": [{"system": system, "code": code, "display": name}]}


def about(kind, patient="p1", **fields):
    return {"resourceType": kind, "subject": {"reference": f"Patient/{patient}"}, **fields}


def bundle(*resources, **fields):
    return json.dumps({"resourceType": "Bundle", "entry": [{"resource": one} for one in resources], **fields})


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"clinicalStatus": concept("", "active")}, "current"),
        ({"clinicalStatus": concept("", "resolved")}, "past"),
        ({"clinicalStatus": "resolved"}, "past"),
        ({"abatementDateTime": "2020"}, "past"),
        ({"verificationStatus": concept("", "refuted")}, "absent"),
        ({"verificationStatus": concept("", "provisional")}, "possible"),
        ({"verificationStatus": concept("", "entered-in-error")}, None),
    ],
)
def test_condition_status(fields, status):
    record = read("a.json", bundle(ORLA, about("Condition", code=concept("Asthma"), **fields)))[0]
    assert statuses(record).get(("condition", "Asthma")) == status


def test_entries_are_lines_with_their_claims():
    allergy = about("AllergyIntolerance", code=concept("Codeine", "2670"), recordedDate="2017-02-03")
    allergy["reaction"] = [{"manifestation": [concept("Hives")]}]
    relative = about("FamilyMemberHistory", relationship=concept("Brother"), condition=[{"code": concept("Lymphoma")}])
    record = document("a.json", bundle(allergy, relative, ORLA, meta={"tag": [{"display": "Exported from Keepwell"}]}))
    assert record.subject == Subject(("Orla Wilson",), datetime.date(1961, 5, 2), Sex.FEMALE, ("p1",))
    assert [page.text[entry.start : entry.end] for page in record.pages for entry in page.entries] == [
        "Allergy: Codeine; Hives; active; 2017-02-03",
        "Condition: Lymphoma; brother; in a relative",
    ]
    assert [(claim.code, claim.status) for claim in claims(record)] == [
        ("snomed:2670", "current"),
        ("snomed:1", "family"),
    ]
    assert "Exported from Keepwell" in record.pages[0].text


def test_medicines_by_reference_and_an_old_refill():
    twice = [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}}]
    linked = {"medicationReference": {"reference": "Medication/m"}}
    record = bundle(
        about("MedicationRequest", status="active", authoredOn="2019-01-01", dosageInstruction=twice, **linked),
        about("MedicationRequest", status="completed", authoredOn="2021-01-01", **linked),
        about("MedicationRequest", status="stopped", medicationCodeableConcept=concept("Ramipril")),
        about("MedicationRequest", status="active", doNotPerform=True, medicationCodeableConcept=concept("Aspirin")),
        {"resourceType": "Medication", "id": "m", "code": concept("Apixaban")},
    )
    assert [(claim.value, claim.status, claim.detail) for claim in claims(document("a.json", record))] == [
        ("Apixaban", "current", "twice a day"),
        ("Ramipril", "past", ""),
        ("Aspirin", "absent", ""),
    ]


def test_results_blood_pressure_and_habits():
    def result(name, code, **fields):
        return about(
            "Observation", code=concept(name, code, "http://loinc.org"), effectiveDateTime="2024-03-05", **fields
        )

    halves = [
        result("x", code, valueQuantity={"value": mm, "code": "mm[Hg]"})
        for code, mm in (("8462-4", 82), ("8480-6", 128))
    ]
    egfr = {"valueQuantity": {"value": 15, "comparator": "<", "unit": "mL/min"}, "interpretation": [concept("", "L")]}
    record = document(
        "a.json",
        bundle(
            result("Panel", "85354-9", component=halves),
            result("eGFR", "33914-3", referenceRange=[{"text": ">59"}], **egfr),
            result("Tobacco", "72166-2", valueCodeableConcept=concept("Former smoker")),
            result("Address", "56799-0", category=[concept("", "survey")], valueString="4 Elm Row"),
        ),
    )
    upper, lower, kidney, smoking = claims(record)
    assert "Blood pressure: 128/82 mmHg; 2024-03-05" in record.pages[0].text
    assert (upper.value, upper.measurement.value, lower.measurement.value) == ("Systolic blood pressure", 128, 82)
    assert kidney.measurement == Measurement(15, "mL/min", "<", 59, None, Flag.LOW)
    assert (smoking.attribute, smoking.value) == ("smoking", "Former smoker")


def test_bulk_export_gives_a_document_a_patient():
    rows = [about("Condition", "p1", code=concept("Gout")), about("Condition", "p2", code=concept("Asthma"))]
    ndjson = "\n".join([*map(json.dumps, rows), "", '{"resourceType": "Cond']).encode()
    one, two, broken = read("Condition.ndjson.gz", gzip.compress(ndjson))
    assert [(found.subject.record_numbers, claims(found)[0].value) for found in (one, two)] == [
        (("p1",), "Gout"),
        (("p2",), "Asthma"),
    ]
    assert (type(broken), broken.part) == (Unread, "line 4")


def test_a_note_is_a_document_of_its_own_and_is_read_once():
    attachment = {"contentType": "text/html", "data": base64.b64encode(b"<p>Takes fish oil.</p>").decode()}
    reference = about("DocumentReference", date="2022-04-01T10:00:00Z", content=[{"attachment": attachment}])
    link = about("DocumentReference", content=[{"attachment": {"url": "Binary/gone"}}])
    note, record, missing = read(
        "a.json", bundle(reference, about("DiagnosticReport", presentedForm=[attachment]), link, ORLA)
    )
    assert (note.pages[0].text, note.date, note.subject) == (
        "Takes fish oil.",
        datetime.date(2022, 4, 1),
        record.subject,
    )
    assert "only links" in missing.reason


def test_xml_and_a_bare_list_read_like_a_bundle():
    xml = """<Bundle xmlns="http://hl7.org/fhir"><entry><resource><Condition><code><text value="Asthma"/></code>
        </Condition></resource></entry></Bundle>"""
    listed = json.dumps([{"resourceType": "Condition", "code": {"text": "Asthma"}}])
    assert (
        statuses(document("a.xml", xml)) == statuses(document("a.json", listed)) == {("condition", "Asthma"): "current"}
    )


def test_a_record_cut_short_is_refused():
    assert "cut short" in refusal("a.json", bundle(ORLA)[:-9]).reason


@pytest.mark.parametrize("resources", [(), ({"resourceType": "Practitioner"},), (ORLA, about("Coverage"))])
def test_a_record_that_yields_nothing_says_so(resources):
    assert "no condition" in read("record.json", bundle(*resources))[-1].reason


@pytest.mark.parametrize("written", ["1961-03-14", "19610314", "3/14/1961", "14/03/1961", "14 March 1961"])
def test_dates_are_read_however_an_app_spells_them(written):
    condition = about("Condition", code=concept("Asthma"), recordedDate=written)
    found = document("record.json", bundle({**ORLA, "birthDate": written}, condition))
    assert found.subject.birth_date == claims(found)[0].date == datetime.date(1961, 3, 14)
