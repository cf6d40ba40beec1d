"""Finds sticks in the allowed locations, lists their folders, and tells when one has gone. It only ever reads."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from keepwell_profiler.errors import KeepwellError


@dataclass(frozen=True, slots=True)
class Stick:
    top: Path
    device: int  # a mount point outlasts its stick, but then belongs to another device

    def is_present(self) -> bool:
        """The supervisor asks this too, so it must list no names."""
        try:
            return self.top.stat().st_dev == self.device
        except OSError:
            return False

    def inside(self, folder: Path) -> Path:
        """The folder, provided that no link takes it off the stick."""
        if not folder.resolve().is_relative_to(self.top):
            raise KeepwellError("That folder is not on your stick. Choose another.")
        return folder


def find_sticks(locations: Iterable[Path]) -> list[Stick]:
    found: list[Stick] = []
    for location in locations:
        with suppress(OSError):  # nothing is mounted there now
            found += [Stick(top, top.stat().st_dev) for top in _tops(location.resolve()) if _has_contents(top)]
    return found


def _has_contents(top: Path) -> bool:
    try:
        return any(contents(top))
    except OSError:  # one that cannot be opened must not hide the others
        return False


def _tops(location: Path) -> list[Path]:
    """A location is where sticks are mounted, as /media/kiosk is, or is itself a stick, as E:\\ is."""
    folders = [path for path, is_folder in contents(location) if is_folder]
    if mounted := [folder for folder in folders if os.path.ismount(folder)]:
        return mounted
    holds_files = any(not is_folder for _, is_folder in contents(location))
    return [location] if holds_files or os.path.ismount(location) else folders


def contents(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file and folder in it, and whether it is a folder. Links and hidden things are left out."""
    with os.scandir(folder) as entries:
        listed = sorted(entries, key=lambda entry: entry.name.casefold())
    for entry in listed:
        if not (entry.name.startswith((".", "$")) or entry.name == "System Volume Information" or entry.is_symlink()):
            yield folder / entry.name, entry.is_dir()
