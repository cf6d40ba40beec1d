"""What was typed into a PDF afterwards: form fields, each at its place on the page, and comments."""

from dataclasses import dataclass
from typing import Any

from pypdf import PageObject
from pypdf.generic import DictionaryObject, StreamObject

from keepwell_profiler.reading.notation import tick

_PUSH_BUTTON = 1 << 16
_HIDDEN = 1 << 1


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    text: str
    box: tuple[float, float, float, float]  # left, bottom, right, top


def filled_in(page: PageObject) -> tuple[list[Field], list[str]]:
    fields, comments = [], []
    for annotation in (entry.get_object() for entry in page.annotations or []):
        if not isinstance(annotation, DictionaryObject) or "/Rect" not in annotation:
            continue
        kind = annotation.get("/Subtype")
        text = _value(annotation) if kind == "/Widget" else _text(annotation.get("/Contents"))
        if not text or kind in ("/Link", "/Popup") or _inherited(annotation, "/F", 0) & _HIDDEN:
            continue
        if kind in ("/Widget", "/FreeText"):
            x0, y0, x1, y1 = (float(side.get_object()) for side in _inherited(annotation, "/Rect"))
            name = _text(_inherited(annotation, "/TU") or _inherited(annotation, "/T")) if kind == "/Widget" else ""
            fields.append(Field(name, text, (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))))
        else:
            comments.append(f"Comment: {text}")
    return fields, comments


def _value(widget: DictionaryObject) -> str:
    kind, value = _inherited(widget, "/FT"), _inherited(widget, "/V")
    if kind == "/Btn":
        if _inherited(widget, "/Ff", 0) & _PUSH_BUTTON:
            return ""
        # The buttons of a radio group share one value; each one's own state says whether it is the chosen one.
        return tick(str(widget.get("/AS", value)) not in ("/Off", "Off", "/", "", "None"))
    if kind == "/Ch":
        options = (option.get_object() for option in _inherited(widget, "/Opt", []))
        shown = {_text(option[0]): _text(option[-1]) for option in options if isinstance(option, list)}
        return ", ".join(shown.get(text, text) for text in map(_text, value if isinstance(value, list) else [value]))
    return _text(value)


def _inherited(field: DictionaryObject, key: str, default: object = None) -> Any:
    return field.get_inherited(key, default)


def _text(value: Any) -> str:
    value = value and value.get_object()
    if isinstance(value, StreamObject):
        value = value.get_data().decode(errors="replace")
    lines = value.splitlines() if isinstance(value, str) else []
    return "; ".join(filter(None, map(str.strip, lines)))
