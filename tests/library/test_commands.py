import json
import os

from typer.testing import CliRunner

from keepwell.cli.app import app
from keepwell_profiler.environment import today, vault_folder
from keepwell_profiler.library.library import library_folder
from keepwell_profiler.library.shelf import FILE
from keepwell_profiler.workspace import Workspace
from keepwell_storage.claims import Action, Claim, Edit
from keepwell_storage.vault import Vault
from tests.papers import write


def run(*arguments, stdin=None):
    done = CliRunner().invoke(app, [*map(str, arguments), "--json"], input=stdin, catch_exceptions=False)
    return done.exit_code, [json.loads(line) for line in done.stdout.splitlines()]


def test_add_search_read_and_remove(own_library, tmp_path, monkeypatch):
    write(tmp_path, {"cast.md": "# Caring for a cast\nKeep it dry.", "torn.pdf": b"%PDF-1.4 torn"})
    status, (summary,) = run("library", "add", tmp_path)
    assert (status, summary["added"]) == (1, 1)
    assert summary["not_read"][0]["file"].endswith("torn.pdf")
    assert Vault.exists(vault_folder())

    monkeypatch.delenv("KEEPWELL_PASSPHRASE")
    _, (cast, blank) = run("search", "-", stdin="plaster cast\n\n")
    assert (cast["query"], cast["results"][0]["title"], blank["results"]) == ("plaster cast", "Caring for a cast", [])
    assert run("library", "show", cast["results"][0]["number"])[1][0]["sections"][0]["text"] == "Keep it dry."
    assert run("library", "remove", "handouts", "--yes")[1][0]["removed"] == 1
    assert "Handouts" not in [row["collection"] for row in run("library", "list")[1]]


def test_recommend_and_dislike_keep_the_person_out_of_the_library(own_library):
    with Workspace.create(os.environ["KEEPWELL_PASSPHRASE"])[0] as workspace:
        people = workspace.vault.people
        people.add_edit(
            people.add("Orla").id, Edit(Action.ADD, "condition", "gout", today(), Claim("condition", "gout"))
        )
    before = (library_folder(vault_folder()) / FILE).read_bytes()
    _, (gout,) = run("recommend")
    assert (gout["title"], gout["reason"]) == ("Gout", "Your profile lists gout.")
    run("library", "dislike", gout["number"])
    assert run("recommend") == (0, [])
    assert run("library", "ratings")[1][0]["rating"] == "disliked"
    assert (library_folder(vault_folder()) / FILE).read_bytes() == before
