"""Work that a question waits for, such as a model that is loading or busy, without ceasing to heed Stop."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar, TypeVarTuple

R = TypeVar("R")
Args = TypeVarTuple("Args")

_WATCH_SECONDS = 0.05


class StoppedError(Exception):
    """The user stopped the answer."""


def in_background(work: Callable[[*Args], R], *args: *Args) -> Future[R]:
    """On a daemon thread, since an executor's would hold up the program's exit."""
    future: Future[R] = Future()

    def run() -> None:
        try:
            future.set_result(work(*args))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def result_of(future: Future[R], stop: threading.Event) -> R:
    while not stop.is_set():
        if wait([future], _WATCH_SECONDS).done:
            return future.result()
    raise StoppedError
