"""Finds the child or parent whom an official letter is about, when it is addressed to the one who cares for them."""

import re
from collections.abc import Iterator
from functools import cache

from keepwell_deid.lexicon import is_given_name, is_ordinary_word
from keepwell_deid.wordlists import terms
from keepwell_profiler.sorting.cues import any_of, parties, words_of
from keepwell_profiler.sorting.letters import Letter
from keepwell_profiler.sorting.names import Name, is_common_name, read_name, spelling

_OPENING = 1500  # characters
_NAME = r"(?:M[a-z]{1,5}\.? )?[A-Z][\w-]+(?: [A-Z][\w-]+){0,2}"
_THEM = frozenset({"he", "him", "his", "she", "her"})
_EPONYMS = terms("clinical", "eponyms used alone")


def dependant(letter: Letter, text: str) -> Name | None:
    """Someone who is named as cared for, and of whom more is said than of the reader."""
    parties_to_it = {spelling(name.given) for one in (letter.writer, *letter.readers) for name in one.names}
    words = words_of(text)
    for name in _cared_for(text[:_OPENING]):
        given = name.given.lower()
        theirs = sum(word in _THEM or word.removesuffix("'s") == given for word in words)
        if spelling(name.given) not in parties_to_it and theirs > max(1, words.count("your") + words.count("you")):
            return name
    return None


def _cared_for(opening: str) -> Iterator[Name]:
    for found in _introduction().finditer(opening):
        name = read_name(found[found.lastindex or 0])
        if not name or not name.given or name.given.lower() in _EPONYMS:
            continue
        is_word = is_ordinary_word(name.given) and not is_common_name(name.given)
        if not is_word and (found[1] or is_given_name(name.given) or not name.family):
            yield name


@cache
def _introduction() -> re.Pattern[str]:
    cues = parties()
    return re.compile(
        rf"\b[Yy]our (?:[\w-]+ )?{any_of(cues.dependants)},? \(?({_NAME})"
        rf"|\b(?:for bringing|to (?:see|meet)|I saw|We saw|I reviewed|We reviewed) ({_NAME})"
        rf"|(?:^|\n)([A-Z][\w-]+) (?:did|was|is|has|had|attended|came)\b[^.\n]{{0,80}}\. (?:She|He)\b"
        rf"|\b(?:about|regarding|for|on) ([A-Z][\w-]+)\.\s+(?:She|He|His|Her)\b"
        rf"|(?<!Dr )(?<!Dr\. )\b([A-Z][\w-]+)['’]s (?:[\w-]+ )?{any_of(cues.care)}"
    )
