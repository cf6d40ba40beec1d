"""Embeddings of the product's own texts. They are public, so they are kept beside the models."""

import contextlib
import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from keepwell_profiler.models import Models


def public_vectors(models: Models, name: str, texts: Sequence[str]) -> NDArray[np.float32]:
    """Never give this anything personal: it writes to the disk unencrypted."""
    digest = hashlib.sha256("\n".join([models.embedder.stamp, *texts]).encode()).hexdigest()[:16]
    path = models.folder / f"{name}-{digest}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(path), np.float32)
    vectors = models.embedder.embed(texts).astype(np.float16)
    with contextlib.suppress(OSError):  # a kiosk's models are read-only
        for stale in models.folder.glob(f"{name}-*.npy"):
            stale.unlink()
        np.save(path, vectors)
    return vectors.astype(np.float32)
