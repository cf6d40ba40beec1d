"""Paints a test's results over time, and the stretches for which conditions and medicines have stood."""

import datetime
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from keepwell.window.look.theme import colours, em, font
from keepwell.window.parts.plain import day
from keepwell.window.parts.rows import write
from keepwell_storage.claims import Flag, Measurement

_MOST_MARKED = 60
_MONTH_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600)


def round_steps(low: float, high: float) -> list[float]:
    """A few round numbers that enclose the range."""
    margin = (high - low) * 0.08 or abs(high) * 0.1 or 1
    low, high = max(low - margin, min(low, 0)), high + margin
    magnitude = 10 ** math.floor(math.log10((high - low) / 5))
    step = next(magnitude * each for each in (1, 2, 5, 10, 20) if magnitude * each * 5 >= high - low)
    return [float(f"{count * step:.12g}") for count in range(math.floor(low / step), math.ceil(high / step) + 1)]


@dataclass(frozen=True, slots=True)
class _Calendar:
    """Lays dates out along an area's width."""

    first: datetime.date
    last: datetime.date
    area: QRectF

    def x(self, date: datetime.date) -> float:
        share = (date - self.first).days / days if (days := (self.last - self.first).days) else 0.5
        return self.area.left() + em(1) + share * (self.area.width() - em(2))

    def marks(self) -> list[tuple[datetime.date, str]]:
        room = max(2, int(self.area.width() / em(6.5)))
        start, end = (12 * date.year + date.month - 1 for date in (self.first, self.last))
        step = next((each for each in _MONTH_STEPS if (end - start) / each <= room), _MONTH_STEPS[-1])
        dates = [datetime.date(at // 12, at % 12 + 1, 1) for at in range(start + 1, end + 1) if at % step == 0]
        if len(dates) < 2:
            return [(date, day(date)) for date in dict.fromkeys((self.first, self.last))]
        return [(date, day(date, "yyyy" if step >= 12 else "MMM yyyy")) for date in dates]

    def paint(self, painter: QPainter, baseline: float) -> None:
        painter.setFont(font("small"))
        for date, words in self.marks():
            x, width = self.x(date), painter.fontMetrics().horizontalAdvance(words)
            painter.setPen(QColor(colours().line))
            painter.drawLine(QPointF(x, self.area.top()), QPointF(x, self.area.bottom()))
            painter.setPen(QColor(colours().muted))
            painter.drawText(QPointF(min(x - width / 2, self.area.right() - width), baseline), words)


class Chart(QWidget):
    """Results are oldest first and in one unit. One out of range is a triangle, pointing the way that it is out."""

    def __init__(self, name: str, results: Sequence[tuple[datetime.date, Measurement]]) -> None:
        super().__init__()
        self._results = results
        self.setAccessibleName(name)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, em(17))

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, newest = colours(), self._results[-1][1]
        values = [result.value for _, result in self._results] + [b for b in (newest.low, newest.high) if b is not None]
        steps = round_steps(min(values), max(values))
        left = max(QFontMetrics(font("small")).horizontalAdvance(f"{step:g}") for step in steps) + em(0.7)
        area = QRectF(self.rect()).adjusted(left, em(0.8), -2, -em(2))
        calendar = _Calendar(self._results[0][0], self._results[-1][0], area)

        def y(value: float) -> float:
            return area.bottom() - area.height() * (value - steps[0]) / (steps[-1] - steps[0])

        with QPainter(self) as painter:
            if (newest.low, newest.high) != (None, None):
                top = area.top() if newest.high is None else y(newest.high)
                bottom = area.bottom() if newest.low is None else y(newest.low)
                painter.fillRect(QRectF(area.left(), top, area.width(), bottom - top), QColor(shades.accent_soft))
            calendar.paint(painter, area.bottom() + em(1.4))
            for step in steps:
                painter.setPen(QColor(shades.line))
                painter.drawLine(QPointF(area.left(), y(step)), QPointF(area.right(), y(step)))
                painter.setPen(QColor(shades.muted))
                place = QRectF(0, y(step) - em(1), left - em(0.5), em(2))
                painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, f"{step:g}")
            self._paint_results(painter, [QPointF(calendar.x(date), y(each.value)) for date, each in self._results])

    def _paint_results(self, painter: QPainter, points: list[QPointF]) -> None:
        shades, size, crowded = colours(), em(0.42), len(points) > _MOST_MARKED
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(shades.accent), 1 if crowded else 2))
        painter.drawPolyline(QPolygonF(points))
        painter.setPen(QPen(QColor(shades.card), 1))
        for point, (_, result) in list(zip(points, self._results, strict=True))[-1 if crowded else 0 :]:
            way = {Flag.HIGH: -1, Flag.LOW: 1}.get(result.flag or Flag.NORMAL)
            painter.setBrush(QColor(shades.caution if way else shades.accent))
            if way:
                corners = (0, 1.3 * way), (-1.3, -way), (1.3, -way)
                painter.drawPolygon(QPolygonF([point + QPointF(x, y) * size for x, y in corners]))
            else:
                painter.drawEllipse(point, size * 0.85, size * 0.85)


@dataclass(frozen=True, slots=True)
class Stretch:
    name: str
    start: datetime.date
    end: datetime.date
    ongoing: bool


class Timeline(QWidget):
    """What goes on is a solid bar that ends in an arrow; what has ended is a hollow one."""

    def __init__(self, stretches: Sequence[Stretch], first: datetime.date, today: datetime.date) -> None:
        super().__init__()
        self._stretches, self._first, self._today = stretches, first, today
        now = self.tr("now")
        spoken = (f"{s.name}: {day(s.start)} – {now if s.ongoing else day(s.end)}" for s in stretches)
        self.setAccessibleName("; ".join(spoken))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, em(2) * (len(self._stretches) + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, left, half = colours(), min(em(17), self.width() * 2 // 5), em(0.35)
        calendar = _Calendar(self._first, self._today, QRectF(self.rect()).adjusted(left, em(1.6), -2, 0))
        with QPainter(self) as painter:
            calendar.paint(painter, em(1.1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, stretch in enumerate(self._stretches, 1):
                write(painter, QRect(0, number * em(2), left - 8, em(2)), stretch.name, font(), shades.ink)
                start, end, y = calendar.x(stretch.start), calendar.x(stretch.end), (number + 0.5) * em(2)
                painter.setPen(QPen(QColor(shades.accent if stretch.ongoing else shades.muted), 1.5))
                painter.setBrush(QColor(shades.accent if stretch.ongoing else shades.card))
                painter.drawRoundedRect(QRectF(start - half, y - half, end - start + 2 * half, 2 * half), half, half)
                if stretch.ongoing:
                    tip = QPointF(end, y - 1.6 * half), QPointF(end + 2.2 * half, y), QPointF(end, y + 1.6 * half)
                    painter.drawPolygon(QPolygonF(tip))
