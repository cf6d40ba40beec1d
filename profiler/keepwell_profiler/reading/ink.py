"""What a picture's pixels alone tell: whether it looks like print on paper, and where its tick boxes are."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Corners = NDArray[np.float32]

_STROKE = np.ones((7, 7), np.uint8)
_INK = 30  # shades darker than the paper around it
_PAPER = 110
_MARGIN = 60


@dataclass(frozen=True, slots=True)
class TickBox:
    corners: Corners
    ticked: bool


def shrunk(grey: Pixels, side: int) -> Pixels:
    """To the area of a page with this longer side, so that a long receipt keeps its detail."""
    scale = side / math.sqrt(grey.size * math.sqrt(2))
    if scale >= 1:
        return grey
    size = (max(1, round(grey.shape[1] * scale)), max(1, round(grey.shape[0] * scale)))
    return np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA))


def trimmed(grey: Pixels) -> Pixels:
    """Without its blank margins, in which the detector loses a lone line of small print."""
    marks = cv2.absdiff(grey, np.full_like(grey, np.median(grey[::8, ::8]))) > _INK // 2
    x, y, width, height = cv2.boundingRect(marks.astype(np.uint8))
    return grey[max(0, y - _MARGIN) : y + height + _MARGIN, max(0, x - _MARGIN) : x + width + _MARGIN]


def ink_on_paper(grey: Pixels) -> float:
    """The share of a picture that is thin dark strokes on an even, light ground."""
    small = shrunk(grey, 900)
    ground = cv2.morphologyEx(small, cv2.MORPH_CLOSE, _STROKE)
    paper = (ground > _PAPER) & (cv2.morphologyEx(ground, cv2.MORPH_GRADIENT, np.ones((15, 15), np.uint8)) < 14)
    return float((paper & (ground - small > _INK)).mean())


def tick_boxes(grey: Pixels, angle: float, line_height: float) -> list[TickBox]:
    """Square frames about as high as a line. The OCR model passes over them, and every choice would read as chosen."""
    centre = (grey.shape[1] / 2, grey.shape[0] / 2)
    turn = cv2.getRotationMatrix2D(centre, (math.degrees(angle) + 45) % 90 - 45, 1)
    level = cv2.warpAffine(grey, turn, grey.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    ink = cv2.adaptiveThreshold(level, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 51, _INK)
    _, labels, shapes, _ = cv2.connectedComponentsWithStats(ink)
    found = []
    for label, (x, y, width, height, _) in enumerate(shapes):
        if not all(max(10, 0.45 * line_height) < side < 2.2 * line_height for side in (width, height)):
            continue
        # Only the lower half is searched for neighbours, which a letter has: a tick often overshoots above.
        reach = min(width, height) // 4
        lower = ink[y + height // 2 : y + height]
        alone = not lower[:, max(0, x - reach) : x].any() and not lower[:, x + width : x + width + reach].any()
        shape = labels[y : y + height, x : x + width] == label
        if alone and (frame := _frame(shape)):
            left, top, right, bottom = frame
            inset = (right - left) // 4 + 1
            ticked = ink[y + top + inset : y + bottom - inset + 1, x + left + inset : x + right - inset + 1].mean() > 20
            outline = np.array([[[-2, -2], [width + 2, -2], [width + 2, height + 2], [-2, height + 2]]]) + np.array(
                (x, y)
            )
            corners = cv2.transform(outline.astype(np.float32), cv2.invertAffineTransform(turn))[0]
            found.append(TickBox(np.asarray(corners), bool(ticked)))
    return found if len(found) > 1 and not all(box.ticked for box in found) else []


def without(grey: Pixels, boxes: list[TickBox]) -> Pixels:
    clean = grey.copy()
    for box in boxes:
        x, y, width, height = cv2.boundingRect(box.corners)
        paper = np.percentile(grey[max(0, y) : y + height, max(0, x) : x + width], 80)
        cv2.fillConvexPoly(clean, box.corners.round().astype(np.int32), (float(paper),))
    return clean


def _frame(shape: NDArray[np.bool_]) -> tuple[int, int, int, int] | None:
    """Left, top, right and bottom of a square with four whole edges, which an O or a D does not have."""
    # Lines are taken in pairs, as an edge that is not quite level lies in two.
    rows, columns = (lines | np.vstack([lines[1:], lines[-1:]]) for lines in (shape, shape.T))
    (top, bottom), (left, right) = (
        np.flatnonzero(lines.sum(axis=1) >= 0.8 * lines.sum(axis=1).max())[[0, -1]] for lines in (rows, columns)
    )
    width, height = right - left, bottom - top
    if width < 12 or abs(width - height) > 0.12 * width + 1:
        return None
    across, down = rows[:, left + 1 : right + 1], columns[:, top + 1 : bottom + 1]
    edges = (across[top : top + 2], across[bottom - 1 : bottom + 1], down[left : left + 2], down[right - 1 : right + 1])
    whole = all(edge.any(axis=0).mean() > 0.95 for edge in edges)
    # A round letter bulges past the square that fits inside its stroke; a tick crosses an edge at one place only.
    beyond = (
        shape[max(0, top - 1) : top],
        shape[bottom + 2 : bottom + 3],
        shape.T[max(0, left - 1) : left],
        shape.T[right + 2 : right + 3],
    )
    corners = (
        shape[np.ix_((top + 1, bottom - 1), (left + 1, right - 1))]
        | shape[np.ix_((top + 2, bottom), (left + 2, right))]
    )
    square = whole and corners.all() and all(line.sum() < width * 0.45 for line in beyond)
    return (int(left), int(top), int(right), int(bottom)) if square else None
