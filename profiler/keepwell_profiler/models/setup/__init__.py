"""Fetches and prepares the models: the one part of Keepwell that needs the network and torch."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from keepwell_profiler.models import Models
from keepwell_profiler.models.setup.needs import is_ready
from keepwell_profiler.models.setup.preparing import prepare
from keepwell_profiler.models.setup.request import Plan, Request, Step
from keepwell_profiler.worker import Worker

__all__ = ["Plan", "Request", "Step", "is_ready", "set_up"]


def set_up(models: Path, request: Request, report: Callable[[Plan | Step], None]) -> None:
    """Report the plan, then each step. An exception from `report` stops the work, and the next call resumes it.

    The work is done in another process, so the caller's never loads torch or gains the use of the network.
    """
    if not is_ready(models, request):
        worker = Worker("Set-up")
        with closing(worker), closing(worker.stream(prepare, models, request)) as events:
            for event in events:
                report(event)
        report(Step("Embedding Keepwell's own notes"))
    _embed_public_texts(models)


def _embed_public_texts(folder: Path) -> None:
    """Each keeps its vectors in the models folder, and does nothing if they are current."""
    from keepwell_profiler.answering import meanings
    from keepwell_profiler.corroborating import passages
    from keepwell_profiler.safety import meaning

    with closing(Models(folder)) as models:
        meanings.prepare(models)
        meaning.prepare(models)
        passages.prepare(models)
