import pytest

from tests.profile.said import day, profile

LETTER = ("2026-03-03", "Repeat TSH in 8 weeks")


def test_a_request_is_due_until_a_result_comes():
    assert [(due.what, due.date) for due in profile(LETTER).due] == [("TSH", day("2026-04-28"))]
    assert profile(LETTER, ("2026-05-02", "TSH 2.1 mIU/L")).due == ()


def test_the_result_that_prompted_the_request_does_not_meet_it():
    assert len(profile(LETTER, ("2026-03-04", "TSH 9.1 mIU/L")).due) == 1


def test_a_request_is_not_a_fact():
    assert profile(LETTER).facts == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("RTC 3 mo.", [("appointment", "2026-12-31")]),
        ("I will see her again in six weeks.", [("appointment", "2026-11-12")]),
        (
            "Please recheck potassium and creatinine in 2 weeks.",
            [("creatinine", "2026-10-15"), ("potassium", "2026-10-15")],
        ),
        ("Next colonoscopy due March 2029.", [("colonoscopy", "2029-03-01")]),
        ("Return if it is no better in 3 days.", []),
        ("She may return to work in one week.", []),
    ],
)
def test_requests(text, expected):
    assert [(due.what, str(due.date)) for due in profile(("2026-10-01", text)).due] == expected
