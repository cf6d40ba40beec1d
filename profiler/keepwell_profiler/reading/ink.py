"""What a picture's pixels alone tell: whether it looks like print on paper, and where its tick boxes are."""

import math
from collections.abc import Sequence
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


def with_wider_spaces(line: Pixels) -> Pixels:
    """The OCR model sometimes runs words together, so gaps that are clearly wider than those between letters grow."""
    height = len(line)
    core = line[height // 6 : height - height // 6]
    paper = int(np.median(core))
    inked = np.flatnonzero(core.min(axis=0) < (int(core.min()) + paper) / 2 + 20)
    widths = np.diff(inked) - 1
    if not widths.any():
        return line
    spaces = np.flatnonzero(widths > max(0.15 * height, 2.5 * float(np.median(widths[widths > 0]))))
    return np.insert(line, np.repeat(inked[spaces] + widths[spaces] // 2 + 1, height // 4), paper, axis=1)


def tick_boxes(grey: Pixels, angle: float, line_height: float) -> list[TickBox]:
    """Square frames about as high as a line. The OCR model passes over them, and every choice would read as chosen."""
    centre = (grey.shape[1] / 2, grey.shape[0] / 2)
    turn = cv2.getRotationMatrix2D(centre, (math.degrees(angle) + 45) % 90 - 45, 1)
    level = cv2.warpAffine(grey, turn, grey.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    ink = cv2.adaptiveThreshold(level, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 51, _INK)
    # Only straight strokes survive this, so the tick goes and its frame stays.
    shortest = max(5, round(0.35 * line_height))
    across, down = (
        cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8)) for shape in ((1, shortest), (shortest, 1))
    )
    outlines, family = cv2.findContours(across | down, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for outline, (_, _, _, outer) in zip(outlines, family[0] if outlines else [], strict=True):
        x, y, width, height = hole = cv2.boundingRect(outline)
        square = max(9, 0.33 * line_height) < width < 1.4 * line_height and abs(width - height) < 0.12 * width
        if outer < 0 or not square or cv2.contourArea(cv2.convexHull(outline)) < 0.9 * (width - 1) * (height - 1):
            continue
        left, top, outer_width, outer_height = frame = cv2.boundingRect(outlines[outer])
        if _is_box(ink, hole, frame):
            inset = width // 5 + 1
            ticked = ink[y + inset : y + height - inset, x + inset : x + width - inset].mean() > 20
            margin = 2 + bool(ticked) * width // 5  # a tick often overshoots
            right, bottom = left + outer_width + margin, top + outer_height + margin
            left, top = left - 2, top - margin
            corners = np.array([[[left, top], [right, top], [right, bottom], [left, bottom]]], np.float32)
            found.append(TickBox(np.asarray(cv2.transform(corners, cv2.invertAffineTransform(turn))[0]), bool(ticked)))
    return found if len(found) > 1 else []


def without(grey: Pixels, boxes: list[TickBox]) -> Pixels:
    clean = grey.copy()
    for box in boxes:
        x, y, width, height = cv2.boundingRect(box.corners)
        paper = np.percentile(grey[max(0, y) : y + height, max(0, x) : x + width], 80)
        cv2.fillConvexPoly(clean, box.corners.round().astype(np.int32), (float(paper),))
    return clean


def _is_box(ink: NDArray[np.generic], hole: Sequence[int], frame: Sequence[int]) -> bool:
    """Unlike an O it has sharp corners and no neighbours, and unlike a table's cell its frame ends with it."""
    (x, y, width, height), (left, top, outer_width, outer_height) = hole, frame
    stroke = min(x - left, y - top, left + outer_width - x - width, top + outer_height - y - height)
    near = stroke - 1 if stroke > 1 else stroke  # scanning wears a corner's last pixel away
    corners = ink[np.ix_((y - near, y + height - 1 + near), (x - near, x + width - 1 + near))]
    # Only the lower half is searched for neighbours, as a tick often overshoots.
    lower, reach = ink[y + height // 2 : y + height - 2], width // 3 + 2
    beside = lower[:, max(0, left - reach) : max(0, left - 2)], lower[:, left + outer_width + 2 :][:, : reach - 2]
    return bool(corners.all()) and max(outer_width, outer_height) < 1.5 * width and not any(map(np.any, beside))
