"""Keyed hashes of what the user has removed, so that a scan does not bring it back."""

from collections.abc import Iterable

from keepwell_storage.database import Database
from keepwell_storage.people import holders
from keepwell_storage.records import Mark


class Tombstones:
    """The marks of one withdrawn file, or of one erased person, share a numbered grave."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, marks: Iterable[Mark]) -> None:
        with self._database.transaction():
            (grave,) = self._database.column("SELECT ifnull(max(grave), 0) + 1 FROM tombstones")
            rows = ((mark.digest, mark.kind, grave) for mark in marks)
            self._database.run_each("INSERT OR IGNORE INTO tombstones VALUES (?, ?, ?)", rows)

    def holding(self, digests: Iterable[bytes]) -> dict[int, set[Mark]]:
        return holders(self._database, "SELECT grave, kind, digest FROM tombstones WHERE digest = ?", digests)

    def marks(self, grave: int) -> set[Mark]:
        return {Mark(*row) for row in self._database.rows("SELECT kind, digest FROM tombstones WHERE grave = ?", grave)}

    def lift(self, grave: int) -> None:
        self._database.run("DELETE FROM tombstones WHERE grave = ?", grave)
