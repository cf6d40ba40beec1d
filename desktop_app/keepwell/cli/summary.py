"""`keepwell summary` and `keepwell meta-prompt`."""

import sys
from typing import Annotated

import typer

from keepwell.cli.console import Json, PersonName, report
from keepwell.cli.unlocking import unlock

commands = typer.Typer()
summary = typer.Typer(help="Read the profile's summary, or put your own words in its place.", no_args_is_help=True)
commands.add_typer(summary, name="summary")


@summary.command()
def show(person: PersonName = None, as_json: Json = False) -> None:
    """Show the summary."""
    with unlock() as workspace:
        owner = workspace.people.find(person).id
        text, own = workspace.profile(owner).summary, workspace.summaries.own(owner) is not None
    empty = "No fact is confirmed yet. Run `keepwell scan FOLDER`, or `keepwell summary edit TEXT`."
    report(as_json, text or empty, summary=text, own_words=own)


@summary.command()
def edit(
    text: Annotated[str, typer.Argument(help="Your own words, or - to read them from standard input.")],
    person: PersonName = None,
    as_json: Json = False,
) -> None:
    """Replace the summary with your own words, which answers then follow. It needs no documents."""
    with unlock(create=True) as workspace:
        owner = workspace.people.find_or_start(person).id
        own = workspace.summaries.edit(owner, sys.stdin.read() if text == "-" else text, workspace.deidentify)
    stated = [f"{claim.value} ({claim.attribute})" for claim in own.claims]
    message = f"The summary is now: {own.text}" + (f"\nSafety checks will use: {', '.join(stated)}." if stated else "")
    report(as_json, message, summary=own.text, stated=stated)


@summary.command()
def reset(person: PersonName = None, as_json: Json = False) -> None:
    """Delete your own words, and go back to the summary made from confirmed facts."""
    with unlock() as workspace:
        workspace.summaries.reset(workspace.people.find(person).id)
    report(as_json, "The summary is made from confirmed facts again.")


@commands.command()
def meta_prompt(as_json: Json = False) -> None:
    """Show the prompts with which the model compares documents and words the summary."""
    from keepwell_profiler.corroborating.prompts import meta_prompt_text

    report(as_json, meta_prompt_text())
