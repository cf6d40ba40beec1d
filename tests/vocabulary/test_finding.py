import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.vocabulary import Kind, load_vocabulary


@pytest.fixture(scope="module")
def vocabulary(models_folder):
    return load_vocabulary(models_folder)


def sure(vocabulary, text):
    return [match.concept.name for match in vocabulary.find(text) if not match.needs_context]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Coumadin for AFib", ["warfarin", "atrial fibrillation"]),
        ("PARACETAMOL and salbutamol", ["acetaminophen", "albuterol"]),
        ("iron-deficiency anaemia, coeliac disease", ["iron deficiency anemia", "celiac disease"]),
        ("Diabetes mellitus, type 2", ["type 2 diabetes"]),
        ("CKD (stage 3b), CKD3a", ["chronic kidney disease stage 3b", "chronic kidney disease stage 3a"]),
        ("Crohn’s, crohns disease, Crohn disease", ["Crohn's disease"] * 3),
        ("Sjogren's and Ménière's disease", ["Sjögren's syndrome", "Meniere's disease"]),
        ("losartan potassium 50 mg", ["losartan"]),
        ("metformin500mg", ["metformin"]),
        ("HCTZ/lisinopril", ["hydrochlorothiazide", "lisinopril"]),
        ("lisinopril-HCTZ", ["lisinopril/hydrochlorothiazide"]),
        ("Voltaren gel", ["diclofenac gel"]),
        ("fentanyl patch", ["fentanyl"]),
        ("twin pregnancy", ["pregnancy"]),
        ("atrial\nfibrillation", ["atrial fibrillation"]),
        ("Site: chest, pain: none", ["pain"]),
        ("Fabry disease on migalastat", ["fabry disease", "migalastat"]),
    ],
)
def test_terms_are_found_however_they_are_written(vocabulary, text, names):
    assert sure(vocabulary, text) == names


@pytest.mark.parametrize(
    ("slip", "name"),
    [
        ("ibuprofin", "ibuprofen"),
        ("asprin", "aspirin"),
        ("warfrin", "warfarin"),
        ("amitryptiline", "amitriptyline"),
        ("trazadone", "trazodone"),
        ("tylenal", "acetaminophen"),
        ("rnetformin", "metformin"),
        ("metf0rmin", "metformin"),
        ("Iisinopril", "lisinopril"),
        ("atrial fibrilation", "atrial fibrillation"),
    ],
)
def test_a_slip_is_mended_and_marked(vocabulary, slip, name):
    assert [(match.concept.name, match.misspelt) for match in vocabulary.find(slip)] == [(name, True)]


@pytest.mark.parametrize(
    "name",
    ["hydralazine", "hydroxyzine", "clonidine", "clozapine", "prednisone", "prednisolone", "quinine", "quinidine"],
)
def test_a_look_alike_stays_itself(vocabulary, name):
    assert sure(vocabulary, name) == [name]


def test_a_slip_midway_between_two_medicines_is_neither(vocabulary):
    assert sure(vocabulary, "quinidne") == []
    assert sure(vocabulary, "quinnine, hydroxazine") == ["quinine", "hydroxyzine"]


@pytest.mark.parametrize(
    "text",
    [
        "Mr Parkinson, Ms Wilson, Dr Bell and Tia Graves met Gord, Allegra and Yasmin.",
        "All of us are well versed in plan B, as the alt text and hearing aids ad said.",
        "Lipton tea, a pile of files, the roof shingle, warfare and a station.",
        "Order MI12345 and ref 4TB9.",
    ],
)
def test_names_codes_and_everyday_words_are_not_medical(vocabulary, text):
    assert set(sure(vocabulary, text)) <= {"hearing aid"}


def test_an_ambiguous_abbreviation_needs_its_case_and_context(vocabulary):
    assert [(m.concept.name, m.needs_context) for m in vocabulary.find("MS, ms, Ms")] == [("multiple sclerosis", True)]
    assert sure(vocabulary, "copd, uti") == ["chronic obstructive pulmonary disease", "urinary tract infection"]


def test_a_span_with_two_meanings_gives_both(vocabulary):
    assert {match.concept.kind for match in vocabulary.find("potassium")} == {Kind.LAB, Kind.MEDICATION}


def test_the_core_works_before_set_up(tmp_path):
    assert sure(load_vocabulary(tmp_path), "Advil, ibuprofin, migalastat") == ["ibuprofen"]
    assert list(tmp_path.iterdir()) == []


@given(
    st.lists(
        st.sampled_from(["type 2", "diabetes", "İ", "ß", "-", ", ", "\n", " ", "Advil", "K"]) | st.text(max_size=6)
    )
)
def test_matches_are_in_order_and_never_overlap(vocabulary, parts):
    text = "".join(parts)
    edges = [edge for span in dict.fromkeys((m.start, m.end) for m in vocabulary.find(text)) for edge in span]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@given(st.text(max_size=40))
def test_what_comes_before_does_not_move_a_match(vocabulary, before):
    text = f"{before}. Takes Eliquis."
    last = vocabulary.find(text)[-1]
    assert (text[last.start : last.end], last.concept.name) == ("Eliquis", "apixaban")
