"""Ranks the pairs of passages, from independent documents, that are most likely to say the same thing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from keepwell_profiler.corroborating.destinations import destinations
from keepwell_profiler.corroborating.topics import Theme, stems, themes
from keepwell_storage.records import Passage

_LEADS = 8  # of each theme, the strongest passages, each from another witness
_PARTNERS = 3
_SAME_THEME = 0.3
_SAME_TOPIC = 0.1
_SHARED_WORD = 0.15
_WORTH_ASKING = 0.45
_ALIKE_WITHOUT_A_THEME = 0.47
_LIKE_A_FIXED_VALUE = 0.42
_MOST_UNTHEMED = 4000
_MOST_OPEN_PAIRS = 200
_ROWS = 256


@dataclass(frozen=True, slots=True)
class Pair:
    first: Passage
    second: Passage
    promise: float

    @property
    def theme(self) -> Theme | None:
        return themes().get(self.first.theme)

    @property
    def shared_places(self) -> list[str]:
        return sorted(destinations(self.first.excerpt) & destinations(self.second.excerpt))

    @property
    def shared_words(self) -> frozenset[str]:
        return stems(self.first.excerpt) & stems(self.second.excerpt)


def _can_lead(passage: Passage) -> bool:
    return not themes()[passage.theme].topic.places or bool(destinations(passage.excerpt))


class Pairing:
    """Every choice is made on what the passages say, never on their ids, so scan order cannot matter."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        ordered = sorted(passages, key=lambda p: (-p.strength, p.text, p.theme, p.source.file, p.page))
        self.passages = list({(p.text, p.theme, p.source.witness): p for p in ordered}.values())
        self._witnesses = np.array([passage.source.witness for passage in self.passages])
        self._themes = np.array([passage.theme for passage in self.passages])
        self._topics = np.array([passage.theme.partition(" ")[0] for passage in self.passages])
        self._strengths = np.array([passage.strength for passage in self.passages])

    @cached_property
    def _vectors(self) -> np.ndarray:
        return np.stack([np.frombuffer(passage.vector, np.float16) for passage in self.passages]).astype(np.float32)

    @cached_property
    def _naming(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for number, passage in enumerate(self.passages):
            for name in destinations(passage.excerpt):
                index[name].append(number)
        return index

    def pairs(self) -> list[Pair]:
        found = [*self._themed(), *self._open()]
        return sorted(found, key=lambda pair: -pair.promise)

    def _themed(self) -> Iterator[Pair]:
        seen: set[frozenset[int]] = set()
        for lead in self._leads():
            first = self.passages[lead]
            same_topic = self._topics == self._topics[lead]
            same_theme = self._themes == first.theme
            promise = self._vectors @ self._vectors[lead] + _SAME_THEME * same_theme + _SAME_TOPIC * same_topic
            promise += same_theme * (first.strength + self._strengths) / 4
            if themes()[first.theme].topic.places:
                same_place = [other for name in destinations(first.excerpt) for other in self._naming[name]]
                promise += np.where(np.isin(np.arange(len(promise)), same_place), _SAME_THEME, -np.inf)
            promise[(self._witnesses == first.source.witness) | ~(same_topic | (self._themes == ""))] = -1
            nearest = np.argsort(-promise.round(3), kind="stable")[: 4 * _PARTNERS]
            pairs = [self._pair(first, self.passages[other], float(promise[other])) for other in nearest]
            for pair in sorted(filter(None, pairs), key=lambda pair: -pair.promise)[:_PARTNERS]:
                if (key := frozenset({first.id, pair.second.id})) not in seen:
                    seen.add(key)
                    yield pair

    def _leads(self) -> list[int]:
        """Two from each witness, since its strongest passage need not be the one that another repeats."""
        chosen: dict[str, list[int]] = defaultdict(list)
        for index, passage in enumerate(self.passages):
            others = chosen[passage.theme]
            if passage.theme and len(others) < _LEADS and _can_lead(passage):
                alike = [self.passages[other] for other in others]
                repeated = any(other.excerpt == passage.excerpt for other in alike)
                if not repeated and sum(other.source.witness == passage.source.witness for other in alike) < 2:
                    others.append(index)
        return sorted(index for indexes in chosen.values() for index in indexes)

    def _pair(self, first: Passage, second: Passage, promise: float) -> Pair | None:
        theme, other = themes()[first.theme], themes().get(second.theme)
        if first.shared and second.shared and not theme.topic.household:
            return None
        if other and other is not theme and second.cued and (theme.value or other.value):
            return None
        if theme.value and not all(p.cued or p.strength >= _LIKE_A_FIXED_VALUE for p in (first, second)):
            return None
        promise += _SHARED_WORD * bool(stems(first.excerpt) & stems(second.excerpt))
        promise -= _SAME_THEME * (not first.cued and not second.cued)
        return Pair(first, second, round(promise, 3)) if promise >= _WORTH_ASKING else None

    def _open(self) -> Iterator[Pair]:
        """Each unthemed passage with its nearest neighbour, a block of rows at a time."""
        distinct = {
            (p.excerpt, p.source.witness): i for i, p in enumerate(self.passages) if not p.theme and not p.shared
        }
        rows = np.array(sorted(distinct.values())[:_MOST_UNTHEMED], int)
        if not len(rows):
            return
        vectors, witnesses = self._vectors[rows], self._witnesses[rows]
        found: dict[tuple[int, int], float] = {}
        for start in range(0, len(rows), _ROWS):
            block = slice(start, start + _ROWS)
            alike = (vectors[block] @ vectors.T).round(3)
            # The same words in two documents are a template's far more often than a person's.
            alike[(witnesses[block, None] == witnesses) | (alike > 0.97)] = -1
            for row in np.flatnonzero(alike.max(axis=1) >= _ALIKE_WITHOUT_A_THEME):
                one, other = sorted((rows[start + row], rows[alike[row].argmax()]))
                found[one, other] = float(alike[row].max())
        for (one, other), promise in sorted(found.items(), key=lambda item: (-item[1], item[0]))[:_MOST_OPEN_PAIRS]:
            yield Pair(self.passages[one], self.passages[other], promise)
