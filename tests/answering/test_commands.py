import json

import pytest
from typer.testing import CliRunner

from keepwell.cli.app import app
from keepwell_profiler.answering.answer import DISCLAIMER
from keepwell_profiler.answering.conversation import LONGEST_QUESTION
from keepwell_profiler.workspace import Workspace
from tests.conftest import PASSPHRASE


@pytest.fixture
def run(models_folder):
    workspace, _ = Workspace.create(PASSPHRASE)
    with workspace:
        workspace.vault.people.add("Marit Quillfeather")
    return lambda *args, lines=None: CliRunner().invoke(app, args, input=lines)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_line_is_a_question_of_its_own_and_a_bad_one_stops_no_other(run):
    lines = f"What is amlodipine?\n\n{'x' * (LONGEST_QUESTION + 1)}\r\nWhat are its side effects?\n"
    result = run("ask", "-", "--no-model", "--json", lines=lines)
    first, refused, last = rows(result)
    assert {"question", "alerts", "answer", "facts", "sources", "prompt"} <= first.keys() & refused.keys()
    assert "blood pressure" in first["answer"] and first["sources"][0]["url"]
    assert result.exit_code == 1 and "Shorten" in refused["message"] and last["ground"] == "nothing"

    assert [row["question"] for row in rows(run("history", "--json"))] == [first["question"], last["question"]]
    assert rows(run("feedback", "too", "long", "--no-model", "--accept", "--json"))[0]["accepted"]
    assert rows(run("prompt", "--json"))[0]["prompt"].endswith("Be brief.")
    run("history", "--clear", "--yes")
    assert not rows(run("history", "--json"))


def test_an_emergency_is_shown_once_with_the_chosen_countrys_number(run):
    run("prompt", "--country", "gb")
    shown = run("ask", "--no-model", "I have crushing chest pain").stdout
    assert shown.startswith("EMERGENCY") and shown.count("999") == 1 and DISCLAIMER in shown
    assert rows(run("plan", "--activity", "mostly", "--json"))[0]["adapted"]
