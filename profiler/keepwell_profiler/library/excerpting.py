"""Picks the passages that answer a question: the right article, then the right section, then the nearest in meaning."""

import heapq
from dataclasses import dataclass

from keepwell_profiler.library.articles import Article, Collection, Excerpt, Reader
from keepwell_profiler.library.aspects import OVERVIEW, asked_aspects, fit
from keepwell_profiler.library.catalogue import names
from keepwell_profiler.library.graph import SAME
from keepwell_profiler.library.searching import NAMED, Index, Query
from keepwell_profiler.library.shelf import Passage
from keepwell_profiler.library.words import listed, stems, telling
from keepwell_profiler.vocabulary import Kind

_ARTICLES = 6
_STRAYS = 15  # passages found by their own words, in any article
_COMPARED = 12
_SHORTEST = 50
_REPEAT_ABOVE = 0.93  # cosine
_LEAST_RELEVANCE = 0.35


@dataclass(frozen=True, slots=True)
class _Candidate:
    article: Article
    passage: Passage
    score: float  # from 0 to 1, before meaning is weighed

    @property
    def embedded(self) -> str:
        return f"{self.article.title}. {self.passage.heading} {self.passage.text}"


def excerpts(index: Index, query: Query, reader: Reader, limit: int) -> list[Excerpt]:
    best = heapq.nlargest(max(_COMPARED, limit), _Question(index, query, reader).candidates(), key=lambda c: c.score)
    vectors = index.embedder.embed([candidate.embedded for candidate in best])
    cosines = (vectors @ query.vector).tolist()
    relevance = [c.score * (0.45 + 0.55 * min(max(x - 0.2, 0) / 0.5, 1)) for c, x in zip(best, cosines, strict=True)]
    kept: list[int] = []
    for n in sorted(range(len(best)), key=lambda n: -relevance[n]):
        if relevance[n] >= _LEAST_RELEVANCE and all(vectors[n] @ vectors[other] < _REPEAT_ABOVE for other in kept):
            kept.append(n)
    return [
        Excerpt(best[n].article, best[n].passage.heading, best[n].passage.aspect, best[n].passage.text, relevance[n])
        for n in kept[:limit]
    ]


class _Question:
    def __init__(self, index: Index, query: Query, reader: Reader) -> None:
        self._index = index
        self._query = query
        self._reader = reader
        self._asked = asked_aspects(query.text)
        self._others = [(stems(term.text), term) for term in query.terms]
        found = [match for match in index.vocabulary.find(query.text) if not match.needs_context]
        shared = {match.start for match in found if match.concept.kind is not Kind.MEDICATION}
        self._medicines = [
            stems(name)
            for match in found
            if match.start not in shared
            for name in (match.concept.name, query.text[match.start : match.end])
        ]

    def candidates(self) -> list[_Candidate]:
        index = self._index
        hits = {hit.article.id: hit for hit in index.rank(self._query, self._reader, _ARTICLES)}
        best = max((hit.score for hit in hits.values()), default=1)
        phrases = [*telling(self._query.text), *(term.text for term in index.other_terms(self._query))]
        passages = {passage for article in hits for passage in index.shelf.passages(article)}
        candidates = []
        for passage in sorted(passages.union(index.shelf.matching_passages(phrases, _STRAYS)), key=lambda p: p.id):
            article, hit = index.catalogue.articles.get(passage.article), hits.get(passage.article)
            named = hit.named if hit else 0
            if article and len(passage.text) >= _SHORTEST and self._may_use(article, passage, named):
                rank = hit.score / best if hit else 0.3
                candidates.append(_Candidate(article, passage, self._score(article, passage, named, rank)))
        return candidates

    def _may_use(self, article: Article, passage: Passage, named: float) -> bool:
        """What is true of one medicine or one rare disease must not be given as the answer about another."""
        if article.collection is Collection.DAILYMED or article.rare:
            return named >= NAMED
        said = stems(f"{article.title} {passage.text}")
        return not self._medicines or any(medicine <= said for medicine in self._medicines)

    def _score(self, article: Article, passage: Passage, named: float, rank: float) -> float:
        titled = frozenset().union(*(stems(name) for name, _ in names(article)))
        said = stems(f"{passage.heading} {passage.text}")
        covered = self._covered(titled | said)
        suits = fit(self._asked or (OVERVIEW,), passage.aspect, passage.text)
        if not self._asked and self._covered(titled) < NAMED:
            suits = (1 + suits) / 2 * covered
        # A section's aspect speaks of the article's subject, so it counts for less where that was not asked about.
        score = 0.45 * covered + 0.2 * rank + 0.35 * suits * (0.5 + 0.5 * min(named / NAMED, 1))
        misfit = passage.expertise if self._reader is Reader.LAY else 1 - passage.expertise
        aside = passage.aspect == "research" and "research" not in self._asked
        return score * (1 - 0.1 * misfit) * 0.75**aside * (1 - 0.02 * min(passage.place_in_section, 5))

    def _covered(self, said: frozenset[str]) -> float:
        """The share of the question's telling words that are said, in those words or in others."""
        wanted = self._query.stems - listed("slight") or self._query.stems
        met = dict.fromkeys(wanted & said, 1.0)
        for other, term in self._others:
            if other <= said:
                met |= {word: max(met.get(word, 0), term.nearness / SAME) for word in term.source & wanted}
        weight = self._index.catalogue.weight
        return sum(share * weight([word]) for word, share in met.items()) / weight(wanted)
