"""A list that paints only the rows in sight, so that thousands cost no more than ten."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from keepwell.window.look.icons import icon
from keepwell.window.look.theme import Tone, colours, em, font

Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True, slots=True)
class Row:
    key: Hashable  # the same for the same thing after a refresh
    title: str
    note: str = ""
    badge: str = ""
    tone: Tone = Tone.PLAIN
    heading: str = ""  # of the group that this row opens
    picture: str = ""
    item: Any = None
    spoken: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "spoken", ", ".join(filter(None, (self.title, self.note, self.badge, self.heading))))


class RowList(QListView):
    chosen = Signal(object)  # the current row's item, or None
    opened = Signal(object)  # by a click or Enter

    def __init__(self, name: str, when_empty: str = "", lines: int = 2) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.when_empty = when_empty
        self._model = QStringListModel(self)  # what a screen reader hears
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, lines))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(lambda: self.chosen.emit(self.item))
        self.clicked.connect(lambda: self.opened.emit(self.item))

    @property
    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    @property
    def item(self) -> Any:
        return row.item if (row := self.current) else None

    def fill(self, rows: Sequence[Row], choose_first: bool = True) -> None:
        """The chosen row stays chosen if it is still there. If it alone has gone, the next takes its place."""
        before, scrolled = self.current, self.verticalScrollBar().value()
        following = self.currentIndex().row() if before and len(rows) == len(self.rows) - 1 else 0
        self.setUniformItemSizes(not (rows and rows[0].heading))
        self.rows = rows
        self._model.setStringList([row.spoken for row in rows])
        if before and self.choose(before.key):
            self.verticalScrollBar().setValue(scrolled)
        elif rows and choose_first:
            self.choose(rows[min(following, len(rows) - 1)].key)
        else:
            self.chosen.emit(None)

    def choose(self, key: Hashable) -> bool:
        number = next((number for number, row in enumerate(self.rows) if row.key == key), None)
        if number is not None:
            self.setCurrentIndex(self._model.index(number))
        return number is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current:
            self.opened.emit(self.item)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(20, 8, -20, -8)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.when_empty)


def write(painter: QPainter, area: QRect, text: str, face: QFont, colour: QColor | str) -> None:
    """One line, shortened to fit."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    fitted = QFontMetrics(face).elidedText(" ".join(text[:400].split()), Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, fitted)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RowList, lines: int) -> None:
        super().__init__(view)
        self._view, self._lines = view, lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._view.rows[index.row()]
        two = self._lines > 1 and (row.note or self._view.uniformItemSizes())
        return QSize(1, em((3.6 if two else 2.4) + (2.3 if row.heading else 0)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, shades, area, pad = self._view.rows[index.row()], colours(), QRect(option.rect), em(0.8)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.heading:
            above = QRect(area.left() + pad, area.top() + em(0.6), area.width() - 2 * pad, em(1.6))
            write(painter, above, row.heading, font("small", bold=True), shades.accent)
            area.setTop(area.top() + em(2.3))
        selected = option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QColor(shades.edge) if selected else QColor(shades.ground))
            painter.setBrush(QColor(shades.ground))
            painter.drawRoundedRect(area.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 7, 7)
        area.adjust(pad, em(0.45), -pad, -em(0.45))
        if row.picture:
            icon(row.picture).paint(painter, QRect(area.left(), area.top(), em(1.3), area.height()))
            area.setLeft(area.left() + em(1.9))
        if row.badge:
            area.setRight(self._badge(painter, area, row) - pad)
        if row.note and self._lines > 1:
            write(painter, area.adjusted(0, area.height() // 2, 0, 0), row.note, font("small"), shades.muted)
            area.setHeight(area.height() // 2)
        write(painter, area, row.title, font(bold=bool(selected)), shades.ink)
        painter.restore()

    @staticmethod
    def _badge(painter: QPainter, area: QRect, row: Row) -> int:
        """Returns its left edge."""
        face, (words, behind) = font("small"), colours().of(row.tone)
        width = QFontMetrics(face).horizontalAdvance(row.badge) + em(1.1)
        place = QRect(area.right() - width, area.center().y() - em(0.75), width, em(1.6))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(behind)
        painter.drawRoundedRect(place, 6, 6)
        write(painter, place.adjusted(em(0.5), 0, 0, 0), row.badge, face, words)
        return place.left()
