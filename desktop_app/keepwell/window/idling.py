"""Notices when nobody has touched the keyboard, the mouse or the screen for a while."""

import time

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QWindow

_TOUCHES = frozenset(
    getattr(QEvent.Type, name) for name in ("KeyPress", "MouseButtonPress", "MouseMove", "Wheel", "TouchBegin")
)
_CHECK_MS = 1000


class IdleWatch(QObject):
    """Goes by the wall clock, so that time asleep with the lid shut counts. Zero seconds switches it off."""

    idle = Signal()

    def __init__(self, parent: QObject, seconds: float = 0) -> None:
        super().__init__(parent)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._check)
        self._seconds, self._touched = -1.0, 0.0
        self.allow(seconds)

    def allow(self, seconds: float) -> None:
        if seconds == self._seconds:
            return
        self._seconds, self._touched = seconds, time.time()
        self._timer.start(min(_CHECK_MS, round(250 * seconds) or _CHECK_MS))
        self._check()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES and not self._overdue():
            self._touched = time.time()
        return False

    def _overdue(self) -> bool:
        return 0 < self._seconds < time.time() - self._touched

    def _check(self) -> None:
        # A filter on the application would run Python for every event of every widget.
        window: QWindow
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)
        if self._overdue():
            self._touched = time.time()
            self.idle.emit()
