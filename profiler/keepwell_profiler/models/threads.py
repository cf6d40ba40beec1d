"""How many threads a model may use."""

import os

import psutil

from keepwell_profiler.errors import KeepwellError

_MOST = 8  # memory bandwidth is the limit beyond this, and efficiency cores hold the others back


def thread_count() -> int:
    if chosen := os.environ.get("KEEPWELL_THREADS"):
        if not (chosen.isdecimal() and 0 < int(chosen) <= 512):
            raise KeepwellError(f"KEEPWELL_THREADS is {chosen!r}; set it to a whole number from 1 to 512.")
        return int(chosen)
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Two virtual processors are often reported as one core, yet both are worth using.
    return min(max(psutil.cpu_count(logical=False) or allowed, 2), allowed, _MOST)
