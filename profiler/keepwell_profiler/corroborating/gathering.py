"""Goes through a person's pairs, the most promising first, and gathers the attributes that stand."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from keepwell_profiler.corroborating.judging import fixed_claim, states
from keepwell_profiler.corroborating.pairing import Pair, Pairing
from keepwell_profiler.corroborating.topics import stems, themes, topic_named
from keepwell_storage.claims import Claim
from keepwell_storage.records import Finding, Passage

# The model's cost follows the facts: a success rules out the pairs that would repeat it, and failures are rationed.
_MISSES_PER_THEME = 2
_MISSES_WITHOUT_A_THEME = 2
_MISSES = 6
_MISSES_EARNED_BY_A_FACT = 0.25
_MOST_EVIDENCE = 8


@dataclass
class _Attribute:
    claim: Claim
    pairs: list[Pair] = field(default_factory=list)

    @property
    def passages(self) -> list[Passage]:
        return [passage for pair in self.pairs for passage in (pair.first, pair.second)]

    def covers(self, pair: Pair) -> bool:
        """Whether asking about this pair could only repeat it."""
        if {pair.first.text, pair.second.text} <= {passage.text for passage in self.passages} and not pair.theme:
            return True
        if not pair.theme:
            return any(stems(self.claim.value) <= stems(p.excerpt) for p in (pair.first, pair.second))
        if pair.theme.topic.attribute != self.claim.attribute:
            return False
        if pair.theme.value:
            return self.claim.value in (pair.theme.value, pair.theme.implied_by)
        if pair.theme.topic.places:
            return self.claim.value in pair.shared_places
        if not pair.theme.several and pair.first.theme in (passage.theme for passage in self.passages):
            return True
        kin = [p for p in self.passages if p.theme == pair.first.theme or pair.theme.topic.single]
        return any(
            stems(self.claim.value) & stems(passage.excerpt)
            or any(passage.source.witness == other.source.witness for other in kin)
            for passage in (pair.first, pair.second)
        )

    def equals(self, claim: Claim) -> bool:
        mine, theirs = stems(self.claim.value), stems(claim.value)
        if any(theme.value == claim.value for theme in themes().values()):
            return (claim.attribute, claim.value) == (self.claim.attribute, self.claim.value)
        return mine == theirs or (claim.attribute == self.claim.attribute and (mine <= theirs or theirs <= mine))


class Gathering:
    """A pure function of the passages and of the model's verdicts on the pairs that it reaches."""

    def __init__(self, passages: Sequence[Passage], verdicts: Mapping[tuple[int, int], Claim | None]) -> None:
        self._pairing = Pairing(passages)
        self._verdicts = verdicts
        self._found: list[_Attribute] = []

    def unjudged(self) -> Iterator[tuple[Pair, int]]:
        """Each pair that lacks a verdict, and about how many may follow. One left without is passed over."""
        pairs = self._pairing.pairs()
        misses: Counter[str] = Counter()
        for index, pair in enumerate(pairs):
            theme, key = pair.first.theme, (pair.first.id, pair.second.id)
            spent = misses.total() >= _MISSES + _MISSES_EARNED_BY_A_FACT * len(self._found)
            if misses[theme] >= (_MISSES_PER_THEME if theme else _MISSES_WITHOUT_A_THEME) or (
                spent and not _is_sure(pair)
            ):
                continue
            if any(attribute.covers(pair) for attribute in self._found):
                continue
            if key not in self._verdicts:
                yield pair, len({later.first.theme for later in pairs[index:]} - self._themes_found())
            if key in self._verdicts and not self._add(self._verdicts[key], pair):
                misses[theme] += 1

    def standing(self) -> Iterator[Finding]:
        newest_first = sorted(self._pairing.passages, key=_date, reverse=True)
        for attribute in self._found:
            claim, anchor = attribute.claim, attribute.pairs[0].first
            for pair in attribute.pairs:
                yield Finding(pair.first.id, pair.second.id, claim)
                yield Finding(pair.second.id, pair.first.id, claim)
            cited = {passage.source.witness for passage in attribute.passages}
            may_cite = (p for p in newest_first if topic_named(claim.attribute).household or not p.shared)
            more = {p.source.witness: p for p in may_cite if p.source.witness not in cited and states(p, claim)}
            evidence = list(more.values())[:_MOST_EVIDENCE]
            yield from (Finding(passage.id, anchor.id, claim) for passage in evidence)
            yield from self._ending(claim, anchor, max(map(_date, [*attribute.passages, *evidence])), newest_first)

    def _ending(
        self, claim: Claim, anchor: Passage, last: datetime.date, newest_first: Sequence[Passage]
    ) -> Iterator[Finding]:
        """One newer "ex-smoker" is enough to end "current smoker", as one letter is to stop a medicine."""
        for passage in newest_first:
            theme = themes().get(passage.theme)
            if theme and theme.ends == claim.value and _date(passage) > last and states(passage, fixed_claim(theme)):
                yield Finding(passage.id, anchor.id, fixed_claim(theme))
                return

    def _add(self, claim: Claim | None, pair: Pair) -> bool:
        """Whether the claim is a new one."""
        if claim is None:
            return False
        same = next((attribute for attribute in self._found if attribute.equals(claim)), None)
        if same is None:
            self._found.append(_Attribute(claim, [pair]))
        else:
            same.pairs.append(pair)
        return same is None

    def _themes_found(self) -> set[str]:
        return {passage.theme for attribute in self._found for passage in attribute.passages}


def _is_sure(pair: Pair) -> bool:
    return pair.first.cued and pair.second.cued and pair.first.theme == pair.second.theme


def _date(passage: Passage) -> datetime.date:
    return passage.source.date or datetime.date.min
