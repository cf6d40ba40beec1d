"""Finds where a passage says that someone goes. De-identification leaves no place smaller than a state."""

import re
from functools import lru_cache

from keepwell_deid.gazetteer import place_key, regions

_CAPITALISED = re.compile(r"[A-Z][^\W\d_]+(?: [A-Z][^\W\d_]+){0,3}")
_ORIGIN = re.compile(r"(?i)(?<!back )(?<!home )\b(?:from|departs|live in|lives in) $")


@lru_cache(maxsize=1 << 12)
def destinations(text: str) -> frozenset[str]:
    """The countries and states that it names, other than as where a journey starts."""
    found = []
    for run in _CAPITALISED.finditer(text):
        leads_on = re.match(" to [A-Z]", text[run.end() : run.end() + 5])
        if not (leads_on or _ORIGIN.search(text[max(0, run.start() - 12) : run.start()])):
            parts = run[0].split()
            tails = (" ".join(parts[start:]) for start in range(len(parts)))
            found += [tail for tail in tails if place_key(tail) in regions()][:1]
    return frozenset(found)
