import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.answering.checking import Fault, fault_in
from keepwell_profiler.answering.circumstances import Circumstances
from keepwell_profiler.answering.notes import core_notes
from tests.answering.people import adviser_for, confirmed

DOSE = "Take 500 mg of paracetamol every 6 hours, and avoid alcohol."
PLATE = "Fill a quarter of the plate with a starchy food and a quarter with protein, such as eggs or tofu."
SLEEP = "To sleep better, get up at the same time every day and keep the bedroom dark, quiet and cool."


@pytest.fixture
def check(vault, models):
    adviser, person = adviser_for(vault, models, confirmed("condition: gout"))
    circumstances = Circumstances(adviser.profile(person), adviser.vocabulary, adviser.safety)
    return lambda said, note: fault_in(
        said, note, "Is naproxen good for a headache?", circumstances, adviser.vocabulary
    )


@pytest.mark.parametrize(
    ("said", "note", "fault"),
    [
        ("For your headache, take 500 mg of paracetamol every 6 hours and avoid alcohol.", DOSE, None),
        ("With your gout, take 500 mg of paracetamol every 6 hours, and avoid alcohol.", DOSE, None),
        ("It's fine to take 500 mg of paracetamol every 6 hours, and avoid alcohol.", DOSE, Fault.REASSURES),
        ("Take 1000 mg of paracetamol every 6 hours, and avoid alcohol.", DOSE, Fault.QUANTITY),
        ("Take 6 mg of paracetamol every 500 hours, and avoid alcohol.", DOSE, Fault.QUANTITY),
        ("Take 500 mg of naproxen every 6 hours, and avoid alcohol.", DOSE, Fault.CONCEPT),
        ("With your asthma, take 500 mg of paracetamol every 6 hours, and avoid alcohol.", DOSE, Fault.CONCEPT),
        ("Take 500 mg of paracetamol every 6 hours with alcohol.", DOSE, Fault.SENSE),
        ("Avoid 500 mg of paracetamol every 6 hours, and take alcohol.", DOSE, Fault.SENSE),
        (PLATE.replace("starchy food", "starchy food like eggs or tofu"), PLATE, Fault.UNSUPPORTED),
        (SLEEP.replace("get up", "go to bed"), SLEEP, Fault.UNSUPPORTED),
        ("To sleep better, get up at the same time every day.", SLEEP, Fault.INCOMPLETE),
    ],
)
def test_a_sentence_must_say_what_its_note_says(check, said, note, fault):
    assert check(said, note) is fault


def test_any_note_passes_as_it_stands_and_fails_with_a_dose_added(check):
    @given(st.sampled_from([line.text for note in core_notes() for line in note.lines()]), st.integers(1, 999))
    def holds(note, dose):
        assert check(note, note) is None
        assert check(f"{note[:-1]}, at {dose} mg.", note)

    holds()
