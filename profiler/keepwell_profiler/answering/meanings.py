"""Measures how near in meaning a question is to the notes' sentences, and to examples of each kind of question."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from keepwell_profiler.answering.notes import Line, core_notes
from keepwell_profiler.answering.question import Want, asking
from keepwell_profiler.models import Models
from keepwell_profiler.public_vectors import public_vectors


@dataclass(frozen=True, slots=True)
class Nearness:
    """Cosines. With no embedder they are all missing, and words alone decide."""

    to_lines: Mapping[Line, float] = field(default_factory=dict)
    to_points: Mapping[Line, float] = field(default_factory=dict)  # of the question without its subject
    to_kinds: Mapping[Want, float] = field(default_factory=dict)  # likewise


class Meanings:
    def __init__(self, models: Models) -> None:
        self._models = models

    def nearness(self, question: str, without_subject: str) -> Nearness:
        vectors = self._models.embedder.embed([question, without_subject], query=True)
        whole, bare = (vectors @ self._vectors.T).tolist()
        kinds: dict[Want, float] = {}
        for (want, _), cosine in zip(_examples(), bare[len(_lines()) :], strict=True):
            kinds[want] = max(cosine, kinds.get(want, 0))
        return Nearness(dict(zip(_lines(), whole, strict=False)), dict(zip(_lines(), bare, strict=False)), kinds)

    @cached_property
    def _vectors(self) -> NDArray[np.float32]:
        return prepare(self._models)


def prepare(models: Models) -> NDArray[np.float32]:
    """The vectors of the sentences and the examples. Set-up calls this, to spare the first question."""
    texts = [*(f"{line.note.title}. {line.text}" for line in _lines()), *(text for _, text in _examples())]
    return public_vectors(models, "notes", texts)


@cache
def _lines() -> list[Line]:
    return [line for note in core_notes() for line in note.lines()]


def _examples() -> list[tuple[Want, str]]:
    return [(want, text) for want in asking().all for text in want.like]
