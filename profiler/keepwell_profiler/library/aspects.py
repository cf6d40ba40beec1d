"""Tells what a question asks for and what a section is about, in the same terms."""

import re
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.library.words import DATA

OVERVIEW = "overview"


@dataclass(frozen=True, slots=True)
class _Aspect:
    cues: tuple[str, ...]
    asked: tuple[str, ...] = ()
    said: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    label: tuple[str, ...] = ()
    medquad: tuple[str, ...] = ()


@cache
def _aspects() -> dict[str, _Aspect]:
    return load_data(DATA / "aspects.yaml", dict[str, _Aspect])


@cache
def _pattern(cues: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(cues) or '(?!)'})\b", re.IGNORECASE)


def heading_aspect(heading: str) -> str:
    return next((name for name, aspect in _aspects().items() if _pattern(aspect.cues).search(heading)), "")


def coded_aspect(code: str) -> str:
    """The aspect of a label's section code or of a MedQuAD question type."""
    return next((name for name, aspect in _aspects().items() if code in (*aspect.label, *aspect.medquad)), "")


def asked_aspects(question: str) -> tuple[str, ...]:
    """Most particular first. "What is" asks for an overview only when it asks for nothing else."""
    found = [name for name, aspect in _aspects().items() if _pattern(aspect.cues + aspect.asked).search(question)]
    return tuple(name for name in found if name != OVERVIEW or len(found) == 1)


def fit(asked: tuple[str, ...], aspect: str, text: str) -> float:
    """From 0 to 1: how well a passage under a heading of this aspect suits what was asked."""
    best = 0.0
    for place, name in enumerate(asked):
        wanted = _aspects()[name]
        said = 0.7 if _pattern(wanted.said).search(text) else 0.0
        suits = 1.0 if aspect == name else max(said, 0.5 * (aspect in wanted.near))
        best = max(best, suits * 0.85**place)
    return best
