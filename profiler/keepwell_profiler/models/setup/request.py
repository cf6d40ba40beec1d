"""What the user asks of set-up, and what set-up tells them."""

from dataclasses import dataclass
from pathlib import Path

from keepwell_profiler.errors import KeepwellError


@dataclass(frozen=True, slots=True)
class Request:
    """A model is named by a path or a hub id. One that is not named stays as it is, or else is the default."""

    chat: str | None = None
    embedder: str | None = None
    without_chat: bool = False
    copy_from: Path | None = None  # a models folder that set-up made elsewhere
    verify: bool = False  # compare checksums, where otherwise sizes are enough

    def __post_init__(self) -> None:
        if self.chat and self.without_chat:
            raise KeepwellError("--chat and --no-chat contradict each other. Give one of them.")
        if self.copy_from and (self.chat or self.embedder):
            raise KeepwellError("--from takes the models in that folder. Name another model in a second set-up.")


@dataclass(frozen=True, slots=True)
class Plan:
    models: tuple[str, ...]
    download_bytes: int  # still to come
    disk_bytes: int  # at the peak


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    done: int = 0
    total: int | None = None  # in bytes, where the step can be measured


def size_in_words(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(size / 1e6, 1):.0f} MB"
