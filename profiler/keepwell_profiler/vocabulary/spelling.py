"""Mends a misspelt or mis-scanned word, but only where one reading is clearly the nearest."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST = 5
_LENGTH_FOR_ONE_EDIT = 6
_LENGTH_FOR_TWO_EDITS = 8
_SCANNER_SLIPS = (("rn", "m"), ("cl", "d"), ("vv", "w"), ("0", "o"), ("5", "s"), ("1", "l"), ("i", "l"))
_SOUNDS = (("ph", "f"), ("y", "i"), ("z", "s"), ("ce", "se"), ("ci", "si"), ("ck", "k"), ("c", "k"), ("rh", "r"))


def _replaced(word: str, pairs: Iterable[tuple[str, str]]) -> str:
    for old, new in pairs:
        word = word.replace(old, new)
    return word


def sound_of(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", _replaced(word, _SOUNDS)).removesuffix("e")


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_shape: dict[str, set[str]] = defaultdict(set)
        self._by_initial: dict[str, dict[str, str]] = defaultdict(dict)
        for word in words:
            if len(word) >= SHORTEST:
                sound = sound_of(word)
                self._by_shape[_replaced(word, _SCANNER_SLIPS)].add(word)
                self._by_initial[sound[0]][word] = sound

    def nearest(self, word: str) -> list[str]:
        """The words that this may be a slip for; several when they are equally near."""
        if alike := self._by_shape.get(_replaced(word, _SCANNER_SLIPS)):
            return sorted(alike)
        sound = sound_of(word)
        edits = (len(word) >= _LENGTH_FOR_ONE_EDIT) + (len(sound) >= _LENGTH_FOR_TWO_EDITS)
        choices = self._by_initial.get(sound[:1], {})
        near = process.extract(sound, choices, scorer=OSA.distance, score_cutoff=edits, limit=None)
        return sorted(
            found
            for _, distance, found in near
            if distance == near[0][1]
            and (distance < 2 or _differs_in_vowels(word, found))
            and OSA.distance(word, found) <= max(1, (len(found) - 1) // 4) + (distance == 0)
        )


def _differs_in_vowels(word: str, other: str) -> bool:
    """Look-alike medicines differ in consonants (hydralazine, hydroxyzine); spelling by ear gets vowels wrong."""
    return re.sub("[aeiouh]", "", sound_of(word)) == re.sub("[aeiouh]", "", sound_of(other))
