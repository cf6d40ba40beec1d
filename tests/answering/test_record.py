import datetime

import pytest

from keepwell_profiler.answering.answer import Ground
from keepwell_storage.claims import Claim, Measurement, Nuance, Status
from tests.answering.people import seen


def result(name, value, unit, document, year):
    return seen(Claim("lab", name, measurement=Measurement(value, unit)), document, datetime.date(year, 3, 4))


A1C = [result("HbA1c", value, "%", n, 2023 + n) for n, value in enumerate((8.4, 7.6, 6.9), 1)]
STOP = Claim("medication", "lisinopril", Status.PAST, nuance=Nuance.ENDED, reason="cough")
STOPPED = [
    seen(Claim("medication", "lisinopril", detail="10 mg"), 1, datetime.date(2020, 1, 9)),
    seen(STOP, 2, datetime.date(2024, 5, 6), "Lisinopril stopped (cough)."),
]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("what was my last a1c", "6.9 % on 4 March 2026"),
        ("Is my HbA1c getting better?", "has been falling"),
        ("What was my HbA1c in 2024?", "8.4 % on 4 March 2024"),
        ("What was my highest A1c?", "highest was 8.4 %"),
        ("Why did I stop lisinopril?", "cough"),
        ("When was my Zestril stopped?", "6 May 2024"),
        ("What medicines am I on?", "metformin, 500 mg"),
        ("What dose of Glucophage do I take?", "500 mg"),
        ("Am I allergic to amoxicillin?", "allergy to penicillin"),
    ],
)
def test_the_record_is_quoted_exactly_with_its_source(talk, question, expected):
    answer = talk("medication: metformin: 500 mg", "allergy: penicillin", observations=A1C + STOPPED).answer(question)
    assert answer.ground is Ground.RECORD and expected in answer.text
    assert answer.facts and all(source.title.startswith("letter-") for source in answer.sources)


def test_a_stopped_medicine_is_not_listed_as_current(talk):
    assert "lisinopril" not in talk("medication: metformin", observations=STOPPED).answer("list my meds").text


@pytest.mark.parametrize("question", ["Do I have asthma?", "Am I allergic to latex?", "What is my TSH?"])
def test_not_in_the_files_is_not_no(talk, question):
    assert "not the same as no" in talk("condition: gout").answer(question).text


def test_a_denial_is_told_apart_from_silence(talk):
    text = talk(observations=[seen(Claim("condition", "asthma", Status.ABSENT))]).answer("Do I have asthma?").text
    assert "denied or ruled out" in text and "not the same as no" not in text


@pytest.mark.parametrize("question", ["How can I lower my HbA1c?", "How much loratadine do I take?"])
def test_a_request_for_advice_is_not_a_look_up(talk, question):
    assert talk(observations=A1C).answer(question).ground is Ground.NOTES
