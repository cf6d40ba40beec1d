"""Past questions and answers. An exchange is deleted with any file that it drew on."""

import datetime
from collections.abc import Iterable

from keepwell_storage.database import Database
from keepwell_storage.records import Exchange, SafeText


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, person: int, asked: datetime.date, question: SafeText, answer: SafeText, documents: Iterable[int]
    ) -> int:
        with self._database.transaction():
            exchange = self._database.insert(
                "INSERT INTO history VALUES (NULL, ?, ?, ?, ?)", person, asked.isoformat(), question, answer
            )
            self._database.run_each(
                "INSERT OR IGNORE INTO history_sources SELECT ?, file FROM documents WHERE id = ?",
                ((exchange, document) for document in set(documents)),
            )
        return exchange

    def of_person(self, person: int) -> list[Exchange]:
        """Oldest first."""
        sql = "SELECT id, asked, question, answer FROM history WHERE person = ? ORDER BY id"
        return [
            Exchange(number, datetime.date.fromisoformat(asked), question, answer)
            for number, asked, question, answer in self._database.rows(sql, person)
        ]

    def delete(self, person: int, exchange: int | None = None) -> None:
        """One exchange, or all of the person's."""
        self._database.run("DELETE FROM history WHERE person = ?1 AND id = ifnull(?2, id)", person, exchange)
