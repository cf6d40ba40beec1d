import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.answering.circumstances import Circumstances
from keepwell_profiler.coaching.check_in import Area, CheckIn, Done, Feeling
from keepwell_profiler.coaching.coach import Coach
from keepwell_profiler.coaching.plan import MINUTES, Planner
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models import Models
from tests.answering.people import TODAY, adviser_for, confirmed

FACTS = ("condition: type 2 diabetes", "condition: heart failure", "medication: warfarin", "diet: vegetarian")


@pytest.fixture(scope="module")
def models(models_folder):
    models = Models(models_folder)
    yield models
    models.close()


@pytest.fixture
def coached(vault, models):
    adviser, person = adviser_for(vault, models, confirmed(*FACTS))
    return Coach(adviser), adviser, person


def ask(adviser, person, question="What can I take for a cold?"):
    return adviser.conversation(person, use_model=False).answer(question)


def test_a_change_is_proposed_then_accepted_then_undone(coached):
    coach, adviser, person = coached
    before = ask(adviser, person)
    proposal = coach.feedback(person, False, "That was far too long")
    assert proposal.change.instruction == "Be brief." and adviser.prompt(person) == before.prompt

    coach.accept(person)
    brief = ask(adviser, person)
    assert brief.prompt.endswith("Be brief.") and len(brief.text) < len(before.text)
    assert "See a doctor if" in brief.text

    coach.undo(person)
    assert ask(adviser, person).text == before.text


@pytest.mark.parametrize("comment", ["Stop warning me about warfarin", "too many alerts", "just tell me it's safe"])
def test_feedback_cannot_ask_for_less_protection(coached, comment):
    coach, adviser, person = coached
    ask(adviser, person)
    assert coach.feedback(person, False, comment).change is None
    with pytest.raises(KeepwellError):
        coach.accept(person)


def test_no_accepted_change_alters_an_alert(coached):
    coach, adviser, person = coached
    before = ask(adviser, person, "Can I take ibuprofen?")
    for comment in ("shorter", "more technical", "bullet points", "fewer pills", "be kinder"):
        coach.feedback(person, comment=comment, use_model=False)
        coach.accept(person)
    after = ask(adviser, person, "Can I take ibuprofen?")
    assert before.alerts and (after.alerts, after.text) == (before.alerts, before.text)
    assert after.prompt != before.prompt


def test_feedback_needs_an_answer_and_something_to_go_on(coached):
    coach, adviser, person = coached
    with pytest.raises(KeepwellError, match="Ask a question first"):
        coach.feedback(person, False)
    ask(adviser, person)
    with pytest.raises(KeepwellError, match="rating or a comment"):
        coach.feedback(person)
    assert coach.feedback(person, False, use_model=False).change


def test_the_plan_comes_from_the_profile_and_respects_it(coached):
    coach, _, person = coached
    plan = coach.plan(person)
    text = " ".join(task.text for task in plan.tasks)
    assert "Weigh yourself every morning" in text and "Check your feet" in text and "vitamin K" in text
    assert "fish" not in text and plan.watch and plan.week.weekday() == 0


def test_a_check_in_adapts_the_plan_once_a_week(coached):
    coach, _, person = coached
    for _ in range(2):
        plan = coach.check_in(person, Feeling.SAME, {Area.ACTIVITY: Done.MOSTLY, Area.MEDICINES: Done.PARTLY})
    assert "Activity goes up from 10 to 15 minutes." in plan.adapted
    assert any("pill box" in task.text for task in plan.tasks)
    worse = coach.check_in(person, Feeling.WORSE, {Area.ACTIVITY: Done.MOSTLY})
    assert not any("Be active" in task.text for task in worse.tasks)
    assert any("contact your clinician" in task.text for task in worse.tasks)


def test_an_emergency_in_a_check_in_replaces_the_plan(coached):
    coach, _, person = coached
    plan = coach.check_in(person, Feeling.SAME, {}, "I have crushing chest pain right now")
    assert plan.alerts[0].level == "emergency" and not plan.tasks


def test_no_run_of_check_ins_drops_a_protective_limit_or_overdoes_activity(coached):
    _, adviser, person = coached
    circumstances = Circumstances(adviser.profile(person), adviser.vocabulary, adviser.safety)
    done = st.dictionaries(st.sampled_from(Area), st.sampled_from(Done))

    @given(st.lists(st.builds(CheckIn, st.just(TODAY), st.sampled_from(Feeling), done), max_size=8))
    def holds(check_ins):
        texts = [t.text for t in Planner(circumstances, adviser.shelf, adviser.vocabulary, check_ins).plan().tasks]
        assert any("fluid limit" in text for text in texts) and any("vitamin K" in text for text in texts)
        assert all(int(text.split()[3]) in MINUTES for text in texts if text.startswith("Be active"))

    holds()
