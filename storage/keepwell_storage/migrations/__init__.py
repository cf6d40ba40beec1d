"""Brings a database to the current format. Format N is what the first N files here build; none is ever edited."""

from pathlib import Path

from keepwell_storage.database import Database
from keepwell_storage.errors import VaultError

MIGRATIONS = sorted(Path(__file__).parent.glob("*.sql"))


def format_version(database: Database) -> int:
    return int(database.column("PRAGMA user_version")[0])


def migrate(database: Database) -> None:
    """One transaction holds every step, so an interrupted upgrade leaves the old vault as it was."""
    if format_version(database) == len(MIGRATIONS):
        return
    with database.transaction():
        version = format_version(database)
        if version > len(MIGRATIONS):
            raise VaultError("This vault was written by a newer Keepwell. Upgrade Keepwell to open it.")
        for migration in MIGRATIONS[version:]:
            for statement in migration.read_text("utf-8").split(";\n"):
                database.run(statement)
        database.run(f"PRAGMA user_version = {len(MIGRATIONS)}")
