"""NDJSON, as in a bulk FHIR export: streamed a line at a time."""

import json
from collections.abc import Iterator
from typing import Any

from keepwell_profiler.reading import fhir, json_file, limits
from keepwell_profiler.reading.document import Reading, Unread
from keepwell_profiler.reading.source import Source


def read(source: Source) -> Iterator[Reading]:
    head = source.head()
    if b'"resourceType"' not in head or b"}" not in head.lstrip().partition(b"\n")[0]:
        yield from json_file.read(source)
        return
    broken: set[int] = set()

    def resources() -> Iterator[Any]:
        source.stream.seek(0)
        for number, line in enumerate(iter(lambda: source.stream.readline(limits.FILE_BYTES), b""), 1):
            try:
                yield json.loads(line.strip() or b"null")
            except ValueError:
                broken.add(number)

    yield from fhir.read_resources(source, resources)
    if broken:
        yield Unread(f"{len(broken)} of its lines are not JSON. Download it again.", f"line {min(broken)}")
