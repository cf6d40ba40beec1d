"""Runs work away from the window's thread, and brings back the results that are still wanted."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from keepwell.window.problems import in_words

T = TypeVar("T")
Report = Callable[[Any], None]
Failed = Callable[[str], object]

_ORPHAN_CHECK_MS = 200


class CancelledError(Exception):
    """Raised inside a job, at its next report, once nobody wants its result."""


class Job:
    def __init__(self, interrupt: Callable[[], object] | None) -> None:
        self.cancelled = False
        self.ended = threading.Event()
        self._interrupt = interrupt

    def cancel(self) -> None:
        """Nothing more is heard of it. Work that makes no reports, such as a write, still runs to its end."""
        self.cancelled = True
        if self._interrupt and not self.ended.is_set():
            self._interrupt()


@dataclass(frozen=True, slots=True)
class _Listener:
    owner: QObject
    each: Callable[[Any], object] | None
    done: Callable[[Any], object] | None
    failed: Failed


class Jobs(QObject):
    """A job's callbacks run on the window's thread, and only while its `owner` lives."""

    failed = Signal(str)  # for jobs that name no `failed` of their own
    _arrived = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._listeners: dict[Job, _Listener] = {}
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._orphans = QTimer(self, interval=_ORPHAN_CHECK_MS)
        self._orphans.timeout.connect(self._cancel_orphans)

    @property
    def busy(self) -> bool:
        return bool(self._listeners)

    def run(
        self,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
        after: Job | None = None,
    ) -> Job:
        return self.follow(owner, lambda _: work(), None, done, failed, after)

    def follow(
        self,
        owner: QObject,
        work: Callable[[Report], T],
        each: Callable[[Any], object] | None,
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
        after: Job | None = None,
        interrupt: Callable[[], object] | None = None,
    ) -> Job:
        """`work` is given a function that hands an item to `each`. It starts once the job `after` has ended."""
        job = Job(interrupt)
        self._listeners[job] = _Listener(owner, each, done, failed or self.failed.emit)
        self._orphans.start()
        threading.Thread(target=self._work, args=(job, work, after), daemon=True).start()
        return job

    def cancel_all(self) -> list[Job]:
        for job in self._listeners:
            job.cancel()
        return list(self._listeners)

    def _work(self, job: Job, work: Callable[[Report], object], after: Job | None) -> None:
        def report(item: object) -> None:
            if job.cancelled:
                raise CancelledError
            self._send(job, "each", item)

        try:
            if after:
                after.ended.wait()
            self._send(job, "done", work(report))
        except Exception as error:
            self._send(job, "failed", in_words(error))
        finally:
            job.ended.set()

    def _send(self, job: Job, kind: str, item: object) -> None:
        if isValid(self):
            self._arrived.emit((job, kind, item))

    def _deliver(self, arrival: tuple[Job, str, object]) -> None:
        job, kind, item = arrival
        listener = self._listeners[job] if kind == "each" else self._listeners.pop(job)
        if (callback := getattr(listener, kind)) and not job.cancelled and isValid(listener.owner):
            callback(item)

    def _cancel_orphans(self) -> None:
        for job, listener in self._listeners.items():
            if not (job.cancelled or isValid(listener.owner)):
                job.cancel()
        if not self._listeners:
            self._orphans.stop()


def relay(items: Generator[T, None, None], report: Report) -> None:
    """Report each item. Cancelling the job closes the generator."""
    with closing(items):
        for item in items:
            report(item)


def wait_for(jobs: list[Job], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    for job in jobs:
        job.ended.wait(max(0, deadline - time.monotonic()))
