"""Which documents are known to be clear of which people's names."""

from collections.abc import Iterable

from keepwell_storage.database import Database
from keepwell_storage.records import Person


class Clearances:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, document: int, people: Iterable[Person]) -> None:
        sql = "INSERT OR REPLACE INTO clearances SELECT ?, id, ? FROM people WHERE id = ?"
        self._database.run_each(sql, ((document, person.label, person.id) for person in people))

    def lacking(self) -> list[tuple[int, int]]:
        """Each document and owner, where it has not been cleared of that owner's present name."""
        rows = self._database.rows(
            """SELECT document, person FROM owners JOIN people ON people.id = person WHERE NOT EXISTS (SELECT 1
            FROM clearances AS c WHERE c.document = owners.document AND c.person = id AND c.label = people.label)"""
        )
        return [(document, person) for document, person in rows]
