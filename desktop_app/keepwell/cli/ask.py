"""`keepwell ask` and `keepwell history`."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from keepwell.cli.console import SOME_NOT_READ, Json, NoModel, PersonName, Yes, confirm, emit, report, say, warn
from keepwell.cli.unlocking import unlock
from keepwell_profiler.errors import KeepwellError

if TYPE_CHECKING:
    from keepwell_profiler.answering.answer import Answer
    from keepwell_profiler.answering.conversation import Conversation
    from keepwell_profiler.safety.alerts import Alert

commands = typer.Typer()

_STYLES = {"emergency": "bold white on red", "danger": "bold red", "caution": "yellow"}


@commands.command()
def ask(
    question: Annotated[
        list[str] | None,
        typer.Argument(help="The question. With -, each line of standard input is one. With none, a conversation."),
    ] = None,
    person: PersonName = None,
    follow_up: Annotated[bool, typer.Option("--follow-up", help="Follow on from the last question.")] = False,
    no_model: NoModel = False,
    as_json: Json = False,
) -> None:
    """Answer a health question from your profile, the safety rules and the notes."""
    from keepwell_profiler.answering.answer import DISCLAIMER

    text = " ".join(question or ())
    refused = False
    with unlock() as workspace:
        workspace.warm_deidentifier()
        conversation = workspace.adviser.conversation(workspace.people.find(person).id, not no_model, follow_up)
        conversation.warm()
        told: set[str] = set()
        for each in _lines(prompting=not question) if text == "-" or not question else [text]:
            try:
                answer = show(conversation, each, as_json, follow_up or not question)
            except KeepwellError as error:
                if each is text:
                    raise
                refused = True
                report(as_json, str(error), question=each, alerts=[], answer="", facts=[], sources=[], prompt="")
                continue
            for notice in (notice for notice in answer.notices if notice not in told):
                warn(notice)
            told.update(answer.notices)
    if not as_json:
        say(DISCLAIMER, "dim")
    if refused:
        raise typer.Exit(SOME_NOT_READ)


def _lines(prompting: bool) -> Iterator[str]:
    prompting = prompting and sys.stdin.isatty()
    if prompting:
        warn("Ask a question. An empty line ends the conversation.", "dim")
    for raw in sys.stdin.buffer:
        line = raw.decode("utf-8-sig", errors="replace").strip()
        if line:
            yield line
        elif prompting:
            return


def show(conversation: "Conversation", question: str, as_json: bool = False, follow_up: bool = False) -> "Answer":
    """Print an answer as it comes, or as one line of JSON."""
    from keepwell_profiler.answering.answer import DISCLAIMER, Alerts, Answer, Sentence
    from keepwell_profiler.exporting.rows import fact_row

    if as_json:
        answer = conversation.answer(question, follow_up)
        emit(
            {
                "question": answer.question,
                "alerts": [{"level": alert.level, "text": alert.text} for alert in answer.alerts],
                "answer": answer.text,
                "facts": [fact_row(fact) for fact in answer.facts],
                "sources": [asdict(source) for source in answer.sources],
                "prompt": answer.prompt,
                "why": answer.why,
                "ground": answer.ground,
                "by_model": [sentence.text for sentence in answer.sentences if sentence.by_model],
                "notices": answer.notices,
                "disclaimer": DISCLAIMER,
            }
        )
        return answer
    alerted: set[str] = set()
    for event in conversation.ask(question, follow_up):
        match event:
            case Alerts(alerts):
                for alert in alerts:
                    show_alert(alert)
                    alerted.add(alert.text)
            case Sentence(text) if text not in alerted:
                say(text)
            case Answer():
                answer = event
    _show_grounds(answer)
    return answer


def show_alert(alert: "Alert") -> None:
    say(f"{alert.level.upper()}: {alert.text}", _STYLES[alert.level])


def _show_grounds(answer: "Answer") -> None:
    from keepwell_profiler.profile.wording import SUPPORT, cite, describe

    say()
    if answer.why:
        say(f"Why: {answer.why}", "dim")
    for fact in answer.facts if answer.ground != "record" else ():
        evidence = "".join(f"; {cite(seen)}" for seen in fact.evidence[:1])
        say(f"Fact: {describe(fact)} ({SUPPORT[fact.support]}{evidence})", "dim")
    for source in answer.sources:
        say(f"Source: {source.title} {source.url}".strip(), "dim")
    say()


@commands.command()
def history(
    person: PersonName = None,
    delete: Annotated[int | None, typer.Option(metavar="NUMBER", help="Delete one question and its answer.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Delete them all.")] = False,
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Show or delete past questions. They are kept de-identified, in the vault."""
    with unlock() as workspace:
        whose = workspace.people.find(person).id
        exchanges = workspace.vault.history.of_person(whose)
        if delete is not None and all(exchange.id != delete for exchange in exchanges):
            raise KeepwellError(f"There is no question {delete} in this history. `keepwell history` lists them.")
        if clear or delete is not None:
            if clear:
                confirm(f"Delete all {len(exchanges)} questions and answers?", yes)
            with workspace.vault.erasing():
                workspace.vault.history.delete(whose, None if clear else delete)
            report(as_json, "Deleted.", deleted=len(exchanges) if clear else 1)
            return
    for exchange in exchanges:
        if as_json:
            emit(asdict(exchange))
        else:
            say(f"{exchange.id}. {exchange.asked}  {exchange.question}", "bold")
            say(f"{exchange.answer}\n")
    if not (exchanges or as_json):
        say("No questions yet. Try `keepwell ask`.")
