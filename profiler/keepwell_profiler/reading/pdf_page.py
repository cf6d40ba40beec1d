"""One PDF page through PDFium: where its typed text stands, and whether it shows more than that text."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from keepwell_profiler.reading.layout import Span, arrange
from keepwell_profiler.reading.pdf_forms import Field

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[float, float, float, float]  # left, bottom, right, top, as the file has them

_LINE_END_HYPHEN = 2
_SPACE = 32
_FIELD_HEIGHT = 11.0
_PICTURE_SHARE = 0.06  # of the page: anything smaller is a logo or a signature
_PICTURE_SHARE_AMID_TEXT = 0.2
_FULL_PAGE_CHARACTERS = 1000
_TEXT_LAYER_CHARACTERS = 200  # this much text over a picture is its own text layer, or the picture is a backdrop
_OUTLINED_SHAPES = 30
_GARBLED = re.compile(r"[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uefff\ufffd]")


class TypedPage:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        self._spans: dict[int, list[Span]] = defaultdict(list)  # by the quarter turns that their text runs at
        for turns, span in _spans(page.get_textpage()):
            self._spans[turns].append(span)
        text = "".join(span.text for spans in self._spans.values() for span in spans)
        self._characters = len(text)
        # A font with no table of what its shapes mean gives codes, not letters.
        self._garbled = len(_GARBLED.findall(text)) > len(text) / 10
        if self._garbled:
            self._spans.clear()

    def text(self, fields: list[Field]) -> str:
        order = sorted(self._spans, key=lambda turns: -sum(len(span.text) for span in self._spans[turns])) or [0]
        main = _with_fields(self._spans[order[0]], fields, order[0])
        return "\n\n".join(arrange(spans) for spans in [main, *(self._spans[turns] for turns in order[1:])])

    def needs_ocr(self) -> bool:
        if self._garbled:
            return True
        if self._characters < _TEXT_LAYER_CHARACTERS and self._has_outlined_text():
            return True
        boxes = [_page_box(picture) for picture in self._page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
        bare = sum(_area(box) for box in boxes if self._characters_over(box) < _TEXT_LAYER_CHARACTERS)
        share = _PICTURE_SHARE_AMID_TEXT if self._characters > _FULL_PAGE_CHARACTERS else _PICTURE_SHARE
        return bool(bare > (share if self._characters else 0) * math.prod(self._page.get_size()))

    def picture(self, side: int) -> "Image":
        """The page without the text that was already read."""
        if not self._garbled:
            for text in self._page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
                raw.FPDFPageObj_SetIsActive(text, False)
        bitmap = self._page.render(scale=side / max(self._page.get_size()), grayscale=True, draw_annots=False)
        picture: Image = bitmap.to_pil().copy()
        return picture

    def _has_outlined_text(self) -> bool:
        """Some printer drivers draw letters as shapes, which have far more corners than rules and boxes."""
        shapes = self._page.get_objects([raw.FPDF_PAGEOBJ_PATH])
        corners = (raw.FPDFPath_CountSegments(shape) for shape in shapes)
        return bool(sum(count for count in corners if count > 8) > 20 * _OUTLINED_SHAPES)

    def _characters_over(self, box: Box) -> int:
        if _area(box) < _PICTURE_SHARE * math.prod(self._page.get_size()):
            return 0
        count = 0
        for turns, spans in self._spans.items():
            left, right, top, bottom = _level(box, turns)
            count += sum(len(span.text) for span in spans if left <= span.left <= right and top <= span.top <= bottom)
        return count


def _spans(page: pdfium.PdfTextPage) -> Iterator[tuple[int, Span]]:
    """Runs of characters in one size on one line, with no more than a typed space or two between them."""
    handle, box = page.raw, raw.FS_RECTF()
    text, spaces, turns = "", 0, 0
    start = end = above = below = 0.0
    for index in range(page.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        if code in (_SPACE, 0xA0, 9, 10, 13):
            spaces += code in (_SPACE, 0xA0) and not raw.FPDFText_IsGenerated(handle, index)
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        sides = (box.left, box.bottom, box.right, box.top)
        left, right, top, bottom = _level(sides, turns)
        height = below - above
        character = (
            "\xad" if code == _LINE_END_HYPHEN else chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else ""
        )
        reach = (0.1, 0.9, 1.2)[spaces] if spaces < 3 else 0
        if text and abs(top - above) + abs(bottom - below) < 0.2 * height and -height < left - end < reach * height:
            text += " " * bool(spaces) + character
            end = max(end, right)
        else:
            if text and height > 0:
                yield turns, Span(text, start, end, above, below)
            turns = round(raw.FPDFText_GetCharAngle(handle, index) / (math.pi / 2)) % 4
            text, (start, end, above, below) = character, _level(sides, turns)
        spaces = 0
    if text and below > above:
        yield turns, Span(text, start, end, above, below)


def _level(box: Box, turns: int) -> Box:
    """Left, right, top and bottom for a reader who turns the page until this text is level."""
    left, bottom, right, top = box
    if turns == 0:
        return left, right, -top, -bottom
    if turns == 1:
        return -top, -bottom, -right, -left
    return (-right, -left, bottom, top) if turns == 2 else (bottom, top, left, right)


def _with_fields(spans: list[Span], fields: list[Field], turns: int) -> list[Span]:
    if not fields:
        return spans
    # The dots or underscores under a field would otherwise come between a label and its value.
    spans = [piece for span in spans for piece in _without_blanks(span)]
    placed = []
    for field in fields:
        left, right, top, bottom = _level(field.box, turns)
        middle = min((top + bottom) / 2, top + _FIELD_HEIGHT)
        right = min(right, left + len(field.text) * _FIELD_HEIGHT / 2)
        reach = 4 * _FIELD_HEIGHT
        captioned = any(
            top - reach / 2 < span.bottom and span.top < bottom and span.left < right + reach for span in spans
        )
        text = field.text
        if field.name and not captioned:
            text = f"{text} {field.name}" if text in ("[x]", "[ ]") else f"{field.name.rstrip(':')}: {text}"
        placed.append(Span(f"{text} ", left + 2, right, middle - _FIELD_HEIGHT / 2, middle + _FIELD_HEIGHT / 2))
        if field.text in ("[x]", "[ ]"):  # its printed box would read as a second, empty one
            spans = [
                s for s in spans if len(s.text) > 1 or not (left - 3 < s.left < right and s.top < middle < s.bottom)
            ]
    return spans + placed


def _without_blanks(span: Span) -> Iterator[Span]:
    step = (span.right - span.left) / len(span.text)
    for piece in re.finditer(r"[☐□]|[^_\s☐□](?:[^_☐□]*[^_\s☐□])?", span.text):
        yield replace(span, text=piece[0], left=span.left + step * piece.start(), right=span.left + step * piece.end())


def _page_box(item: Any) -> Box:
    box: Box = item.get_bounds()
    while item := item.container:
        box = item.get_matrix().on_rect(*box)
    return box


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
