"""C-CDA, Apple Health and Blue Button."""

import base64
import datetime

import pytest

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import Subject
from keepwell_storage.claims import Flag, Measurement
from keepwell_storage.records import Sex
from tests import files
from tests.reading.checks import claims, document, lines, read, statuses


def ccda(body):
    return f"""<ClinicalDocument xmlns="urn:hl7-org:v3"><effectiveTime value="20240305093000"/>
        <recordTarget><patientRole><id extension="MR-4471"/><patient><name><given>Orla</given><family>Wilson</family>
        </name><administrativeGenderCode code="F"/><birthTime value="19610502"/></patient></patientRole></recordTarget>
        <component>{body}</component></ClinicalDocument>"""


def section(code, *entries, narrative=""):
    listed = "".join(f"<entry>{entry}</entry>" for entry in entries)
    return f'<section><code code="{code}"/><title>Title</title><text>{narrative}</text>{listed}</section>'


def medicine(name, inside="", flags=""):
    product = f'<manufacturedMaterial><code displayName="{name}"/></manufacturedMaterial>'
    return f"""<substanceAdministration {flags}>{inside}<consumable><manufacturedProduct>{product}</manufacturedProduct>
        </consumable></substanceAdministration>"""


def problem(name, inside="", flags=""):
    return f'<observation {flags}>{inside}<value displayName="{name}"/></observation>'


@pytest.mark.parametrize(
    ("inside", "flags", "status"),
    [
        ('<statusCode code="completed"/>', "", "current"),
        ('<effectiveTime><high value="20230101"/></effectiveTime>', "", "past"),
        ('<effectiveTime><high value="20250101"/></effectiveTime>', "", "current"),
        ('<statusCode code="aborted"/>', "", "past"),
        ('<statusCode code="nullified"/>', "", None),
        ("", 'negationInd="true"', "absent"),
    ],
)
def test_ccda_status(inside, flags, status):
    body = section("10160-0", medicine("warfarin", inside, flags)) + section("11450-4", problem("Gout", inside, flags))
    found = statuses(document("a.xml", ccda(body)))
    assert found.get(("medication", "warfarin")) == found.get(("condition", "Gout")) == status


def test_ccda_narrative_gives_status_and_dose_and_is_kept_only_where_it_adds():
    rows = "<tr><td>Warfarin</td><td>5 mg daily</td><td>Discontinued</td></tr>"
    rows += "<tr><td>Fish oil</td><td/><td>Active</td></tr>"
    body = section("10160-0", medicine("warfarin"), narrative=f"<table>{rows}</table>")
    record = document("a.ccd", ccda(body + section("10164-2", narrative="<paragraph>Feels well.</paragraph>")))
    assert record.subject == Subject(("Orla Wilson",), datetime.date(1961, 5, 2), Sex.FEMALE, ("MR-4471",))
    assert record.date == datetime.date(2024, 3, 5)
    assert record.pages[0].text.split("\n")[-3:] == [
        "Fish oil | Active",
        "Medication: warfarin; 5 mg daily; past",
        "Feels well.",
    ]


def test_ccda_allergies_family_and_results():
    allergy = """<observation><participant><participantRole><playingEntity><code><originalText><reference value="#a"/>
        </originalText></code></playingEntity></participantRole></participant>
        <entryRelationship typeCode="MFST"><observation><value displayName="Hives"/></observation></entryRelationship>
        </observation>"""
    none_known = '<observation negationInd="true"><value displayName="Allergy to substance"/></observation>'
    father = '<subject><relatedSubject><code displayName="Father"/></relatedSubject></subject>'
    result = """<organizer><effectiveTime value="20240201"/><component><observation><code displayName="Potassium"/>
        <value value="5.6" unit="mmol/L"/><interpretationCode code="H"/><referenceRange><observationRange>
        <text>3.5-5.1</text></observationRange></referenceRange></observation></component></organizer>"""
    body = section("48765-2", allergy, none_known, narrative='<list><item ID="a">Codeine</item></list>')
    body += section("10157-6", f"<organizer>{father}<component>{problem('Stroke')}</component></organizer>")
    codeine, no_other, stroke, potassium = claims(document("a.xml", ccda(body + section("30954-2", result))))
    assert (codeine.attribute, codeine.value, codeine.detail) == ("allergy", "Codeine", "Hives")
    assert (no_other.status, stroke.status, stroke.detail) == ("absent", "family", "father")
    assert potassium.measurement == Measurement(5.6, "mmol/L", "", 3.5, 5.1, Flag.HIGH)
    assert potassium.date == datetime.date(2024, 2, 1)


def test_ccda_that_wraps_a_pdf():
    encoded = base64.b64encode(files.pdf("Allergy: latex")).decode()
    record, letter = read(
        "a.xml",
        ccda(f'<nonXMLBody><text mediaType="application/pdf" representation="B64">{encoded}</text></nonXMLBody>'),
    )
    assert (letter.pages[0].text, letter.subject, letter.group) == ("Allergy: latex", record.subject, record.group)


def sample(kind, value, unit, day="2024-03-05", device="Watch"):
    return f"""<Record type="HKQuantityTypeIdentifier{kind}" sourceName="{device}" unit="{unit}" value="{value}"
        startDate="{day} 08:00:00 +0000"/>"""


def export(*records):
    return f"""<?xml version="1.0"?><!DOCTYPE HealthData [<!ATTLIST broken>]><HealthData locale="en_GB">
        <Me HKCharacteristicTypeIdentifierDateOfBirth="1961-05-02"/>{"".join(records)}</HealthData>"""


def test_apple_health_by_day():
    pressure = sample("BloodPressureSystolic", 128, "mmHg") + sample("BloodPressureDiastolic", 82, "mmHg")
    records = export(
        *(pressure, f"<Correlation>{pressure}</Correlation>", '<WorkoutStatistics startDate="a" startDate="b"/>'),
        *(
            sample("HeartRate", 60, "count/min"),
            sample("HeartRate", 80, "count/min"),
            sample("OxygenSaturation", 0.97, "%"),
        ),
        *(
            sample("StepCount", 300, "count"),
            sample("StepCount", 200, "count"),
            sample("StepCount", 450, "count", device="Phone"),
        ),
    )
    assert lines("export.xml", records)[1:] == [
        *("Date of birth: 1961-05-02", "Blood pressure: 128/82 mmHg; 2024-03-05"),
        "Result: Heart rate; 70 /min (daily mean); 2024-03-05",
        "Result: Oxygen saturation; 97 %; 2024-03-05",
        "Result: Daily steps; 500 steps; 2024-03-05",
    ]


def test_apple_health_entries_are_bounded_in_number():
    days = [datetime.date(2024, 3, 5) - datetime.timedelta(back) for back in range(6000)]
    found = claims(document("export.xml", export(*(sample("BodyMass", 70, "kg", day) for day in days))))
    assert len(found) == limits.SUMMARY_DAYS + limits.SUMMARY_MONTHS
    assert found[-1].date == days[0]


def test_apple_health_in_its_zip_is_exempt_from_the_archive_limit(monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 10)
    packed = files.archive({"x/export.xml": export(sample("BodyMass", 70, "kg")), "x/export_cda.xml": ccda("")})
    record, repeat = read("export.zip", packed)
    assert (claims(record)[0].detail, repeat.pages) == ("70 kg", ())


def test_apple_health_cut_short_gives_what_it_has_and_says_so():
    record, rest = read("export.xml", export(sample("BodyMass", 70, "kg"), sample("Height", 170, "cm"))[:-90])
    assert [claim.value for claim in claims(record)] == ["Body weight"]
    assert "cut short" in rest.reason


def test_blue_button():
    sections = {
        "MYMEDICARE.GOV PERSONAL HEALTH INFORMATION": "04/03/2024 5:10 AM",
        "Demographic": "Name: ORLA WILSON\nDate of Birth: 05/02/1961",
        "Conditions": "Condition Name: Gout\nMedical Condition End Date: 02/01/2020\nCondition Name: Migraine",
        "Self Reported Allergies": "Allergy Name: Latex\nReaction: Rash",
        "Family Medical History": "Family Member: Sister\nType: Condition\nDescription: Stroke",
        "Preventive Services": "Description: GLAUCOMA",
        "Claim Lines for Claim Number: 7": "Claim Service Date: 11/07/2023\nDrug Name: WARFARIN",
    }
    rule = "-" * 32
    record = document(
        "a.txt", "".join(f"{rule}\r\n{title}\r\n\r\n{rule}\r\n{body}\r\n" for title, body in sections.items())
    )
    assert (record.subject.names, record.subject.birth_date) == (("ORLA WILSON",), datetime.date(1961, 5, 2))
    assert statuses(record) == {
        ("condition", "Gout"): "past",
        ("condition", "Migraine"): "current",
        ("allergy", "Latex"): "current",
        ("condition", "Stroke"): "family",
        ("medication", "WARFARIN"): "current",
    }
    assert (record.date, claims(record)[-1].date) == (datetime.date(2024, 4, 3), datetime.date(2023, 11, 7))
    assert not any("GLAUCOMA" in page.text for page in record.pages)
