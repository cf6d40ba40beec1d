"""A single file compressed with gzip, as bulk FHIR exports often are."""

from collections.abc import Iterator
from gzip import GzipFile

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import Reading
from keepwell_profiler.reading.formats import read_part
from keepwell_profiler.reading.source import Source


def read(source: Source) -> Iterator[Reading]:
    with GzipFile(fileobj=source.stream) as stream:
        size = 0
        while chunk := stream.read(limits.MB):  # the size that a gzip file states cannot be trusted
            source.allowance.spend(len(chunk), 0)
            size += len(chunk)
        stream.seek(0)
        yield from read_part(source.member(source.name[: -len(".gz")], stream, size), "")  # type: ignore[arg-type]
