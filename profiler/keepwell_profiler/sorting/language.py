"""Tells text in another language from English, which includes tables and jottings with no grammar at all."""

import re
from collections import Counter

from keepwell_deid.lexicon import is_ordinary_word
from keepwell_profiler.sorting.cues import languages, words_of

_LAST_LATIN = "\u024f"
_MORE_LATIN = ("\u1e00", "\u1eff")
_FEWEST_LETTERS = 12
_FEWEST_RUNNING = 14
_RUNNING = re.compile(r"\b(?:[^\W\d_]{1,16} ){3,}[^\W\d_]{1,16}\b")
_FEWEST_WORDS = 4  # different ones: a name such as "de la Cruz" brings two


def foreign_language(text: str) -> str | None:
    """The language that the text seems to be in, unless that is English."""
    words = Counter(words_of(text))
    letters = [letter for letter in text if letter.isalpha()]
    unfamiliar = sum(letter > _LAST_LATIN and not _MORE_LATIN[0] <= letter <= _MORE_LATIN[1] for letter in letters)
    if unfamiliar >= _FEWEST_LETTERS and unfamiliar > len(letters) / 3:
        return "a language with another script"

    def uses(common: frozenset[str]) -> int:
        return sum(words[word] for word in common)

    language, common = max(languages().others.items(), key=lambda entry: (uses(entry[1]), entry[0]))
    if len(common & words.keys()) >= _FEWEST_WORDS and uses(common) > max(
        uses(languages().english), words.total() / 20
    ):
        return language
    return "another language" if _is_unknown_prose(text, uses(languages().english)) else None


def is_plainly_english(text: str) -> bool:
    return len(languages().english.intersection(words_of(text))) >= 2


def _is_unknown_prose(text: str, english: int) -> bool:
    """Running text of which hardly a word is in the dictionary. A list of medicines is not running text."""
    words = [word for run in _RUNNING.findall(text) for word in run.split()]
    if english > len(words) / 30 or len(words) < _FEWEST_RUNNING:
        return False
    long = [word for word in words if len(word) > 3]
    accented = sum(not word.isascii() for word in words) > len(words) / 5
    small = sum(len(word) <= 3 for word in words) > len(words) / 8
    return (accented or small) and sum(map(is_ordinary_word, long)) < len(long) / 4
