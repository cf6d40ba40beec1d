import pytest

from keepwell_profiler.profile.trends import trend
from keepwell_storage.records import Person
from tests.profile.said import day, fact, profile, values


def test_units_are_converted_before_they_are_compared():
    glucose = fact(profile(("2021-06-01", "Glucose 99 mg/dL"), ("2023-06-01", "Glucose 5.5 mmol/L")), "glucose")
    assert trend(glucose.readings) == "flat"
    assert glucose.detail.startswith("5.5 mmol/L")


@pytest.mark.parametrize(("later", "expected"), [("eGFR 41", "falling"), ("eGFR 66", "rising"), ("eGFR 57", "flat")])
def test_direction(later, expected):
    assert trend(fact(profile(("2025-01-01", "eGFR 58"), ("2026-01-01", later)), "eGFR").readings) == expected


def test_one_day_gives_no_trend():
    assert trend(fact(profile(("2026-01-01", "eGFR 58"), ("2026-01-01", "eGFR 50")), "eGFR").readings) is None


def test_an_earlier_result_keeps_its_own_date():
    found = profile(("2026-02-01", "Ferritin | now 18 L | before 64 (2023-09-14) | ng/mL | 30-400"))
    ferritin = fact(found, "ferritin")
    assert ferritin.detail == "18 ng/mL (low)"
    assert [(r.date, r.measurement.value) for r in ferritin.readings] == [
        (day("2023-09-14"), 64),
        (day("2026-02-01"), 18),
    ]


def test_a_printed_range_outranks_the_usual_one():
    assert fact(profile(("2026-01-01", "Potassium 5.3 mmol/L 3.5-5.5")), "potassium").detail == "5.3 mmol/L"
    assert fact(profile(("2026-01-01", "Potassium 5.3 mmol/L")), "potassium").detail == "5.3 mmol/L (high)"


def test_adult_ranges_are_not_applied_to_a_child():
    found = profile(("2026-01-01", "Pulse 115. BP 88/54."), person=Person(1, "Leo", 2022))
    assert fact(found, "heart rate").detail == "115"
    assert values(found, "blood_pressure") == {}


def test_recent_readings_give_a_generalised_attribute():
    found = profile(("2020-01-01", "BP 118/70"), ("2026-11-01", "BP 152/94"), ("2026-12-01", "BP 148/88"))
    pressure = fact(found, "high", "blood_pressure")
    assert (pressure.support, pressure.detail) == ("confirmed", "about 150/91 mmHg")
