import json

from typer.testing import CliRunner

from keepwell.cli.app import app
from keepwell_profiler.environment import vault_folder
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
