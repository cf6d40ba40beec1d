"""Tells writing for lay readers from writing for clinicians. benchmarks/library_readership.py trains the weights."""

import math
import re
from collections import Counter
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.library.words import DATA

WEIGHTS = DATA / "readership.yaml"
BIAS = "(bias)"

_WORD = re.compile(r"[a-z]+")
_LEARNED_ENDING = re.compile(r"(?:itis|osis|emia|pathy|ectomy|otomy|plasia|genic|ation|ity|ive|ic|al|ous|ary)$")


def features(text: str) -> dict[str, float]:
    """Measures of style, in brackets, and how often each word comes. All are rates, so length does not matter."""
    words = _WORD.findall(text.lower())
    total = max(len(words), 1)
    return {word: math.sqrt(100 * count / total) for word, count in Counter(words).items()} | {
        BIAS: 1.0,
        "(word length)": sum(map(len, words)) / total - 5,
        "(long words)": 20 * sum(len(word) >= 9 for word in words) / total,
        "(learned endings)": 20 * sum(len(word) > 6 and bool(_LEARNED_ENDING.search(word)) for word in words) / total,
    }


@cache
def _weights() -> dict[str, float]:
    return load_data(WEIGHTS, dict[str, float])


def expertise(text: str) -> float:
    """The chance that a passage was written for clinicians."""
    weights = _weights()
    odds = sum(weights.get(name, 0.0) * value for name, value in features(text).items())
    return (1 + math.tanh(odds / 2)) / 2
