"""`keepwell scan` and `keepwell folders`."""

import datetime
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from keepwell.cli.console import (
    SOME_NOT_READ,
    Json,
    NoModel,
    Yes,
    confirm,
    emit,
    err,
    listing,
    plain,
    report,
    say,
    warn,
)
from keepwell.cli.unlocking import unlock

if TYPE_CHECKING:
    from keepwell_profiler.scanning.progress import ScanProgress, ScanSummary

commands = typer.Typer()
folders = typer.Typer()
commands.add_typer(folders, name="folders")


@commands.command()
def scan(
    chosen: Annotated[list[Path] | None, typer.Argument(metavar="[FOLDER]...")] = None,
    no_model: NoModel = False,
    as_json: Json = False,
) -> None:
    """Permit folders and bring the profile up to date. With no folder, scan all the permitted ones."""
    from keepwell_profiler.scanning.walk import existing_folder
    from keepwell_profiler.workspace import Workspace

    if not Workspace.exists():  # a mistyped name should not cost a passphrase and leave a vault behind
        chosen = [existing_folder(folder) for folder in chosen or ()]
    with unlock(create=bool(chosen)) as workspace:
        summary = follow(workspace.scan(chosen or (), use_model=not no_model))
        show_summary(summary, [person.label for person in workspace.people.all()], as_json)
    if summary.not_read:
        raise typer.Exit(SOME_NOT_READ)


def follow(events: Iterable["ScanProgress | ScanSummary"]) -> "ScanSummary":
    """Run a scan, with a progress bar on a terminal."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    from keepwell_profiler.scanning.progress import ScanSummary

    words = TextColumn("{task.description}", markup=False), TextColumn("{task.fields[note]}", markup=False)
    columns = words[0], BarColumn(), MofNCompleteColumn(), words[1]
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task("", total=None, note="")
        for event in events:
            if isinstance(event, ScanSummary):
                summary = event
                continue
            left = "" if event.seconds_left is None else f"{datetime.timedelta(seconds=round(event.seconds_left))} left"
            note = f"{left}  {plain(event.subject)}"[:50]
            bar.update(task, description=event.stage, completed=event.done, total=event.total, note=note)
    return summary


def show_summary(summary: "ScanSummary", people: list[str], as_json: bool = False) -> None:
    from keepwell_storage.records import State

    for document in summary.not_read:
        warn(f"Not read: {document.name}: {document.reason}")
    for notice in summary.notices:
        warn(notice)
    if as_json:
        counts = {"files": summary.found, "opened": summary.opened, "withdrawn": summary.withdrawn}
        unread = [{"file": d.file, "part": d.part, "reason": d.reason} for d in summary.not_read]
        rest = {"documents": summary.states, "people": people, "not_read": unread, "notices": summary.notices}
        emit(counts | {"missing": summary.missing} | rest)
    elif summary.found:
        states = ", ".join(f"{count} {state}" for state, count in summary.states.items() if count)
        say(f"Files: {summary.found} found, {summary.opened} new or changed, {summary.withdrawn} withdrawn.")
        say(f"Documents in the vault: {states or 'none'}.")
        if summary.missing:
            say(f"Files that are gone, whose facts stay: {summary.missing}.")
        if people:
            say(f"People: {', '.join(people) if len(people) <= 10 else len(people)}.")
        if summary.states[State.REVIEW]:
            say("Some documents count for nobody yet. Run `keepwell documents --state review` to see why.")


@folders.callback(invoke_without_command=True)
def list_folders(context: typer.Context, as_json: Json = False) -> None:
    """List the permitted folders, or remove one."""
    if context.invoked_subcommand is None:
        with unlock() as workspace:
            rows = [{"folder": folder, "present": folder.is_dir()} for folder in workspace.papers.folders()]
        listing(as_json, rows, ("folder", "present"), "No folder is permitted. Run `keepwell scan FOLDER`.")


@folders.command()
def remove(
    folder: Path,
    forget: Annotated[bool, typer.Option("--forget", help="Also delete all that was learnt from it.")] = False,
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Stop reading a folder."""
    with unlock() as workspace:
        confirm(f"Delete all that was learnt from {folder}?", yes or not forget)
        workspace.papers.forbid(folder, forget)
    report(as_json, f"{folder} is no longer read. What was learnt from it {'is gone' if forget else 'stays'}.")
