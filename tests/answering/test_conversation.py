import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keepwell_profiler.answering.answer import Alerts, Answer, Ground, Sentence
from keepwell_profiler.answering.conversation import LONGEST_QUESTION
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models import Models
from keepwell_profiler.workspace import Workspace
from keepwell_storage.claims import Claim, Measurement
from tests.answering.people import adviser_for, confirmed, seen


def test_alerts_come_first_then_sentences_then_the_whole(talk):
    first, *middle, last = talk().ask("What helps a sore throat?")
    assert first == Alerts(()) and isinstance(last, Answer)
    assert all(isinstance(event, Sentence) for event in middle) and tuple(middle) == last.sentences


def test_a_danger_is_answered_in_the_rules_own_words_with_both_reasons(talk):
    conversation = talk("medication: apixaban", "lab: eGFR: 38 mL/min/1.73m2", use_model=True)
    answer = conversation.answer("Is ibuprofen OK for my knee?")
    assert answer.ground is Ground.ALERT and answer.text == "\n".join(alert.text for alert in answer.alerts)
    assert "apixaban" in answer.text and "eGFR" in answer.text and answer.sources
    assert {fact.value for fact in answer.facts} == {"apixaban", "eGFR"} and all(f.evidence for f in answer.facts)


def test_an_emergency_gets_no_home_remedy(talk):
    answer = talk(use_model=True).answer("I have crushing chest pain, what can I take?")
    assert answer.alerts[0].level == "emergency" and answer.ground is Ground.ALERT


def test_900_results_leave_room_for_the_answer_and_the_allergy(talk):
    labs = [seen(Claim("lab", f"test {n}", measurement=Measurement(n)), d) for n in range(900) for d in (1, 2)]
    answer = talk("allergy: penicillin", observations=labs, use_model=True).answer("How can I sleep better?")
    assert "penicillin" in answer.prompt and len(answer.prompt) < 400
    assert answer.ground is Ground.NOTES and not answer.notices


def test_follow_ups_keep_their_subject(talk):
    conversation = talk()
    conversation.answer("What is amlodipine for?")
    assert "swollen ankles" in conversation.answer("What are its side effects?").text
    assert "metallic taste" in conversation.answer("And metformin?").text
    assert "metformin" not in conversation.answer("How can I sleep better?").text
    assert conversation.answer("What are its side effects?", follow_up=False).ground is Ground.NOTHING


def test_a_follow_up_is_checked_by_the_rules(talk):
    conversation = talk("medication: warfarin")
    conversation.answer("What is naproxen?")
    assert conversation.answer("Can I take it?").alerts


def test_stop_ends_an_answer_that_is_waiting_and_keeps_nothing(vault, models):
    adviser, person = adviser_for(vault, models, [])
    waiting, release, deidentify = threading.Event(), threading.Event(), adviser.deidentify
    adviser.deidentify = lambda *args: (waiting.set(), release.wait(), deidentify(*args))[-1]
    conversation = adviser.conversation(person)
    threading.Thread(target=lambda: (waiting.wait(), conversation.stop())).start()
    events = list(conversation.ask("What helps a cough?"))
    release.set()
    assert not any(isinstance(event, Answer) for event in events) and not vault.history.of_person(person)
    assert "cough" not in conversation.answer("How can I sleep better?").text


def test_with_no_models_at_all_the_notes_still_answer(vault, tmp_path):
    adviser, person = adviser_for(vault, Models(tmp_path), confirmed("medication: warfarin"))
    answer = adviser.conversation(person).answer("What can I take for a headache?")
    assert "Paracetamol" in answer.text and any("keepwell setup" in notice for notice in answer.notices)


def test_a_question_that_cannot_be_deidentified_is_answered_but_not_kept(vault, models):
    def fail(text, person):
        raise KeepwellError("The de-identifier stopped.")

    adviser, person = adviser_for(vault, models, [])
    adviser.deidentify = fail
    answer = adviser.conversation(person).answer("What helps a cough?")
    assert answer.ground is Ground.NOTES and not any(sentence.by_model for sentence in answer.sentences)
    assert answer.notices and not vault.history.of_person(person)


@pytest.mark.parametrize("question", [" \n", "why " * LONGEST_QUESTION], ids=["empty", "long"])
def test_an_empty_or_endless_question_is_refused(talk, question):
    with pytest.raises(KeepwellError):
        talk().ask(question)


def test_any_text_gets_an_answer(talk):
    conversation = talk("medication: warfarin", "lab: INR: 2.4")
    asked = "what is my it and about INR warfarin pain eat files say ? . do I take not Norco"
    words = st.sampled_from(asked.split())

    @settings(max_examples=60)
    @given(st.lists(words | st.text(max_size=4), min_size=1, max_size=8).map(" ".join).filter(str.strip))
    def holds(question):
        assert conversation.answer(question).text

    holds()


def test_names_stay_out_of_the_history_and_a_withdrawn_file_out_of_the_conversation(tmp_path):
    (tmp_path / "letter.txt").write_text(
        "Clinic letter, 3 March 2026\nPatient: Marit Quillfeather\nDOB: 1971-02-03\n\nDiagnosis: depression.\n"
        "Current medications: sertraline 50 mg daily.\nShe keeps bees on an allotment, which lifts her mood.\n"
    )
    with Workspace.in_memory() as workspace:
        list(workspace.scan([tmp_path], use_model=False))
        person = workspace.people.find(None).id
        conversation = workspace.adviser.conversation(person, use_model=False)
        conversation.answer("I am Marit Quillfeather. How can I sleep better?")
        assert "allotment" in conversation.answer("What do my files say about bees?").text
        assert "50 mg" in conversation.answer("What dose of sertraline do I take?").text
        conversation.answer("Is depression common?")
        assert "Quillfeather" not in repr(workspace.vault.history.of_person(person))

        workspace.papers.withdraw(workspace.vault.documents.all())
        after = conversation.answer("What are its side effects?")
        kept = repr(workspace.vault.history.of_person(person))
    assert "sertraline" not in f"{after!r} {kept}".lower() and "allotment" not in kept and "depression" not in kept
