from dataclasses import replace
from types import SimpleNamespace

import pytest

from keepwell_profiler.corroborating.summary import Summaries, _Written
from keepwell_profiler.corroborating.summary_wording import checked
from keepwell_profiler.environment import today
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models import Completion, Finish
from keepwell_profiler.profile.facts import Fact, Profile, Support
from keepwell_profiler.vocabulary import load_vocabulary
from keepwell_storage.claims import Domain, Status


def fact(attribute, value, **changes):
    return replace(Fact(Domain.HEALTH, attribute, value, Status.CURRENT, Support.CONFIRMED), **changes)


ASTHMA, JOB, SPORT = fact("condition", "asthma"), fact("occupation", "florist"), fact("exercise", "rowing")
FACTS = (ASTHMA, JOB, SPORT, fact("medication", "warfarin"), fact("allergy", "latex"))


def writing(text):
    return SimpleNamespace(chat=SimpleNamespace(complete=lambda *_, **__: Completion(text, Finish.COMPLETE)))


@pytest.fixture
def summaries(vault, models_folder):
    return Summaries(vault, load_vocabulary(models_folder))


@pytest.fixture
def profile(vault):
    return Profile(vault.people.add("Orla Wilson"), today(), FACTS)


def test_with_no_model_the_rules_word_only_what_is_confirmed_current_and_shown(summaries, profile):
    left_out = (
        fact("condition", "gout", support=Support.SINGLE),
        fact("condition", "depression", hidden=True),
        fact("medication", "aspirin", status=Status.PAST),
    )
    summary = summaries.add_to(replace(profile, facts=FACTS + left_out)).summary
    assert summary == "Has asthma. Takes warfarin. Is allergic to latex. Work: florist. Exercise: rowing."


@pytest.mark.parametrize(
    "sentence",
    [
        "Has severe asthma.",
        "Does not have asthma.",
        "Has asthma and diabetes.",
        "Works as a rowing.",
        "Is a florist and asthma.",
        "Has asthma for 3 years.",
        "Is a happy person.",
        "Has {a}.",
    ],
)
def test_a_sentence_that_says_more_or_other_than_the_facts_fails(sentence):
    assert checked(sentence, {"a": ASTHMA, "b": JOB, "c": SPORT}) is None


def test_the_models_good_sentences_are_used_and_the_rules_fill_the_gaps(summaries, profile):
    summaries.write(profile, writing("Has mild asthma. Works as a florist and keeps fit by rowing."))
    expected = "Has asthma. Takes warfarin. Is allergic to latex. Works as a florist and keeps fit by rowing."
    assert summaries.derived(profile) == expected
    summaries.write(profile, None)  # the same facts need no model


def test_a_fact_that_goes_leaves_no_word_in_the_summary_or_the_vault(summaries, profile, vault):
    summaries.write(profile, writing("Works as a florist and keeps fit by rowing."))
    assert summaries.derived(replace(profile, facts=(SPORT,))) == "Exercise: rowing."
    assert "florist" not in repr(vault.settings.get("summary", _Written, profile.person.id))


def test_own_words_come_first_need_no_documents_and_reach_the_safety_checks(summaries, profile):
    text = "I take Coumadin and am allergic to penicillin. I don't have asthma. My wife has gout."
    summaries.edit(profile.person.id, text, lambda text, person: text)
    shown = summaries.add_to(replace(profile, facts=()))
    assert shown.summary == text
    assert {(each.attribute, each.support) for each in shown.facts} == {
        ("medication", Support.USER),
        ("allergy", Support.USER),
    }
    summaries.reset(profile.person.id)
    assert summaries.add_to(replace(profile, facts=())) == replace(profile, facts=())


@pytest.mark.parametrize("text", [" \n", "word " * 400])
def test_an_empty_or_overlong_summary_is_refused(summaries, profile, text):
    with pytest.raises(KeepwellError, match="The summary"):
        summaries.edit(profile.person.id, text, lambda text, person: text)
