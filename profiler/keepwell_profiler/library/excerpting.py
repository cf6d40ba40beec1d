"""Picks the passages that answer a question: the right article, then the right section, then the nearest in meaning."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from keepwell_profiler.library.articles import Article, Collection, Excerpt, Reader
from keepwell_profiler.library.aspects import OVERVIEW, asked_aspects, fit, heading_aspect
from keepwell_profiler.library.catalogue import names
from keepwell_profiler.library.graph import SAME
from keepwell_profiler.library.searching import NAMED, Index, Query
from keepwell_profiler.library.shelf import Passage
from keepwell_profiler.library.words import listed, stems
from keepwell_profiler.observing.sentences import is_row
from keepwell_profiler.vocabulary import Kind

_ARTICLES = 6
_STRAYS = 15  # passages found by their own words, in any article
_COMPARED = 8
_REST = 0.7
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
        self._others = [(_roots(term.text), term) for term in query.terms]
        self._medical = frozenset(word for term in query.terms for word in term.source) - listed("slight")
        self._wanted = self._weigh_words()
        found = [match for match in index.vocabulary.find(query.text) if not match.needs_context]
        shared = {match.start for match in found if match.concept.kind is not Kind.MEDICATION}
        medicines = [match for match in found if match.start not in shared]
        conditions = [match for match in found if match.concept.kind is Kind.CONDITION]
        self._of_medicine = bool(medicines)
        self._subjects = [
            _roots(name)
            for match in medicines or conditions
            for name in (match.concept.name, query.text[match.start : match.end])
        ]

    def _weigh_words(self) -> dict[str, float]:
        """Shares that sum to one. However long the story around them, the medical words keep most of the weight."""
        weight = self._index.catalogue.weight
        wanted = self._query.stems - listed("slight") or self._query.stems
        medical = wanted & self._medical
        rest = min(_REST * weight(medical) / weight(wanted - medical), 1) if medical and wanted - medical else 1
        weights = {word: weight([word]) * (1 if word in medical else rest) for word in wanted}
        return {word: each / sum(weights.values()) for word, each in weights.items()}

    def candidates(self) -> Iterator[_Candidate]:
        index = self._index
        hits = {hit.article.id: hit for hit in index.rank(self._query, self._reader, _ARTICLES)}
        best = max((hit.score for hit in hits.values()), default=1)
        phrases = [*self._wanted, *(term.text for term in index.other_terms(self._query))]
        strays = index.shelf.matching_passages(phrases, _STRAYS)
        for number in dict.fromkeys([*hits, *(passage.article for passage in strays)]):
            article, hit = index.catalogue.articles.get(number), hits.get(number)
            named = hit.named if hit else 0
            if article and (named >= NAMED or not article.is_narrow):
                passages = index.shelf.passages(number) if hit else [p for p in strays if p.article == number]
                yield from self._scored(article, passages, named, hit.score / best if hit else 0.3)

    def _scored(self, article: Article, passages: list[Passage], named: float, rank: float) -> Iterator[_Candidate]:
        titled = _roots(" ".join(name for name, _ in names(article)))
        asks_more = not self._asked and self._covered(titled) < NAMED
        is_subject = named >= NAMED and (article.collection is Collection.DAILYMED or not self._of_medicine)
        whole = "" if article.collection is Collection.DAILYMED else heading_aspect(article.title)
        # In "Does gabapentin cause weight gain?", the article has the medicine and the passage must have the rest.
        points = [word for word in self._medical if self._says(titled, word) < NAMED]
        for passage in passages:
            said = titled | _roots(f"{passage.heading} {passage.text}")
            on_subject = is_subject or not self._subjects or any(subject <= said for subject in self._subjects)
            if len(passage.text) < _SHORTEST or not on_subject:
                continue
            covered = self._covered(said)
            suits = fit(self._asked or (OVERVIEW,), whole if whole in self._asked else passage.aspect, passage.text)
            suits = (1 + suits) / 2 * covered if asks_more else suits
            # A section's aspect speaks of the article's subject, so it counts for less if that was not asked about.
            score = 0.45 * covered + 0.2 * rank + 0.35 * suits * (0.5 + 0.5 * min(named / NAMED, 1))
            score *= 0.8 + 0.2 * fmean([self._says(said, word) for word in points] or [1])
            yield _Candidate(article, passage, score * self._usefulness(passage))

    def _usefulness(self, passage: Passage) -> float:
        """Between equals: what comes first on its aspect, in prose, at the reader's level."""
        misfit = passage.expertise if self._reader is Reader.LAY else 1 - passage.expertise
        aside = passage.aspect == "research" and "research" not in self._asked
        return (1 - 0.1 * misfit) * 0.75**aside * 0.85 ** is_row(passage.text) * (1 - 0.15 * (1 - 0.7**passage.place))

    def _covered(self, said: frozenset[str]) -> float:
        """The share of the question's telling words that are said."""
        return sum(share * self._says(said, word) for word, share in self._wanted.items())

    def _says(self, said: frozenset[str], word: str) -> float:
        """One for the word itself, less for another term that stands for it."""
        if _root(word) in said:
            return 1
        return max(
            (term.nearness / SAME for roots, term in self._others if word in term.source and roots <= said), default=0
        )


def _root(word: str) -> str:
    return word.removesuffix("ing").removesuffix("ly").removesuffix("ed").removesuffix("e") if len(word) > 4 else word


def _roots(text: str) -> frozenset[str]:
    return frozenset(map(_root, stems(text)))
