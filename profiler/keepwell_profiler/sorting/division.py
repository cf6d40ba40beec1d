"""Divides a document that is about several people: by page, by section, or by who is speaking."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from keepwell_profiler.reading.document import RawDocument, RawPage
from keepwell_profiler.sorting.cast import Cast
from keepwell_profiler.sorting.cues import DOSE, parties, words_of
from keepwell_profiler.sorting.hints import is_only_a_name
from keepwell_profiler.sorting.identity import Clues, Footing, Identity
from keepwell_profiler.sorting.impersonal import states_allergy
from keepwell_profiler.sorting.names import spelling, whole_name
from keepwell_profiler.sorting.subjects import Section, find_clues, sections
from keepwell_profiler.sorting.tables import table_headers
from keepwell_profiler.sorting.voices import Side, messages, part_voices, speakers

_TOP = 12  # lines that are the letterhead of the name below them
_LIST_REACH = 5  # lines
_AMOUNT = re.compile(r"\W*\d[\d.]* ?(?:mg|mcg|units)\b")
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
    if chat := _by_speaker(document, text):
        return chat
    is_mail = document.format == "email" or (text.startswith("From:") and "\n>" in text)
    if not is_mail and clues.footing is not Footing.PRIVATE:
        return [Piece(document, clues)]
    pieces = []
    for number, message in enumerate(messages(text) if is_mail else [text]):
        part = _holding(document, message, quoted=number > 0)
        own = find_clues(part, date)
        name = f"quoted message {number}" if number else ""
        voices = part_voices(message) if own.footing is Footing.PRIVATE else {Side.WRITER: message}
        for order, (side, words) in enumerate(voices.items()):
            place = ", ".join(filter(None, (name, f"about its {side.name.lower()}" if order else "")))
            pieces.append(
                Piece(_holding(part, words), own if side is Side.WRITER else _turned(own), place, quoted=number > 0)
            )
    return [Piece(document, pieces[0].clues)] if len(pieces) == 1 else pieces


def _by_speaker(document: RawDocument, text: str) -> list[Piece]:
    """A chat, less what each says of the others. In a log, `BP:` and `Pulse:` are no speakers."""
    said = speakers(text)
    names = {speaker: whole_name(speaker) for speaker in said}
    people = {speaker: Identity((name,)) for speaker, name in names.items() if name and name.plausible}
    if (
        len(said) < 2
        or not people
        or any(name and name.title in parties().titles["learned"] for name in names.values())
    ):
        return []
    pieces = []
    for number, (speaker, words) in enumerate(said.items(), 1):
        other = next((people[one] for one in people if one != speaker), Identity())
        clues = (
            Clues()
            if speaker.lower() in ("me", "you")
            else Clues((people.get(speaker, Identity()),), Footing.PRIVATE, other)
        )
        own = part_voices(words).get(Side.WRITER, "")
        pieces.append(Piece(_holding(document, own), clues, f"speaker {number}"))
    return pieces


def _turned(clues: Clues) -> Clues:
    return replace(clues, subjects=(clues.correspondent or Identity(),), correspondent=clues.subjects[0])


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
        cuts, headers = starts.get(number, {}), table_headers(lines)
        if cuts and (min(cuts) < _TOP or len(set(cuts.values())) == 1) and not _continues(lines[: min(cuts)], number):
            current = cuts[min(cuts)]
        edges = [0, *sorted(cuts.keys() - {0}), len(lines)]
        for start, end in pairwise(edges):
            current = cuts.get(start, current)
            yield current, number, [*filter(None, [headers[start]]), *lines[start:end]]


def _continues(top: list[str], page: int) -> bool:
    """Whether the lines above a page's first name carry on from the page before, as the rest of a list does."""
    return page > 0 and any(DOSE.search(line) for line in top) and len(top) < _TOP


def _headings(document: RawDocument, clues: Clues) -> list[Section]:
    """Lines that open with a name alone, as in a list that a couple keep on the fridge."""
    named = {spelling(name.given) for subject in clues.subjects for name in subject.names} if clues.joint else set()
    found = []
    for number, page in enumerate(document.pages):
        lines = page.text.split("\n")
        for at, line in enumerate(lines):
            heading = _HEADING.match(line[:200])
            name = whole_name(heading[1]) if heading else None
            if not heading or not name or name.title or not name.plausible:
                continue
            rest = line[heading.end() :]
            below = rest if words_of(rest) else "\n".join(lines[at + 1 : at + _LIST_REACH])
            if spelling(name.given) in named or (not named and _opens_a_list(below)):
                found.append(Section(number, at, (Identity((name,)),), firm=False))
    sure = any(is_only_a_name(section.subjects[0].names[0].given) for section in found)
    return found if named or (sure and not _is_narrative(document)) else []


def _opens_a_list(below: str) -> bool:
    """`Senna` with its dose straight after it is a medicine, though it is a name too."""
    return not _AMOUNT.match(below) and bool(DOSE.search(below) or states_allergy(below))


def _is_narrative(document: RawDocument) -> bool:
    """In a diary or a letter, a name that opens a line is a friend's or a signature."""
    words = words_of(document.pages[0].text)
    return "dear" in words or words.count("i") > 2
