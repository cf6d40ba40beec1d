import pytest

from keepwell_profiler.answering.circumstances import traits
from keepwell_profiler.answering.notes import core_notes
from keepwell_profiler.answering.question import asking
from keepwell_profiler.answering.terms import says
from keepwell_profiler.safety.items import MEDICINES, Selector
from keepwell_profiler.vocabulary import load_vocabulary


@pytest.fixture(scope="module")
def vocabulary(models_folder):
    return load_vocabulary(models_folder)


def test_every_note_has_a_public_source_and_sections_that_can_be_asked_for():
    known = {section for want in asking().all for section in (*want.medicine, *want.other, *want.then)}
    for note in core_notes():
        assert note.source.url.startswith("https://"), note.title
        assert note.sections and set(note.sections) <= known, note.title


def test_there_are_notes_on_a_hundred_conditions(vocabulary):
    concepts = (vocabulary.lookup(note.about[0]) for note in core_notes() if note.about and "what" in note.sections)
    assert sum(concept is not None and concept.kind == "condition" for concept in concepts) >= 100


def test_no_note_calls_anything_safe_or_is_cut_in_mid_sentence():
    for line in (line for note in core_notes() for line in note.lines()):
        assert not says(line.text, "calls_safe"), line.text
        assert line.text.endswith(".") and not line.text[0].islower() and "|" not in line.text, line.text


def test_personal_advice_names_real_traits():
    names = {trait.name for trait in traits()}
    for note in core_notes():
        assert {*note.personal, *note.instead} <= names, note.title


def test_traits_use_the_vocabularys_own_names(vocabulary):
    names = {concept.name for concept in vocabulary.concepts} | {"age", "smoking"}
    assert [when for trait in traits() for when in trait.when if Selector.parse(when).name not in names] == []


def test_each_medicine_note_is_tied_to_the_vocabulary(vocabulary):
    firsts = (note.about[0] for note in core_notes() if note.on_medicine and note.about)
    assert [name for name in firsts if not any(vocabulary.lookup(name, kind) for kind in MEDICINES)] == []
