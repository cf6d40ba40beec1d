"""Whom to call, by country."""

import locale
import os
import re
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.safety.rules import DATA


@dataclass(frozen=True, slots=True)
class Numbers:
    emergency: str
    crisis: str = "a local crisis line"
    poison: str = "your local poison centre"


_ANYWHERE = Numbers("your emergency number (911 in the US, 999 in the UK, 112 in Europe)")


@cache
def countries() -> dict[str, Numbers]:
    """By two-letter code."""
    return load_data(DATA / "numbers.yaml", dict[str, Numbers])


def numbers_for(country: str | None) -> Numbers:
    return countries().get((country or _country_of_locale()).upper(), _ANYWHERE)


def _country_of_locale() -> str:
    """Windows names a locale in words, such as `English_United Kingdom`, which `locale.normalize` turns into a code."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TELEPHONE", "LANG"))), None)
    name = chosen or locale.normalize((locale.getlocale()[0] or "").replace(" ", "-").replace("United-Kingdom", "uk"))
    found = re.match(r"[a-z]{2,3}[_-]([A-Z]{2})\b", name)
    return found[1] if found else ""
