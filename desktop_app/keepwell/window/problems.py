"""Words any failure as a sentence or two for someone who has no terminal."""

import re
import traceback
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from keepwell_profiler.errors import KeepwellError
from keepwell_storage.errors import VaultError

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z`])")


def in_words(error: BaseException) -> str:
    if isinstance(error, KeepwellError | VaultError):
        return without_commands(str(error))
    if isinstance(error, OSError):
        words = QCoreApplication.translate("Problems", "Could not use {0}: {1}. Check its permissions and its drive.")
        return words.format(error.filename or QCoreApplication.translate("Problems", "a file"), error.strerror)
    # The error's own text may quote a document, so only its type and place are given.
    places = [f"{Path(at.filename).name}:{at.lineno}" for at in traceback.extract_tb(error.__traceback__)]
    words = QCoreApplication.translate("Problems", "Something went wrong inside Keepwell ({0}). Please try again.")
    return words.format(", ".join([type(error).__name__, *places[-1:]]))


def without_commands(message: str) -> str:
    """The core's advice to run a command becomes the place in the window that does the same, or is left out."""
    places = {
        "`keepwell setup": QCoreApplication.translate("Problems", "You can mend this in Settings, under Models."),
        "`keepwell vault restore": QCoreApplication.translate("Problems", "Restore a backup."),
        "`keepwell library add": QCoreApplication.translate("Problems", "You can also add articles from a file."),
        "`keepwell ": "",
    }
    sentences = (
        next((place for command, place in places.items() if command in sentence), sentence)
        for sentence in _SENTENCE_END.split(message)
    )
    return " ".join(dict.fromkeys(filter(None, sentences))) or message
