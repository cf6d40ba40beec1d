"""A keyed sketch of a text, from which to tell whether another is the same source in another form."""

import datetime
import re
import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from keepwell_profiler.reading.document import RawDocument
from keepwell_profiler.sorting.dating import Use, dates_in
from keepwell_profiler.sorting.identity import digest
from keepwell_storage.records import Mark

ANCHOR = "anchor"

_Hashes = NDArray[np.uint32]
_RUN = 8  # characters: short, so that a slip of OCR or a reordered table spoils few runs
_ANCHOR_RUN = 18  # characters: long, so that unrelated texts share few anchors
_ALL = 2**32 - 1
_MOST_RUNS = 8192
_SAMPLED_FROM = 1500  # runs; a shorter text keeps them all
_ANCHOR_EVERY = 96
_FEWEST_ANCHORS, _MOST_ANCHORS = 12, 600
_LONGEST = 1_000_000
_LONGEST_DATED = 60_000
_HEADER = struct.Struct("<??IIIIII")
_FIGURE = re.compile(r"\d+(?:\.\d+)?")
# What changes when the same text is printed, sent or quoted.
_WRAPPING = re.compile(
    r"(?im)\bpage \d+(?: ?(?:of|/) ?\d+)?|^(?:From|To|Cc|Subject|Sent):.*|^Date: \w{3}, .*|^On .{5,200}wrote:"
    r"|^ *\d{1,2}[.)] |\b(?:printed|generated|downloaded)\b.{0,24}\d{4}"
)


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """`runs` holds every hash of a run of characters up to `ceiling`, so any two sketches sample alike below it."""

    scanned: bool
    structured: bool
    length: int
    ceiling: int
    own_date: int  # its hash, or 0
    runs: _Hashes
    figures: _Hashes
    dates: _Hashes

    def packed(self) -> bytes:
        sizes = (len(self.runs), len(self.figures), len(self.dates))
        header = _HEADER.pack(self.scanned, self.structured, self.length, self.ceiling, self.own_date, *sizes)
        return header + np.concatenate([self.runs, self.figures, self.dates]).astype("<u4").tobytes()

    @classmethod
    def unpacked(cls, packed: bytes) -> "Fingerprint":
        scanned, structured, length, ceiling, own_date, runs, figures, _ = _HEADER.unpack_from(packed)
        hashes = np.frombuffer(packed, "<u4", offset=_HEADER.size)
        return cls(scanned, structured, length, ceiling, own_date, *np.split(hashes, [runs, runs + figures]))


def fingerprint(
    document: RawDocument, date: datetime.date | None, key: bytes, *, structured: bool
) -> tuple[Fingerprint, set[Mark]]:
    """The sketch, and the anchors under which likely copies of the text are to be looked up."""
    whole = "\n".join(page.text for page in document.pages)[:_LONGEST]
    text = _WRAPPING.sub("", whole)
    letters = re.sub(r"[\W_]+", "", text.casefold())
    runs = _run_hashes(letters, _RUN, key)
    ceiling = _ALL if len(runs) <= _SAMPLED_FROM else _ALL // 4
    ceiling = min(ceiling, int(runs[_MOST_RUNS - 1])) if len(runs) > _MOST_RUNS else ceiling
    dated = dates_in(whole[:_LONGEST_DATED])
    dates = {_day(one.date) for one in dated if one.use is not Use.PRINTED}
    printed_only = date is not None and _day(date) not in dates and any(one.use is Use.PRINTED for one in dated)
    own = [_day(date)] if date and not printed_only else []
    figures = _hashes(set(_FIGURE.findall(text)), key)[:_MOST_RUNS]
    sketch = Fingerprint(
        scanned=any(page.ocr for page in document.pages),
        structured=structured,
        length=len(letters),
        ceiling=ceiling,
        own_date=int(_hashes(set(own), key).sum()),
        runs=runs[runs <= ceiling],
        figures=figures,
        dates=_hashes({*dates, *own}, key),
    )
    long_runs = _run_hashes(letters, _ANCHOR_RUN, key)
    count = min(max(int((long_runs < _ALL // _ANCHOR_EVERY).sum()), _FEWEST_ANCHORS), _MOST_ANCHORS)
    # On a much-used template every run may be common, so the whole text and its figures are anchors too.
    anchors = [*map(str, long_runs[:count]), letters, *([str(figures.tolist())] if len(figures) else [])]
    return sketch, {Mark(ANCHOR, digest(f"~{anchor}", key)) for anchor in anchors}


def _day(date: datetime.date) -> str:
    """The same whichever way round day and month were read."""
    return f"{date.year}-{sorted((date.day, date.month))}"


def _hashes(values: set[str], key: bytes) -> _Hashes:
    return np.unique(np.frombuffer(b"".join(digest(value, key)[:4] for value in values), "<u4"))


def _run_hashes(letters: str, size: int, key: bytes) -> _Hashes:
    """The sorted, distinct hashes of every run of `size` characters."""
    codes = np.frombuffer(letters.ljust(size).encode("utf-32-le"), "<u4").astype(np.uint64)
    start, factor = (np.uint64(int.from_bytes(digest(use, key)[:8]) | 1) for use in ("~start", "~factor"))
    mixed = np.full(len(codes) - size + 1, start)
    for offset in range(size):
        mixed = (mixed ^ codes[offset : offset + len(mixed)]) * factor
        mixed ^= mixed >> np.uint64(29)
    return np.unique((mixed >> np.uint64(32)).astype(np.uint32))
