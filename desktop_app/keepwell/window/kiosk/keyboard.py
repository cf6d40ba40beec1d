"""An on-screen keyboard, docked at the foot of the window whose field was touched. It learns no words."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QSizePolicy, QWidget
from shiboken6 import isValid

from keepwell.window.look.theme import em
from keepwell.window.parts.layout import Line, Stack
from keepwell.window.parts.plain import Act, Button

# Between them the layers hold every printable ASCII character, since a passphrase may use any.
_LETTERS = ("1234567890", "qwertyuiop-", "asdfghjkl'", "zxcvbnm,.?")
_CAPITALS = tuple(row.upper() for row in _LETTERS)
_SIGNS = ("1234567890", "!@#$%^&*()_", "+=[]{}\\|;:", '"<>/`~µ°é£')


class Keyboard(Stack):
    def __init__(self, window: QWidget) -> None:
        super().__init__(gap=4, margin=4)
        self.setAccessibleName(self.tr("On-screen keyboard"))
        self._field: QWidget | None = None
        self._layer: tuple[str, ...] = _LETTERS
        self._keys = [[self._letter(row, place) for place in range(len(text))] for row, text in enumerate(_LETTERS)]
        erase = self._key(self.tr("Delete"), lambda: self._press(Qt.Key.Key_Backspace))
        erase.setAutoRepeat(True)
        self._signs = self._key("#+=", lambda: self._toggle(_SIGNS))
        shift = self._key(self.tr("Shift"), lambda: self._toggle(_CAPITALS))
        space = self._key(self.tr("Space"), lambda: self._press(Qt.Key.Key_Space, " "))
        self._row([], 0, [(erase, 4), (self._key(self.tr("Hide"), self.hide), 3)])
        self._row([], 1, [(self._signs, 3)])
        self._row([], 2, [(self._key(self.tr("Enter"), self._enter), 5)])
        self._row([(shift, 3)], 3, [(space, 6)])
        self._show_layer(_LETTERS)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if layout := window.layout():
            layout.addWidget(self)

    def serve(self, field: QWidget) -> None:
        self._field = field
        field.installEventFilter(self)
        field.setFocus()
        self.show()
        QTimer.singleShot(50, field, lambda: _bring_into_sight(field))

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        typed_on_real_keys = event.type() is QEvent.Type.KeyPress and event.spontaneous()
        if field is self._field and (event.type() is QEvent.Type.Hide or typed_on_real_keys):
            self.hide()
        return False

    @staticmethod
    def _key(words: str, act: Act) -> Button:
        key = Button(words, act)
        key.setAutoDefault(False)
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return key

    def _letter(self, row: int, place: int) -> Button:
        def press() -> None:
            self._press(Qt.Key.Key_unknown, self._layer[row][place])
            if self._layer is _CAPITALS:
                self._show_layer(_LETTERS)

        return self._key("", press)

    def _row(self, before: list[tuple[Button, int]], row: int, after: list[tuple[Button, int]]) -> None:
        line = Line(gap=4)
        for key, share in (*before, *((key, 2) for key in self._keys[row]), *after):
            line.box.addWidget(key, share)
        self.add(line)

    def _toggle(self, layer: tuple[str, ...]) -> None:
        self._show_layer(_LETTERS if self._layer is layer else layer)

    def _show_layer(self, layer: tuple[str, ...]) -> None:
        self._layer = layer
        self._signs.relabel("abc" if layer is _SIGNS else "#+=")
        for keys, characters in zip(self._keys, layer, strict=True):
            for key, character in zip(keys, characters, strict=True):
                key.relabel(character)

    def _enter(self) -> None:
        self.hide()
        self._press(Qt.Key.Key_Return, "\r")

    def _press(self, key: Qt.Key, text: str = "") -> None:
        if self._field and isValid(self._field):
            pressed = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
            QApplication.sendEvent(self._field, pressed)


def _bring_into_sight(field: QWidget) -> None:
    """With room below it for suggestions."""
    above = field.parentWidget()
    while above and not isinstance(above, QScrollArea):
        above = above.parentWidget()
    if isinstance(above, QScrollArea) and (page := above.widget()):
        top, bar = field.mapTo(page, field.rect().topLeft()).y(), above.verticalScrollBar()
        bar.setValue(min(top, max(bar.value(), top + em(6.5) - above.viewport().height())))
