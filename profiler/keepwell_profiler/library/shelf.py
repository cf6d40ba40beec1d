"""The library's SQLite file. It is not encrypted, so nothing but public articles is ever written to it."""

import hashlib
import json
import sqlite3
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import Any

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library.articles import Article, Collection, Draft, Reader, Section
from keepwell_profiler.library.outline import opening, passages
from keepwell_profiler.library.readership import expertise
from keepwell_profiler.library.words import words
from keepwell_storage.disk import make_private_folder

FILE = "library.db"
FORMAT = 1

# A passage's rowid is its article's id times this, plus its place, so that an article's passages are one range.
_SPAN = 1 << 20
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS articles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE, collection TEXT, title TEXT, url TEXT, publisher TEXT,
    aliases TEXT, opening TEXT, written_for TEXT, rare INTEGER, edition TEXT, digest TEXT, outline TEXT);
CREATE INDEX IF NOT EXISTS by_digest ON articles (digest);
CREATE TABLE IF NOT EXISTS vectors (article INTEGER PRIMARY KEY, model TEXT, vectors BLOB);
CREATE TABLE IF NOT EXISTS term_vectors (term TEXT PRIMARY KEY, model TEXT, vector BLOB) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS spellings (word TEXT PRIMARY KEY, articles INTEGER) WITHOUT ROWID;
CREATE VIRTUAL TABLE IF NOT EXISTS texts USING fts5(title, aliases, opening, body, tokenize = 'porter unicode61');
CREATE VIRTUAL TABLE IF NOT EXISTS passages USING fts5(
    heading, text, aspect UNINDEXED, expertise UNINDEXED, place UNINDEXED, tokenize = 'porter unicode61');
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Change(Enum):
    ADDED = auto()
    UPDATED = auto()
    UNCHANGED = auto()


@dataclass(frozen=True, slots=True)
class Passage:
    id: int
    heading: str
    text: str
    aspect: str
    expertise: float
    place: int  # among the article's passages of this aspect

    @property
    def article(self) -> int:
        return self.id // _SPAN


class Shelf:
    def __init__(self, folder: Path, read_only: bool = False) -> None:
        self._path = folder / FILE
        self.read_only = read_only
        self._turn = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def close(self) -> None:
        with self._turn:
            if self._connection:
                self._connection.close()
            self._connection = None

    def revision(self) -> tuple[int, ...]:
        """Differs after any change, by this process or another."""
        return tuple(
            n for row in self._rows("SELECT data_version, total_changes() FROM pragma_data_version") for n in row
        )

    def counts(self) -> dict[Collection, int]:
        return {Collection(name): n for name, n in self._rows("SELECT collection, count(*) FROM articles GROUP BY 1")}

    def articles(self) -> list[Article]:
        sql = "SELECT id, key, collection, title, url, publisher, aliases, opening, written_for, rare FROM articles"
        return [
            Article(n, key, Collection(kind), title, url, by, tuple(aliases.splitlines()), start, Reader(to), rare > 0)
            for n, key, kind, title, url, by, aliases, start, to, rare in self._rows(sql)
        ]

    def sections(self, article: int) -> list[Section]:
        found = self._rows("SELECT outline, body FROM articles JOIN texts ON texts.rowid = id WHERE id = ?", article)
        return [
            Section(heading, body[start:end], aspect)
            for outline, body in found
            for heading, aspect, start, end in json.loads(outline)
        ]

    def spellings(self) -> dict[str, int]:
        """Each word, and how many articles use it."""
        return dict(self._rows("SELECT word, articles FROM spellings"))

    def vectors(self, model: str) -> dict[int, bytes]:
        return dict(self._rows("SELECT article, vectors FROM vectors WHERE model = ?", model))

    def term_vectors(self, model: str) -> dict[str, bytes]:
        return dict(self._rows("SELECT term, vector FROM term_vectors WHERE model = ?", model))

    def matching(self, phrases: Iterable[str], limit: int, weights: Sequence[float]) -> dict[int, float]:
        """BM25 of the articles that hold any of the phrases, with a weight for title, aliases, opening and body."""
        sql = "SELECT rowid, -bm25(texts, ?, ?, ?, ?) FROM texts WHERE texts MATCH ? ORDER BY 2 DESC LIMIT ?"
        return dict(self._rows(sql, *weights, _any_of(phrases), limit))

    def matching_passages(self, phrases: Iterable[str], limit: int) -> list[Passage]:
        sql = "SELECT rowid, * FROM passages WHERE passages MATCH ? ORDER BY rank LIMIT ?"
        return [Passage(*row) for row in self._rows(sql, _any_of(phrases), limit)]

    def passages(self, article: int) -> list[Passage]:
        sql = "SELECT rowid, * FROM passages WHERE rowid BETWEEN ? AND ?"
        return [Passage(*row) for row in self._rows(sql, *_range(article))]

    def put(self, drafts: Iterable[Draft]) -> Counter[Change]:
        with self._writing() as database:
            used: Counter[str] = Counter()
            changes = Counter(_put(database, draft, used) for draft in drafts)
            _count_words(database, used)
            return changes

    def put_vectors(self, model: str, vectors: dict[int, bytes]) -> None:
        with self._writing() as database:
            rows = ((article, model, data) for article, data in vectors.items())
            database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)

    def put_term_vectors(self, model: str, vectors: dict[str, bytes]) -> None:
        with self._writing() as database:
            rows = ((term, model, data) for term, data in vectors.items())
            database.executemany("INSERT OR REPLACE INTO term_vectors VALUES (?, ?, ?)", rows)

    def remove(self, articles: Iterable[int]) -> None:
        """Leaves no trace in the file, in case something private was added by mistake."""
        with self._writing() as database:
            used: Counter[str] = Counter()
            for article in articles:
                _delete(database, article, used)
            _count_words(database, used)
            for index in ("texts", "passages"):
                database.execute(f"INSERT INTO {index} ({index}) VALUES ('optimize')")
            database.commit()
            database.execute("VACUUM")

    def _rows(self, sql: str, *values: object) -> list[Any]:
        if not self._path.exists():
            return []
        with self._opened() as database:
            return database.execute(sql, values).fetchall()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        if self.read_only:
            raise KeepwellError(f"The library in {self._path.parent} is open for reading only.")
        with self._opened() as database, database:
            database.execute("BEGIN IMMEDIATE")
            yield database

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with self._turn:
            try:
                self._connection = self._connection or self._connect()
                yield self._connection
            except sqlite3.OperationalError as error:
                # Only the error's name is shown: its text may quote the query.
                cause = f"{self._path} could not be used ({error.sqlite_errorname})"
                raise KeepwellError(f"The library {cause}. Check the disk, or let another import finish.") from None
            except sqlite3.DatabaseError:
                raise KeepwellError(f"The library {self._path} is damaged. Delete it and add it again.") from None

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():
            make_private_folder(self._path.parent)
        address = f"{self._path.absolute().as_uri()}?mode={'ro' if self.read_only else 'rwc'}"
        database = sqlite3.connect(address, uri=True, timeout=30, check_same_thread=False)
        # A sort that spilled to a temporary file would show what was searched for.
        database.executescript("PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON")
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if not found and not self.read_only:
            database.executescript(_SCHEMA)
        elif found != FORMAT:
            raise KeepwellError(f"The library {self._path} is not of this Keepwell's format. Add it again, or update.")
        return database


def _any_of(phrases: Iterable[str]) -> str:
    """Quoted, so that nothing typed is read as query syntax."""
    return " OR ".join(f'"{" ".join(words(phrase))}"' for phrase in phrases) or '""'


def _range(article: int) -> tuple[int, int]:
    return article * _SPAN, (article + 1) * _SPAN - 1


def _put(database: sqlite3.Connection, draft: Draft, used: Counter[str]) -> Change:
    digest = hashlib.sha256(repr(replace(draft, key="", edition="")).encode()).hexdigest()
    former = database.execute("SELECT id, edition, digest FROM articles WHERE key = ?", [draft.key]).fetchone()
    if former and (former[1] > draft.edition or former[2] == digest):
        database.execute("UPDATE articles SET edition = max(edition, ?) WHERE id = ?", (draft.edition, former[0]))
        return Change.UNCHANGED
    if former:
        _delete(database, former[0], used)
    # The same article from another place, as when a folder of handouts has moved.
    if database.execute("UPDATE articles SET key = ? WHERE digest = ?", (draft.key, digest)).rowcount:
        return Change.UNCHANGED
    _insert(database, draft, digest, former and former[0], used)
    return Change.UPDATED if former else Change.ADDED


def _insert(database: sqlite3.Connection, draft: Draft, digest: str, number: int | None, used: Counter[str]) -> None:
    body, outline = "", []
    for section in draft.sections:
        body += f"{section.heading}\n"
        outline.append((section.heading, section.aspect, len(body), len(body) + len(section.text)))
        body += f"{section.text}\n"
    places: dict[str, Iterator[int]] = defaultdict(count)
    parts = [
        (s.heading, text, s.aspect, expertise(text), next(places[s.aspect]))
        for s in draft.sections
        for text in passages(s.text)
    ]
    reader = Reader.CLINICIAN if fmean([part[3] for part in parts] or [0]) > 0.5 else Reader.LAY
    aliases, start = "\n".join(draft.aliases), opening(draft.sections[0].text)
    described = (draft.key, draft.collection, draft.title, draft.url, draft.publisher, aliases, start, reader)
    row = (number, *described, draft.rare, draft.edition, digest, json.dumps(outline))
    number = database.execute(f"INSERT INTO articles VALUES ({', '.join('?' * len(row))})", row).lastrowid or 0
    text = (draft.title, aliases, start, body)
    database.execute("INSERT INTO texts (rowid, title, aliases, opening, body) VALUES (?, ?, ?, ?, ?)", (number, *text))
    database.executemany(
        "INSERT INTO passages (rowid, heading, text, aspect, expertise, place) VALUES (?, ?, ?, ?, ?, ?)",
        ((rowid, *part) for rowid, part in enumerate(parts, number * _SPAN)),
    )
    used.update(set(words(" ".join(text))))


def _delete(database: sqlite3.Connection, article: int, used: Counter[str]) -> None:
    for text in database.execute("SELECT * FROM texts WHERE rowid = ?", [article]).fetchall():
        used.subtract(set(words(" ".join(text))))
    database.execute("DELETE FROM passages WHERE rowid BETWEEN ? AND ?", _range(article))
    for table in ("articles", "texts", "vectors"):
        database.execute(f"DELETE FROM {table} WHERE rowid = ?", [article])


def _count_words(database: sqlite3.Connection, used: Counter[str]) -> None:
    database.executemany(
        "INSERT INTO spellings VALUES (?, ?) ON CONFLICT DO UPDATE SET articles = articles + excluded.articles",
        used.items(),
    )
    database.executemany("DELETE FROM spellings WHERE word = ? AND articles < 1", ([w] for w in used if used[w] < 0))
