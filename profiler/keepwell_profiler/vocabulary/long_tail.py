"""The index of rare medicines, rare diseases and ordinary words. It stays on disk, so it costs nothing to load."""

import sqlite3
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from keepwell_profiler.vocabulary.concepts import Kind

SCHEMA = """
CREATE TABLE terms (key TEXT PRIMARY KEY, kind TEXT, name TEXT, code TEXT, chronic INT, doubtful INT) WITHOUT ROWID;
CREATE TABLE codes (code TEXT PRIMARY KEY, name TEXT, chronic INT) WITHOUT ROWID;
CREATE TABLE words (word TEXT PRIMARY KEY, english INT) WITHOUT ROWID;
CREATE TABLE generics (name TEXT PRIMARY KEY) WITHOUT ROWID;
"""


def index_path(models: Path) -> Path:
    return models / "vocabulary" / "long-tail-1.sqlite"


def has_long_tail(models: Path) -> bool:
    return index_path(models).exists()


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    name: str
    code: str = ""
    chronic: bool | None = None
    doubtful: bool = False


class LongTail:
    """Empty until set-up has built the index."""

    def __init__(self, models: Path) -> None:
        self.built = has_long_tail(models)
        address = f"{index_path(models).absolute().as_uri()}?mode=ro&immutable=1" if self.built else ":memory:"
        self._index = sqlite3.connect(address, uri=True, check_same_thread=False)
        self._lock = threading.Lock()
        if not self.built:
            self._index.executescript(SCHEMA)

    def follow(self, key: str) -> tuple[Entry | None, bool]:
        """The entry with this key, and whether a longer key begins with it."""
        rows = self._rows("SELECT * FROM terms WHERE key BETWEEN ? AND ? LIMIT 2", key, key + "!")
        if not rows or rows[0][0] != key:
            return None, bool(rows)
        _, kind, name, code, chronic, doubtful = rows[0]
        return Entry(Kind(kind), name, code, _flag(chronic), bool(doubtful)), len(rows) > 1

    def by_code(self, code: str) -> Entry | None:
        kind = Kind.SYMPTOM if code[0] == "R" else Kind.CONDITION
        rows = self._rows("SELECT name, chronic FROM codes WHERE code = ?", code)
        return next((Entry(kind, name, code, _flag(chronic)) for name, chronic in rows), None)

    def knows(self, word: str, english_only: bool = False) -> bool:
        """Whether this is a real word, of English, of medicine or a name, and so no misspelling."""
        rows = self._rows("SELECT english FROM words WHERE word = ?", word)
        return any(english or not english_only for (english,) in rows)

    def generics(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM generics")]

    def _rows(self, query: str, *values: str) -> list[Any]:
        with self._lock:
            return self._index.execute(query, values).fetchall()


def _flag(stored: int | None) -> bool | None:
    return None if stored is None else bool(stored)
