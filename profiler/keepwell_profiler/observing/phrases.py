"""Cuts text into words, and finds listed phrases among them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_WORD = re.compile(
    r"[^\W\d_]+(?:['’](?:t|s|m|ve|d|ll|re)\b)?|['’]s\b|\d+(?:[.,]\d+)*|(?<![^\W_])-|-(?![^\W_])|[^\w\s*\"“”'’-]",
    re.IGNORECASE,
)
_CONTRACTION = re.compile(r"(.+?)(n't|'\w+)|(do|did|does|have|has|had|is|was|ca|wo)(nt)")
_SPELLED_OUT = {
    "n't": "not", "nt": "not", "ca": "can", "wo": "will", "'m": "am", "'ve": "have", "'ll": "will", "'re": "are",
}  # fmt: skip
_CHOICE = re.compile(r"\(([^()]*)\)")


class Word(NamedTuple):
    """In lower case, with contractions spelled out. Any number is "#"."""

    text: str
    start: int
    end: int


def words(text: str, start: int = 0, end: int | None = None) -> list[Word]:
    found: list[Word] = []
    for match in _WORD.finditer(text, start, len(text) if end is None else end):
        first, second, tail = _spelled(match[0])
        if second:
            found += Word(first, match.start(), match.end() - tail), Word(second, match.end() - tail, match.end())
        else:
            found.append(Word(first, *match.span()))
    return found


@lru_cache(maxsize=1 << 16)
def _spelled(written: str) -> tuple[str, str, int]:
    """The word or, for a contraction, its two words and the length of the second as written."""
    word = "#" if written[0].isdecimal() else written.lower().replace("’", "'").replace("–", "-").replace("—", "-")
    if contraction := _CONTRACTION.fullmatch(word):
        first, second = filter(None, contraction.groups())
        return _SPELLED_OUT.get(first, first), _SPELLED_OUT.get(second, second), len(second)
    return word, "", 0


def expand(notation: str) -> Iterator[tuple[str, ...]]:
    """The words of each phrase in "no (sign|signs) of, denies"."""
    for phrase in notation.split(","):
        for chosen in dict.fromkeys(_choices(phrase)):
            if spelled := tuple(word.text for word in words(chosen)):
                yield spelled


def _choices(phrase: str) -> Iterator[str]:
    choice = _CHOICE.search(phrase)
    if choice is None:
        yield phrase
        return
    for option in choice[1].split("|"):
        yield from _choices(phrase[: choice.start()] + option + phrase[choice.end() :])


def word_set(notation: str) -> frozenset[str]:
    return frozenset(" ".join(phrase) for phrase in expand(notation))


class Phrases(Generic[T]):
    """Phrases, each with its meanings."""

    def __init__(self) -> None:
        self._meanings: dict[str, tuple[T, ...]] = {}  # the beginning of a phrase has none

    def add(self, notation: str, meaning: T) -> None:
        for phrase in expand(notation):
            for length in range(1, len(phrase)):
                self._meanings.setdefault(" ".join(phrase[:length]), ())
            known = self._meanings.get(key := " ".join(phrase), ())
            self._meanings[key] = known if meaning in known else (*known, meaning)

    def exactly(self, said: Sequence[Word]) -> tuple[T, ...]:
        return self._meanings.get(" ".join(word.text for word in said), ())

    def longest(self, said: Sequence[Word], first: int, limit: int) -> tuple[int, tuple[T, ...]]:
        """Where the longest phrase in said[first:limit] ends, and its meanings. With none, one word and no meaning."""
        key, index = said[first].text, first + 1
        best: tuple[int, tuple[T, ...]] = (index, ())
        while (meanings := self._meanings.get(key)) is not None:
            if meanings:
                best = (index, meanings)
            if index >= limit:
                break
            key, index = f"{key} {said[index].text}", index + 1
        return best

    def find(self, said: Sequence[Word]) -> Iterator[tuple[int, int, tuple[T, ...]]]:
        """The first word, the word after the last, and the meanings of each phrase."""
        after = 0
        for index, word in enumerate(said):
            if index >= after and word.text in self._meanings:
                end, meanings = self.longest(said, index, len(said))
                if meanings:
                    after = end
                    yield index, end, meanings
