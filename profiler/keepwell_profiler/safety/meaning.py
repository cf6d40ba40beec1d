"""Recognises an emergency by what it means, where its words match no pattern."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Embed = Callable[[Sequence[str]], "NDArray[np.float32]"]
ORDINARY = "ordinary"

_SHARPNESS = 2.0
_SMOOTHING = 0.3
_THRESHOLD = 0.22
_LEAST_LIKENESS = 0.4


class Meaning:
    """Kernel ridge regression on example messages: +1 for an emergency, -1 for an ordinary message."""

    def __init__(self, embed: Embed, examples: Mapping[str, Sequence[str]]) -> None:
        self._embed = embed
        self._signs = [sign for sign, texts in examples.items() for _ in texts]
        self._texts = [text for texts in examples.values() for text in texts]

    def warm(self) -> None:
        _ = self._fitted

    def sign_of(self, text: str, among: Collection[str]) -> str | None:
        """The sign whose examples the text is most like, if it is more like an emergency than an ordinary message."""
        import numpy as np

        vectors, weights = self._fitted
        likeness = vectors @ self._embed([text])[0]
        nearest = next(index for index in np.argsort(-likeness) if self._signs[index] in among)
        alarming = np.exp(_SHARPNESS * (likeness - 1)) @ weights > _THRESHOLD
        return self._signs[nearest] if alarming and likeness[nearest] > _LEAST_LIKENESS else None

    @cached_property
    def _fitted(self) -> "tuple[NDArray[np.float32], NDArray[np.float64]]":
        import numpy as np

        vectors = self._embed(self._texts)
        kernel = np.exp(_SHARPNESS * (vectors @ vectors.T - 1)) + _SMOOTHING * np.eye(len(vectors))
        return vectors, np.linalg.solve(kernel, [-1.0 if sign == ORDINARY else 1.0 for sign in self._signs])
