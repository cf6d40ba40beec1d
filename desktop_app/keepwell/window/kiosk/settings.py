"""The operator's settings. They hold nothing of any visitor's, and live apart from any vault."""

import os
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from argon2 import PasswordHasher, extract_parameters
from argon2.exceptions import VerificationError
from platformdirs import user_config_path
from pydantic import TypeAdapter

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.safety.numbers import countries
from keepwell_storage.disk import replacing
from keepwell_storage.keys import SHORTEST_PASSPHRASE

SHORTEST_IDLE, LONGEST_IDLE = 30, 3600


@dataclass(frozen=True, slots=True)
class KioskSettings:
    passphrase_hash: str
    locations: tuple[Path, ...] = ()  # where sticks appear
    idle_seconds: int = 180
    country: str | None = None  # whose emergency numbers are given; None follows the locale

    def admits(self, passphrase: str) -> bool:
        try:
            return PasswordHasher().verify(self.passphrase_hash, _typed(passphrase))
        except VerificationError:
            return False


_FILE = TypeAdapter(KioskSettings)


def settings_file() -> Path:
    chosen = os.environ.get("KEEPWELL_KIOSK")
    return Path(chosen).expanduser() if chosen else user_config_path("keepwell", appauthor=False) / "kiosk.json"


def load_settings() -> KioskSettings:
    path = settings_file()
    try:
        return checked(_FILE.validate_json(path.read_bytes()))
    except FileNotFoundError:
        raise KeepwellError("This kiosk is not set up yet. Run `keepwell kiosk configure`.") from None
    except ValueError:
        raise KeepwellError(f"{path} is damaged. Delete it, and run `keepwell kiosk configure`.") from None


def save_settings(settings: KioskSettings) -> None:
    data, path = _FILE.dump_json(checked(settings), indent=2), settings_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as partial:
        partial.write_bytes(data)


def checked(settings: KioskSettings) -> KioskSettings:
    extract_parameters(settings.passphrase_hash)
    if not SHORTEST_IDLE <= settings.idle_seconds <= LONGEST_IDLE:
        raise KeepwellError(f"The idle time must be from {SHORTEST_IDLE} to {LONGEST_IDLE} seconds.")
    if settings.country not in (None, *countries()):
        raise KeepwellError(
            f"There are no emergency numbers for {settings.country}. Choose from {', '.join(countries())}."
        )
    return settings


def allowed(locations: Iterable[Path]) -> tuple[Path, ...]:
    """A location need not exist yet, as a drive letter does not until a stick is put in."""
    found = tuple(dict.fromkeys(location.expanduser().resolve() for location in locations))
    for location in found:
        if Path.home().resolve().is_relative_to(location):
            raise KeepwellError(f"{location} would show visitors your home folder. Name where sticks are mounted.")
        if location.is_file():
            raise KeepwellError(f"{location} is a file. Name the folder where sticks are mounted.")
    return found


def hashed(passphrase: str) -> str:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise KeepwellError(f"A passphrase needs at least {SHORTEST_PASSPHRASE} characters. Try a few unrelated words.")
    return PasswordHasher().hash(_typed(passphrase))


def _typed(passphrase: str) -> bytes:
    return unicodedata.normalize("NFKC", passphrase).encode(errors="surrogateescape")
