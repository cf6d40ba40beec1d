"""The key file: the vault's random data key, wrapped once for each secret that may open it."""

import base64
import hashlib
import re
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from argon2.low_level import Type, hash_secret_raw
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from pydantic import ConfigDict, TypeAdapter

from keepwell_storage.disk import replacing
from keepwell_storage.errors import VaultError, WrongPassphraseError

KEY_FILES = ("keys.json", "keys.copy.json")
KEY_BYTES = 32
SHORTEST_PASSPHRASE = 8
PASSPHRASE, RECOVERY = "passphrase", "recovery"


@dataclass(frozen=True, slots=True)
class Slot:
    """One wrapping of the data key. The costs are Argon2id's, and default to RFC 9106's second choice."""

    salt: bytes
    wrapped: bytes = b""
    passes: int = 3
    kibibytes: int = 65536
    lanes: int = 4

    def cipher(self, secret: str) -> AESGCM:
        typed = unicodedata.normalize("NFKC", secret).encode(errors="surrogateescape")
        return AESGCM(hash_secret_raw(typed, self.salt, self.passes, self.kibibytes, self.lanes, KEY_BYTES, Type.ID))


@dataclass(frozen=True, slots=True)
class _KeyFile:
    __pydantic_config__ = ConfigDict(ser_json_bytes="hex", val_json_bytes="hex")

    slots: dict[str, Slot]
    checksum: str  # tells a damaged file from a wrong passphrase


_KEY_FILE = TypeAdapter(_KeyFile)
# Each slot has a salt, and so a wrapping key, of its own, which encrypts one message.
_NONCE = bytes(12)


def wrap(key: bytes, secret: str) -> Slot:
    salt = secrets.token_bytes(16)
    return Slot(salt, Slot(salt).cipher(secret).encrypt(_NONCE, key, None))


def wrap_with_passphrase(key: bytes, passphrase: str) -> Slot:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise VaultError(f"A passphrase needs at least {SHORTEST_PASSPHRASE} characters. Try a few unrelated words.")
    return wrap(key, passphrase)


def wrap_for_recovery(key: bytes) -> tuple[Slot, str]:
    letters = base64.b32encode(secrets.token_bytes(20)).decode()
    return wrap(key, letters), "-".join(re.findall("....", letters))


def unwrap(slots: dict[str, Slot], secret: str) -> bytes:
    """The data key, from the passphrase or the recovery key."""
    # Base 32 has no 0, 1 or 8, so these can only be misread letters.
    letters = re.sub(r"[\s-]", "", secret).upper().translate(str.maketrans("018", "OIB"))
    for name, slot in slots.items():
        if name != RECOVERY or len(letters) == 32:
            with suppress(InvalidTag):
                return slot.cipher(letters if name == RECOVERY else secret).decrypt(_NONCE, slot.wrapped, None)
    raise WrongPassphraseError("That passphrase does not open the vault. Try again, or give your recovery key.")


def encode_slots(slots: dict[str, Slot]) -> bytes:
    return _KEY_FILE.dump_json(_KeyFile(slots, _checksum(slots)), indent=1)


def decode_slots(data: bytes) -> dict[str, Slot]:
    file = _KEY_FILE.validate_json(data)
    if file.checksum != _checksum(file.slots):
        raise ValueError("the checksum is wrong")
    return file.slots


def _checksum(slots: dict[str, Slot]) -> str:
    return hashlib.sha256(_KEY_FILE.dump_json(_KeyFile(slots, ""))).hexdigest()


def read_slots(folder: Path) -> dict[str, Slot]:
    for name in KEY_FILES:
        with suppress(FileNotFoundError, ValueError):
            return decode_slots((folder / name).read_bytes())
    raise VaultError(f"The key files in {folder} are missing or damaged. Run `keepwell vault restore` with a backup.")


def write_slots(folder: Path, slots: dict[str, Slot]) -> None:
    """Write whichever copies differ, so this also mends one that is damaged or out of date."""
    data = encode_slots(slots)
    for path in (folder / name for name in KEY_FILES):
        if not path.exists() or path.read_bytes() != data:
            with replacing(path) as partial:
                partial.write_bytes(data)
