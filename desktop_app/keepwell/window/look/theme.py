"""The light and dark colours and the type scale, applied to the whole application."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from string import Template
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

_HERE = Path(__file__).parent
_SMALLEST_POINTS = 10.5
_TYPE_SCALE = {"small": 0.9, "body": 1.0, "heading": 1.15, "title": 1.7, "display": 2.2}
_LENGTHS = {"tight": 0.4, "snug": 0.65, "roomy": 0.95, "mark": 1.1, "wide": 2}


class Scheme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    CAUTION = "caution"
    DANGER = "danger"


@dataclass(frozen=True, slots=True)
class Colours:
    ground: str
    side: str
    card: str
    line: str
    edge: str
    ink: str
    muted: str
    accent: str
    accent_soft: str
    on_accent: str
    caution: str
    caution_soft: str
    danger: str
    danger_soft: str

    def of(self, tone: Tone) -> tuple[QColor, QColor]:
        """The colour of words in this tone, and of what lies behind them."""
        words, behind = {
            Tone.PLAIN: (self.muted, self.side),
            Tone.GOOD: (self.accent, self.accent_soft),
            Tone.CAUTION: (self.caution, self.caution_soft),
            Tone.DANGER: (self.danger, self.danger_soft),
        }[tone]
        return QColor(words), QColor(behind)


LIGHT = Colours(
    ground="#f7f7f4",
    side="#edefeb",
    card="#ffffff",
    line="#dfe3df",
    edge="#b4bdb9",
    ink="#1c2523",
    muted="#586461",
    accent="#15675b",
    accent_soft="#dfeeea",
    on_accent="#ffffff",
    caution="#7d4f00",
    caution_soft="#fcf2da",
    danger="#a5251b",
    danger_soft="#fce9e6",
)
DARK = Colours(
    ground="#161b1a",
    side="#101413",
    card="#1f2625",
    line="#303937",
    edge="#515e5a",
    ink="#e7ecea",
    muted="#a1afab",
    accent="#72cdbc",
    accent_soft="#213b37",
    on_accent="#0c201c",
    caution="#efc06a",
    caution_soft="#372d17",
    danger="#ffa197",
    danger_soft="#40211e",
)


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def font(size: str = "body", bold: bool = False) -> QFont:
    """For painted text. `size` is a step of the type scale."""
    chosen = QApplication.font()
    chosen.setPointSizeF(chosen.pointSizeF() * _TYPE_SCALE[size])
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


def em(count: float = 1) -> int:
    """A length in pixels that grows with the text."""
    return round(count * QApplication.font().pointSizeF() * QApplication.primaryScreen().logicalDotsPerInchY() / 72)


def apply_theme(scheme: Scheme = Scheme.SYSTEM, percent: int = 100) -> None:
    application = cast(QApplication, QApplication.instance())
    system_is_dark = application.styleHints().colorScheme() is Qt.ColorScheme.Dark
    chosen = DARK if scheme is Scheme.DARK or (scheme is Scheme.SYSTEM and system_is_dark) else LIGHT
    body = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    body.setPointSizeF(max(body.pointSizeF(), _SMALLEST_POINTS) * percent / 100)
    application.setFont(body)
    application.setPalette(_palette(chosen))
    sizes = {name: f"{body.pointSizeF() * step:.1f}pt" for name, step in _TYPE_SCALE.items()}
    lengths = {name: f"{em(length)}px" for name, length in _LENGTHS.items()}
    sheet = Template((_HERE / "style.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(chosen) | sizes | lengths, here=_HERE.as_posix()))


def _palette(chosen: Colours) -> QPalette:
    palette, role = QPalette(QColor(chosen.card), QColor(chosen.ground)), QPalette.ColorRole
    for colour, roles in (
        (chosen.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.card, (role.Base, role.ToolTipBase)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
