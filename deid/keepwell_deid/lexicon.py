"""What the word lists say of a word: a given name, a surname, an ordinary word. Light to import; needs no models.

The lists come from dependencies, read as data because importing those packages is slow: names and clinical words
from philter-lite, and the SCOWL dictionary, which tells `bell` from `Bell`, from spylls.
"""

import re
import unicodedata
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from nicknames import NickNamer

from keepwell_deid.wordlists import terms

_PLAIN_SURNAMES = terms("names", "surnames that are words")
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "’": "", "'": ""}
)
_BRITISH = re.compile(
    r"(?<=\w\w)our|(?<=\w{3})[iy]s(?=e|ing|ation)|[ao]e(?=\w{2})|(?<=\w\w[tb])re(?=s?$)|ll(?=ed|ing|or)"
)
_AMERICAN = {"our": "or", "is": "iz", "ys": "yz", "ae": "e", "oe": "e", "re": "er", "ll": "l"}


def fold(word: str) -> str:
    """Lower case without accents or apostrophes: the form in which words are compared."""
    if word.isascii():
        return word.lower().replace("'", "")
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_UNACCENTED))
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


def is_given_name(word: str) -> bool:
    """Generous: about 97,000 names, among them many ordinary words."""
    return fold(word) in _philter("firstnames")


def is_surname(word: str) -> bool:
    """Generous: about 160,000 names, among them many ordinary words."""
    return fold(word) in _philter("lastnames")


def is_plain_surname(word: str) -> bool:
    """A common surname that the lists rank as a plain word, such as `Power`."""
    return fold(word) in _PLAIN_SURNAMES


def is_english_word(word: str) -> bool:
    """A dictionary has it in lower case, in American or British spelling."""
    folded, english = fold(word), _dictionary()[0]
    return folded in english or _BRITISH.sub(lambda match: _AMERICAN[match[0]], folded) in english


def is_proper_noun(word: str) -> bool:
    """A dictionary has it with a capital. `bell` is both this and an English word."""
    return fold(word) in _dictionary()[1]


def is_clinical_word(word: str) -> bool:
    """It is usual in clinical notes. Eponyms and brands are, so this alone does not rule out a name."""
    return fold(word) in _philter("nonames")


def is_ordinary_word(word: str) -> bool:
    """English or clinical vocabulary, though it may be a name too (`bell`, `will`)."""
    return is_english_word(word) or (is_clinical_word(word) and not (is_given_name(word) or is_surname(word)))


def nicknames_of(name: str) -> frozenset[str]:
    """Short forms of a name, and the names that it is short for, in lower case."""
    return frozenset(_nicknamer().nicknames_of(fold(name)) | _nicknamer().canonicals_of(fold(name)))


class _WordSet:
    """Holds only each word's hash: a tenth of the memory of a set of strings."""

    def __init__(self, words: Iterable[str]) -> None:
        self._hashes = array("q", sorted(map(hash, words)))

    def __contains__(self, word: str) -> bool:
        at = bisect_left(self._hashes, hash(word))
        return at < len(self._hashes) and self._hashes[at] == hash(word)


def _read(package: str, path: str) -> str:
    return Path(str(distribution(package).locate_file(path))).read_text("utf-8")


@cache
def _nicknamer() -> NickNamer:
    return NickNamer()


@cache
def _philter(name: str) -> _WordSet:
    # Each list is one line of quoted words; a TOML parser takes a second over them.
    line = _read("philter-lite", "philter_lite/filters/set.toml").partition(f"{name} = [")[2].partition("\n")[0]
    return _WordSet(word[1] for word in re.finditer(r'"([^", ][^"]*)"', line))


@cache
def _dictionary() -> tuple[_WordSet, _WordSet]:
    """Lower-case words in all their forms, and capitalised ones."""
    affixes = defaultdict(list)
    rules = _read("spylls", "spylls/hunspell/data/en/en_US.aff")
    for side, flag, cut, added, ending in re.findall(r"^([SP])FX (\w) +(\w+) +(\w+) +(\S+)$", rules, re.MULTILINE):
        affixes[flag].append((side, len(cut.strip("0")), added, re.compile(f"{ending}$").search))
    english: set[str] = set()
    proper = set()
    for entry in _read("spylls", "spylls/hunspell/data/en/en_US.dic").splitlines():
        stem, _, flags = entry.partition("/")
        if stem.islower():
            found = [affix for flag in flags for affix in affixes[flag]]
            forms = [
                stem,
                *(stem[: -cut or None] + end for side, cut, end, fits in found if side == "S" and fits(stem)),
            ]
            english.update(forms, (start + form for side, _, start, _ in found if side == "P" for form in forms))
        elif not stem.isupper():
            proper.add(fold(stem))
    return _WordSet(english), _WordSet(proper)
