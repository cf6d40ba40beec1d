"""Cuts text into words, and finds listed phrases among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_WORD = re.compile(
    r"(?P<number>\d+(?:[.,]\d+)*)|[^\W\d_]+?(?=n['’]t\b)|(?:do|did|does|have|has|had|is|was|ca|wo)(?=nt\b)"
    r"|n['’]t\b|['’](?:s|m|ve|d|ll|re)\b|[^\W\d_]+|(?<![^\W_])-|-(?![^\W_])|[^\w\s*\"“”'’-]",
    re.IGNORECASE,
)
_SPELLED_OUT = {
    "n't": "not", "nt": "not", "wo": "will", "'m": "am", "'ve": "have", "'ll": "will", "'re": "are", "–": "-", "—": "-"
}  # fmt: skip
_CHOICE = re.compile(r"\(([^()]*)\)")


class Word(NamedTuple):
    """In lower case, with contractions spelled out. Any number is "#"."""

    text: str
    start: int
    end: int


def words(text: str, start: int = 0, end: int | None = None) -> list[Word]:
    found = []
    for match in _WORD.finditer(text, start, len(text) if end is None else end):
        word = "#" if match.lastgroup else match[0].lower().replace("’", "'")
        if word == "ca" and text.startswith(("n", "N"), match.end()):
            word = "can"
        found.append(Word(_SPELLED_OUT.get(word, word), *match.span()))
    return found


def expand(notation: str) -> Iterator[tuple[str, ...]]:
    """The words of each phrase in "no (sign|signs) of, denies"."""
    for phrase in notation.split(","):
        parts = [part.split("|") for part in _CHOICE.split(phrase)]
        for chosen in product(*parts):
            if spelled := tuple(word.text for word in words("".join(chosen))):
                yield spelled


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
