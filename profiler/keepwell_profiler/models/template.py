"""Turns messages into tokens by the model's own chat template, so that no text can forge a turn."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import llama_cpp
from jinja2 import TemplateError
from llama_cpp._internals import LlamaModel
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models.messages import Message, Role

_SLOT = re.compile("\x00([0-9]+)\x00")


@dataclass(frozen=True, slots=True)
class Prompt:
    tokens: tuple[int, ...]
    marks: tuple[int, ...] = ()  # the lengths of the prefixes to cache

    def cached_part(self) -> "Prompt":
        """With one token more, since a prompt's last token is always read afresh."""
        return Prompt(self.tokens[: max(self.marks, default=0) + 1], self.marks)


class Template:
    def __init__(self, model: LlamaModel) -> None:
        self._model = model
        source = llama_cpp.llama_model_chat_template(model.model, None)
        if not source:
            raise KeepwellError(
                "This GGUF file has no chat template, so it is not a chat model. "
                "Name an instruction-tuned one with `keepwell setup --chat`."
            )
        end, begin = (model.token_get_text(t) if t >= 0 else "" for t in (model.token_eos(), model.token_bos()))
        self._formatter = Jinja2ChatFormatter(source.decode(), end, begin)
        controls = (t for t in range(model.n_vocab()) if llama_cpp.llama_vocab_is_control(model.vocab, t))
        self._controls = {model.token_get_text(token): token for token in controls}
        longest_first = sorted(filter(None, self._controls), key=len, reverse=True)
        self._control = re.compile(f"({'|'.join(map(re.escape, longest_first)) or '(?!)'})")

    def tokens(self, text: str) -> list[int]:
        return list(self._model.tokenize(text.encode(errors="replace"), add_bos=False, special=False))

    def prompt(self, messages: Sequence[Message]) -> Prompt:
        """The template is filled with numbered slots and cut at its control tokens. Only then does text go in."""
        tokens: list[int] = []
        marks = []
        runs = self._control.split(self._layout(messages))
        if self._model.add_bos_token() and runs[:2] != ["", self._model.token_get_text(self._model.token_bos())]:
            tokens.append(self._model.token_bos())
        for index, run in enumerate(runs):
            if index % 2:
                tokens.append(self._controls[run])
            else:
                tokens += self.tokens(_SLOT.sub(lambda slot: messages[int(slot[1])].text, run))
                if any(messages[int(number)].cache for number in _SLOT.findall(run)):
                    marks.append(len(tokens))
        return Prompt(tuple(tokens), tuple(mark for mark in marks if mark < len(tokens)))

    def _layout(self, messages: Sequence[Message]) -> str:
        turns = [(message.role, f"\x00{number}\x00") for number, message in enumerate(messages)]
        opening = turns.pop()[1] if turns[-1][0] is Role.ASSISTANT else ""
        try:
            return self._render(turns) + opening
        except (ValueError, TemplateError):
            # Some templates refuse a system turn.
            (_, system), (_, first), *rest = turns if len(turns) > 1 else [*turns, (Role.USER, "")]
            return self._render([(Role.USER, f"{system}\n\n{first}"), *rest]) + opening

    def _render(self, turns: Sequence[tuple[Role, str]]) -> str:
        messages: list[Any] = [{"role": role.value, "content": text} for role, text in turns]
        return self._formatter(messages=messages, enable_thinking=False).prompt
