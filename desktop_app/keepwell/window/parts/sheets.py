"""Dialogs. None runs an event loop of its own, so locking the vault destroys them with the page that opened them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from keepwell.window.look.theme import em
from keepwell.window.parts.layout import GAP, MARGIN, Flow, Scroll, Stack
from keepwell.window.parts.plain import Act, Button, Kind, Label, Remark, Text, announce


class Sheet(QDialog):
    """A title, some widgets, and buttons. With `tall`, the last widget takes the spare height."""

    def __init__(self, parent: QWidget, title: str, *widgets: QWidget | None, tall: bool = False) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Keepwell")  # desktops log the titles of windows
        self.setAccessibleName(title)
        self.problem = Remark()
        self._tall = tall
        self._box = QVBoxLayout(self)
        self._box.setSpacing(GAP)
        self._box.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.content = Stack(Label(title, "heading"), *widgets, gap=10)
        if tall:
            self._box.addWidget(self.content, 1)
        else:
            self._box.addWidget(scroll := Scroll(title, self.content), 1)
            scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._box.addWidget(self.problem)

    def ask(self, verb: str, act: Act, kind: Kind = "primary") -> None:
        """`act` is to `accept` the sheet, or to `refuse` what was entered."""
        self.go = Button(verb, act, kind)
        cancel = Button(self.tr("Cancel"), self.reject)
        self._open(self.go, cancel)
        self._favour(cancel if kind == "danger" else self.go)

    def tell(self, *others: Button | None) -> None:
        self._open(*others, close := Button(self.tr("Close"), self.reject))
        self._favour(close)
        for scroll in self.findChildren(Scroll):
            scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # there may be no field to scroll by

    def wait(self) -> None:
        self.problem.say("")
        self.go.setEnabled(False)

    def refuse(self, problem: str) -> None:
        self.problem.say(problem)
        announce(self, problem)
        self.go.setEnabled(True)

    def _favour(self, button: Button) -> None:
        """Enter presses this one, so it never deletes anything or leads out."""
        button.setDefault(True)
        if isinstance(self.focusWidget(), Button | None):
            button.setFocus()

    def _open(self, *buttons: Button | None) -> None:
        self.content.box.setStretch(self.content.box.count() - 1, int(self._tall))
        self._box.addWidget(flow := Flow(*buttons))
        self.ensurePolished()
        room = (self.parentWidget() or self).window().size()
        width = min(em(52 if self._tall else 34), room.width() - 2 * GAP)
        inner = width - 2 * MARGIN - GAP
        needed = self.content.heightForWidth(inner) + flow.heightForWidth(inner) + 2 * MARGIN + GAP + em(1.5)
        self.resize(width, min(em(42) if self._tall else needed, room.height() - 2 * GAP))
        self.open()


def confirm(parent: QWidget, title: str, words: str, verb: str, act: Act, kind: Kind = "danger") -> None:
    sheet = Sheet(parent, title, Label(words))
    sheet.accepted.connect(lambda: act())
    sheet.ask(verb, sheet.accept, kind)


def show_text(parent: QWidget, title: str, words: str, text: str) -> None:
    Sheet(parent, title, Label(words, "muted"), Text(title, text), tall=True).tell()


class Progress(Stack):
    """What is being done, and how far it has come. Hidden until it is first told."""

    def __init__(self, stop: Callable[[], object] | None = None) -> None:
        self.words, self._bar = Label(role="muted"), QProgressBar(textVisible=False)
        super().__init__(self.words, self._bar, gap=6)
        self._bar.setAccessibleName(self.tr("Progress"))
        if stop:
            self.add(Flow(Button(self.tr("Stop"), stop)))
        self.hide()

    def tell(self, words: str, done: int = 0, total: int | None = None) -> None:
        self.words.setText(words)
        self._bar.setRange(0, 1000 if total else 0)
        self._bar.setValue(1000 * done // total if total else 0)
        self.show()
