"""Keeps withdrawn files out of the vault, by keyed hashes of their places and their contents."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from keepwell_storage.records import File, Mark
from keepwell_storage.vault import Vault


def content_digest(vault: Vault, path: Path) -> bytes:
    with path.open("rb") as content:
        return hashlib.file_digest(content, lambda: hashlib.blake2b(key=vault.mark_key, digest_size=16)).digest()


def _marks(vault: Vault, file: File) -> list[Mark]:
    place = hashlib.blake2b(bytes(file.path), key=vault.mark_key, digest_size=16, person=b"path").digest()
    return [Mark("path", place), *([Mark("content", file.digest)] if file.digest else [])]


def _graves(vault: Vault, file: File) -> list[int]:
    return list(vault.tombstones.holding(mark.digest for mark in _marks(vault, file)))


def is_withdrawn(vault: Vault, file: File) -> bool:
    """Editing, moving or copying a withdrawn file does not bring it back."""
    return bool(_graves(vault, file))


def bury(vault: Vault, files: Iterable[File]) -> None:
    with vault.transaction():
        for file in files:
            vault.tombstones.add(_marks(vault, file))
            vault.files.delete([file.path])


def readmit(vault: Vault, path: Path) -> bool:
    """Whether the file had been withdrawn."""
    graves = _graves(vault, File(path, 0, 0, content_digest(vault, path)))
    for grave in graves:
        vault.tombstones.lift(grave)
    return bool(graves)
