"""What de-identification is told about a text, beyond the text itself."""

from dataclasses import dataclass
from typing import Self

from keepwell_storage.vault import Vault

_SETTING = "word_lists"


@dataclass(frozen=True, slots=True)
class WordLists:
    """The user's words to always remove and always keep."""

    remove: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()

    def changed(self, remove: tuple[str, ...] = (), keep: tuple[str, ...] = (), forget: tuple[str, ...] = ()) -> Self:
        """A word stands in one list at most: the one that it was last put in."""
        moved = {word.strip().casefold() for word in (*remove, *keep, *forget)}

        def updated(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(sorted({w for w in old if w.casefold() not in moved} | {w.strip() for w in new if w.strip()}))

        return type(self)(updated(self.remove, remove), updated(self.keep, keep))


@dataclass(frozen=True, slots=True)
class Known:
    names: tuple[str, ...] = ()
    words: WordLists = WordLists()


def word_lists(vault: Vault) -> WordLists:
    return vault.settings.get(_SETTING, WordLists) or WordLists()


def save_word_lists(vault: Vault, words: WordLists) -> None:
    vault.settings.set(_SETTING, WordLists, words)
