"""`keepwell fact`: add, confirm, correct, reject or hide a fact. Edits outlive rescans."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from keepwell.cli.console import Json, PersonName, listing, report
from keepwell.cli.unlocking import unlock
from keepwell_profiler.errors import KeepwellError
from keepwell_storage.claims import Domain, Status

if TYPE_CHECKING:
    from keepwell_profiler.profile.facts import Fact
    from keepwell_profiler.steering import Steering

commands = typer.Typer()
fact = typer.Typer(help="Add, confirm, correct, reject or hide a fact.", no_args_is_help=True)
commands.add_typer(fact, name="fact")

Attribute = Annotated[str, typer.Argument(help="condition, medication, allergy, diet, occupation, or any other.")]
Detail = Annotated[str | None, typer.Option(help="A dose, a reaction or a reading.")]


def _done(what: str, edit: int, as_json: bool) -> None:
    report(as_json, f"{what} To take it back, run `keepwell fact undo {edit}`.", edit=edit)


def _edit(person: str | None, attribute: str, value: str, change: Callable[["Steering", int, "Fact"], int]) -> int:
    with unlock() as workspace:
        owner = workspace.people.find(person).id
        return change(workspace.steering, owner, workspace.steering.find(owner, attribute, value))


@fact.command()
def add(
    attribute: Attribute,
    value: str,
    detail: Detail = None,
    status: Status = Status.CURRENT,
    domain: Domain = Domain.HEALTH,
    person: PersonName = None,
    as_json: Json = False,
) -> None:
    """Add a fact that no document states."""
    with unlock(create=True) as workspace:
        owner = workspace.people.find_or_start(person).id
        edit = workspace.steering.add(owner, attribute, value, detail or "", status, domain)
    _done("Added.", edit, as_json)


@fact.command()
def confirm(attribute: Attribute, value: str, person: PersonName = None, as_json: Json = False) -> None:
    """Vouch for a fact, such as one seen only once."""
    _done("Confirmed.", _edit(person, attribute, value, lambda steering, *which: steering.confirm(*which)), as_json)


@fact.command()
def correct(
    attribute: Attribute,
    value: str,
    to: Annotated[str | None, typer.Option(help="The right value.")] = None,
    detail: Detail = None,
    status: Status | None = None,
    person: PersonName = None,
    as_json: Json = False,
) -> None:
    """Change a fact's value, detail or status."""
    if to is None and detail is None and status is None:
        raise KeepwellError("Say what is right, with --to, --detail or --status.")
    edit = _edit(person, attribute, value, lambda steering, who, what: steering.correct(who, what, to, detail, status))
    _done("Corrected.", edit, as_json)


@fact.command()
def reject(attribute: Attribute, value: str, person: PersonName = None, as_json: Json = False) -> None:
    """Say that a fact is wrong. It leaves the profile and raises no alerts."""
    _done("Rejected.", _edit(person, attribute, value, lambda steering, *which: steering.reject(*which)), as_json)


@fact.command()
def hide(attribute: Attribute, value: str, person: PersonName = None, as_json: Json = False) -> None:
    """Keep a fact out of answers and the summary. It still raises safety alerts."""
    _done("Hidden.", _edit(person, attribute, value, lambda steering, *which: steering.hide(*which)), as_json)


@fact.command()
def edits(person: PersonName = None, as_json: Json = False) -> None:
    """List the edits, oldest first."""
    with unlock() as workspace:
        made = workspace.steering.edits(workspace.people.find(person).id)
    rows = [
        {"edit": number, "made": edit.made, "action": edit.action, "attribute": edit.attribute, "value": edit.value}
        | {"now": edit.claim and f"{edit.claim.value} {edit.claim.detail} ({edit.claim.status})"}
        for number, edit in made.items()
    ]
    listing(as_json, rows, ("edit", "made", "action", "attribute", "value", "now"), "There are no edits.")


@fact.command()
def undo(edit: int, person: PersonName = None, as_json: Json = False) -> None:
    """Take an edit back."""
    with unlock() as workspace:
        workspace.steering.undo(workspace.people.find(person).id, edit)
    report(as_json, "Undone.")
