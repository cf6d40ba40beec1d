"""Gathers the commands. With none given, the window opens."""

import importlib
import importlib.util
from typing import Annotated

import typer

from keepwell.cli.console import say

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for name in (
    "setup",
    "demo",
    "scan",
    "profile",
    "summary",
    "fact",
    "ask",
    "plan",
    "library",
    "documents",
    "people",
    "printing",
    "kiosk",
    "deid",
    "vault",
    "doctor",
):
    if importlib.util.find_spec(f"keepwell.cli.{name}"):
        app.add_typer(importlib.import_module(f"keepwell.cli.{name}").commands)


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    kiosk: Annotated[bool, typer.Option("--kiosk", help="Open the window in kiosk mode.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """A private health profile from your own files. With no command, the window opens."""
    if version:
        from importlib.metadata import version as version_of

        say(f"keepwell {version_of('keepwell')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from keepwell.window.launch import launch

        raise typer.Exit(launch(kiosk))
