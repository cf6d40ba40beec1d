"""Watches permitted folders, and says when they have changed and then gone quiet. It opens no file."""

import os
import threading
import time
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from keepwell_profiler.sorting.screening import file_refusal, folder_refusal

QUIET_SECONDS = 2.0
_MOST_QUIETS = 30  # a folder that is never quiet is still reported this often
# Opening and closing are left out, or each scan would set off the next.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]


class Watcher(events.FileSystemEventHandler):
    """Calls `changed` from a thread of its own. A folder that goes away is watched again when it comes back.

    `failed` is told once of each folder that the system will not watch.
    """

    def __init__(
        self,
        folders: Iterable[Path],
        changed: Callable[[], object],
        failed: Callable[[Path, OSError], object],
        own_folders: Collection[Path] = (),
        quiet: float = QUIET_SECONDS,
    ) -> None:
        self._folders, self._own, self._quiet = tuple(folders), own_folders, quiet
        self._changed, self._failed = changed, failed
        self._watches: dict[Path, tuple[tuple[int, int], ObservedWatch | None]] = {}
        self._stirred: tuple[float, float] | None = None  # first and last
        self._stirring = threading.Lock()
        self._closing = threading.Event()
        self._observer = Observer()
        self._observer.start()
        self._attach()
        self._thread = threading.Thread(target=self._keep_watch, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        self._observer.stop()
        self._observer.join()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = (Path(os.fsdecode(path)) for path in (event.src_path, event.dest_path) if path)
        if any(self._matters(path, event.is_directory) for path in paths):
            self._stir()

    def _matters(self, path: Path, is_folder: bool) -> bool:
        if any(map(path.is_relative_to, self._own)):
            return False
        if not is_folder and file_refusal(path.name):
            return False
        within = path if is_folder else path.parent
        ways = (within.relative_to(folder).parts for folder in self._folders if within.is_relative_to(folder))
        return any(not any(map(folder_refusal, way)) for way in ways)

    def _stir(self) -> None:
        with self._stirring:
            now = time.monotonic()
            self._stirred = (self._stirred[0] if self._stirred else now, now)

    def _has_settled(self) -> bool:
        with self._stirring:
            if not self._stirred:
                return False
            waited, calm = (time.monotonic() - moment for moment in self._stirred)
            if settled := calm >= self._quiet or waited >= _MOST_QUIETS * self._quiet:
                self._stirred = None
            return settled

    def _keep_watch(self) -> None:
        while not self._closing.wait(self._quiet / 2):
            if self._attach():
                self._stir()
            if self._has_settled():
                self._changed()

    def _attach(self) -> bool:
        """Whether a folder has come or gone, as when a drive is plugged in."""
        moved = False
        for folder in self._folders:
            identity = _identity(folder)
            before, watch = self._watches.get(folder, (None, None))
            ended = watch and not any(e.is_alive() for e in self._observer.emitters if e.watch == watch)
            if identity == before and not ended:
                continue
            moved = True
            self._watches.pop(folder, None)
            if watch:
                self._observer.unschedule(watch)
            if identity:
                self._watches[folder] = (identity, self._watch(folder))
        return moved

    def _watch(self, folder: Path) -> ObservedWatch | None:
        try:
            return self._observer.schedule(self, str(folder), recursive=True, event_filter=_CHANGES)
        except OSError as error:
            self._failed(folder, error)
            return None


def _identity(folder: Path) -> tuple[int, int] | None:
    try:
        status = folder.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
