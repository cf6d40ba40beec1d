"""Mends a misspelt or mis-scanned word, but only where one reading is clearly the nearest."""

import re
from collections import defaultdict
from collections.abc import Iterable

SHORTEST = 5
_LENGTH_FOR_ONE_EDIT = 6
_LENGTH_FOR_TWO_EDITS = 8
_SCANNER_SLIPS = (("rn", "m"), ("cl", "d"), ("vv", "w"), ("0", "o"), ("5", "s"), ("1", "l"), ("i", "l"))
_SOUNDS = (("ph", "f"), ("y", "i"), ("z", "s"), ("ce", "se"), ("ci", "si"), ("ck", "k"), ("c", "k"), ("rh", "r"))


def _replaced(word: str, pairs: Iterable[tuple[str, str]]) -> str:
    for old, new in pairs:
        word = word.replace(old, new)
    return word


def _sound(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", _replaced(word, _SOUNDS)).removesuffix("e")


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_shape: dict[str, set[str]] = defaultdict(set)
        self._by_initial: dict[str, dict[str, str]] = defaultdict(dict)
        for word in words:
            if len(word) >= SHORTEST:
                sound = _sound(word)
                self._by_shape[_replaced(word, _SCANNER_SLIPS)].add(word)
                self._by_initial[sound[0]][word] = sound

    def nearest(self, word: str) -> list[str]:
        """The words that this may be a slip for; several when they are equally near."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if alike := self._by_shape.get(_replaced(word, _SCANNER_SLIPS)):
            return sorted(alike)
        sound = _sound(word)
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


def is_slight_slip(word: str, other: str) -> bool:
    from rapidfuzz.distance import OSA

    return _sound(word) == _sound(other) or (len(other) >= _LENGTH_FOR_TWO_EDITS and OSA.distance(word, other) == 1)


def _differs_in_vowels(word: str, other: str) -> bool:
    """Look-alike medicines differ in consonants (hydralazine, hydroxyzine); spelling by ear gets vowels wrong."""
    return re.sub("[aeiouh]", "", _sound(word)) == re.sub("[aeiouh]", "", _sound(other))
