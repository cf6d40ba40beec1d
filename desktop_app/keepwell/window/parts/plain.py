"""Labels, buttons and fields that show any text as it is. Qt's own read `<` as markup and `&` as a shortcut."""

import datetime
from collections.abc import Callable, Iterable
from typing import Any, Literal

from PySide6.QtCore import QDate, QLocale, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QIcon,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QTextEdit,
    QWidget,
)

from keepwell.window.look.theme import Tone, colours, em

Role = Literal[
    "display", "title", "heading", "lead", "body", "strong", "muted", "small", "problem", "key", "question", "quote"
]
Kind = Literal["plain", "primary", "danger", "link", "tab", "place"]
Act = Callable[[], object]


def capitalised(text: str) -> str:
    """Leaves alone a first word with capitals of its own, such as eGFR."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def day(date: datetime.date | None, form: str = "d MMM yyyy") -> str:
    return QLocale().toString(QDate(date.year, date.month, date.day), form) if date else ""


def announce(widget: QWidget, words: str) -> None:
    """Has a screen reader say something that appeared without taking the focus."""
    if words:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


def _no_shortcut(text: str) -> str:
    return text.replace("&", "&&")


class Label(QLabel):
    def __init__(self, text: str = "", role: Role = "body", tone: Tone = Tone.PLAIN, wrap: bool = True) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setProperty("role", role)
        self.setProperty("tone", tone.value)
        self.setText(text)
        if wrap:
            self.setMinimumWidth(1)  # or one long word would widen the window

    def say(self, text: str) -> None:
        """With nothing to say, it takes no room."""
        self.setText(text)
        self.setVisible(bool(text))

    def selectable(self) -> "Label":
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return self


class Remark(Label):
    """A label that is hidden until it has something to `say`."""

    def __init__(self, role: Role = "problem") -> None:
        super().__init__("", role)
        self.hide()


class Badge(Label):
    def __init__(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        super().__init__(text, tone=tone, wrap=False)
        self.setProperty("role", "badge")


class Picture(QLabel):
    def __init__(self, icon: QIcon, size: float) -> None:
        super().__init__()
        self.setPixmap(icon.pixmap(em(size), em(size)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class Button(QPushButton):
    """Its words are shortened where they do not fit. `name` is for screen readers, where the words are not enough."""

    def __init__(self, text: str, act: Act | None = None, kind: Kind = "plain", name: str = "") -> None:
        super().__init__()
        self.relabel(text, name)
        self.setProperty("kind", kind)
        self.setAutoDefault(True)  # so that Enter presses it
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if act:
            self.clicked.connect(lambda: act())

    def relabel(self, text: str, name: str = "") -> None:
        self.setText(_no_shortcut(text))
        self.setAccessibleName(name or text)

    def offer(self, choices: Iterable[tuple[str, Act]]) -> "Button":
        menu = self.menu() or QMenu(self)
        menu.clear()
        for text, act in choices:
            menu.addAction(_no_shortcut(text)).triggered.connect(lambda _=False, act=act: act())
        self.setMenu(menu)
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        if (short := self.sizeHint().width() - self.width()) > 0:
            room = self.fontMetrics().horizontalAdvance(self.text()) - short
            option.text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)


class Tick(QCheckBox):
    def __init__(self, text: str, ticked: bool = False, changed: Callable[[bool], object] | None = None) -> None:
        super().__init__(_no_shortcut(text))
        self.setAccessibleName(text)
        self.setChecked(ticked)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(1)
        if changed:
            self.clicked.connect(lambda: changed(self.isChecked()))


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "", hint: str = "", secret: bool = False) -> None:
        super().__init__(text, placeholderText=hint)
        self.setAccessibleName(name)
        if secret:
            self.setEchoMode(QLineEdit.EchoMode.Password)


class Choice(QComboBox):
    """Options are (words, value) pairs. `chosen` hears only of the user's own choices."""

    def __init__(
        self,
        name: str,
        options: Iterable[tuple[str, Any]] = (),
        value: object = None,
        chosen: Callable[[Any], object] | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(em(3))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.fill(options, value)
        if chosen:
            self.activated.connect(lambda: chosen(self.value))

    def fill(self, options: Iterable[tuple[str, Any]], value: object = None) -> None:
        self._options = list(options)
        self.clear()
        self.addItems([words for words, _ in self._options])
        self.setCurrentIndex(next((n for n, (_, each) in enumerate(self._options) if each == value), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page past it must not change it

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][1] if self._options else None


class Text(QPlainTextEdit):
    """Long text, with stretches of it marked."""

    def __init__(self, name: str, text: str = "", editable: bool = False, lines: int = 6) -> None:
        super().__init__(tabChangesFocus=True, readOnly=not editable)
        self._lines = lines
        self.setAccessibleName(name)
        self.setPlainText(text)
        if not editable:
            self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)

    def sizeHint(self) -> QSize:
        return QSize(em(20), em(1.4 * self._lines + 1))

    def mark(self, text: str, marks: Iterable[tuple[int, int, Tone]], show: int = 0) -> None:
        """Offsets count Python's characters, where Qt counts an emoji as two, and a CR LF as one."""
        self.setPlainText(text)
        selections = []
        for start, end, tone in marks:
            selection, style = QTextEdit.ExtraSelection(), QTextCharFormat()
            words, behind = colours().of(tone)
            style.setForeground(words)
            style.setBackground(behind)
            style.setFontUnderline(tone is Tone.CAUTION)
            cursor = self._cursor(text, start)
            cursor.setPosition(self._cursor(text, end).position(), QTextCursor.MoveMode.KeepAnchor)
            selection.cursor, selection.format = cursor, style
            selections.append(selection)
        self.setExtraSelections(selections)
        self.setTextCursor(self._cursor(text, show))
        self.centerCursor()

    def _cursor(self, text: str, offset: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2 - text.count("\r\n", 0, offset))
        return cursor
