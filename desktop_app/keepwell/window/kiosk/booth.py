"""What makes a window a kiosk's: the whole screen, targets for fingers, and no menu or clipboard that leads out."""

import time
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QClipboard, QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScroller,
    QWidget,
)

from keepwell.window.application import start_application
from keepwell.window.kiosk.keyboard import Keyboard
from keepwell.window.look.theme import Scheme, apply_theme, colours, em
from keepwell.window.parts.layout import Stack
from keepwell.window.parts.plain import Act, Button, Kind

_PERCENT_PER_PIXEL = 135 / 720  # of the screen's shorter side
_REAL_KEYS_SECONDS = 60  # for this long after a real key is pressed, the on-screen keyboard stays away
_CLIPBOARD_KEYS = (QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.Cut, QKeySequence.StandardKey.Paste)


def start_booth() -> QApplication:
    application = start_application()
    application.setQuitOnLastWindowClosed(False)
    size = application.primaryScreen().size()
    apply_theme(Scheme.LIGHT, max(100, round(min(size.width(), size.height()) * _PERCENT_PER_PIXEL)))
    application.setStyleSheet(application.styleSheet() + _touch_style())
    application.installEventFilter(Guard(application))
    return application


def _touch_style() -> str:
    return f"""
        QPushButton, QLineEdit, QComboBox {{ min-height: {em(1.75)}px; }}
        QPushButton[kind="link"], QCheckBox, QComboBox QAbstractItemView::item {{ min-height: {em(2.2)}px; }}
        QMenu::item {{ padding: {em(0.7)}px {em(1)}px; }}
        QPushButton[large="true"] {{ min-height: {em(3)}px; font-size: {em(1.2)}px; }}
        QPushButton[kind="plain"]:checked {{ color: {colours().on_accent}; background: {colours().accent}; }}
        Keyboard QPushButton {{ min-height: {em(2.3)}px; padding: 0; }}
        QScrollBar:vertical {{ width: {em(1.1)}px; }}
        QDialog {{ border: 2px solid {colours().muted}; }}
    """


def large(text: str, act: Act, kind: Kind = "plain") -> Button:
    button = Button(text, act, kind)
    button.setProperty("large", True)
    return button


def cover(window: QWidget) -> None:
    window.setGeometry(window.screen().geometry())  # with no window manager, nothing else would size it
    window.showFullScreen()
    window.raise_()
    window.activateWindow()


class Booth(Stack):
    """A window that fills the screen and cannot be closed."""

    def __init__(self) -> None:
        super().__init__(gap=0)
        self.setWindowTitle("Keepwell")
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.setMinimumSize(1, 1)

    def cover_screen(self) -> None:
        cover(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()


class Guard(QObject):
    """Sees every event, so the views shared with the ordinary window need know nothing of kiosks."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._keys_until = 0.0
        # On X11 merely selecting text offers it to other programs.
        QApplication.clipboard().changed.connect(self._clear_clipboard, Qt.ConnectionType.QueuedConnection)

    @staticmethod
    def _clear_clipboard(mode: QClipboard.Mode) -> None:
        if QApplication.clipboard().text(mode):
            QApplication.clipboard().clear(mode)

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.ContextMenu | QEvent.Type.Drop:
                return True
            case QEvent.Type.KeyPress:
                if event.spontaneous():
                    self._keys_until = time.monotonic() + _REAL_KEYS_SECONDS
                return any(map(cast(QKeyEvent, event).matches, _CLIPBOARD_KEYS))
            case QEvent.Type.Polish:
                _fit_for_touch(target)
            case QEvent.Type.Show if isinstance(target, QDialog):
                QTimer.singleShot(0, target, target.activateWindow)
            case QEvent.Type.MouseButtonRelease if time.monotonic() > self._keys_until:
                self._offer_keyboard(target)
        return False

    @staticmethod
    def _offer_keyboard(touched: QObject) -> None:
        field = touched if isinstance(touched, QLineEdit) else touched.parent()
        if isinstance(field, QLineEdit | QPlainTextEdit) and not field.isReadOnly():
            window = field.window()
            keyboard = window.findChild(Keyboard, options=Qt.FindChildOption.FindDirectChildrenOnly)
            if isinstance(window, QDialog):  # a dialog shuts out the window behind it, so it needs room for its own
                cover(window)
            (keyboard or Keyboard(window)).serve(field)


def _fit_for_touch(widget: QObject) -> None:
    if isinstance(widget, QLabel):
        widget.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    elif isinstance(widget, QAbstractScrollArea):
        widget.setMinimumHeight(widget.minimumHeight() or 1)  # it gives way to the keyboard before a field does
        if isinstance(widget, QAbstractItemView):
            widget.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        QScroller.grabGesture(widget.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
