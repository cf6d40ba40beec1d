"""Finds and reads the lines of print in a picture, whichever way they run."""

import math
import os
import re
from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from statistics import median
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, when onnxruntime is first imported

import cv2
import numpy as np
from PIL import Image

from keepwell_profiler.reading.document import Progress
from keepwell_profiler.reading.ink import (
    Corners,
    Pixels,
    ink_on_paper,
    shrunk,
    tick_boxes,
    trimmed,
    without,
)
from keepwell_profiler.reading.layout import Span, arrange
from keepwell_profiler.reading.notation import tick

READING_SIDE = 2400  # pixels on the longer side of the picture that lines are cut from
_GLANCE_SIDE = 544
_FINDING_SIDE = 1216
_LONG = 2.0  # a box this many times longer than it is high shows which way its line runs
_SURE = 0.9
_LEGIBLE = 0.6
_DOUBTFUL_SHARE = 0.25
_TRACE_OF_INK = 0.0001
_FLATTENED_POWER = re.compile(r"([x×*] ?10)(3|6|9|12)(?= ?/)")


@dataclass(frozen=True, slots=True)
class Scan:
    text: str = ""
    doubtful: bool = False  # it has lines of writing, and many could not be made out


def recognise(picture: Image.Image) -> Generator[Progress, None, Scan]:
    grey = _grey(picture)
    # Most photos hold no words. Small print escapes a glance, but not the look of ink on paper.
    if ink_on_paper(grey) < _TRACE_OF_INK and not any(map(_is_long, _find(grey, _GLANCE_SIDE))):
        return Scan()
    grey = trimmed(grey)
    directions = _directions(_find(grey, _FINDING_SIDE))
    yield Progress()
    ticks = tick_boxes(grey, directions[0][0], median(map(_breadth, directions[0][1]))) if directions else []
    if ticks:
        grey = without(grey, ticks)
        directions = _directions(_find(grey, _FINDING_SIDE))
    texts, scores = [], []
    for rough, boxes in directions:
        angle = _upright(grey, boxes, rough)
        spans = [_span(tick(box.ticked), _from_top_left(box.corners, angle), angle) for box in ticks]
        for box in (_from_top_left(box, angle) for box in boxes):
            text, score = _read(_cut(grey, box))
            spans += [_span(text, box, angle)] if text and score >= _LEGIBLE else []
            scores += [score] if _length(box) > 2 * _LONG * _breadth(box) else []
            yield Progress()
        texts.append(_FLATTENED_POWER.sub(r"\1^\2", arrange(spans)))
        ticks = []
    doubts = sum(score < _SURE for score in scores)
    return Scan("\n\n".join(filter(None, texts)), doubts > max(2, _DOUBTFUL_SHARE * len(scores)))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # Without these paths rapidocr would check its models against a list, and download on a mismatch.
    models = files("rapidocr") / "models"
    threads = min(4, max(1, (os.cpu_count() or 1) // 2))  # more only spin, and starve the rest of a scan
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_side_len": 32,
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "EngineConfig.onnxruntime.intra_op_num_threads": threads,
            "Rec.rec_img_shape": [3, 48, 96],
        }
    )


def _grey(picture: Image.Image) -> Pixels:
    picture.draft("L", (READING_SIDE * 2 // 3,) * 2)
    across, down = picture.info.get("dpi", (1, 1))
    if picture.mode.startswith("I;16"):
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    elif picture.has_transparency_data:
        shades = picture.convert("RGBA").convert("LA")
        picture = Image.new("L", picture.size, 255)
        picture.paste(shades, mask=shades)
    grey = np.asarray(picture.convert("L"))
    if down and 1.5 < across / down < 2.5:  # a fax has half as many dots down as across
        grey = np.repeat(grey, 2, axis=0)
    return shrunk(grey, READING_SIDE)


def _find(grey: Pixels, side: int) -> list[Corners]:
    small = shrunk(grey, side)
    if min(small.shape) < 16:
        return []
    found = _engine()(cv2.cvtColor(small, cv2.COLOR_GRAY2BGR), use_det=True, use_cls=False, use_rec=False)
    scale = np.float32(grey.shape[0] / small.shape[0])
    return [] if found.boxes is None else [box.astype(np.float32) * scale for box in found.boxes]


def _read(line: Pixels) -> tuple[str, float]:
    result = _engine().recognize_txt([cv2.cvtColor(line, cv2.COLOR_GRAY2BGR)])
    return result.txts[0].strip().replace("[]", tick(False)), result.scores[0]


def _directions(boxes: list[Corners]) -> list[tuple[float, list[Corners]]]:
    """The main direction of the lines, and those across it, such as a fax's header over a sideways page."""
    long = [box for box in boxes if _is_long(box)]
    if not long:
        return []
    # Doubled angles make opposite directions agree.
    rough = float(np.angle(sum(_length(box) * np.exp(2j * _angle(box)) for box in long))) / 2
    groups: tuple[list[Corners], list[Corners]] = ([], [])
    for box in boxes:
        groups[_is_long(box) and abs(math.sin(_angle(box) - rough)) > 0.7].append(box)
    return [(_mean_angle(group), group) for group in groups if group]


def _mean_angle(boxes: list[Corners]) -> float:
    return float(np.angle(sum((_length(box) - _breadth(box)) ** 2 * np.exp(2j * _angle(box)) for box in boxes))) / 2


def _upright(grey: Pixels, boxes: list[Corners], angle: float) -> float:
    """The direction or its opposite: whichever way the longest lines read better."""
    lines = [_cut(grey, _from_top_left(box, angle)) for box in sorted(boxes, key=_length)[-3:]]

    def ease(turns: int) -> float:
        starts = [np.ascontiguousarray(np.rot90(line[:, : 8 * len(line)], turns)) for line in lines]
        return sum(score * len(text) ** 0.25 for text, score in map(_read, starts))

    return angle if ease(0) >= ease(2) else angle + math.pi


def _turned(box: Corners, angle: float) -> Corners:
    cos, sin = math.cos(angle), math.sin(angle)
    return box @ np.array([[cos, -sin], [sin, cos]], np.float32)


def _from_top_left(box: Corners, angle: float) -> Corners:
    return np.roll(box, -int(_turned(box, angle).sum(axis=1).argmin()), axis=0)


def _cut(grey: Pixels, box: Corners) -> Pixels:
    width, height = (max(2, round(math.dist(box[0], box[corner]))) for corner in (1, 3))
    target = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    transform = cv2.getPerspectiveTransform(box, target)
    return np.asarray(cv2.warpPerspective(grey, transform, (width, height), borderMode=cv2.BORDER_REPLICATE))


def _span(text: str, box: Corners, angle: float) -> Span:
    level = _turned(box, angle)
    middle, height = float(level[:, 1].mean()), math.dist(box[0], box[3])
    margin = height / 6  # the detector draws its boxes wide of the ink
    left, right = float(level[:, 0].min()) + margin, float(level[:, 0].max()) - margin
    return Span(text, left, right, middle - height * 0.4, middle + height * 0.4, whole=True)


def _sides(box: Corners) -> list[Corners]:
    return sorted([box[1] - box[0], box[3] - box[0]], key=lambda side: math.hypot(*side))


def _is_long(box: Corners) -> bool:
    return _length(box) > _LONG * _breadth(box)


def _length(box: Corners) -> float:
    return math.hypot(*_sides(box)[1])


def _breadth(box: Corners) -> float:
    return math.hypot(*_sides(box)[0])


def _angle(box: Corners) -> float:
    across, down = _sides(box)[1]
    return math.atan2(down, across)
