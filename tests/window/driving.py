"""Works the window as a person would: by what is in sight, and by the names that a screen reader gives."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QPlainTextEdit

from keepwell.window.jobs import Jobs
from keepwell.window.parts.rows import RowList

PATIENCE_SECONDS = 180


def turn():
    loop = QEventLoop()
    QTimer.singleShot(10, loop.quit)
    loop.exec()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the window never got there"
        turn()


def settle(window):
    turn()
    until(lambda: not any(jobs.busy for jobs in window.findChildren(Jobs)))
    turn()


def in_sight(window, kind):
    return [widget for widget in (QApplication.activeModalWidget() or window).findChildren(kind) if widget.isVisible()]


def named(window, kind, name):
    widgets = in_sight(window, kind)
    found = [w for w in widgets if w.accessibleName() == name] or [w for w in widgets if name in w.accessibleName()]
    assert found, f"no {name!r} among {[widget.accessibleName() for widget in widgets]}: {words(window)}"
    return found[-1]


def press(window, *names, wait=True):
    for name in names:
        button = named(window, QAbstractButton, name)
        assert button.isEnabled(), f"{name!r} is not enabled"
        QTest.keyClick(button, Qt.Key.Key_Space)
        if wait:
            settle(window)


def enter(window, name, text):
    named(window, QLineEdit, name).setText(text)


def rows(window, name):
    return {row.title: row for row in named(window, RowList, name).rows}


def pick(window, name, title):
    named(window, RowList, name).choose(rows(window, name)[title].key)
    settle(window)


def words(window):
    texts = [label.text() for label in in_sight(window, QLabel)]
    texts += [text.toPlainText() for text in in_sight(window, QPlainTextEdit)]
    texts += [button.accessibleName() for button in in_sight(window, QAbstractButton)]
    return "\n".join(texts + [row.spoken for listed in in_sight(window, RowList) for row in listed.rows])


def reached_by_tab(window):
    reached = []
    QTest.keyClick(window, Qt.Key.Key_Tab)
    while window.focusWidget() not in reached:
        reached.append(window.focusWidget())
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        assert window.focusWidget().isVisible()
    return reached


def ask(window, question, wait=True):
    enter(window, "Your question", question)
    QTest.keyClick(named(window, QLineEdit, "Your question"), Qt.Key.Key_Return)
    if wait:
        settle(window)


def choose(window, path, verb="Choose"):
    enter(window, "Location", str(path))
    press(window, verb)


def drop(window, *paths):
    """Returns what the window said it would do with them."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    details = (actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(5, 5), *details))
    QApplication.sendEvent(window, event := QDropEvent(QPointF(5, 5), *details))
    settle(window)
    return event.dropAction()
