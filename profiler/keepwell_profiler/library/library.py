"""The library as the rest of Keepwell uses it."""

import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library import adding
from keepwell_profiler.library.adding import Addition, OnProgress
from keepwell_profiler.library.articles import Article, Collection, Excerpt, Reader, Results, Section
from keepwell_profiler.library.excerpting import excerpts
from keepwell_profiler.library.meanings import embed_missing, embed_terms
from keepwell_profiler.library.searching import Index
from keepwell_profiler.library.shelf import Shelf
from keepwell_profiler.library.spelling import CAREFUL
from keepwell_profiler.library.words import words
from keepwell_profiler.models import Models
from keepwell_profiler.vocabulary import Vocabulary

LONGEST_QUERY = 10_000


def library_folder(home: Path) -> Path:
    return home / "library"


def _unreported(stage: str, done: int, total: int | None) -> None:
    pass


class Library:
    """Opens nothing until it is used. A folder with no library in it is an empty library."""

    def __init__(self, folder: Path, models: Models, vocabulary: Vocabulary, read_only: bool = False) -> None:
        self._shelf = Shelf(folder, read_only)
        self.models = models
        self._embedder = models.embedder
        self._vocabulary = vocabulary
        self._loading = threading.Lock()
        self._loaded: tuple[object, Index] | None = None

    @property
    def is_empty(self) -> bool:
        return not self.collections()

    def collections(self) -> dict[Collection, int]:
        return self._shelf.counts()

    def articles(self, collection: Collection | None = None) -> list[Article]:
        return [article for article in self._shelf.articles() if collection in (None, article.collection)]

    def read(self, number: int) -> tuple[Article, list[Section]]:
        article = next((article for article in self.articles() if article.id == number), None)
        if article is None:
            raise KeepwellError(f"The library has no article {number}. `keepwell search` shows each one's number.")
        return article, self._shelf.sections(number)

    def add(self, *paths: Path, on_progress: OnProgress = _unreported) -> Addition:
        """What was read before an interruption is kept, and adding the same path again goes on from there."""
        addition = adding.add(paths, self._shelf, on_progress)
        if not self.is_empty:
            embed_missing(self._shelf, self._embedder, partial(on_progress, "Indexing"))
            embed_terms(self._shelf, self._embedder)
        return addition

    def fetch(self, page: str, on_progress: OnProgress = _unreported) -> Addition:
        """The one use of the network: all of MedlinePlus, from the page that lists its files."""
        from keepwell_profiler.library.fetching import download_topics

        data = download_topics(page, partial(on_progress, "Downloading"))
        with TemporaryDirectory() as folder:
            (file := Path(folder, "medlineplus.zip")).write_bytes(data)
            return self.add(file, on_progress=on_progress)

    def remove(self, articles: Iterable[Article]) -> None:
        self._shelf.remove(article.id for article in articles)

    def search(self, query: str, reader: Reader | None = None, limit: int = 10) -> Results:
        return self.index().search(query, reader, limit) if self._can_search(query) else Results()

    def passages(self, question: str, reader: Reader = Reader.LAY, limit: int = 4) -> list[Excerpt]:
        """Best first. Spelling is mended less boldly than in a search, where the reader sees the correction."""
        if not self._can_search(question):
            return []
        index = self.index()
        spellings = index.respeller.respell(question, CAREFUL)
        return excerpts(index, index.understand(spellings[0].text if spellings else question), reader, limit)

    def warm(self) -> None:
        """Load what the first search would. This blocks."""
        self.search("warm up")

    def index(self) -> Index:
        with self._loading:
            if not self._loaded or self._loaded[0] != (self._shelf.revision(), self._embedder.stamp):
                index = Index(self._shelf, self._embedder, self._vocabulary)
                self._loaded = ((self._shelf.revision(), self._embedder.stamp), index)
            return self._loaded[1]

    def close(self) -> None:
        self._shelf.close()
        self._loaded = None

    def _can_search(self, query: str) -> bool:
        if len(query) > LONGEST_QUERY:
            raise KeepwellError(f"A search can be at most {LONGEST_QUERY:,} characters long. Shorten it.")
        return bool(words(query)) and not self.is_empty
