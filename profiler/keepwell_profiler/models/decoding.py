"""Chooses each token of a reply, and guesses the ones after it."""

import ctypes
from typing import Self

import llama_cpp
import numpy as np
from llama_cpp._internals import LlamaModel
from numpy.typing import NDArray

from keepwell_profiler.errors import KeepwellError

_CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])
_SHORTLIST = 64
_GUESSES = 3  # the processor multiplies four rows at once; guessing seven was slower


class Decoder:
    """Takes the likeliest token that the grammar, if there is one, allows."""

    def __init__(self, model: LlamaModel, grammar: str) -> None:
        self._grammar = None
        if grammar:
            self._grammar = llama_cpp.llama_sampler_init_grammar(model.vocab, grammar.encode(), b"root")
            if not self._grammar:
                raise KeepwellError("The chat model was given a grammar that is not valid GBNF.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._grammar:
            llama_cpp.llama_sampler_free(self._grammar)

    def pick(self, logits: NDArray[np.float32]) -> int:
        if not self._grammar:
            return int(logits.argmax())
        # Checking the whole vocabulary against a grammar costs a good part of a forward pass.
        for tokens in (np.argpartition(logits, -_SHORTLIST)[-_SHORTLIST:], np.arange(len(logits))):
            candidates = np.zeros(len(tokens), _CANDIDATE)
            candidates["id"], candidates["logit"] = tokens, logits[tokens]
            data = candidates.ctypes.data_as(llama_cpp.llama_token_data_p)
            array = llama_cpp.llama_token_data_array(data, len(tokens), -1, False)
            llama_cpp.llama_sampler_apply(self._grammar, ctypes.byref(array))
            best = candidates[candidates["logit"].argmax()]
            if np.isfinite(best["logit"]):
                llama_cpp.llama_sampler_accept(self._grammar, int(best["id"]))
                return int(best["id"])
        raise KeepwellError("The chat model has no token that its grammar allows.")


def guess_next(tokens: list[int]) -> list[int]:
    """What followed the last two tokens when they were last seen."""
    for end in range(len(tokens) - _GUESSES, 1, -1):
        if tokens[end - 2 : end] == tokens[-2:]:
            return tokens[end : end + _GUESSES]
    return []
