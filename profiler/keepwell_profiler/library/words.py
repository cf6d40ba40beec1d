"""Words as search compares them."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.vocabulary.words import fold

DATA = Path(__file__).with_name("data")

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_POSSESSIVE = re.compile(r"['’]s\b|['’]")
_PLURAL = re.compile(r"(?:(?<=ss|sh|.x)|(?<=[^a]ch)|(?<=virus))es$|(?<=..[^sui])s$")
_NUMBERS = {"ii": "2", "iii": "3", "one": "1", "two": "2"}


@cache
def listed(name: str) -> frozenset[str]:
    """A list of data/words.yaml."""
    return frozenset(load_data(DATA / "words.yaml", dict[str, str])[name].split())


def words(text: str) -> list[str]:
    """In lower case, without accents or possessives."""
    return _WORD.findall(_POSSESSIVE.sub("", _ACCENT.sub("", unicodedata.normalize("NFKD", text)).lower()))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Only number and British spelling are ignored: other endings tell one disease from another."""
    if word in listed("cannot"):
        return "cant"
    return _NUMBERS.get(word) or _PLURAL.sub("", re.sub(r"(?<=...)ies$", "y", fold(word)))


def telling(text: str) -> list[str]:
    """The words without the fillers, unless there is nothing else, as in the abbreviation "ALL"."""
    found, fillers = words(text), listed("fillers")
    kept = [
        word
        for before, word in zip(["", *found], found, strict=False)
        if word not in fillers or (len(word) == 1 and before in listed("lettered"))
    ]
    return kept or found


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, telling(text)))
