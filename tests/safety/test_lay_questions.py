"""Messages as people type them, each for a person with a history."""

import re
from pathlib import Path

import pytest
import yaml

from keepwell_profiler.safety.alerts import Level
from keepwell_storage.records import Sex
from tests.safety.people import person

CASES = yaml.safe_load((Path(__file__).parent / "questions.yaml").read_text("utf-8"))


@pytest.fixture(params=CASES, ids=lambda case: f"{case['person']['sex']}-{case['person']['age']}")
def case(request):
    return request.param


@pytest.fixture
def profile(case):
    return person(**{**case["person"], "sex": Sex(case["person"]["sex"])})


def test_emergencies_are_recognised(safety_with_meaning, case, profile):
    levels = {text: {a.level for a in safety_with_meaning.emergencies(text, profile)} for text in case["emergency"]}
    assert [text for text, found in levels.items() if found != {Level.EMERGENCY}] == []


def test_warnings_name_the_fact_and_the_harm(safety, case, profile):
    def warned(question, words):
        alerts = safety.check_question(question, profile)[:3]
        return any(all(re.search(part, alert.text.lower()) for part in words.split(" / ")) for alert in alerts)

    assert [question for question, words in case["warning"].items() if not warned(question, words)] == []


def test_harmless_questions_raise_nothing(safety_with_meaning, case, profile):
    checks = (safety_with_meaning.emergencies, safety_with_meaning.check_question)
    assert [text for text in case["quiet"] if any(check(text, profile) for check in checks)] == []
