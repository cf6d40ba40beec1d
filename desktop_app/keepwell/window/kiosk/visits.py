"""The supervisor's hold on one visitor's process: it starts it, hears how it is, and ends all that it started."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from multiprocessing.connection import Connection

import psutil

from keepwell.window.kiosk.settings import KioskSettings
from keepwell.window.kiosk.sticks import Stick
from keepwell_profiler.worker import forbid_core_dumps

SILENT_SECONDS = 60


class Way(Enum):
    STICK = auto()
    QUESTIONS = auto()


class Ending(Enum):
    FINISHED = auto()
    IDLE = auto()
    STICK_PULLED = auto()
    FAILED = auto()


class Visit:
    """The process starts before anyone comes, so that it is ready when they do.

    All that it sends back is a sign of life (None), the `Stick` that it opened, and its `Ending`.
    """

    def __init__(self, settings: KioskSettings) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs, settings))  # a daemon could have no workers
        self.process.start()
        theirs.close()
        self.sticks: set[Stick] = set()
        self._heard = time.monotonic()

    def begin(self, way: Way, left_behind: frozenset[Stick]) -> None:
        self._heard = time.monotonic()
        with suppress(OSError):  # `ending` reports a dead process
            self._pipe.send((way, left_behind))

    def ending(self) -> Ending | None:
        """A process that has frozen can no longer erase itself, so silence ends it too."""
        try:
            while self._pipe.poll():
                self._heard, news = time.monotonic(), self._pipe.recv()
                if isinstance(news, Ending):
                    return news
                if isinstance(news, Stick):
                    self.sticks.add(news)
        except (EOFError, OSError):
            return Ending.FAILED
        return Ending.FAILED if time.monotonic() - self._heard > SILENT_SECONDS else None

    def end(self) -> None:
        if self.process.pid:
            _kill_tree(self.process.pid)
        self.process.join()
        self._pipe.close()


def _kill_tree(leader: int) -> None:
    """The group also holds workers whose parent has crashed. Windows has no groups; there they end themselves."""
    tree: list[psutil.Process] = []
    with suppress(psutil.Error):
        tree = [*psutil.Process(leader).children(recursive=True), psutil.Process(leader)]
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
    for process in tree:
        with suppress(psutil.Error):
            process.kill()


def serve(pipe: Connection, settings: KioskSettings) -> None:
    """The visitor's process."""
    forbid_core_dumps()
    if sys.platform != "win32":
        os.setsid()
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    from keepwell.window.kiosk.visitor import receive_visitor

    receive_visitor(pipe, settings)


def _end_with_supervisor() -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        _kill_tree(os.getpid())
