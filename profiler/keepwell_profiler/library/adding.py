"""Brings a file or a folder into the library, naming whatever could not be read."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library.articles import Draft
from keepwell_profiler.library.importing.sources import Passed, read_articles
from keepwell_profiler.library.shelf import Change, Shelf
from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import Unread
from keepwell_profiler.worker import Worker, WorkerError

OnProgress = Callable[[str, int, int | None], None]
"""Told the stage, how much of it is done, and how much there is if that is known."""

_BATCH = 200


@dataclass(frozen=True, slots=True)
class NotRead:
    file: str
    reason: str


@dataclass(frozen=True, slots=True)
class Addition:
    added: int
    updated: int
    unchanged: int
    passed_over: int  # files that are no articles, such as a licence or a label's pictures
    not_read: tuple[NotRead, ...]


def add(paths: Sequence[Path], shelf: Shelf, on_progress: OnProgress) -> Addition:
    if missing := [path for path in paths if not path.exists()]:
        raise KeepwellError(f"There is no file or folder {missing[0]}. Check the name.")
    changes: Counter[Change] = Counter()
    others: list[NotRead | Passed] = []
    worker = Worker("The reader", limits.MEMORY_BYTES)
    try:
        drafts = (draft for path in paths for draft in _drafts(path.resolve(), worker, others))
        while batch := list(islice(drafts, _BATCH)):
            changes += shelf.put(batch)
            on_progress("Reading", changes.total(), None)
    finally:
        worker.close()
    not_read = tuple(item for item in others if isinstance(item, NotRead))
    if not (changes or not_read):
        raise KeepwellError(
            f"{paths[0]} holds no articles. Give MedlinePlus XML, MedQuAD, DailyMed labels or handouts."
        )
    counts = (changes[Change.ADDED], changes[Change.UPDATED], changes[Change.UNCHANGED])
    return Addition(*counts, len(others) - len(not_read), not_read)


def _drafts(path: Path, worker: Worker, others: list[NotRead | Passed]) -> Iterator[Draft]:
    for file in _files(path, others):
        if not file.is_file():
            others.append(NotRead(str(file), "It is a broken link or not a plain file."))
            continue
        try:
            for item in worker.stream(read_articles, file, seconds=limits.STEP_SECONDS):
                if isinstance(item, Draft):
                    yield item
                elif isinstance(item, Unread):
                    others.append(NotRead(str(file / item.part), item.reason))
                elif isinstance(item, Passed):
                    others.append(item)
        except WorkerError as error:
            others.append(NotRead(str(file), str(error)))


def _files(path: Path, others: list[NotRead | Passed]) -> Iterator[Path]:
    def refused(error: OSError) -> None:
        others.append(NotRead(error.filename, f"It could not be opened ({error.strerror})."))

    if not path.is_dir():
        yield path
        return
    for folder, folders, files in os.walk(path, onerror=refused):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        links = [Path(folder, name) for name in folders if Path(folder, name).is_symlink()]
        others += (NotRead(str(link), "It is a link to a folder. Add that folder itself.") for link in links)
        yield from (Path(folder, name) for name in sorted(files) if not name.startswith((".", "~$")))
