"""Splits text into words and judges each, out of context, by how like a name it is."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from keepwell_deid import lexicon
from keepwell_deid.gazetteer import regions
from keepwell_deid.wordlists import terms

_LETTERS = r"[^\W_]+(?:[\u0300-\u036f\u00ad\u200b-\u200d]+[^\W_]*)*"
_WORD = re.compile(rf"({_LETTERS}(?:(?:-|['’](?!(?:[sS]|ll|d|ve|re|m)\b)){_LETTERS})*)(?:['’](?:[sS]|ll|d|ve|re|m)\b)?")
_NUMBERED_NAME = re.compile(r"([A-Z][^\W\d_]{2,}(?:['-]\w+?)?)\d{2,3}")
_ARABIC_ARTICLE = re.compile(r"(?:al|el|d|de)['’-](?=[A-Z])")

STOP_WORDS = terms("words", "stop words")
_EVERYDAY_NAMES = terms("names", "nearly always names")
_WORD_NAMES = terms("names", "given names that are words")
_SYLLABLES = terms("names", "syllables of hyphenated given names")
HARMLESS = STOP_WORDS | terms("words", "capitalised but harmless")
ABBREVIATIONS = terms("words", "abbreviations")


class Sort(Enum):
    ORDINARY = auto()  # "patient", "Monday", "metformin", "COPD"
    AMBIGUOUS = auto()  # "Bell", "Rose", "Foley"
    NAME = auto()  # "Wilson", "Priya"
    UNKNOWN = auto()  # a rare name, a brand or a slip of the pen
    NUMBER = auto()


@dataclass(frozen=True, slots=True)
class Form:
    """One way of writing a word. `given` is a likely given name; `listed` is in any name list, however unlikely."""

    text: str
    key: str
    sort: Sort
    capital: bool
    upper: bool
    given: bool
    listed: bool
    namelike: bool

    @property
    def initial(self) -> bool:
        return self.capital and len(self.key) == 1

    @property
    def acronym(self) -> bool:
        return self.upper and len(self.key) <= 5 and self.sort is not Sort.NAME and not self.given

    @property
    def familiar(self) -> bool:
        """A given name that most readers would know as one."""
        return (
            self.given and self.sort is Sort.NAME and (self.key in _EVERYDAY_NAMES or lexicon.is_proper_noun(self.key))
        )


class Word(NamedTuple):
    start: int
    end: int
    form: Form


def split_words(text: str) -> list[Word]:
    """A possessive ending is left between words."""
    return [Word(match.start(), match.end(1), form_of(match[1])) for match in _WORD.finditer(text)]


@lru_cache(maxsize=50_000)
def form_of(text: str) -> Form:
    numbered = _NUMBERED_NAME.fullmatch(text)
    key = lexicon.fold(numbered[1] if numbered and _sort(lexicon.fold(numbered[1])) is not Sort.ORDINARY else text)
    capital = text[0].isupper() or bool(_ARABIC_ARTICLE.match(text))
    parts = key.split("-")
    sort = _sort(key) if len(parts) == 1 else _compound_sort(text, parts)
    if key in ABBREVIATIONS and text.isascii():
        # "Ana" and "Tia" are names; "ANA" and "TIA" are not.
        sort = Sort.AMBIGUOUS if (text.istitle() and len(key) > 2 and _is_given(key)) or text == "Ed" else Sort.ORDINARY
    elif (
        capital and sort is Sort.ORDINARY and not text.isascii() and text.isalpha() and not lexicon.is_english_word(key)
    ) or (not capital and sort is Sort.NAME and lexicon.is_english_word(key)):
        sort = Sort.AMBIGUOUS
    namelike = sort in (Sort.AMBIGUOUS, Sort.NAME, Sort.UNKNOWN)
    listed = key not in STOP_WORDS and all(map(_is_listed, parts))
    return Form(text, key, sort, capital, text.isupper(), namelike and _is_given(parts[0]), listed, namelike)


def _is_given(key: str) -> bool:
    if key in _EVERYDAY_NAMES or key in _WORD_NAMES:
        return True
    return lexicon.is_given_name(key) and not lexicon.is_english_word(key)


def _sort(key: str) -> Sort:
    if any(map(str.isdigit, key)):
        return Sort.NUMBER
    if key in _EVERYDAY_NAMES:
        return Sort.NAME
    if key in _WORD_NAMES:
        return Sort.AMBIGUOUS
    if len(key) <= 1 or key in HARMLESS or key in regions():
        return Sort.ORDINARY
    listed = lexicon.is_given_name(key) or lexicon.is_surname(key)
    if lexicon.is_english_word(key):
        return Sort.AMBIGUOUS if listed and lexicon.is_proper_noun(key) else Sort.ORDINARY
    if lexicon.is_clinical_word(key):
        return Sort.AMBIGUOUS if listed else Sort.ORDINARY
    return Sort.NAME if listed else Sort.UNKNOWN


def _compound_sort(text: str, parts: list[str]) -> Sort:
    sorts = {Sort.ORDINARY if part in ABBREVIATIONS else _sort(part) for part in parts}
    if Sort.NUMBER in sorts:
        return Sort.NUMBER
    if text[0].isupper() and text.rpartition("-")[2].islower() and lexicon.is_ordinary_word(parts[-1]):
        # "Long-term" and "Gram-positive", but "Min-jun" is a name.
        is_name = lexicon.is_given_name("".join(parts)) or set(parts) <= _SYLLABLES
        return Sort.AMBIGUOUS if is_name else Sort.ORDINARY
    if parts[0] in ("st", "ste") and text[0].isupper():
        return Sort.ORDINARY if len(parts[-1]) < 3 or lexicon.is_english_word(parts[-1]) else Sort.NAME
    if Sort.ORDINARY in sorts and sorts <= {Sort.ORDINARY, Sort.AMBIGUOUS}:
        return Sort.ORDINARY
    return next(sort for sort in (Sort.NAME, Sort.UNKNOWN, Sort.AMBIGUOUS) if sort in sorts)


def _is_listed(key: str) -> bool:
    return lexicon.is_given_name(key) or lexicon.is_surname(key) or lexicon.is_plain_surname(key) or key in _WORD_NAMES
