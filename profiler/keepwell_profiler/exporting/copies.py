"""Writes de-identified copies under names that tell nothing."""

import itertools
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from keepwell_profiler.sorting.notice import EXPORT_NOTICE
from keepwell_storage.records import SafeText


def write_copies(folder: Path) -> Callable[[SafeText], Path]:
    """A function that writes each text under the next free number. No file is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = itertools.count(1)

    def write(text: SafeText) -> Path:
        while True:
            path = folder / f"document-{next(numbers):04}.txt"
            with suppress(FileExistsError), path.open("x", encoding="utf-8") as copy:
                copy.write(f"{EXPORT_NOTICE}. De-identified by machine: read it before you share it.\n\n{text}\n")
                return path

    return write
