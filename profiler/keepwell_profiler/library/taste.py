"""How well an article suits a reader's language profile, likes and dislikes."""

from collections.abc import Sequence
from dataclasses import dataclass

from keepwell_profiler.library.meanings import Vectors

_LIKE = 0.6
_DISLIKE = 2.5
_UNRELATED = 0.3  # the cosine of any two health texts


@dataclass(frozen=True, slots=True)
class Taste:
    """Embeddings of the summary's sentences, of what was liked, and of what was not."""

    summary: Sequence[Vectors] = ()
    liked: Sequence[Vectors] = ()
    disliked: Sequence[Vectors] = ()

    def affinity(self, article: Vectors) -> float:
        def nearest(vectors: Sequence[Vectors]) -> float:
            return max((float(vector @ article) for vector in vectors), default=0)

        return (
            nearest(self.summary) + _LIKE * nearest(self.liked) - _DISLIKE * max(nearest(self.disliked) - _UNRELATED, 0)
        )
