import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library import graph
from keepwell_profiler.library.articles import Reader


def titles(library, query, reader=None):
    return [hit.article.title for hit in library.search(query, reader).hits]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("NSTEMI", "Heart Attack"),
        ("H.T.N.", "High Blood Pressure"),
        ("myocardial infarction", "Heart Attack"),
        ("nephrosclerosis", "Kidney Diseases"),
        ("there is a buzz in my ear all day", "Tinnitus"),
        ("toe fire", "Gout"),
        ("I21.4", "Heart Attack"),
        ("e119", "Diabetes Type 2"),
        ("E11.319", "Diabetic Eye Problems"),
        ("type II diabetes", "Diabetes Type 2"),
        ("newmonia", "Pneumonia"),
        ("prostrate cancer", "Prostate Cancer"),
        ("MFS", "Marfan syndrome"),
    ],
)
def test_finds_the_article_by_another_name(library, query, title):
    assert titles(library, query)[0] == title


def test_a_correction_is_reported(library):
    assert library.search("tinitus").corrected == "tinnitus"
    assert library.search("tinnitus").corrected == ""


@pytest.mark.parametrize(("query", "opposite"), [("hydralazine", "hydroxyzine"), ("hyperthyroidsm", "hypothyroidism")])
def test_spelling_never_swaps_in_a_look_alike(library, query, opposite):
    assert opposite not in library.search(query).corrected


@pytest.mark.parametrize("query", ["", " ?! ", "mortgage rates", "qqzzxv"])
def test_an_unrelated_query_finds_nothing(library, query):
    assert titles(library, query) == []


def test_a_lay_reader_gets_expert_writing_only_by_name(library):
    query, expert = "placebo-controlled trials nausea", "Metformin (Sweetless): prescribing information"
    assert expert in titles(library, query, Reader.CLINICIAN)
    assert expert not in titles(library, query, Reader.LAY)
    assert titles(library, "metformin", Reader.LAY)[:2] == ["Metformin (Sweetless): patient leaflet", expert]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Why do people get gout?", "uric acid"),
        ("How do I get rid of gout?", "calm a flare"),
        ("What are the side effects of Glucophage?", "diarrhea"),
        ("How much metformin should I take?", "500 mg"),
        ("Does metformin go in the fridge?", "dry place"),
    ],
)
def test_the_question_picks_the_section(library, question, words):
    best = library.passages(question)[0]
    assert words in best.text
    assert best.citation.url.startswith("https://")


@pytest.mark.parametrize("medicine", ["hydralazine", "naloxone", "warfarin"])
def test_no_other_medicines_label_answers(library, medicine):
    assert library.passages(f"What is the dose of {medicine}?") == []


def test_no_other_conditions_article_answers(library):
    assert {excerpt.article.title for excerpt in library.passages("Is pneumonia contagious?")} == {"Pneumonia"}


SYNTAX = ['"', "gout", "*", "NEAR(", "OR", "-", ":", "^", "I10", "a", "ß"]


@given(st.one_of(st.text(max_size=30), st.lists(st.sampled_from(SYNTAX)).map(" ".join)))
def test_any_text_is_only_text(library, text):
    scores = [hit.score for hit in library.search(text).hits]
    assert scores == sorted(scores, reverse=True)
    assert all(0 < excerpt.relevance <= 1 for excerpt in library.passages(text))


def test_an_endless_query_is_refused(library):
    with pytest.raises(KeepwellError, match="at most"):
        library.search("gout " * 5000)


def test_a_code_leads_to_its_narrowest_subject_first():
    assert graph.coded_subjects("I48.91") == ["atrial fibrillation", "arrhythmia", "heart diseases"]
