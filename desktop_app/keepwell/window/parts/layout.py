"""Ways to arrange widgets that still work in a small window with large text."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from keepwell.window.look.icons import icon
from keepwell.window.look.theme import Tone, em
from keepwell.window.parts.plain import Button, Label, Picture
from keepwell.window.parts.rows import RowList

GAP = 14
MARGIN = 22
_USUAL_EM = 14  # pixels


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


class Stack(QFrame):
    """Widgets one above another. None is passed over, so that a part can be conditional."""

    def __init__(self, *widgets: QWidget | None, gap: int = 8, margin: int = 0) -> None:
        super().__init__()
        self.first: QWidget | None = None  # takes the focus in its place; a focus proxy would make Tab skip the rest
        self.box = QVBoxLayout(self)
        self.box.setSpacing(gap)
        self.box.setContentsMargins(margin, margin, margin, margin)
        self.add(*widgets)

    def add(self, *widgets: QWidget | None, stretch: int = 0) -> None:
        for widget in widgets:
            if widget is not None:
                self.box.addWidget(widget, stretch)

    def fill(self, *widgets: QWidget | None) -> None:
        while item := self.box.takeAt(0):
            if widget := item.widget():
                discard(widget)
        self.add(*widgets)

    def turn_to(self, screen: QWidget) -> None:
        """It replaces what was here, and takes the focus."""
        self.fill(screen)
        screen.show()  # a hidden widget cannot take it
        screen.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.pass_focus()

    def pass_focus(self) -> None:
        if self.hasFocus() and self.first and self.first.isVisibleTo(self):
            self.first.setFocus()

    def packed(self) -> "Stack":
        """Spare height goes below the widgets, and not between them."""
        self.box.addStretch(1)
        return self


class Card(Stack):
    def __init__(self, title: str, *widgets: QWidget | None, tone: Tone = Tone.PLAIN) -> None:
        super().__init__(Label(title, "heading") if title else None, *widgets, gap=10, margin=16)
        self.setProperty("tone", tone.value)


class Line(QWidget):
    """Widgets side by side. The one at `grow` takes the spare width."""

    def __init__(self, *widgets: QWidget | None, grow: int = 0, gap: int = 8, top: bool = False) -> None:
        super().__init__()
        self.box = QHBoxLayout(self)
        self.box.setSpacing(gap)
        self.box.setContentsMargins(0, 0, 0, 0)
        for number, widget in enumerate(widgets):
            if widget is not None:
                self.box.addWidget(widget, int(number == grow))
                if top and number != grow:
                    self.box.setAlignment(widget, Qt.AlignmentFlag.AlignTop)


class _Wrapping(QLayout):
    def __init__(self, parent: QWidget, gap: int) -> None:
        self._items: list[QLayoutItem] = []
        self._gap = gap
        super().__init__(parent)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = max((place.right() + 1 for _, place in self._places(1 << 20)), default=0)
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(1, self.sizeHint().height())

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        sized = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        height = max((size.height() for _, size in sized), default=0)
        places, x, y, gap = [], 0, 0, em(self._gap / _USUAL_EM)
        for item, size in sized:
            if x and x + size.width() > width:
                x, y = 0, y + height + min(gap, em(0.45))
            places.append((item, QRect(QPoint(x, y), QSize(min(size.width(), width), height))))
            x += size.width() + gap
        return places


class Flow(QWidget):
    """Buttons or badges at their own width, wrapping as words do."""

    def __init__(self, *widgets: QWidget | None, gap: int = 8) -> None:
        super().__init__()
        self._layout = _Wrapping(self, gap)
        for widget in widgets:
            if widget is not None:
                self._layout.addWidget(widget)


class Columns(QWidget):
    """Side by side where each can be `least` ems wide, and otherwise one above another."""

    def __init__(self, *columns: tuple[QWidget, int], least: float = 24) -> None:
        super().__init__()
        self._least = least * len(columns)
        self._shares = [share for _, share in columns]
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setSpacing(GAP)
        self._box.setContentsMargins(0, 0, 0, 0)
        for column, share in columns:
            self._box.addWidget(column, share)
        self.setMinimumWidth(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= em(self._least)
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
        for number, share in enumerate(self._shares):
            self._box.setStretch(number, share if wide else 0)


class Scroll(QScrollArea):
    """A column that scrolls. With `widest`, in ems, it is centred and its lines stay short enough to read."""

    def __init__(self, name: str, *widgets: QWidget | None, widest: float = 0, middle: bool = False) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._widest = widest
        self.column = Stack(*widgets, gap=GAP)
        self._holder = Stack(gap=0)
        self._holder.box.addStretch(2 * middle)
        self._holder.add(self.column)
        self._holder.box.addStretch(3)
        self._holder.setMinimumWidth(1)
        self.setWidget(self._holder)

    def fill_height(self) -> None:
        self._holder.box.setStretch(1, 1000)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, (self.width() - em(self._widest)) // 2) if self._widest else 0
        self._holder.box.setContentsMargins(side, 0, side, 0)
        super().resizeEvent(event)


class Split(QWidget):
    """A list beside the detail of its chosen row. Where both do not fit, one shows at a time."""

    def __init__(self, listing: QWidget, detail: QWidget, shares: tuple[int, int] = (1, 1), least: float = 50) -> None:
        super().__init__()
        self._listing, self._least, self._opened = listing, least, False
        self._back = Button(self.tr("‹ Back to the list"), lambda: self.open(False), "link")
        self._detail = Stack(self._back)
        self._detail.add(detail, stretch=1)
        box = QHBoxLayout(self)
        box.setSpacing(GAP)
        box.setContentsMargins(0, 0, 0, 0)
        for side, share in zip((listing, self._detail), shares, strict=True):
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            box.addWidget(side, share)

    def open(self, opened: bool = True) -> None:
        self._opened = opened
        self._arrange()
        if self._back.isVisible():
            self._back.setFocus()
        elif not opened:
            (self._listing.findChild(RowList) or self._listing).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        wide = self.width() >= em(self._least)
        self._listing.setVisible(wide or not self._opened)
        self._detail.setVisible(wide or self._opened)
        self._back.setVisible(not wide)


class Empty(Card):
    """Says why there is nothing here, and what to do about it."""

    def __init__(self, picture: str, title: str, words: str, *buttons: QWidget) -> None:
        parts = Picture(icon(picture), 2.4), Label(title, "heading"), Label(words, "muted")
        super().__init__("", *parts, Flow(*buttons) if buttons else None)
        self.box.setContentsMargins(28, 28, 28, 28)


def labelled(field: QWidget, note: str = "") -> Stack:
    """A field under its accessible name."""
    return Stack(Label(field.accessibleName(), "strong"), field, Label(note, "small") if note else None, gap=4)
