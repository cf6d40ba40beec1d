"""The neural tagger: an int8 BERT on onnxruntime that says whether marked words name a person, place or body."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

# Read once, as onnxruntime loads; its own switch for this can come too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

from keepwell_deid.results import Kind

_KINDS = {"PER": Kind.PERSON, "LOC": Kind.PLACE, "ORG": Kind.ORGANISATION}
_MOST_TOKENS = 96
_MOST_REMEMBERED = 20_000


@dataclass(frozen=True)
class Window:
    """A few words of context, and the offsets in it of the words in doubt."""

    text: str
    starts: tuple[int, ...]


class Tagger:
    def __init__(self, folder: Path, threads: int) -> None:
        labels = json.loads((folder / "config.json").read_text("utf-8"))["id2label"]
        self._columns = {
            kind: [int(column) for column, label in labels.items() if label.endswith(ending)]
            for ending, kind in _KINDS.items()
        }
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Repacking leaves a second copy of the weights in the heap: 70 MB for little speed.
        options.add_session_config_entry("session.disable_prepacking", "1")
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._verdicts: dict[Window, list[dict[Kind, float]]] = {}

    def chances(self, window: Window) -> list[dict[Kind, float]]:
        """For each word in doubt, the chance of each kind.

        Windows run singly and are remembered whole, so that no verdict depends on what was read before it.
        """
        if window not in self._verdicts:
            if len(self._verdicts) >= _MOST_REMEMBERED:
                self._verdicts.clear()
            self._verdicts[window] = self._run(window)
        return self._verdicts[window]

    def _run(self, window: Window) -> list[dict[Kind, float]]:
        encoding = self._tokenizer.encode(window.text.encode(errors="replace").decode())
        inputs = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
        }
        feed = {each.name: np.array([inputs[each.name]], np.int64) for each in self._session.get_inputs()}
        logits = self._session.run(None, feed)[0][0]
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        shares = odds / odds.sum(axis=1, keepdims=True)
        # A word that the tagger could not see is taken for a name.
        return [
            {Kind.PERSON: 1.0}
            if token is None
            else {kind: float(shares[token, columns].sum()) for kind, columns in self._columns.items()}
            for token in map(encoding.char_to_token, window.starts)
        ]
