"""The ways into a Workspace. Each blocks, and imports the core itself, so that the window need not wait for it."""

from pathlib import Path
from typing import TYPE_CHECKING

from keepwell.sample import FOLDER
from keepwell_profiler.environment import vault_folder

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
