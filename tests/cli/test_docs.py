import re
from pathlib import Path

import typer

from keepwell.cli.app import app

ROOT = Path(__file__).parents[2]


def commands(group, *above):
    for name, command in group.commands.items():
        if getattr(command, "invoke_without_command", True):
            yield " ".join((*above, name))
        if hasattr(command, "commands"):
            yield from commands(command, *above, name)


def test_the_manual_lists_exactly_the_commands_that_exist():
    table = (ROOT / "docs" / "commands.md").read_text("utf-8").split("\n\n")[2]
    assert set(re.findall("`(.+?)`", table)) == set(commands(typer.main.get_command(app)))


def test_every_link_in_the_docs_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
