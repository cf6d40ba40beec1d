"""Turns texts into unit vectors, with an int8 ONNX model in a process of its own."""

import functools
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from keepwell_profiler.models.folder import Part, stamp
from keepwell_profiler.models.threads import thread_count
from keepwell_profiler.worker import Worker

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_TEXTS_PER_REPLY = 32
_CHARACTERS_PER_TOKEN = 16  # generous: it only spares tokenising what the model would cut off


class Embedder:
    def __init__(self, models: Path) -> None:
        self._models = models
        self._worker = Worker("The embedding model")

    @property
    def stamp(self) -> str:
        """Vectors made under different stamps cannot be compared."""
        return stamp(self._models, Part.EMBEDDER)

    def embed(self, texts: Sequence[str], *, query: bool = False) -> "NDArray[np.float32]":
        """A row for each text. `query` marks a search's question, which some models embed differently."""
        import numpy as np

        folder = Part.EMBEDDER.require(self._models)
        rows = list(self._worker.stream(_embed, folder, self.stamp, list(texts) or [""], query))
        return np.concatenate(rows)[: len(texts)]

    def close(self) -> None:
        self._worker.close()


@functools.lru_cache(maxsize=1)
def _load(folder: Path, version: str) -> tuple[Any, Any, dict[str, str]]:
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(folder / "model.onnx", options, providers=["CPUExecutionProvider"])
    prompts = json.loads((folder / "config.json").read_bytes())["prompts"]
    return session, Tokenizer.from_file(str(folder / "tokenizer.json")), prompts


def _embed(folder: Path, version: str, texts: list[str], query: bool) -> Iterator["NDArray[np.float32]"]:
    import numpy as np

    session, tokenizer, prompts = _load(folder, version)
    prompt = prompts.get("query" if query else "document", "")
    longest = tokenizer.truncation["max_length"] * _CHARACTERS_PER_TOKEN
    names = [given.name for given in session.get_inputs()]

    # One text a run: int8 scales are set by the whole batch, so a text's vector would depend on its neighbours.
    def vector(text: str) -> Any:
        tokens = tokenizer.encode((prompt + text[:longest]).encode(errors="replace").decode())
        inputs = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        return session.run(None, {name: np.array([inputs[name]], np.int64) for name in names})[0][0]

    for start in range(0, len(texts), _TEXTS_PER_REPLY):
        vectors = np.stack([vector(text) for text in texts[start : start + _TEXTS_PER_REPLY]])
        yield vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
