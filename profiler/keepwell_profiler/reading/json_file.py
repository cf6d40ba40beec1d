"""JSON: a FHIR record, or else its keys and values as lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import RawDocument, Reading
from keepwell_profiler.reading.notation import decode, pages, table
from keepwell_profiler.reading.source import Source, UnreadableError

_NEXT_VALUE = re.compile(r"\S")


def read(source: Source) -> Iterator[Reading]:
    head = source.head().replace(b"\0", b"")
    if b'"resourceType"' not in head and source.size > limits.DATA_BYTES:
        yield RawDocument("json", ())
        return
    text = decode(source.data())
    try:
        values = list(_values(text))
    except json.JSONDecodeError as error:
        if '"resourceType"' in text:
            raise UnreadableError(
                f"Its JSON is broken or cut short at line {error.lineno}. Download it again."
            ) from None
        yield RawDocument("json", pages(text))  # settings files often hold comments
        return
    if '"resourceType"' in text:
        from keepwell_profiler.reading import fhir

        # Some apps wrap the record in an object of their own.
        inner = [item for value in values if isinstance(value, dict) for item in value.values()]
        if records := list(filter(fhir.is_fhir, values)) or list(filter(fhir.is_fhir, inner)):
            yield from fhir.read_resources(source, lambda: records)
            return
    yield RawDocument("json", pages("\n".join(lines("", values))))


def _values(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(strict=False), 0
    while start := _NEXT_VALUE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def lines(key: str, value: Any) -> Iterator[str]:
    label = _spoken(key)
    if isinstance(value, list) and _is_table(value):
        columns = list(dict.fromkeys(column for item in value for column in item))
        yield from [f"{label}:"] * bool(label)
        yield table(
            [list(map(_spoken, columns)), *([_shown(item.get(column)) for column in columns] for item in value)]
        )
    elif isinstance(value, list):
        for item in value:
            yield from lines(key, item)
    elif isinstance(value, dict):
        yield from [f"{label}:"] * bool(label)
        for inner, item in value.items():
            yield from lines(inner, item)
    elif shown := _shown(value):
        yield f"{label}: {shown}" if label else shown


def _is_table(items: list[Any]) -> bool:
    flat = all(isinstance(item, dict) and not any(isinstance(v, dict | list) for v in item.values()) for item in items)
    return flat and len(items) > 1 and len({key for item in items for key in item}) <= limits.TABLE_COLUMNS


def _spoken(key: str) -> str:
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", key).strip()


def _shown(value: Any) -> str:
    return "" if value is None else "yes" if value is True else "no" if value is False else str(value).strip()
