"""What the user says of files, people and facts outlives the next scan."""

import pytest

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.profile.facts import Support
from keepwell_storage.records import State
from tests.papers import MARIT, facts, letter, scan, states, stored_text, write

THYROID = letter("She has hypothyroidism and takes levothyroxine 750 mcg daily.")
MOOD = letter("She has low mood. Start sertraline 50 mg daily.", "9 June 2026")
LEAFLET = """Living with gout: a guide for patients
People with gout may be given allopurinol. Ask your doctor if you have questions.
This leaflet is for general information only."""


def only(workspace, path):
    (document,) = workspace.papers.find(str(path))
    return document


def test_a_withdrawn_file_takes_everything_with_it_and_stays_out(workspace, tmp_path):
    scan(workspace, write(tmp_path, {"thyroid.txt": THYROID}))
    person = workspace.people.find().id
    before = workspace.profile(person)
    scan(workspace, write(tmp_path, {"mood.txt": MOOD, "mood copy.txt": MOOD}))
    conversation = workspace.adviser.conversation(person, use_model=False)
    assert "sertraline" in conversation.answer("What medicines am I taking?").text.lower()

    assert len(workspace.papers.withdraw([only(workspace, tmp_path / "mood.txt")])) == 2
    write(tmp_path, {"mood.txt": MOOD + "Edited since.", "renamed.txt": MOOD})
    assert scan(workspace).withdrawn == 3

    assert workspace.profile(person) == before
    answer = conversation.answer("What medicines am I taking?")
    history = " ".join(exchange.answer for exchange in workspace.vault.history.of_person(person))
    assert "sertraline" not in (answer.text + answer.prompt + history + stored_text(workspace)).lower()

    workspace.papers.readmit(tmp_path / "mood.txt")
    scan(workspace)
    assert "sertraline" in facts(workspace)


def test_an_erased_person_does_not_come_back(workspace, tmp_path):
    scan(workspace, write(tmp_path, {"orla.txt": THYROID, "marit.txt": letter("Takes warfarin.", patient=MARIT)}))
    workspace.people.erase(workspace.people.find("Marit").id)
    write(tmp_path, {"marit again.txt": letter("INR 2.4 on warfarin.", "9 June 2026", MARIT)})
    scan(workspace)
    assert [person.label for person in workspace.people.all()] == ["Orla Wilson"]
    assert states(workspace).keys() == {"orla.txt"}


def test_overrulings_outlive_a_change_to_the_file(workspace, tmp_path):
    papers = {
        "thyroid.txt": THYROID,
        "mood.txt": MOOD,
        "gout.txt": LEAFLET,
        "marit.txt": letter("Gout.", patient=MARIT),
    }
    scan(workspace, write(tmp_path, papers))
    assert states(workspace)["gout.txt"] is State.USELESS

    workspace.papers.assign(only(workspace, tmp_path / "thyroid.txt"), [workspace.people.find("Marit").id])
    workspace.papers.overrule(only(workspace, tmp_path / "mood.txt"), useful=False)
    workspace.papers.overrule(only(workspace, tmp_path / "gout.txt"), useful=True)
    assert "sertraline" not in stored_text(workspace)
    scan(workspace, write(tmp_path, {name: f"{text}\n\n" for name, text in papers.items()}))

    assert "levothyroxine" in facts(workspace, "Marit")
    assert states(workspace)["mood.txt"] is State.USELESS
    assert "allopurinol" in stored_text(workspace)


def test_edits_outlive_a_rescan_and_can_be_undone(workspace, tmp_path):
    scan(workspace, write(tmp_path, {"thyroid.txt": THYROID}))
    person, steering = workspace.people.find().id, workspace.steering
    correction = steering.correct(person, steering.find(person, "Medicines", "Synthroid"), detail="75 mcg daily")
    steering.add(person, "medication", "fish oil")
    scan(workspace, write(tmp_path, {"thyroid.txt": THYROID + "\n"}))

    mine = {fact.value: fact.detail for fact in facts(workspace).values() if fact.support is Support.USER}
    assert mine == {"levothyroxine": "75 mcg daily", workspace.vocabulary.lookup("fish oil").name: ""}
    steering.undo(person, correction)
    assert "750" in facts(workspace)["levothyroxine"].detail
    with pytest.raises(KeepwellError, match="no allergy called nuts"):
        steering.find(person, "allergies", "nuts")


def test_merged_people_share_one_profile_from_then_on(workspace, tmp_path):
    maiden = "Patient: Orla Brannigan    DOB: 1 January 1960"
    scan(workspace, write(tmp_path, {"new.txt": THYROID, "old.txt": letter("Has asthma.", "5 May 1990", maiden)}))
    workspace.people.merge(workspace.people.find("Orla Brannigan").id, workspace.people.find("Orla Wilson").id)
    scan(workspace, write(tmp_path, {"older.txt": letter("Allergy: latex.", "8 May 1985", maiden)}))
    assert [person.label for person in workspace.people.all()] == ["Orla Wilson"]
    assert {"asthma", "latex", "hypothyroidism"} <= facts(workspace).keys()
