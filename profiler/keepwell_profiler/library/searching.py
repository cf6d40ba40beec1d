"""Ranks articles for a query: respell it, expand it through the graph, then join names, words and meaning."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from keepwell_profiler.library import graph
from keepwell_profiler.library.articles import Article, Collection, Hit, Reader, Results
from keepwell_profiler.library.catalogue import Catalogue, names
from keepwell_profiler.library.graph import Term
from keepwell_profiler.library.meanings import Meanings, Vectors
from keepwell_profiler.library.shelf import Shelf
from keepwell_profiler.library.spelling import BOLD, Respeller
from keepwell_profiler.library.word_parts import in_plain_words
from keepwell_profiler.library.words import listed, stem, stems, telling, words
from keepwell_profiler.models import Embedder
from keepwell_profiler.vocabulary import Vocabulary

# What each kind of evidence adds to a score, at most.
_NAME = 1.0
_WORDS = 0.35
_OTHER_WORDS = 0.1
_MEANING = 1.0
_PARAPHRASE = 0.75

# Trust in other readings of a query than its likeliest spelling.
_AS_TYPED = 0.95
_DESCRIBED = 0.8
_GIST = 0.75

_DOTTED = re.compile(r"\b[A-Z](?:\.[A-Z]\b)+\.?")
_FIELDS = (6, 4, 3, 1)  # title, aliases, opening, body
_CANDIDATES = 60
_OTHER_TERMS = 4
_PARAPHRASES = 8
_PARAPHRASE_FROM = 0.4  # cosine
_UNRELATED_BELOW = 0.36
NAMED = 0.8


@dataclass(frozen=True, slots=True)
class Query:
    """A query as it was understood."""

    text: str
    stems: frozenset[str]
    terms: tuple[Term, ...]
    vector: Vectors


class Index:
    """A library as it stood when this was made."""

    def __init__(self, shelf: Shelf, embedder: Embedder, vocabulary: Vocabulary) -> None:
        self.shelf = shelf
        self.embedder = embedder
        self.vocabulary = vocabulary
        self.catalogue = Catalogue(shelf)
        self.meanings = Meanings(shelf, embedder)
        titles = (
            name for article in self.catalogue.articles.values() if not article.rare for name, _ in names(article)
        )
        self.respeller = Respeller([*graph.subjects(), *titles], self.catalogue.used, vocabulary)

    def search(self, typed: str, reader: Reader | None, limit: int) -> Results:
        """Each way of reading the query is ranked, and an article keeps its best score."""
        typed = _DOTTED.sub(lambda letters: letters[0].replace(".", ""), typed)
        spellings = self.respeller.respell(typed, BOLD)
        readings = {typed: _AS_TYPED if spellings else 1.0} | {text: min(likeness, 1) for likeness, text in spellings}
        described = graph.CODE.sub(lambda code: self.vocabulary.describe_code(code[0]) or code[0], typed)
        for text, trust in ((described, _DESCRIBED), (in_plain_words(described), _GIST)):
            if words(text) != words(typed):
                readings.setdefault(text, trust)
        queries = {text: self.understand(text) for text in readings}
        found = sorted(
            (
                (replace(hit, score=hit.score * trust), text)
                for text, trust in readings.items()
                for hit in self.rank(queries[text], reader, limit)
            ),
            key=lambda pair: -pair[0].score,
        )
        best = {hit.article.id: hit for hit, _ in reversed(found)}
        corrected = found[0][1] if found and found[0][1] in (spelling.text for spelling in spellings) else ""
        also = tuple(term.text for term in self.other_terms(queries[corrected or typed]))
        return Results(tuple(_best_first(best.values())[:limit]), corrected, also)

    def understand(self, text: str) -> Query:
        terms = graph.expand(text, self.vocabulary)
        # The embedder knows little of codes and abbreviations, so it is told what they stand for.
        opaque = [t for t in terms if t.nearness > NAMED and all(len(w) < 6 or not w.isalpha() for w in t.source)]
        gloss = max(opaque, key=lambda term: (len(term.source), term.nearness), default=None)
        terse = len(words(text)) == 1 or graph.CODE.search(text) or re.search(r"\b[A-Z]{2}", text)
        (vector,) = self.embedder.embed([f"{gloss.text} ({text})" if gloss and terse else text], query=True)
        return Query(text, stems(text), tuple(terms), vector)

    def share(self, query: Query, term: Term) -> float:
        """How much of the query a term stands for."""
        return min(self.catalogue.weight(term.source) / self.catalogue.weight(query.stems), 1)

    def rank(self, query: Query, reader: Reader | None, limit: int) -> list[Hit]:
        named, scores = self._by_name(query)
        for number, score in self._by_words(query.text).items():
            scores[number] += _WORDS * score
        others: dict[int, float] = defaultdict(float)
        for term in self.other_terms(query):
            strength = term.nearness * self.share(query, term)
            for number, score in _scaled(self.shelf.matching([term.text], _CANDIDATES, _FIELDS)).items():
                others[number] = max(others[number], strength * score)
        likeness = self.meanings.likeness(query.vector)
        hits = []
        for number in {*scores, *others, *heapq.nlargest(_CANDIDATES, likeness, key=likeness.__getitem__)}:
            score = scores[number] + _OTHER_WORDS * others[number] + _MEANING * likeness.get(number, 0)
            article = self.catalogue.articles.get(number)
            if article and score >= _UNRELATED_BELOW and _suits(article, reader, named[number]):
                hits.append(Hit(article, score * _standing(article, reader), named[number]))
        return _varied(hits)[:limit]

    def other_terms(self, query: Query) -> list[Term]:
        """The expansions that best stand for the query."""
        ranked = sorted(query.terms, key=lambda term: -term.nearness * self.share(query, term))
        distinct = {stems(term.text): term for term in reversed(ranked) if not stems(term.text) <= query.stems}
        return [term for term in ranked if distinct.get(stems(term.text)) is term][:_OTHER_TERMS]

    def _by_name(self, query: Query) -> tuple[dict[int, float], dict[int, float]]:
        """How fully each article is named anywhere in the query, and its score for standing for all of the query."""
        named: dict[int, float] = defaultdict(float)
        scores: dict[int, float] = defaultdict(float)
        for article, of_name, of_query in self.catalogue.named(query.stems):
            named[article] = max(named[article], of_name**2)
            scores[article] = max(scores[article], _NAME * of_name**2 * of_query**0.8)
        for term in (*query.terms, *self._paraphrases(query)):
            reach = self.share(query, term) ** 0.8
            for article, of_name, of_term in self.catalogue.named(stems(term.text)):
                match = term.nearness * (of_name * of_term) ** 2
                named[article] = max(named[article], match)
                scores[article] = max(scores[article], _NAME * match * reach)
        return named, scores

    def _paraphrases(self, query: Query) -> list[Term]:
        """The subjects of the graph's phrases that mean nearly what the query does."""
        return [
            Term(subject, _PARAPHRASE * (cosine - _PARAPHRASE_FROM) / (1 - _PARAPHRASE_FROM), query.stems)
            for term, cosine in self.meanings.nearest_terms(query.vector, _PARAPHRASES)
            for subject in graph.subjects()[term]
            if cosine > _PARAPHRASE_FROM
        ]

    def _by_words(self, text: str) -> dict[int, float]:
        """BM25, with more for the whole phrase, and less when the library lacks some of the words."""
        typed = telling(text)
        strong = [word for word in typed if stem(word) not in listed("slight")] or typed
        known = self.catalogue.weight(stem(word) for word in strong if word in self.catalogue.used)
        share = max(known / self.catalogue.weight(map(stem, strong)), 0.5)
        found = self.shelf.matching(dict.fromkeys([*strong, text]), _CANDIDATES, _FIELDS)
        return {article: share * score for article, score in _scaled(found).items()}


def _scaled(scores: dict[int, float]) -> dict[int, float]:
    best = max(scores.values(), default=0)
    return {article: score / best for article, score in scores.items()}


def _suits(article: Article, reader: Reader | None, named: float) -> bool:
    """A lay reader gets writing for clinicians only by asking for its subject by name."""
    return reader is not Reader.LAY or article.written_for is Reader.LAY or named >= NAMED


def _standing(article: Article, reader: Reader | None) -> float:
    """Between equals: writing for this reader, on a common subject, from a source that is kept up to date."""
    for_another = article.written_for is not (reader or Reader.LAY)
    return 0.92**for_another * 0.9**article.rare * 0.96 ** (article.collection is Collection.MEDQUAD)


def _varied(hits: Sequence[Hit]) -> list[Hit]:
    """Best first, with each repeat of a title set further back."""
    seen: dict[frozenset[str], int] = defaultdict(int)
    varied = []
    for hit in _best_first(hits):
        title = stems(hit.article.title)
        varied.append(Hit(hit.article, hit.score * 0.75 ** seen[title], hit.named))
        seen[title] += 1
    return _best_first(varied)


def _best_first(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: (-hit.score, hit.article.id))
