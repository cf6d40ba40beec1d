"""Opens a file, or each member of an archive, and hands it to the importer for its format."""

import gzip
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, cast

from lxml import etree

from keepwell_profiler.library.articles import Draft
from keepwell_profiler.library.importing import handouts, labels, markup, medlineplus, medquad
from keepwell_profiler.reading import is_supported, limits
from keepwell_profiler.reading.document import Progress, RawDocument, Unread
from keepwell_profiler.reading.formats import read_source
from keepwell_profiler.reading.source import Source, UnreadableError, check_size

_PUBLISHERS = (medlineplus, medquad, labels)
_TARS = (".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
_PAPERWORK = {"readme", "license", "licence", "changelog"}
_DATA = (".json", ".jsonl", ".ndjson")
_PICTURES = (".jpg", ".jpeg", ".png", ".gif")


@dataclass(frozen=True, slots=True)
class Passed:
    """A file that is sound but is no article: a licence, a label's picture, a subject with its answers withheld."""


Item = Draft | Unread | Passed | Progress


def read_articles(path: Path) -> Iterator[Item]:
    """A job for a Worker, since the file may be anything."""
    try:
        with path.open("rb") as stream:
            yield from _read(str(path), stream, depth=0)
    except OSError as error:
        yield Unread(f"It could not be opened ({error.strerror}). Check that it is there and that you may read it.")


def _read(place: str, stream: IO[bytes], depth: int) -> Iterator[Item]:
    name = PurePosixPath(place.lower().replace("\\", "/"))
    try:
        if name.name.endswith((".zip", ".gz", *_TARS)):
            yield from _read_archive(place, stream, depth)
        elif name.stem in _PAPERWORK or not is_supported(name.name) or (depth and name.suffix in _PICTURES):
            yield Passed()
        elif name.suffix in _DATA:
            yield Unread("It is data, not an article. Give the publisher's XML, or a file for each article.")
        elif name.suffix == ".xml":
            yield from _read_published(markup.parse(_whole(stream)))
        else:
            data = _whole(stream)
            for item in read_source(Source(name.name, BytesIO(data), len(data))):
                yield handouts.read(item, place) if isinstance(item, RawDocument) else item
    except UnreadableError as error:
        yield Unread(str(error))
    except (etree.XMLSyntaxError, tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError):
        yield Unread("It is damaged, cut short or locked. Download it again.")


def _whole(stream: IO[bytes]) -> bytes:
    data = stream.read(limits.FILE_BYTES + 1)
    check_size(len(data), limits.FILE_BYTES)
    return data


def _read_published(root: markup.Element) -> Iterator[Item]:
    publisher = next((module for module in _PUBLISHERS if module.recognises(root)), None)
    if publisher is None:
        raise UnreadableError("It is not MedlinePlus, MedQuAD or DailyMed XML. Save it as PDF or text.")
    drafts = [draft for draft in publisher.read(root) if draft.title and draft.sections]
    yield from drafts or [Passed()]


def _read_archive(place: str, stream: IO[bytes], depth: int) -> Iterator[Item]:
    if depth >= limits.NESTING:
        raise UnreadableError(f"It is packed more than {limits.NESTING} levels deep. Unpack it first.")
    for name, member in _members(place, BytesIO(_whole(stream)) if depth else stream):
        litter = any(part.startswith(".") and part != ".." for part in PurePosixPath(name).parts)
        for item in [Passed()] if litter else _read(f"{place}/{name}", member, depth + 1):
            yield replace(item, part=f"{name}/{item.part}".rstrip("/")) if isinstance(item, Unread) else item


def _members(place: str, stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    if place.lower().endswith(".zip"):
        with zipfile.ZipFile(stream) as archive:
            for entry in archive.infolist():
                if not entry.is_dir():
                    with archive.open(entry) as opened:
                        yield entry.filename, opened
    elif not place.lower().endswith(_TARS):
        yield PurePath(place).stem, cast(IO[bytes], gzip.GzipFile(fileobj=stream))
    else:
        with tarfile.open(fileobj=stream) as tar:
            for member in tar:
                if member.isfile() and (content := tar.extractfile(member)):
                    yield member.name, content
