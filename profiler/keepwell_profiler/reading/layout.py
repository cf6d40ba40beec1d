"""Puts positioned text, from a PDF or from OCR, into reading order: paragraphs, columns, forms and tables."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mean, median_high

from keepwell_profiler.reading.notation import is_list_mark, loose_row, raised, row

# Distances are in line heights.
_WORD_GAP = 0.12
_CELL_GAP = 0.6
_PARAGRAPH_GAP = 0.6
_ROW_PADDING = 0.15
_TABLE_GAP = 2.2
_PROSE_WORDS = 5
_FULL_LINE_CHARACTERS = 60  # a page whose longest line is shorter holds a list, and nothing on it wraps
_LABEL = re.compile(r"[A-Z][\w /'()-]{0,30}:(?: |$)")


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text on one line. `top` is less than `bottom`."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    whole: bool = False  # from OCR or a form field: its box is rough, and it is never part of a word

    @property
    def height(self) -> float:
        return self.bottom - self.top


Line = list[Span]  # its cells, from left to right
Column = tuple[float, float]


def arrange(spans: Sequence[Span]) -> str:
    lines = [_cells(line) for line in _lines(spans)]
    margin = max((span.right for span in spans), default=0)
    wraps = any(len(cell.text) >= _FULL_LINE_CHARACTERS for line in lines for cell in line)
    pieces, above = [], None
    for block, columns in _blocks(lines):
        if above:
            pieces.append("\n\n" if _gap(above, block[0]) > _PARAGRAPH_GAP else "\n")
        if columns:
            pieces.append(_grid(block, columns, margin))
        else:
            pieces.append(_prose([line[0] for line in block], margin if wraps else math.inf))
        above = block[-1]
    return "".join(pieces)


def _lines(spans: Sequence[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = []
    anchor = None
    for span in sorted(spans, key=lambda span: span.top + span.bottom):
        if anchor and _shares_line(anchor, span):
            lines[-1].append(span)
            # A superscript comes first, and must not stand for its line; nor must a watermark.
            anchor = span if 1.1 * anchor.height < span.height < 2 * anchor.height else anchor
        else:
            lines.append([anchor := span])
    return lines


def _shares_line(one: Span, other: Span) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    lower, higher = sorted((one.height, other.height))
    return shared > (0.55 if lower > 0.85 * higher else 0.3) * lower and higher < 3 * lower


def _cells(spans: list[Span]) -> Line:
    cells: Line = []
    for span in sorted(spans, key=lambda span: span.left):
        if not cells:
            cells.append(span)
            continue
        last = cells[-1]
        gap = (span.left - last.right) / max(last.height, span.height)
        if span.text == last.text and span.left - last.left < 0.2 * span.height:
            continue  # printed twice, to look bold
        if gap > _CELL_GAP and not (is_list_mark(last.text) and gap < 3):
            cells.append(span)
        elif gap < 2 * _WORD_GAP and _is_raised(last, span):
            cells[-1] = replace(last, text=last.text + raised(last.text, span.text), right=span.right)
        else:
            apart = abs(gap) > _WORD_GAP or span.whole or last.whole
            text = f"{last.text.rstrip()} {span.text}" if apart else last.text + span.text
            taller = max(last, span, key=lambda span: span.height)
            cells[-1] = Span(text, last.left, max(last.right, span.right), taller.top, taller.bottom, span.whole)
    return cells


def _is_raised(base: Span, span: Span) -> bool:
    if span.whole or base.whole or len(span.text) > 5 or base.text.endswith(":"):
        return False
    return span.height < 0.9 * base.height and span.bottom < base.bottom - 0.2 * base.height


def _gap(above: Line, below: Line) -> float:
    return (min(c.top for c in below) - max(c.bottom for c in above)) / min(above[0].height, below[0].height)


def _blocks(lines: list[Line]) -> Iterator[tuple[list[Line], list[Column]]]:
    """Runs of lines that keep to the same columns, and between them runs of plain lines, which have none."""
    plain: list[Line] = []
    index = 0
    while index < len(lines):
        if len(lines[index]) == 1:
            plain.append(lines[index])
            index += 1
            continue
        block, columns = _run(lines, index)
        index += len(block)
        # Where cells are centred or sit low, a row's first line of text may hold one cell only.
        while plain and _gap(plain[-1], block[0]) < -0.2 and (wider := _widened(columns, plain[-1])):
            block, columns = [plain.pop(), *block], wider
        if plain:
            yield plain, []
        yield block, columns
        plain = []
    if plain:
        yield plain, []


def _run(lines: list[Line], start: int) -> tuple[list[Line], list[Column]]:
    columns = [(cell.left, cell.right) for cell in lines[start]]
    end = start + 1
    while end < len(lines) and (gap := _gap(lines[end - 1], lines[end])) < _TABLE_GAP:
        line, wider = lines[end], _widened(columns, lines[end])
        if wider is None and len(line) == 1 and _resumes(lines[end + 1 : end + 2], columns):
            wider = columns  # a heading or a remark across the table
        elif len(line) == 1 and gap > _PARAGRAPH_GAP and line[0].left < columns[0][1]:
            wider = wider if _resumes(lines[end + 1 : end + 2], columns) else None
        if wider is None or (gap > _PARAGRAPH_GAP and len(wider) > len(columns) + 1):
            break
        columns, end = wider, end + 1
    return lines[start:end], columns


def _resumes(following: list[Line], columns: list[Column]) -> bool:
    return any(len(line) > 2 and len(_widened(columns, line) or ()) == len(columns) for line in following)


def _widened(columns: list[Column], line: Line) -> list[Column] | None:
    """The columns with this line's cells in them, or None if a cell bridges two or two cells share one."""
    merged: list[Column] = []
    for left, right in sorted([*columns, *((cell.left, cell.right) for cell in line)]):
        if merged and left < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(right, merged[-1][1]))
        else:
            merged.append((left, right))
    apart = len({_place(merged, left) for left, _ in columns}) == len(columns)
    return merged if apart and len({_place(merged, cell.left) for cell in line}) == len(line) else None


def _place(columns: list[Column], left: float) -> int:
    return max(0, bisect_right(columns, left, key=lambda column: column[0]) - 1)


def _grid(block: list[Line], columns: list[Column], margin: float) -> str:
    columns = _paired(block, columns)
    placed = [{_place(columns, cell.left): cell for cell in line} for line in block]
    if _is_prose(placed, len(columns)):
        stacks = ([cells[index] for cells in placed if index in cells] for index in range(len(columns)))
        return "\n\n".join(_prose(stack, right) for stack, (_, right) in zip(stacks, columns, strict=True))
    rows = _rows(block, placed, [*(left for left, _ in columns[1:]), margin])
    labelled = sum(any(_LABEL.match(text) for text in cells.values()) for cells in rows)
    if len(rows) == 1 or labelled > len(rows) / 2:
        return "\n".join(loose_row(cells[index] for index in sorted(cells)) for cells in rows)
    return "\n".join(
        cells[0] if list(cells) == [0] else row([cells.get(index, "") for index in range(len(columns))])
        for cells in rows
    )


def _paired(block: list[Line], columns: list[Column]) -> list[Column]:
    """Joins a heading to figures that are aligned the other way, and so do not lie under it."""
    users: list[set[int]] = [set() for _ in columns]
    for number, line in enumerate(block):
        for cell in line:
            users[_place(columns, cell.left)].add(number)
    paired: list[Column] = []
    for index, (left, right) in enumerate(columns):
        if index and users[index - 1] == {0} and 0 not in users[index]:
            paired[-1] = (paired[-1][0], right)
        else:
            paired.append((left, right))
    return paired


def _is_prose(placed: list[dict[int, Span]], count: int) -> bool:
    """Whether sentences run on down a column with no regard to what stands beside them."""
    beside = [cells for cells in placed if len(cells) > 1]
    if count > 3 or len(placed) < 3:
        return False
    flowing = []
    for index in range(count):
        texts = [cells[index].text for cells in placed if index in cells]
        wordy = len(texts) > 1 and mean(len(text.split()) for text in texts) >= _PROSE_WORDS
        if wordy and sum(text[0].islower() for text in texts) >= len(texts) / 4:
            flowing.append(index)
    at_odds = sum(
        any(cells[index].text[0].islower() for index in flowing if index in cells)
        and any(cell.text[0].isupper() for index, cell in cells.items() if index not in flowing)
        for cells in beside
    )
    return len(flowing) == count or at_odds >= max(3, len(beside) / 3)


def _rows(block: list[Line], placed: list[dict[int, Span]], edges: list[float]) -> list[dict[int, str]]:
    """Each row's text by column, with the lines of a wrapped cell joined."""
    gaps = [_gap(above, below) for above, below in pairwise(block)]
    closest = max(-0.3, min(gaps, default=0))
    starts = [  # the gaps above those lines that most likely start a row
        gap
        for gap, cells in zip(gaps, placed[1:], strict=True)
        if not cells[min(cells)].text[0].islower() and ((0 in cells and len(cells) > 1) or gap > closest + _ROW_PADDING)
    ]
    row_gap = median_high(starts or gaps or [0])
    rows: list[dict[int, str]] = []
    last: dict[int, Span] = {}
    for gap, cells in zip([row_gap, *gaps], placed, strict=True):
        if rows and _continues(last, cells, edges, gap, row_gap):
            for index, cell in cells.items():
                rows[-1][index] = _joined(rows[-1].get(index, ""), cell.text)
            last |= cells
        else:
            rows.append({index: cell.text for index, cell in cells.items()})
            last = dict(cells)
    return rows


def _continues(last: dict[int, Span], cells: dict[int, Span], edges: list[float], gap: float, row_gap: float) -> bool:
    under = [(last[index], cell, edges[index]) for index, cell in cells.items() if index in last]
    if gap > _PARAGRAPH_GAP or any(
        _LABEL.match(cell.text) or (_is_figure(above) and _is_figure(cell)) for above, cell, _ in under
    ):
        return False
    if gap < -0.3:
        return True
    wrapped = all(_is_full(above, cell, edge - above.height) for above, cell, edge in under)
    if gap < row_gap - _ROW_PADDING:
        return wrapped or len(cells) < len(last)
    runs_on = all(cell.text[0].islower() or cell.text[0] == "(" for cell in cells.values())
    phrases = all(
        " " in above.text for above, _, _ in under
    )  # a single word seldom wraps, and lists stand side by side
    return wrapped and phrases and len(under) == len(cells) < len(last) and (runs_on or 0 not in cells)


def _is_figure(cell: Span) -> bool:
    return not any(character.isalpha() for character in cell.text)


def _is_full(line: Span, following: Span, edge: float) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    word = (following.right - following.left) * (len(following.text.partition(" ")[0]) + 2) / len(following.text)
    return line.right + word > edge


def _prose(lines: list[Span], margin: float) -> str:
    texts = [lines[0].text.strip()]
    for above, line in pairwise(lines):
        text = line.text.strip()
        if _gap([above], [line]) > _PARAGRAPH_GAP and not text[:1].islower():
            texts += ["", text]
        elif _wraps(above, line, margin):
            texts[-1] = _joined(texts[-1], text)
        else:
            texts.append(text)
    return "\n".join(texts)


def _wraps(above: Span, line: Span, margin: float) -> bool:
    words = above.text.split()
    if len(words) < _PROSE_WORDS or not _is_full(above, line, margin - above.height):
        return False
    if is_list_mark(line.text.partition(" ")[0]) or _LABEL.match(line.text):
        return False
    unfinished = len(words) >= 2 * _PROSE_WORDS and not above.text.endswith((".", ":", "?", "!"))
    return line.text[0].islower() or above.text.endswith(",") or (unfinished and 0.9 < line.height / above.height < 1.1)


def _joined(start: str, rest: str) -> str:
    if start[-2:-1].isalpha() and start.endswith(("-", "\xad")):
        return start + rest
    return f"{start} {rest}".strip()
