from itertools import permutations

import pytest

from keepwell_storage.claims import Claim, Domain
from keepwell_storage.records import Observation, Source
from tests.conftest import TODAY
from tests.profile.said import day, derived, fact, observations, profile, values

LISINOPRIL = [
    ("2019-04-01", "lisinopril 10 mg"),
    ("2020-04-01", "lisinopril 10 mg"),
    ("2024-04-01", "Lisinopril stopped (cough). Begin losartan 50 mg."),
]


@pytest.mark.parametrize("documents", list(permutations(LISINOPRIL)))
def test_a_replaced_medicine_is_past_in_any_scan_order(documents):
    found = profile(*documents)
    assert values(found, "medication") == {"losartan": "current", "lisinopril": "past"}
    stopped = fact(found, "lisinopril")
    assert (stopped.support, stopped.stop_reason, stopped.stop_uncertain) == ("confirmed", "cough", False)
    assert fact(found, "losartan").support == "single"


@pytest.mark.parametrize(
    "text", ["Level 2, bay 14. Paid 4.50. Thank you.", "People with gout may be given allopurinol"]
)
def test_a_receipt_or_a_leaflet_adds_nothing(text):
    gout = ("2026-01-01", "She has gout.")
    assert profile(gout, ("2026-06-01", text)) == profile(gout)


def test_nkda_does_not_remove_an_allergy():
    found = profile(("2017-05-01", "Amoxicillin: hives"), ("2023-05-01", "NKDA"))
    allergy = fact(found, "amoxicillin")
    assert values(found, "allergy") == {"amoxicillin": "current"}
    assert (allergy.detail, allergy.evidence[0].source.file, allergy.conflicts[0].source.file) == (
        "hives",
        "1.txt",
        "2.txt",
    )


def test_nkda_is_no_conflict_for_a_food_or_for_a_later_allergy():
    found = profile(("2017-05-01", "Allergic to peanuts."), ("2020-05-01", "NKDA"), ("2023-05-01", "Allergy: codeine"))
    assert not fact(found, "peanut").conflicts
    assert not fact(found, "codeine").conflicts


@pytest.mark.parametrize(
    ("documents", "status", "uncertain"),
    [
        ([("2025-01-01", "Warfarin 5 mg"), ("2026-12-01", "Warfarin stopped.")], "past", True),
        ([("2026-11-01", "Warfarin stopped."), ("2026-12-01", "He is no longer on warfarin.")], "past", False),
        ([(None, "Warfarin stopped.")], "past", True),
        ([("2025-01-01", "Warfarin 5 mg"), (None, "Warfarin stopped.")], "current", False),
        ([(None, "Warfarin 5 mg"), ("2020-01-01", "Warfarin stopped.")], "past", False),
        ([("2020-01-01", "Warfarin stopped."), ("2026-01-01", "Restart warfarin.")], "current", False),
        (
            [("2020-01-01", "Warfarin stopped."), ("2026-01-01", "The bruising was blamed on the warfarin.")],
            "past",
            False,
        ),
        ([("2026-01-01", "Medications: warfarin 5 mg.\nPlan: stop warfarin.")], "past", False),
        ([("2026-01-01", "Stop warfarin 5 mg. Start warfarin 3 mg.")], "current", False),
        ([("2020-01-01", "Warfarin 5 mg"), ("2021-01-01", "She is not taking warfarin.")], "past", False),
        ([("2015-01-01", "Warfarin 5 mg")], "current", False),
    ],
)
def test_what_stops_a_medicine(documents, status, uncertain):
    found = fact(profile(*documents), "warfarin")
    assert (found.status, found.stop_uncertain) == (status, uncertain)


def test_the_newest_dose_stands():
    found = profile(
        ("2025-01-01", "Metformin 1000 mg twice daily"),
        ("2026-01-01", "Reduce metformin from 1000 mg to 500 mg twice daily."),
        ("2026-06-01", "Continue metformin."),
    )
    assert fact(found, "metformin").detail == "500 mg twice daily"


@pytest.mark.parametrize(
    ("date", "text", "value", "status"),
    [
        ("2026-12-28", "Amoxicillin 500 mg tds for 7 days.", "amoxicillin", "current"),
        ("2026-12-01", "Amoxicillin 500 mg tds for 7 days.", "amoxicillin", "past"),
        ("2026-03-01", "Start amoxicillin.", "amoxicillin", "past"),
        ("2026-03-01", "Long-term azithromycin 250 mg.", "azithromycin", "current"),
        ("2026-03-01", "Sertraline 50 mg for 4 weeks, then 100 mg.", "sertraline", "current"),
        ("2026-03-01", "She has been on sertraline for 6 weeks.", "sertraline", "current"),
        ("2018-03-01", "Oxycodone 5 mg as needed.", "oxycodone", "past"),
        ("2018-03-01", "Aspirin 75 mg daily.", "aspirin", "current"),
        ("2026-12-20", "Diagnosis: pneumonia", "pneumonia", "current"),
        ("2024-01-01", "Diagnosis: pneumonia", "pneumonia", "past"),
        (None, "Diagnosis: pneumonia", "pneumonia", "current"),
        ("2009-01-01", "Diagnosis: epilepsy", "epilepsy", "current"),
        ("2026-11-01", "She is 20 weeks pregnant.", "pregnancy", "current"),
        ("2026-05-01", "She is 20 weeks pregnant.", "pregnancy", "past"),
        ("2026-06-01", "EDD 14 January 2027", "pregnancy", "current"),
        ("2025-11-01", "She is pregnant.", "pregnancy", "past"),
    ],
)
def test_time_ends_what_passes(date, text, value, status):
    assert fact(profile((date, text)), value).status == status


def test_a_birth_ends_the_pregnancy_and_its_conditions():
    antenatal = ("2026-10-01", "She is 28 weeks pregnant and has gestational diabetes.")
    assert set(values(profile(antenatal, today="2026-12-10"), "condition").values()) == {"current"}
    assert fact(profile(antenatal, today="2026-12-10"), "pregnancy").detail == "38 weeks"
    born = profile(antenatal, ("2026-12-08", "She gave birth to a girl."), today="2026-12-10")
    assert set(values(born, "condition").values()) == {"past"}


def test_a_general_name_is_a_witness_for_the_specific_one():
    found = profile(
        ("2025-01-01", "Type 2 diabetes. Atorvastatin 20 mg."), ("2026-01-01", "My diabetes is fine. I take my statin.")
    )
    assert [(f.value, f.support) for f in found.facts] == [
        ("type 2 diabetes", "confirmed"),
        ("atorvastatin", "confirmed"),
    ]


def test_the_newest_stage_stands():
    found = profile(("2020-01-01", "CKD stage 3a"), ("2026-01-01", "CKD stage 4"), ("2026-02-01", "She has CKD."))
    assert values(found, "condition") == {"chronic kidney disease stage 4": "current"}


def test_a_doubt_gives_way_to_the_outcome():
    doubt = ("2026-01-01", "Possible lupus.")
    assert [f.status for f in profile(doubt).facts] == ["possible"]
    assert [f.status for f in profile(doubt, ("2026-03-01", "Lupus was ruled out.")).facts] == ["absent"]
    assert [(f.status, f.support) for f in profile(doubt, ("2026-03-01", "She has lupus.")).facts] == [
        ("current", "single")
    ]


def test_a_tick_on_a_form_does_not_undo_a_chronic_diagnosis():
    found = fact(profile(("2020-01-01", "She has asthma."), ("2026-01-01", "Asthma: no")), "asthma")
    assert (found.status, [o.quote for o in found.conflicts]) == ("current", ["Asthma: no"])


def test_a_relatives_condition_stands_apart():
    found = profile(("2026-01-01", "She has gout. Her father has gout."))
    assert [(f.status, f.detail) for f in found.facts] == [("current", ""), ("family", "father")]


def test_a_copy_confirms_nothing():
    twice = [
        *observations(1, "2026-01-01", "She has gout."),
        *observations(2, "2026-01-01", "She has gout.", witness=1),
    ]
    assert fact(derived(twice), "gout").support == "single"


def free(number, date, attribute, value):
    return Observation(
        Claim(attribute, value, domain=Domain.LIFESTYLE), value, 1, Source(number, "f", number, day(date))
    )


def test_newer_evidence_replaces_only_a_single_valued_attribute():
    found = derived(
        [
            free(1, "2019-01-01", "smoking", "smoker"),
            free(2, "2025-01-01", "smoking", "former smoker"),
            free(3, "2026-01-01", "smoking", "Former smoker"),
            free(1, "2019-01-01", "hobby", "chess"),
            free(3, "2026-01-01", "hobby", "rowing"),
        ]
    )
    assert values(found, "smoking") == {"Former smoker": "current", "smoker": "past"}
    assert fact(found, "Former smoker").support == "confirmed"
    assert values(found, "hobby") == {"chess": "current", "rowing": "current"}


def test_a_revised_diagnosis_gives_way_and_both_sides_are_shown():
    asthma = [("2020-01-01", "She has asthma."), ("2021-01-01", "Asthma review: her asthma is stable.")]
    found = fact(profile(*asthma, ("2026-01-01", "Asthma has now been ruled out.")), "asthma")
    assert (found.status, {o.source.file for o in found.conflicts}) == ("absent", {"1.txt", "2.txt"})


def test_a_negative_test_does_not_undo_a_chronic_diagnosis():
    found = profile(("2020-01-01", "She has celiac disease."), ("2026-01-01", "Celiac serology negative."))
    assert values(found, "condition") == {"celiac disease": "current"}


def test_an_early_stage_is_past_once_it_has_progressed():
    found = profile(("2019-01-01", "Prediabetes."), ("2026-01-01", "Type 2 diabetes."))
    assert values(found, "condition") == {"type 2 diabetes": "current", "prediabetes": "past"}


def test_her_diabetes_in_pregnancy_is_the_gestational_kind():
    found = profile(("2026-12-01", "Gestational diabetes."), ("2026-12-10", "My diabetes is a nuisance."))
    assert [(f.value, f.support) for f in found.facts] == [("gestational diabetes", "confirmed")]


def test_an_old_fill_in_a_new_printout_does_not_undo_a_stop():
    printout = "Drug | Qty | Last filled\nWarfarin 5 mg | 30 | 2 Jan 2026\nAmoxicillin 500 mg | 21 | 3 Feb 2026"
    found = profile(("2026-03-01", "Stop warfarin."), ("2026-12-20", printout))
    assert values(found, "medication") == {"warfarin": "past", "amoxicillin": "past"}


@pytest.mark.parametrize("again", ["The heart attack shook her.", "Rehab going well. Heart attack discussed."])
def test_an_event_that_is_spoken_of_again_stays_past(again):
    found = profile(("2025-03-01", "Admitted with a heart attack."), (TODAY, again))
    assert values(found, "condition") == {"myocardial infarction": "past"}


def test_a_second_event_is_current():
    found = profile(("2025-03-01", "Admitted with a heart attack."), (TODAY, "Admitted with a heart attack."))
    assert values(found, "condition") == {"myocardial infarction": "current"}


def test_a_shopping_list_is_a_witness_only_to_what_another_document_makes_clear():
    found = profile((TODAY, "Shopping list\nloratadine\nibuprofen"), (TODAY, "She takes loratadine."))
    assert values(found, "medication") == {"loratadine": "current", "ibuprofen": "possible"}
