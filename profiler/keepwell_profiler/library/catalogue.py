"""What search keeps in memory: the articles, their names, and how telling each word is."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from keepwell_profiler.library.articles import Article, Collection
from keepwell_profiler.library.shelf import Shelf
from keepwell_profiler.library.words import listed, stem, stems

_SLIGHT = 0.25
_ALIAS = 0.93
_PART_OF_TITLE = 0.97


class Catalogue:
    def __init__(self, shelf: Shelf) -> None:
        self.articles = {article.id: article for article in _current(shelf.articles())}
        self.used = shelf.spellings()
        self._spread: Counter[str] = Counter()
        for word, count in self.used.items():
            self._spread[stem(word)] = max(count, self._spread[stem(word)])
        self._names: dict[str, list[tuple[int, frozenset[str], float]]] = defaultdict(list)
        for article in self.articles.values():
            for name, trust in names(article):
                entry = (article.id, stems(name), trust)
                for word in entry[1]:
                    self._names[word].append(entry)

    def weight(self, words: Iterable[str]) -> float:
        """How much these stems tell: more for those that few articles use."""
        return sum(
            math.log(2 + len(self.articles) / (1 + self._spread[word])) * (_SLIGHT if word in listed("slight") else 1)
            for word in words
        )

    def named(self, words: frozenset[str]) -> Iterator[tuple[int, float, float]]:
        """For each name that shares a stem: its article, the share of the name that is met, and that of `words`."""
        whole = self.weight(words)
        strong = words - listed("slight") or words
        for article, name, trust in {entry for word in strong for entry in self._names.get(word, ())}:
            shared = self.weight(name & words)
            yield article, trust * shared / self.weight(name), shared / whole


def _current(articles: list[Article]) -> Iterator[Article]:
    """MedQuAD holds old copies of MedlinePlus's pages, which give way to the pages themselves."""
    pages = {article.url.rpartition("/")[2] for article in articles if article.collection is Collection.MEDLINEPLUS}
    for article in articles:
        copied = article.collection is Collection.MEDQUAD and "/medlineplus/" in article.url
        if not (copied and article.url.rpartition("/")[2] in pages):
            yield article


def names(article: Article) -> Iterator[tuple[str, float]]:
    """An article's title, the parts of it that stand alone, and its aliases, each with how far it can be trusted."""
    if article.collection is not Collection.DAILYMED:
        yield article.title, 1
        bare = re.sub(r" ?\([^()]*\)", "", article.title)
        parts = {bare, *re.findall(r"\(([^()]*)\)$", article.title), *re.split("/", bare)} - {article.title}
        yield from ((part, _PART_OF_TITLE) for part in sorted(parts) if part.strip())
    yield from ((alias, 1 if article.collection is Collection.DAILYMED else _ALIAS) for alias in article.aliases)
