"""The typed text of a PDF page as positioned runs, from PDFium's box for each character."""

import ctypes
import math
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from keepwell_profiler.reading.layout import Span
from keepwell_profiler.reading.notation import MAYBE_SYMBOLS, symbol

Box = tuple[float, float, float, float]  # left, bottom, right, top, as the file has them

SLANTED = 4  # beside the quarter turns 0 to 3: a watermark or a stamp

_LINE_END_HYPHEN = 2
_SPACES = (0x20, 0xA0)
_BREAKS = (*_SPACES, 9, 10, 13)
_UNDERSCORE = ord("_")
_BOXES = frozenset("☐☑☒□❑")
_REACH = (0.1, 0.9, 1.2, 0)  # in line heights: how far a run goes on over no, one, two or more typed spaces
_SENTENCE_REACH = 1.5


def spans_of(page: pdfium.PdfTextPage) -> Iterator[tuple[int, Span]]:
    """Runs of characters in one size on one line, each with the quarter turns at which it is written."""
    text, turns = "", 0
    start = end = above = below = 0.0
    for index, character, spaces, box in _characters(page):
        left, right, top, bottom = level(box, turns)
        height = below - above
        if turns == SLANTED:
            joins = _turns(page, index) == SLANTED
        else:
            level_with = abs(top - above) + abs(bottom - below) < 0.2 * height
            reach = _SENTENCE_REACH if spaces and text.endswith(".") else _REACH[min(spaces, 3)]
            joins = level_with and -height < left - end < reach * height
        if joins and character not in _BOXES and text not in _BOXES:
            text += " " * bool(spaces) + character
            end = max(end, right)
            continue
        if text and height > 0:
            yield turns, Span(text, start, end, above, below)
        turns = _turns(page, index)
        text, (start, end, above, below) = character, level(box, turns)
    if text and below > above:
        yield turns, Span(text, start, end, above, below)


def level(box: Box, turns: int) -> Box:
    """Left, right, top and bottom for a reader who turns the page until this text is level."""
    left, bottom, right, top = box
    if turns in (0, SLANTED):
        return left, right, -top, -bottom
    if turns == 1:
        return -top, -bottom, -right, -left
    return (-right, -left, bottom, top) if turns == 2 else (bottom, top, left, right)


def _characters(page: pdfium.PdfTextPage) -> Iterator[tuple[int, str, int, Box]]:
    """Each printing character, with the number of typed spaces before it."""
    handle, box, spaces = page.raw, raw.FS_RECTF(), 0
    codes = [*(raw.FPDFText_GetUnicode(handle, index) for index in range(page.count_chars())), 0]
    for index, code in enumerate(codes[:-1]):
        if code in _BREAKS:
            spaces += code in _SPACES and not raw.FPDFText_IsGenerated(handle, index)
        # A form's blank would come between a label and the answer that is typed over it.
        elif code != _UNDERSCORE or _UNDERSCORE not in (codes[index - 1], codes[index + 1]):
            character = "\xad" if code == _LINE_END_HYPHEN else "" if 0xD800 <= code <= 0xDFFF else chr(code)
            if (character in MAYBE_SYMBOLS and codes[index + 1] in (*_BREAKS, 0)) or 0xF000 <= code <= 0xF0FF:
                character = symbol(_font(page, index), character)
            raw.FPDFText_GetLooseCharBox(handle, index, box)
            yield index, character, spaces, (box.left, box.bottom, box.right, box.top)
            spaces = 0


def _turns(page: pdfium.PdfTextPage, index: int) -> int:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(page.raw, index, matrix)
    quarters = -math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    return round(quarters) % 4 if abs(quarters - round(quarters)) < 0.15 else SLANTED


def _font(page: pdfium.PdfTextPage, index: int) -> str:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(page.raw, index, name, len(name), None)
    return name.value.decode("latin-1")
