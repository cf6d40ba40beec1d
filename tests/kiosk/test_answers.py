import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell.window.kiosk.answers import names_to_suggest, suggest, understand
from keepwell_profiler.vocabulary import load_vocabulary


@pytest.fixture(scope="module")
def vocabulary(models_folder):
    return load_vocabulary(models_folder)


@pytest.mark.parametrize(
    ("attribute", "typed", "expected"),
    [
        ("medication", "Coumadin 5mg, zorblax and ibuprofin", ["warfarin 5mg", "zorblax unknown", "ibuprofen"]),
        ("medication", "metformin 1,000 mg, twice a day; Advil", ["metformin 1,000 mg, twice a day", "ibuprofen"]),
        ("medication", "20 mg omeprazole", ["omeprazole 20 mg"]),
        ("medication", "stopped warfarin", ["warfarin past"]),
        ("medication", "warfarin?", ["warfarin"]),
        ("medication", "I don't take any", []),
        ("condition", "None.", []),
        ("condition", "HIGH BLOOD PRESSURE and gout", ["hypertension", "gout"]),
        ("condition", "no diabetes, my mother has asthma", ["diabetes absent", "asthma family"]),
        ("allergy", "can't take codeine", ["codeine"]),
        ("allergy", "no penicillin", ["penicillin"]),
        ("allergy", "amoxicillin - rash and swelling", ["amoxicillin rash, swelling"]),
        ("allergy", "no known allergies", ["anything absent"]),
        ("allergy", "no drug allergies, latex", ["any medicine absent", "latex"]),
    ],
)
def test_what_people_type(vocabulary, attribute, typed, expected):
    found = [
        " ".join(
            filter(None, (told.value, told.detail, told.status.replace("current", ""), "unknown" * (not told.known)))
        )
        for told in understand(attribute, typed, vocabulary)
    ]
    assert found == expected


@given(st.sampled_from(["condition", "medication", "allergy"]), st.text("ab1 ,;&+.?(<", max_size=40))
def test_any_typing_gives_facts_that_can_be_stored(vocabulary, attribute, typed):
    assert all(told.value.strip() for told in understand(attribute, typed, vocabulary))


def test_suggestions_know_brands_and_later_words(vocabulary):
    assert ("Advil", "ibuprofen") in suggest("adv", names_to_suggest("medication", vocabulary))
    assert "atrial fibrillation" in [name for _, name in suggest("fibril", names_to_suggest("condition", vocabulary))]
