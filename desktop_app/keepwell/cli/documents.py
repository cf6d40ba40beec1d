"""`keepwell documents`: see what became of each file, and overrule it."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepwell.cli.console import Json, PersonName, Yes, confirm, emit, listing, report, say
from keepwell.cli.scan import follow
from keepwell.cli.unlocking import secret, unlock
from keepwell_profiler.errors import KeepwellError
from keepwell_storage.records import Document, State

if TYPE_CHECKING:
    from keepwell_profiler.workspace import Workspace

commands = typer.Typer()
documents = typer.Typer()
commands.add_typer(documents, name="documents")

Which = Annotated[str, typer.Argument(metavar="ID|PATH", help="A document's number, or a file or folder.")]


class Shown(StrEnum):
    READ = "read"
    USELESS = "useless"
    DUPLICATE = "duplicate"
    REVIEW = "review"
    NOT_READ = "not-read"


def _rows(workspace: "Workspace", listed: list[Document]) -> list[dict[str, Any]]:
    from keepwell_profiler.papers import short_name

    labels = {person.id: person.label for person in workspace.people.all()}
    folders = workspace.papers.folders()
    return [
        {
            "id": document.id,
            "file": document.file,
            "part": document.part,
            "name": short_name(document, folders),
            "state": document.state,
            "person": ", ".join(labels[owner] for owner in document.owners),
            "domain": document.domain,
            "kind": document.kind,
            "date": document.date,
            "source_missing": document.missing,
            "note": f"{document.reason} Source missing.".strip() if document.missing else document.reason,
        }
        for document in listed
    ]


@documents.callback(invoke_without_command=True)
def list_documents(
    context: typer.Context,
    state: Annotated[Shown | None, typer.Option(help="Only those in this state.")] = None,
    person: PersonName = None,
    as_json: Json = False,
) -> None:
    """List every file with its state, or show, reassign, overrule or withdraw one."""
    if context.invoked_subcommand is None:
        with unlock() as workspace:
            owner = person and workspace.people.find(person).id
            listed = [d for d in workspace.papers.all() if not owner or owner in d.owners]
            rows = _rows(workspace, [d for d in listed if not state or d.state is State[state.name]])
        listing(as_json, rows, ("id", "name", "state", "person", "kind", "date", "note"), "There are none.")


@documents.command()
def show(which: Which, as_json: Json = False) -> None:
    """Print a document's text as the vault holds it, de-identified."""
    with unlock() as workspace:
        found = workspace.papers.find(which)
        for document, row in zip(found, _rows(workspace, found), strict=True):
            text = "\n\n".join(page.text for page in workspace.papers.pages(document))
            if as_json:
                emit(row | {"text": text})
            else:
                say(f"{document.id}. {document.name}: {document.state}", "bold")
                say(text or document.reason)


@documents.command()
def assign(which: Which, names: Annotated[list[str], typer.Argument(metavar="NAME...")], as_json: Json = False) -> None:
    """Say whose a document is. A joint one may have several owners."""
    with unlock() as workspace:
        people = {workspace.people.find(name) for name in names}
        found = workspace.papers.find(which)
        for document in [d for d in found if d.state.holds_text] or found:
            workspace.papers.assign(document, [person.id for person in people])
    report(as_json, f"It now counts for {' and '.join(sorted(person.label for person in people))}.")


@documents.command()
def useless(which: Which, as_json: Json = False) -> None:
    """Say that a document tells nothing about anyone. Its text and facts leave the vault."""
    with unlock() as workspace:
        for document in workspace.papers.find(which):
            workspace.papers.overrule(document, useful=False)
    report(as_json, "It is set aside as useless. `keepwell documents useful` undoes this.")


@documents.command()
def useful(which: Which, as_json: Json = False) -> None:
    """Read a document that was set aside as useless."""
    with unlock() as workspace:
        found = workspace.papers.find(which)
        for document in [d for d in found if d.state is State.USELESS] or found:
            workspace.papers.overrule(document, useful=True)
        _read_again(workspace, found, as_json)


@documents.command()
def retry(
    which: Which,
    password: Annotated[
        bool, typer.Option("--password", help="Ask for it; scripts set KEEPWELL_FILE_PASSWORD.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Read a file again, with its password if it needs one."""
    with unlock() as workspace:
        found = workspace.papers.find(which)
        typed = secret("The file's password", "KEEPWELL_FILE_PASSWORD") if password else None
        for document in found:
            workspace.papers.retry(document, typed)
        _read_again(workspace, found, as_json)


def _read_again(workspace: "Workspace", found: list[Document], as_json: bool) -> None:
    follow(workspace.scan(use_model=False))
    now = [document for path in sorted({d.path for d in found}) for document in workspace.papers.find(str(path))]
    listing(as_json, _rows(workspace, now), ("id", "name", "state", "person", "note"), "")
    if unread := [document for document in now if document.state is State.NOT_READ]:
        raise KeepwellError(f"{unread[0].name} is still not read. {unread[0].reason}")


@documents.command()
def withdraw(which: Which, yes: Yes = False, as_json: Json = False) -> None:
    """Remove all that came of a file and its exact copies, and keep later scans from reading them."""
    with unlock() as workspace:
        found = workspace.papers.find(which)
        paths = {document.path for document in found}
        confirm(f"Withdraw {found[0].path if len(paths) == 1 else f'{len(paths)} files'}?", yes)
        files = workspace.papers.withdraw(found)
    report(as_json, "\n".join(f"Withdrew {file}" for file in files), files=files)


@documents.command()
def readmit(file: Path, as_json: Json = False) -> None:
    """Let the next scan read a file that was withdrawn."""
    with unlock() as workspace:
        workspace.papers.readmit(file)
    report(as_json, f"The next scan will read {file}.")
