"""De-identifies or inspects files without a vault. Nothing is stored."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from keepwell_profiler.reading import read_data, read_with_progress
from keepwell_profiler.reading.document import Progress, RawDocument, Unread
from keepwell_profiler.redacting.documents import observe_portion
from keepwell_profiler.redacting.text import safe_text
from keepwell_profiler.redacting.words import Known
from keepwell_profiler.scanning.crew import Crew
from keepwell_profiler.sorting.classification import Classification, classify
from keepwell_profiler.sorting.portions import sort
from keepwell_storage.claims import Claim
from keepwell_storage.records import SafeText

_NO_KEY = bytes(32)  # the marks that sorting makes are not kept


@dataclass(frozen=True, slots=True)
class Copy:
    """The de-identified text of all that could be read of a file."""

    text: SafeText
    unread: tuple[Unread, ...]


@dataclass(frozen=True, slots=True)
class Mentioned:
    text: str  # as the file has it
    page: int
    claim: Claim


@dataclass(frozen=True, slots=True)
class Inspection:
    classification: Classification | None  # of the first useful part, or else the first
    mentions: tuple[Mentioned, ...]
    unread: tuple[Unread, ...]


def deidentify_files(models: Path, files: Sequence[Path | bytes], known: Known) -> Iterator[Copy]:
    """A copy of each file, in order. Bytes are taken to be plain text."""
    with Crew(models, len(files)) as crew:
        crew.warm()
        yield from (copy for _, copy in crew.each(partial(_copy, crew, known), files) if copy)


def _copy(crew: Crew, known: Known, file: Path | bytes) -> Copy:
    parts = [
        part if isinstance(part, Unread) else crew.redact(len(part[0]), safe_text, crew.models, *part, known)
        for part in crew.read(_texts_and_subjects, file)
    ]
    text = "\n\n".join(part for part in parts if not isinstance(part, Unread))
    return Copy(SafeText(text), tuple(part for part in parts if isinstance(part, Unread)))


def _read(file: Path | bytes) -> Iterable[RawDocument | Unread | Progress]:
    return read_with_progress(file) if isinstance(file, Path) else read_data("input.txt", file)


def _texts_and_subjects(file: Path | bytes) -> Iterator[tuple[str, tuple[str, ...]] | Unread | Progress]:
    for item in _read(file):
        if not isinstance(item, RawDocument):
            yield item
        elif text := "\n\n".join(page.text for page in item.pages):
            portions = sort(item, _NO_KEY, useful=True).portions
            if foreign := [portion.classification for portion in portions if not portion.classification.english]:
                yield Unread(foreign[0].reason, item.part)
            else:
                yield text, tuple(name for portion in portions for name in portion.clues.names)


def inspect_files(models: Path, files: Sequence[Path]) -> Iterator[Inspection]:
    with Crew(models, len(files)) as crew:
        for file in files:
            parts = crew.read(_inspect, models, file)
            read = [part for part in parts if not isinstance(part, Unread)]
            yield Inspection(
                max((sorted_as for sorted_as, _ in read), key=lambda sorted_as: sorted_as.useful, default=None),
                tuple(mention for _, mentions in read for mention in mentions),
                tuple(part for part in parts if isinstance(part, Unread)),
            )


def _inspect(models: Path, file: Path) -> Iterator[tuple[Classification, list[Mentioned]] | Unread | Progress]:
    for item in _read(file):
        if not isinstance(item, RawDocument):
            yield item
        elif not (sorted_as := classify(item)).english:
            yield Unread(sorted_as.reason, item.part)
        else:
            mentions = []
            for portion in sort(item, _NO_KEY, useful=True).portions:
                pages = {page.number: page.text for page in portion.document.pages}
                for seen in observe_portion(models, portion):
                    mentions.append(Mentioned(pages[seen.page][seen.start : seen.end], seen.page, seen.claim))
            yield sorted_as, mentions
