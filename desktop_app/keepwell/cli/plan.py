"""`keepwell feedback`, `prompt` and `plan`."""

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from keepwell.cli.ask import show_alert
from keepwell.cli.console import Json, NoModel, PersonName, emit, say
from keepwell.cli.unlocking import unlock
from keepwell_profiler.coaching.check_in import Area, Done, Feeling
from keepwell_profiler.library.articles import Reader

if TYPE_CHECKING:
    from keepwell_profiler.coaching.plan import Plan

commands = typer.Typer()

_HowOften = Annotated[Done | None, typer.Option(help="Check in: how far you kept to this part of the plan.")]


@commands.command()
def feedback(
    comment: Annotated[list[str] | None, typer.Argument(help="What you would like done differently.")] = None,
    helpful: Annotated[bool | None, typer.Option("--helpful/--not-helpful", help="Rate the answer.")] = None,
    answer: Annotated[int | None, typer.Option(metavar="NUMBER", help="From `history`. Default: the last.")] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Accept the proposed change at once.")] = False,
    person: PersonName = None,
    no_model: NoModel = False,
    as_json: Json = False,
) -> None:
    """Rate or comment on an answer, and see the change to your prompt that is proposed."""
    with unlock() as workspace:
        whose = workspace.people.find(person).id
        proposal = workspace.coach.feedback(whose, helpful, " ".join(comment or ()), answer, not no_model)
        change = proposal.change
        if not as_json:
            say(proposal.reflection)
            if change:
                say(f"Proposed addition to your prompt: {change.instruction}", "bold")
                accept = accept or (sys.stdin.isatty() and typer.confirm("Accept it?", err=True))
                say("`keepwell prompt --undo` takes it back." if accept else "`keepwell prompt --accept` accepts it.")
        if change and accept:
            workspace.coach.accept(whose)
    if as_json:
        instruction = change and change.instruction
        emit({"reflection": proposal.reflection, "change": instruction, "accepted": bool(change and accept)})


@commands.command()
def prompt(
    accept: Annotated[bool, typer.Option("--accept", help="Accept the change that feedback proposed.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last change.")] = False,
    reader: Annotated[Reader | None, typer.Option(help="Set the level of the answers.")] = None,
    country: Annotated[str | None, typer.Option(metavar="CODE", help="Whose emergency numbers to give.")] = None,
    person: PersonName = None,
    as_json: Json = False,
) -> None:
    """Show or change what the model is told about you. Alerts do not depend on it."""
    with unlock() as workspace:
        whose = workspace.people.find(person).id
        if country:
            workspace.adviser.set_country(country)
        if undo:
            workspace.coach.undo(whose)
        if accept:
            workspace.coach.accept(whose)
        if reader:
            workspace.coach.set_reader(whose, reader)
        text, country = workspace.adviser.prompt(whose), workspace.adviser.country
        changes = [change.instruction for change in workspace.adviser.changes(whose)]
        waiting = workspace.coach.proposed(whose)
    if as_json:
        emit({"prompt": text, "changes": changes, "proposed": waiting and waiting.instruction, "country": country})
        return
    say(text)
    for change in changes:
        say(f"Accepted: {change}", "dim")
    if waiting:
        say(f"Proposed: {waiting.instruction} `keepwell prompt --accept` accepts it.", "bold")
    say(f"Emergency numbers: {country or 'by this computer’s locale'}.", "dim")


@commands.command()
def plan(
    feeling: Annotated[Feeling | None, typer.Option(help="Check in: how you feel, against last week.")] = None,
    medicines: _HowOften = None,
    monitoring: _HowOften = None,
    food: _HowOften = None,
    activity: _HowOften = None,
    note: Annotated[str, typer.Option(help="Check in: anything else. It is checked for emergencies.")] = "",
    person: PersonName = None,
    as_json: Json = False,
) -> None:
    """Show this week's self-management plan. Check in, and it adapts."""
    from keepwell_profiler.answering.answer import DISCLAIMER
    from keepwell_profiler.exporting.rows import fact_row

    given = {Area.MEDICINES: medicines, Area.MONITORING: monitoring, Area.FOOD: food, Area.ACTIVITY: activity}
    done = {area: how for area, how in given.items() if how}
    with unlock() as workspace:
        whose, coach = workspace.people.find(person).id, workspace.coach
        checks_in = feeling or done or note
        week = coach.check_in(whose, feeling or Feeling.SAME, done, note) if checks_in else coach.plan(whose)
    if not as_json:
        _show(week)
        say(f"\n{DISCLAIMER}", "dim")
        return
    tasks = [
        {"area": t.area, "text": t.text, "facts": list(map(fact_row, t.facts)), "source": t.source and asdict(t.source)}
        for t in week.tasks
    ]
    alerts = [{"level": alert.level, "text": alert.text} for alert in week.alerts]
    emit({"week": week.week, "alerts": alerts, "tasks": tasks, "adapted": week.adapted, "watch": week.watch})


def _show(week: "Plan") -> None:
    for alert in week.alerts:
        show_alert(alert)
    parts = {
        "Since your check-in": week.adapted,
        **{area.capitalize(): [task.text for task in week.tasks if task.area is area] for area in Area},
        "When to seek help": week.watch,
        "Sources": list(dict.fromkeys(task.source.title for task in week.tasks if task.source)),
    }
    if week.tasks:
        say(f"Week of {week.week}", "bold")
    for heading, lines in parts.items():
        if lines:
            say(f"\n{heading}", "bold")
            say("\n".join(f"• {line}" for line in lines))
