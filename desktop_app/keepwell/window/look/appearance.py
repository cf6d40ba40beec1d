"""The theme and text size. They apply before the vault is unlocked, so they are the one setting kept outside it."""

from dataclasses import dataclass

from PySide6.QtCore import QSettings

from keepwell.window.look.theme import Scheme, apply_theme
from keepwell_profiler.environment import vault_folder

TEXT_SIZES = (100, 115, 130, 150, 175, 200)


def _stored() -> QSettings:
    return QSettings(str(vault_folder() / "appearance.ini"), QSettings.Format.IniFormat)


@dataclass(frozen=True, slots=True)
class Appearance:
    scheme: Scheme = Scheme.SYSTEM
    percent: int = 100

    @staticmethod
    def load() -> "Appearance":
        stored = _stored()
        return Appearance(
            next((scheme for scheme in Scheme if scheme == stored.value("scheme")), Scheme.SYSTEM),
            next((size for size in TEXT_SIZES if str(size) == str(stored.value("percent"))), 100),
        )

    def apply(self) -> None:
        apply_theme(self.scheme, self.percent)

    def adopt(self) -> None:
        stored = _stored()
        stored.setValue("scheme", self.scheme.value)
        stored.setValue("percent", self.percent)
        self.apply()

    def stepped(self, steps: int) -> "Appearance":
        at = min(max(TEXT_SIZES.index(self.percent) + steps, 0), len(TEXT_SIZES) - 1)
        return Appearance(self.scheme, TEXT_SIZES[at])
