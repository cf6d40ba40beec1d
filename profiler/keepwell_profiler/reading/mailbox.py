"""An mbox file, a message at a time. The standard `mailbox` module needs a path, and opens it for writing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import IO

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import Reading
from keepwell_profiler.reading.formats import read_part
from keepwell_profiler.reading.source import Source

_ENVELOPE = re.compile(rb"From \S+ +\w{3},? .*\d:\d\d|From - ")


def read(source: Source) -> Iterator[Reading]:
    for number, (message, size) in enumerate(_messages(source.stream), 1):
        message.seek(0)
        yield from read_part(replace(source, name="message.eml", stream=message, size=size), f"message {number}")


def _messages(stream: IO[bytes]) -> Iterator[tuple[BytesIO, int]]:
    message, size = BytesIO(), 0
    while line := stream.readline(limits.MB):
        if _ENVELOPE.match(line):
            if size:
                yield message, size
            message, size = BytesIO(), 0
        elif (size := size + len(line)) <= limits.FILE_BYTES:
            message.write(line[1:] if line.startswith(b">From ") else line)
    if size:
        yield message, size
