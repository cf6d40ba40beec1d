"""Lay wording: the patterns in the data files, and a question made plain enough to match them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.safety.rules import DATA
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_profiler.vocabulary.spelling import Speller
from keepwell_profiler.vocabulary.words import fold

_WORD = re.compile(r"[^\W\d_]+(?:['’`][^\W\d_]+)?")


@dataclass(frozen=True, slots=True)
class Relation:
    words: str
    sex: str = ""
    youngest: int = 0
    oldest: int = 150


@dataclass(frozen=True, slots=True)
class Phrases:
    spellings: dict[str, str]
    cues: dict[str, str]
    relations: list[Relation]


@cache
def phrases() -> Phrases:
    return load_data(DATA / "phrases.yaml", Phrases)


def _expanded(source: str) -> str:
    """`<name>` stands for a cue, `~` for up to four words of the same sentence, and `*` for a word's ending."""
    source = source.replace("\n", "").replace("*", r"\w*")
    source = source.replace(" ~ ", r"(?:,? [^\s.?!,]+){0,4}?,? ")
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{_expanded(phrases().cues[name[1]])})", source)


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_expanded(source)})(?!\w)")


def says(text: str, source: str) -> bool:
    """Whether the text has each of the patterns that `&` joins, and none that starts with `!`."""
    return all(
        bool(pattern(part.removeprefix("!")).search(text)) != part.startswith("!") for part in source.split(" & ")
    )


class Plain:
    """Lower case, no apostrophes, short forms written out, and slips for the patterns' own words mended."""

    def __init__(self, vocabulary: Vocabulary, sources: Iterable[str]) -> None:
        self._vocabulary = vocabulary
        self._words = frozenset(re.findall(r"[a-z]{3,}", " ".join([*sources, *phrases().cues.values()])))
        self._speller = Speller(word for word in self._words if vocabulary.is_word(word))
        self._spellings = {slip: word for word, slips in phrases().spellings.items() for slip in slips.split()}

    def __call__(self, text: str) -> str:
        text = re.sub(r"(?<=\d),(?=\d{3})", "", text.replace("\n", ". ").replace("&", " and "))
        text = re.sub(r"(?<=[^\W\d_])-(?=\w)|[\"“”°]", " ", text)
        return " ".join(_WORD.sub(lambda word: self._word(word[0]), text).split())

    def _word(self, written: str) -> str:
        word = fold(written.replace("`", ""))
        if word in self._spellings:
            return self._spellings[word]
        if word in self._words or len(word) < 5 or self._vocabulary.is_word(word, english_only=True):
            return word
        if self._vocabulary.lookup(word):
            return word
        if word.endswith("in") and self._vocabulary.is_word(word + "g", english_only=True):
            return word + "g"
        return next(iter(self._speller.nearest(word)), word)
