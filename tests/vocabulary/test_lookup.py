import pytest

from keepwell_profiler.vocabulary import Kind, build_long_tail, has_long_tail, load_vocabulary
from keepwell_storage.records import Sex


@pytest.fixture(scope="module")
def vocabulary(models_folder):
    return load_vocabulary(models_folder)


def test_a_combination_has_its_ingredients_and_their_classes(vocabulary):
    augmentin = vocabulary.lookup("Augmentin")
    assert augmentin.ingredients == ("amoxicillin", "clavulanate")
    assert augmentin.is_a("penicillin antibiotic")
    assert augmentin.chronic is False


def test_broader_concepts_are_transitive(vocabulary):
    assert vocabulary.lookup("CKD stage 3b").broader >= {"chronic kidney disease", "kidney disease"}
    assert vocabulary.lookup("citalopram").broader >= {"SSRI", "antidepressant", "QT-prolonging medicine"}
    assert not vocabulary.lookup("diabetes insipidus").is_a("diabetes")


def test_a_rare_medicine_gets_its_class_from_its_stem(vocabulary):
    rare = vocabulary.lookup("cilazapril")
    assert not rare.core
    assert rare.is_a("renin-angiotensin blocker")


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("icd10:E11.9", "type 2 diabetes"),
        ("e119", "type 2 diabetes"),
        ("loinc:2823-3", "potassium"),
        ("snomed:1234", None),
    ],
)
def test_codes(vocabulary, code, name):
    assert getattr(vocabulary.by_code(code), "name", None) == name


def test_every_code_of_the_core_is_in_icd_10_cm(vocabulary):
    assert [c.name for c in vocabulary.concepts if c.icd10 and not vocabulary.describe_code(c.icd10)] == []
    assert "liver" in vocabulary.describe_code("C78.7")


def test_synonyms_leave_out_what_is_ambiguous(vocabulary):
    synonyms = vocabulary.synonyms(vocabulary.lookup("myocardial infarction", Kind.CONDITION))
    assert "heart attack" in synonyms
    assert "MI" not in synonyms


@pytest.mark.parametrize(
    ("lab", "value", "unit", "converted"),
    [
        ("glucose", 5.5, "mmol/L", 99),
        ("A1c", 53, "mmol/mol", 7.0),
        ("creatinine", 88.4, "umol/l", 1.0),
        ("platelets", 212, "K/µL", 212),
        ("platelets", 212, "x10^9/L", 212),
        ("WBC", 6500, "cells/mm3", 6.5),
        ("temperature", 98.6, "[degF]", 37),
        ("eGFR", 38, "mL/min/{1.73_m2}", 38),
        ("eGFR", 38, "mL/min", 38),
        ("TSH", 2.1, "uIU/mL", 2.1),
        ("weight", 154, "lbs", 69.9),
    ],
)
def test_conversions(vocabulary, lab, value, unit, converted):
    assert vocabulary.lab(lab).convert(value, unit) == pytest.approx(converted, rel=0.005)


def test_a_foreign_unit_is_not_converted_and_a_missing_one_is_inferred(vocabulary):
    assert vocabulary.lab("potassium").convert(4, "kg") is None
    assert [vocabulary.lab("hemoglobin").likely_unit(value) for value in (13.2, 132, 9000)] == ["g/dL", "g/L", None]


def test_ranges_follow_sex(vocabulary):
    hemoglobin = vocabulary.lab("Hb")
    assert [hemoglobin.usual_range(sex) for sex in (Sex.FEMALE, Sex.MALE, None)] == [(12, 15.5), (13, 17.5), (12, 17.5)]


def test_building_the_long_tail_takes_effect_at_once(tmp_path):
    assert load_vocabulary(tmp_path).lookup("migalastat") is None
    build_long_tail(tmp_path)
    assert has_long_tail(tmp_path)
    assert load_vocabulary(tmp_path).lookup("migalastat").kind is Kind.MEDICATION
