"""Puts slang, and clinical words by their parts, into the words of articles: "nephropathy" is "kidney disease"."""

from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.library.words import DATA, stem, words

_LONGEST_PREFIX = 7  # as in "peri-", "hyper-" or "supra-"
_INNER_ROOT = 5  # shorter roots are found inside ordinary words


@cache
def _parts(kind: str) -> dict[str, str]:
    table = load_data(DATA / "word_parts.yaml", dict[str, dict[str, str]])[kind]
    return {part: meaning for meaning, line in table.items() for part in line.split()}


def in_plain_words(text: str) -> str:
    return " ".join(map(_plain, words(text)))


def _plain(word: str) -> str:
    folded = stem(word)
    if folded in _parts("everyday"):
        return _parts("everyday")[folded]
    places = ((folded.find(root), root) for root in _parts("roots"))
    roots = [(at, root) for at, root in places if at == 0 or (0 < at <= _LONGEST_PREFIX and len(root) >= _INNER_ROOT)]
    ending = max((ending for ending in _parts("endings") if folded.endswith(ending)), key=len, default="")
    if not roots:
        return _parts("endings")[ending] if _parts("endings").get(ending) == "cancer" else word
    return f"{_parts('roots')[min(roots)[1]]} {_parts('endings').get(ending, '')}".strip()
