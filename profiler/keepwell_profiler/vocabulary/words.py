"""Cuts text into words and gives each one spelling, so that terms and texts can be compared."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

_LETTER = r"[^\W\d_]"
_QUALIFIER = r"(?i:type|stage|total|free|fasting|random|serum|direct|ionized|corrected)\b"

# Spaces, hyphens and slashes lie inside terms. Other punctuation ends them, so it is a token that no term holds,
# except before a qualifier, as in "diabetes, type 2". A lone 0, 1 or 5 amid letters is a scanner's slip.
TOKEN = re.compile(
    rf"{_LETTER}+(?:(?<={_LETTER}{{2}})[015](?!mg|mcg|ml){_LETTER}{{2,}})?(?:['’][sS]\b)?"
    rf"|\d+|[,(:](?! ?{_QUALIFIER})|[.;|)\[\]?!=•*&\t]|\n(?![a-z])|\s-\s(?!{_QUALIFIER})"
)
_AROUND_TOKENS = re.compile(f"({TOKEN.pattern})")
_BRITISH = re.compile(r"[ao](?=e[a-z]{2}|ea\b)|(?<=[a-z]{2}o)u(?=rs?$)")


@lru_cache(maxsize=1 << 16)
def fold(token: str) -> str:
    """Lower case, without accents or apostrophes, and with British spellings as American ones."""
    word = token.lower().replace("'", "").replace("’", "")
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    return _BRITISH.sub("", word).replace("sulph", "sulf") if len(word) > 5 else word


def tokens_of(text: str) -> tuple[list[str], list[tuple[int, int]]]:
    """The tokens and their spans. Splitting is twice as quick as making a match object for each."""
    parts = _AROUND_TOKENS.split(text)
    ends = list(accumulate(map(len, parts)))
    return parts[1::2], list(zip(ends[::2], ends[1::2], strict=False))


def key_of(term: str) -> str:
    return " ".join(map(fold, TOKEN.findall(term)))


def inflections(term: str) -> Iterator[str]:
    """The other keys under which a term is met: its plural, and an eponym without its possessive."""
    key = key_of(term)
    if "'s " in term:
        yield key_of(term.replace("'s ", " "))
    if len(key) > 2 and key[-1].isalpha() and key[-1] != "s":
        yield key[:-1] + "ies" if re.search("[^aeo]y$", key) else key + ("es" if key.endswith(("sh", "ch")) else "s")
