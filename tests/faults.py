"""Jobs that go wrong, in a module that a worker process can import."""

import time

from keepwell_profiler.reading.document import Unread


def hang_on_one(path, *_):
    if path.name == "hangs.pdf":
        time.sleep(600)
    yield Unread("It was reached.")


def break_down(*_):
    raise TimeoutError("Orla Wilson")
