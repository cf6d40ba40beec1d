"""The ways into a Workspace. Each blocks, and imports the core itself, so that the window need not wait for it."""

from pathlib import Path
from typing import TYPE_CHECKING

from keepwell.sample import FOLDER
from keepwell_profiler.environment import models_folder, vault_folder

if TYPE_CHECKING:
    from keepwell_profiler.workspace import Workspace


def _core() -> "type[Workspace]":
    from keepwell_profiler.workspace import Workspace

    return Workspace


def vault_exists() -> bool:
    from keepwell_storage.vault import Vault

    return Vault.exists(vault_folder())


def create(passphrase: str) -> "tuple[Workspace, str]":
    return _core().create(passphrase)


def unlock(secret: str) -> "Workspace":
    return _core().open(secret)


def recover(key: str, passphrase: str) -> "Workspace":
    with unlock(key) as workspace:
        workspace.vault.change_passphrase(passphrase)
    return unlock(passphrase)


def restore(backup: Path, secret: str) -> "Workspace":
    _core().restore(backup, secret)
    return unlock(secret)


def sample() -> "Workspace":
    workspace = _core().in_memory()
    workspace.papers.permit(FOLDER)
    return workspace


def load_public_data() -> None:
    """Done while the passphrase is typed. Loaded later, by several jobs at once, it would stall the pages."""
    from keepwell_deid import lexicon
    from keepwell_profiler.answering.notes import core_notes
    from keepwell_profiler.safety.rules import load_rules
    from keepwell_profiler.vocabulary import has_long_tail, load_vocabulary

    if has_long_tail(models_folder()):  # or a vocabulary without it would be kept
        load_vocabulary(models_folder())
    load_rules()
    core_notes()
    for holds in (lexicon.is_given_name, lexicon.is_surname, lexicon.is_english_word, lexicon.is_clinical_word):
        holds("")
