"""What a scan reports as it goes, and when it ends."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from keepwell_storage.records import Document, State


class Stage(StrEnum):
    LOOKING = "Looking for files"
    READING = "Reading"
    COMPARING = "Comparing documents"  # the model's pass; profiles and alerts are usable from its start


@dataclass(frozen=True, slots=True)
class ScanProgress:
    stage: Stage
    done: int
    total: int | None = None
    subject: str = ""  # the file or person in hand
    seconds_left: float | None = None


@dataclass(frozen=True, slots=True)
class ScanSummary:
    found: int  # files in the folders
    opened: int  # those that this scan had to read
    withdrawn: int
    missing: int  # files that are gone, whose facts stay
    states: Mapping[State, int]  # of all documents in the vault
    not_read: tuple[Document, ...]
    notices: tuple[str, ...]


class Pace:
    """Estimates the time left from the work done so far, leaving out the first step, which pays for start-up."""

    def __init__(self, total: float) -> None:
        self._total = total
        self._first: tuple[float, float] | None = None

    def seconds_left(self, done: float) -> float | None:
        now = time.monotonic()
        if done and not self._first:
            self._first = (now, done)
        if not self._first or done <= self._first[1]:
            return None
        started, done_at_start = self._first
        return (now - started) * (self._total - done) / (done - done_at_start)
