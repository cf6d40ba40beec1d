"""Divides a document that is about several people: by page, by section, or by who is speaking."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from keepwell_profiler.reading.document import RawDocument, RawPage
from keepwell_profiler.sorting.cast import Cast
from keepwell_profiler.sorting.cues import words_of
from keepwell_profiler.sorting.identity import Clues, Footing, Identity
from keepwell_profiler.sorting.names import Name, spelling, whole_name
from keepwell_profiler.sorting.subjects import Section, find_clues, is_only_a_name, sections, table_header
from keepwell_profiler.sorting.voices import messages, part_voices

_TOP = 12  # lines that are the letterhead of the name below them
_HEADING = re.compile(r"[\W_]*(?:[Ff]or )?([^\W\d_][\w'’. -]{1,40}?)(?:['’][sS](?: \w+){0,2}[\W_]*$|[\W_]*$|:| [-–(])")


@dataclass(frozen=True, slots=True)
class Piece:
    document: RawDocument
    clues: Clues
    name: str = ""  # its place in the document, in words that identify nobody
    standalone: bool = False  # a document in its own right, with its own kind and date
    quoted: bool = False


def by_voice(document: RawDocument, date: datetime.date | None) -> list[Piece]:
    """Each message of an e-mail, and the two sides of each private one."""
    clues = find_clues(document, date)
    text = "\n".join(page.text for page in document.pages)
    is_mail = document.format == "email" or (text.startswith("From:") and "\n>" in text)
    if not is_mail and clues.footing is not Footing.PRIVATE:
        return [Piece(document, clues)]
    pieces = []
    for number, message in enumerate(messages(text) if is_mail else [text]):
        part = _holding(document, message, quoted=number > 0)
        own = find_clues(part, date)
        name = f"quoted message {number}" if number else ""
        written, to_reader = part_voices(message) if own.footing is Footing.PRIVATE else (message, "")
        pieces.append(Piece(_holding(part, written), own, name, quoted=number > 0))
        if to_reader and own.correspondent:
            turned = replace(own, subjects=(own.correspondent,), correspondent=own.subjects[0])
            name = ", ".join(filter(None, (name, "said to the reader")))
            pieces.append(Piece(_holding(part, to_reader), turned, name))
    return [Piece(document, clues)] if len(pieces) == 1 else pieces


def _holding(document: RawDocument, text: str, *, quoted: bool = False) -> RawDocument:
    page = replace(document.pages[0], text=text)
    return replace(document, pages=(page,), date=None if quoted else document.date)


def by_person(document: RawDocument, clues: Clues, date: datetime.date | None, *, medical: bool) -> list[Piece]:
    """A medical page is cut where the name changes. Any other page that names several people is theirs jointly."""
    found = sections(document, date) if clues.joint else []
    if medical and (clues.joint or clues.footing is not Footing.FIRM):
        found = sorted([*found, *_headings(document, clues)], key=lambda section: (section.page, section.line))
    cast = Cast()
    casts = [frozenset(map(cast.place, section.subjects)) for section in found]
    pages = {(section.page, owners) for section, owners in zip(found, casts, strict=True)}
    if len(set(casts)) < 2 or (not medical and len(pages) > len({page for page, _ in pages})):
        return [Piece(document, clues)]
    texts: dict[frozenset[int], dict[int, list[str]]] = {}
    for owners, page, lines in _stretches(document, found, casts):
        held = texts.setdefault(owners, {}).setdefault(page, [])
        held += [line for at, line in enumerate(lines) if at or line not in held[:_TOP]]
    firm = {owners for section, owners in zip(found, casts, strict=True) if section.firm}
    pieces = []
    for number, (owners, by_page) in enumerate(texts.items(), 1):
        own = tuple(_cut(document.pages[page], lines) for page, lines in by_page.items())
        subjects = tuple(cast.members[place] for place in sorted(owners))
        footing = Footing.FIRM if owners in firm and len(owners) == 1 else Footing.STATED
        own_clues = Clues(subjects, footing, scanned=own[0].ocr)
        name = f"part {number}, from page {own[0].number}"
        pieces.append(Piece(replace(document, pages=own), own_clues, name, all(p in document.pages for p in own)))
    return pieces


def _cut(page: RawPage, lines: list[str]) -> RawPage:
    return replace(page, text="\n".join(lines))


def _stretches(
    document: RawDocument, found: list[Section], casts: list[frozenset[int]]
) -> Iterator[tuple[frozenset[int], int, list[str]]]:
    """Each run of lines with its owners and page. A page that names nobody continues the one before."""
    starts: dict[int, dict[int, frozenset[int]]] = {}
    for section, owners in zip(found, casts, strict=True):
        starts.setdefault(section.page, {})[section.line] = owners
    current = casts[0]
    for number, page in enumerate(document.pages):
        lines = page.text.split("\n")
        cuts = starts.get(number, {})
        if cuts and (min(cuts) < _TOP or len(set(cuts.values())) == 1) and not _continues(lines[: min(cuts)], number):
            current = cuts[min(cuts)]
        edges = [0, *sorted(cuts.keys() - {0}), len(lines)]
        for start, end in pairwise(edges):
            current = cuts.get(start, current)
            yield current, number, [*table_header(lines, start), *lines[start:end]]


def _continues(top: list[str], page: int) -> bool:
    """Whether the lines above a page's first name carry on from the page before, as the rest of a list does."""
    return page > 0 and any(re.search(r"(?i)\d ?(?:mg|mcg|units)\b", line) for line in top) and len(top) < _TOP


def _headings(document: RawDocument, clues: Clues) -> list[Section]:
    """Lines that open with a name alone, as in a list that a couple keep on the fridge."""
    named = {spelling(name.given) for subject in clues.subjects for name in subject.names} if clues.joint else set()
    found = []
    for number, page in enumerate(document.pages):
        lines = page.text.split("\n")
        for at, line in enumerate(lines):
            heading = _HEADING.match(line[:200])
            name = whole_name(heading[1]) if heading else None
            followed = any(map(words_of, lines[at + 1 : at + 3])) or (heading and words_of(line[heading.end() :]))
            if name and followed and not name.title and (spelling(name.given) in named or _stands_alone(name, named)):
                found.append(Section(number, at, (Identity((name,)),), firm=False))
    return found if named or not _is_narrative(document) else []


def _stands_alone(name: Name, named: set[str]) -> bool:
    return not named and is_only_a_name(name.given) and name.plausible


def _is_narrative(document: RawDocument) -> bool:
    """In a diary or a letter, a name that opens a line is a friend's or a signature."""
    words = words_of(document.pages[0].text)
    return "dear" in words or words.count("i") > 2
