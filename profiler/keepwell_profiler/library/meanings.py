"""Embeddings of each article's title, opening and symptoms, and of the graph's everyday phrases.

Whole articles are not embedded: that would take ten times as long, and passages are compared when they are needed.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from keepwell_profiler.library.articles import Article
from keepwell_profiler.library.aspects import fit
from keepwell_profiler.library.graph import subjects
from keepwell_profiler.library.shelf import Shelf
from keepwell_profiler.models import Embedder

Vectors = NDArray[np.float32]
OnProgress = Callable[[int, int], None]

_BATCH = 100
_SYMPTOM_CHARACTERS = 400


def embed_missing(shelf: Shelf, embedder: Embedder, on_progress: OnProgress | None = None) -> dict[int, bytes]:
    """Every article's vectors. An import that was cut short, or a change of model, is made good here."""
    stored = shelf.vectors(embedder.stamp)
    missing = [article for article in shelf.articles() if article.id not in stored]
    for start in range(0, len(missing), _BATCH):
        batch = {article.id: _packed(embedder.embed(_views(article, shelf))) for article in missing[start:][:_BATCH]}
        if not shelf.read_only:
            shelf.put_vectors(embedder.stamp, batch)
        stored |= batch
        if on_progress:
            on_progress(start + len(batch), len(missing))
    return stored


def embed_terms(shelf: Shelf, embedder: Embedder) -> dict[str, bytes]:
    stored = shelf.term_vectors(embedder.stamp)
    terms = [term for term in subjects() if term.islower()]
    if missing := [term for term in terms if term not in stored]:
        made = dict(zip(missing, map(_packed, embedder.embed(missing)), strict=True))
        if not shelf.read_only:
            shelf.put_term_vectors(embedder.stamp, made)
        stored |= made
    return {term: stored[term] for term in terms}


def _views(article: Article, shelf: Shelf) -> list[str]:
    views = [article.title, f"{article.title}. {article.opening}"]
    if not article.rare:
        passage = max(shelf.passages(article.id), key=lambda p: fit(("symptoms",), p.aspect, p.text), default=None)
        if passage and fit(("symptoms",), passage.aspect, passage.text):
            views.append(f"{article.title}. {passage.text[:_SYMPTOM_CHARACTERS]}")
    return views


def _packed(vectors: Vectors) -> bytes:
    return vectors.astype("<f2").tobytes()


def _unpacked(packed: Sequence[bytes], width: int) -> Vectors:
    return np.frombuffer(b"".join(packed), "<f2").reshape(-1, width).astype(np.float32)


class Meanings:
    def __init__(self, shelf: Shelf, embedder: Embedder) -> None:
        articles, terms = embed_missing(shelf, embedder), embed_terms(shelf, embedder)
        size = len(next(iter(terms.values())))
        self._terms = list(terms)
        self._term_vectors = _unpacked(list(terms.values()), size // 2)
        self._vectors = _unpacked(list(articles.values()), size // 2)
        self._starts = np.cumsum([0, *(len(packed) // size for packed in articles.values())])[:-1]
        self._places = {article: place for place, article in enumerate(articles)}

    def likeness(self, vector: Vectors) -> dict[int, float]:
        """For each article, the mean of its opening's cosine and the best cosine of any of its views."""
        cosines = self._vectors @ vector
        blended = (np.maximum.reduceat(cosines, self._starts) + cosines[self._starts + 1]) / 2
        return dict(zip(self._places, blended.tolist(), strict=True))

    def vector(self, article: int) -> Vectors:
        """That of its title and opening."""
        return np.asarray(self._vectors[self._starts[self._places[article]] + 1])

    def nearest_terms(self, vector: Vectors, count: int) -> list[tuple[str, float]]:
        cosines = self._term_vectors @ vector
        return [(self._terms[place], float(cosines[place])) for place in np.argsort(-cosines)[:count]]
