"""Reads the cues, labels and patterns in data/."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def load(file: str) -> Any:
    """Every scalar is read as text, so that `no` and `on` stay words."""
    return yaml.load((Path(__file__).parent / "data" / f"{file}.yaml").read_text("utf-8"), yaml.CBaseLoader)


def terms(file: str, *keys: str) -> frozenset[str]:
    """A list in a data file: words apart by spaces, or phrases apart by commas."""
    entry = load(file)
    for key in keys:
        entry = entry[key]
    return frozenset(term.strip() for term in entry.split("," if "," in entry else None))


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, the longest first."""
    return "(?:" + "|".join(re.escape(phrase) for phrase in sorted(phrases, key=lambda each: (-len(each), each))) + ")"
