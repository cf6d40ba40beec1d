"""`keepwell demo`: the whole path, on the bundled sample household."""

import typer

from keepwell.cli.console import Json, NoModel, say

commands = typer.Typer()

QUESTIONS = ("Can I take ibuprofen for my knee?", "How has my eGFR changed?", "What should I have for dinner?")


@commands.command()
def demo(no_model: NoModel = False, as_json: Json = False) -> None:
    """Set up if need be, then scan a sample household and answer three questions, in a vault held in memory."""
    from keepwell.cli.ask import show
    from keepwell.cli.profile import show_profile
    from keepwell.cli.scan import follow, show_summary
    from keepwell.cli.setup import run_setup
    from keepwell.sample import FOLDER, MAIN_PERSON
    from keepwell_profiler.models.setup import Request
    from keepwell_profiler.workspace import Workspace

    def heading(text: str) -> None:
        if not as_json:
            say(f"\n{text}\n", "bold reverse")

    run_setup(Request(without_chat=no_model))
    with Workspace.in_memory() as workspace:
        heading(f"Scanning {FOLDER}")
        summary = follow(workspace.scan([FOLDER], use_model=not no_model))
        show_summary(summary, [person.label for person in workspace.people.all()], as_json)
        person = workspace.people.find(MAIN_PERSON).id
        conversation = workspace.adviser.conversation(person, use_model=not no_model)
        conversation.warm()
        heading("The profile")
        show_profile(workspace, person, as_json=as_json)
        for question in QUESTIONS:
            heading(question)
            show(conversation, question, as_json)
        heading("To use your own files, run `keepwell` for the window, or `keepwell scan FOLDER`.")
