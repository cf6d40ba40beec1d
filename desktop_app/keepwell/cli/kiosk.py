"""`keepwell kiosk`: the operator's settings. `keepwell --kiosk` starts the kiosk itself."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from keepwell.cli.console import Json, report
from keepwell.cli.unlocking import secret
from keepwell_profiler.errors import KeepwellError

if TYPE_CHECKING:
    from keepwell.window.kiosk.settings import KioskSettings

commands = typer.Typer()
kiosk = typer.Typer(help="Set up kiosk mode. Start it with `keepwell --kiosk`.", no_args_is_help=True)
commands.add_typer(kiosk, name="kiosk")


@kiosk.command()
def configure(
    allow: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="Where USB sticks are mounted. Repeat for several; replaces the list."),
    ] = None,
    no_sticks: Annotated[bool, typer.Option("--no-sticks", help="Offer the questionnaire only.")] = False,
    idle: Annotated[
        int | None, typer.Option(metavar="SECONDS", help="Erase a visit after this long untouched.")
    ] = None,
    country: Annotated[str | None, typer.Option(metavar="CODE", help="Whose emergency numbers, such as GB.")] = None,
    passphrase: Annotated[bool, typer.Option("--passphrase", help="Choose a new operator's passphrase.")] = False,
    as_json: Json = False,
) -> None:
    """Change what is named, and keep the rest. Scripts give the passphrase in KEEPWELL_KIOSK_PASSPHRASE."""
    from keepwell.window.kiosk.settings import (
        KioskSettings,
        allowed,
        hashed,
        load_settings,
        save_settings,
        settings_file,
    )

    def new_hash() -> str:
        return hashed(secret("Choose the operator's passphrase", "KEEPWELL_KIOSK_PASSPHRASE", twice=True))

    if allow and no_sticks:
        raise KeepwellError("--allow and --no-sticks contradict each other. Give one of them.")
    locations, is_new = allowed(allow or ()), not settings_file().exists()
    old = KioskSettings(new_hash()) if is_new else load_settings()
    settings = replace(
        old,
        passphrase_hash=new_hash() if passphrase and not is_new else old.passphrase_hash,
        locations=locations if allow or no_sticks else old.locations,
        idle_seconds=old.idle_seconds if idle is None else idle,
        country=country.upper() if country else old.country,
    )
    save_settings(settings)
    _describe(settings, as_json)


@kiosk.command()
def show(as_json: Json = False) -> None:
    """Show the kiosk's settings."""
    from keepwell.window.kiosk.settings import load_settings

    _describe(load_settings(), as_json)


def _describe(settings: "KioskSettings", as_json: bool) -> None:
    from keepwell.window.kiosk.settings import settings_file
    from keepwell_profiler.safety.numbers import numbers_for

    places = [f"{place}{'' if place.is_dir() else ' (not there now)'}" for place in settings.locations]
    lines = (
        f"Settings: {settings_file()}",
        f"Sticks: {', '.join(places) or 'none, so only the questionnaire is offered. Add --allow FOLDER.'}",
        f"Erases after: {settings.idle_seconds} seconds untouched",
        f"In an emergency: {numbers_for(settings.country).emergency}",
    )
    report(
        as_json,
        "\n".join(lines),
        file=settings_file(),
        locations=settings.locations,
        idle_seconds=settings.idle_seconds,
        country=settings.country,
    )
