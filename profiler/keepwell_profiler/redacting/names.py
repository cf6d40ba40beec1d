"""The words by which a person may be called."""

import re

from keepwell_deid.lexicon import nicknames_of


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def name_words(*names: str) -> frozenset[str]:
    """In lower case, nicknames included."""
    words = words_in(" ".join(names))
    return frozenset(words.union(*map(nicknames_of, words)))
