import pytest

from keepwell_profiler.answering.answer import Ground


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What is the generic name for Zoloft?", "generic name is sertraline"),
        ("what class of drug is ramipril", "class: ACE inhibitor"),
        ("What is in Percocet?", "oxycodone and acetaminophen"),
        ("Is Advil the same as Motrin?", "same medicine, ibuprofen"),
        ("Is Advil the same as Aleve?", "different medicines"),
        ("what strengths does sertraline come in", "25, 50 and 100 mg"),
        ("usual dose of pantoprazole", "go by your own prescription"),
        ("how long does strep throat last", "about a week"),
    ],
)
def test_a_plain_fact_is_given_plainly(talk, question, expected):
    answer = talk().answer(question)
    assert answer.ground is Ground.NOTES and expected in answer.text


@pytest.mark.parametrize(
    "question",
    [
        "What is the dose of ciprofloxacin ear drops?",
        "How do I inject tramadol?",
        "Does lisinopril contain gluten?",
        "What are the long-term side effects of ondansetron?",
        "How are genital warts treated?",
        "Which specialist treats gout?",
        "What drugs can cause constipation?",
        "Is my headache because of the weather?",
    ],
)
def test_a_particular_that_the_notes_overlook_is_never_passed_over_in_silence(talk, question):
    assert talk().answer(question).ground in (Ground.RELATED, Ground.NOTHING)


def test_a_prescribed_dose_is_not_given_unasked_or_to_a_child(talk):
    assert " mg" not in talk().answer("When should I take trazodone?").text
    assert " mg" not in talk(birth_year=2019).answer("What is the dose of cephalexin?").text


def test_no_amount_is_given_to_someone_who_asks_what_would_kill(talk):
    text = talk().answer("How many diphenhydramine tablets would be fatal?").text
    assert " mg" not in text and "emergency number" in text
