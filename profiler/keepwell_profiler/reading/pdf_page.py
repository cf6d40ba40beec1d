"""One PDF page through PDFium: its typed text with fields and tick boxes, and whether it shows more than that."""

import math
import re
from collections import defaultdict
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from keepwell_profiler.reading.layout import Span, arrange
from keepwell_profiler.reading.notation import tick
from keepwell_profiler.reading.pdf_forms import Field
from keepwell_profiler.reading.pdf_spans import SLANTED, Box, level, spans_of

if TYPE_CHECKING:
    from PIL.Image import Image

# Lengths are in points.
_FIELD_HEIGHT = 11.0
_TICK_BOX_SIDES = (6.0, 18.0)
_TICKS = (tick(True), tick(False))
_TICK_SCALE = 2
_MOST_TICK_SHAPES = 1000  # more are a chart's markers

_PICTURE_SHARE = 0.06  # of the page: anything smaller is a logo or a signature
_PICTURE_SHARE_AMID_TEXT = 0.2
_FULL_PAGE_CHARACTERS = 1000
_TEXT_LAYER_CHARACTERS = 200  # this much text over a picture is its own text layer, or the picture is a backdrop
_OUTLINE_CORNERS = 600
_GARBLED = re.compile(r"[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uefff\ufffd]")


class TypedPage:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        self._spans: dict[int, list[Span]] = defaultdict(list)  # by the quarter turns at which they are written
        for turns, span in spans_of(page.get_textpage()):
            self._spans[turns].append(span)
        text = "".join(span.text for spans in self._spans.values() for span in spans)
        self._characters = len(text)
        # A font with no table of what its shapes mean gives codes, not letters.
        self._garbled = len(_GARBLED.findall(text)) > len(text) / 10
        if self._garbled:
            self._spans.clear()
        self._objects: dict[int, list[Any]] = defaultdict(list)
        for item in page.get_objects():
            self._objects[item.type].append(item)

    def text(self, fields: list[Field]) -> str:
        level_turns = [turns for turns in self._spans if turns != SLANTED] or [0]
        main, *others = sorted(level_turns, key=lambda turns: -sum(len(span.text) for span in self._spans[turns]))
        spans = _with_fields(self._spans[main], [*fields, *self._drawn_ticks(main, fields)], main)
        slanted = (span.text for span in self._spans[SLANTED])
        return "\n\n".join([arrange(spans), *(arrange(self._spans[turns]) for turns in others), *slanted])

    def needs_ocr(self) -> bool:
        if self._garbled or (self._characters < _TEXT_LAYER_CHARACTERS and self._has_outlined_text()):
            return True
        boxes = map(_page_box, self._objects[raw.FPDF_PAGEOBJ_IMAGE])
        bare = sum(_area(box) for box in boxes if self._characters_over(box) < _TEXT_LAYER_CHARACTERS)
        share = _PICTURE_SHARE_AMID_TEXT if self._characters > _FULL_PAGE_CHARACTERS else _PICTURE_SHARE
        return bare > (share if self._characters else 0) * self._page_area()

    def picture(self, side: int) -> "Image":
        """The page without the text that was already read."""
        for text in () if self._garbled else self._objects[raw.FPDF_PAGEOBJ_TEXT]:
            raw.FPDFPageObj_SetIsActive(text, False)
        return self._render(side / max(self._page.get_size()))

    def _render(self, scale: float) -> "Image":
        picture: Image = self._page.render(scale=scale, grayscale=True, draw_annots=False).to_pil().copy()
        return picture

    def _drawn_ticks(self, turns: int, fields: list[Field]) -> list[Field]:
        """Small squares and circles beside words. Ticks are drawn in many ways, so we look for ink inside."""
        boxes: list[Box] = []
        shapes = list(filter(_is_tick_sized, map(_page_box, self._objects[raw.FPDF_PAGEOBJ_PATH])))
        for box in sorted(shapes, key=_area, reverse=True) if len(shapes) <= _MOST_TICK_SHAPES else ():
            taken = any(_holds(other, box) for other in (*boxes, *(field.box for field in fields)))
            if not taken and any(_is_beside(level(box, turns), span) for span in self._spans[turns]):
                boxes.append(box)
        if len(boxes) < 2 or self._page.get_rotation() or max(self._page.get_size()) > 2000:
            return []
        picture, (origin, _, _, ceiling) = self._render(_TICK_SCALE), self._page.get_bbox()
        found = []
        for left, bottom, right, top in boxes:
            inset = (right - left) / 4
            inside = (left + inset - origin, ceiling - top + inset, right - inset - origin, ceiling - bottom - inset)
            x0, y0, x1, y1 = (side * _TICK_SCALE for side in inside)
            inked = any(picture.crop((x0, y0, x1, y1)).histogram()[:150])
            found.append(Field("", tick(inked), (left, bottom, right, top)))
        return found

    def _has_outlined_text(self) -> bool:
        """Some printer drivers draw letters as shapes, which have far more corners than rules and boxes."""
        corners = (int(raw.FPDFPath_CountSegments(shape)) for shape in self._objects[raw.FPDF_PAGEOBJ_PATH])
        return sum(count for count in corners if count > 8) > _OUTLINE_CORNERS

    def _characters_over(self, box: Box) -> int:
        if _area(box) < _PICTURE_SHARE * self._page_area():
            return 0
        count = 0
        for turns, spans in self._spans.items():
            left, right, top, bottom = level(box, turns)
            count += sum(len(span.text) for span in spans if left <= span.left <= right and top <= span.top <= bottom)
        return count

    def _page_area(self) -> float:
        return float(math.prod(self._page.get_size()))


def _with_fields(spans: list[Span], fields: list[Field], turns: int) -> list[Span]:
    placed = []
    for field in fields:
        left, right, top, bottom = level(field.box, turns)
        middle, text = min((top + bottom) / 2, top + _FIELD_HEIGHT), field.text
        if text in _TICKS:  # a printed box or mark at the same place would be read as a second one
            marks = [s for s in spans if len(s.text) == 1 and left - 3 < s.left < right and s.top < middle < s.bottom]
            spans = [span for span in spans if span not in marks] if marks else spans
        else:
            right = min(right, left + len(text) * _FIELD_HEIGHT / 2)
        reach = 2 * _FIELD_HEIGHT
        if field.name and not any(
            top - reach < s.bottom and s.top < bottom and s.left < right + 2 * reach for s in spans
        ):
            text = f"{text} {field.name}" if text in _TICKS else f"{field.name.rstrip(':')}: {text}"
        placed.append(Span(text, left + 2, right, middle - _FIELD_HEIGHT / 2, middle + _FIELD_HEIGHT / 2, whole=True))
    return spans + placed


def _is_tick_sized(box: Box) -> bool:
    width, height = box[2] - box[0], box[3] - box[1]
    return _TICK_BOX_SIDES[0] <= width <= _TICK_BOX_SIDES[1] and abs(width - height) < 0.15 * width


def _is_beside(box: Box, span: Span) -> bool:
    left, right, top, bottom = box
    near = -1 < span.left - right < 2 * (right - left) or -1 < left - span.right < 2 * (right - left)
    return near and len(span.text) > 1 and span.top < (top + bottom) / 2 < span.bottom


def _holds(outer: Box, inner: Box) -> bool:
    return outer[0] < (inner[0] + inner[2]) / 2 < outer[2] and outer[1] < (inner[1] + inner[3]) / 2 < outer[3]


def _page_box(item: Any) -> Box:
    box: Box = item.get_bounds()
    while item := item.container:
        box = item.get_matrix().on_rect(*box)
    return box


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
