"""Finds and reads the lines of print in a picture, whichever way they run."""

import math
import os
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, when onnxruntime is first imported

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from keepwell_profiler.reading.layout import Span, arrange

Pixels = NDArray[np.uint8]
Corners = NDArray[np.float32]

READING_SIDE = 2400  # pixels on the longer side of the picture that lines are cut from
_GLANCE_SIDE = 480
_FINDING_SIDE = 1216
_LONG = 2.0  # a box this many times longer than it is high shows which way its line runs
_SURE = 0.9
_LEGIBLE = 0.6
_DOUBTFUL_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class Scan:
    text: str = ""
    doubtful: bool = False  # it has lines of writing, and many could not be made out


def recognise(picture: Image.Image) -> Scan:
    grey = _grey(picture)
    if not any(_length(box) > _LONG * _breadth(box) for box in _find(grey, _GLANCE_SIDE)):
        return Scan()
    boxes = _find(grey, _FINDING_SIDE)
    texts, scores = [], []
    for angle, group in _directions(boxes):
        angle = _upright(grey, group, angle)
        squared = [_from_top_left(box, angle) for box in group]
        lines = _read([_cut(grey, box) for box in squared])
        spans = [
            _span(text, box, angle) for box, (text, score) in zip(squared, lines, strict=True) if score >= _LEGIBLE
        ]
        texts.append(arrange([span for span in spans if span.text]))
        scores += [
            score for box, (_, score) in zip(group, lines, strict=True) if _length(box) > 2 * _LONG * _breadth(box)
        ]
    doubts = sum(score < _SURE - 0.1 for score in scores)
    return Scan("\n\n".join(filter(None, texts)), doubts >= 3 and doubts > _DOUBTFUL_SHARE * len(scores))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # Without these paths rapidocr would check its models against a list, and download on a mismatch.
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_side_len": 32,
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_batch_num": 1,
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
    return _shrunk(grey, READING_SIDE)


def _shrunk(grey: Pixels, side: int) -> Pixels:
    """To the area of a page with this longer side, so that a long receipt keeps its detail."""
    scale = side / math.sqrt(grey.size * math.sqrt(2))
    if scale >= 1:
        return grey
    size = (max(1, round(grey.shape[1] * scale)), max(1, round(grey.shape[0] * scale)))
    return np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA))


def _find(grey: Pixels, side: int) -> list[Corners]:
    small = _shrunk(grey, side)
    if min(small.shape) < 16:
        return []
    found = _engine()(cv2.cvtColor(small, cv2.COLOR_GRAY2BGR), use_det=True, use_cls=False, use_rec=False)
    scale = np.float32(grey.shape[0] / small.shape[0])
    return [] if found.boxes is None else [box.astype(np.float32) * scale for box in found.boxes]


def _read(lines: list[Pixels]) -> list[tuple[str, float]]:
    result = _engine().recognize_txt([cv2.cvtColor(line, cv2.COLOR_GRAY2BGR) for line in lines])
    return [(text.strip(), score) for text, score in zip(result.txts, result.scores, strict=True)]


def _directions(boxes: list[Corners]) -> list[tuple[float, list[Corners]]]:
    """The main direction of the lines, and those across it, such as a fax's header over a sideways page."""
    long = [box for box in boxes if _length(box) > _LONG * _breadth(box)]
    if not long:
        return []
    # Doubled angles make opposite directions agree.
    rough = float(np.angle(sum(_length(box) * np.exp(2j * _angle(box)) for box in long))) / 2
    groups: tuple[list[Corners], list[Corners]] = ([], [])
    for box in boxes:
        groups[_length(box) > _LONG * _breadth(box) and abs(math.sin(_angle(box) - rough)) > 0.7].append(box)
    return [(_mean_angle(group), group) for group in groups if group]


def _mean_angle(boxes: list[Corners]) -> float:
    return float(np.angle(sum((_length(box) - _breadth(box)) ** 2 * np.exp(2j * _angle(box)) for box in boxes))) / 2


def _upright(grey: Pixels, boxes: list[Corners], angle: float) -> float:
    """The direction or its opposite: whichever way the longest lines read better."""
    lines = [_cut(grey, _from_top_left(box, angle)) for box in sorted(boxes, key=_length)[-3:]]

    def ease(turns: int) -> float:
        starts = [np.ascontiguousarray(np.rot90(line[:, : 8 * len(line)], turns)) for line in lines]
        return sum(score * len(text) ** 0.25 for text, score in _read(starts))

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
    return Span(text, left, right, middle - height * 0.4, middle + height * 0.4)


def _sides(box: Corners) -> list[Corners]:
    return sorted([box[1] - box[0], box[3] - box[0]], key=lambda side: math.hypot(*side))


def _length(box: Corners) -> float:
    return math.hypot(*_sides(box)[1])


def _breadth(box: Corners) -> float:
    return math.hypot(*_sides(box)[0])


def _angle(box: Corners) -> float:
    across, down = _sides(box)[1]
    return math.atan2(down, across)
