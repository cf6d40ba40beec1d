"""Decides whom a document is about, and where in it another person's part begins."""

import datetime
import re
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from keepwell_profiler.reading.document import RawDocument, Subject
from keepwell_profiler.sorting.cast import Cast, united
from keepwell_profiler.sorting.dependants import dependant
from keepwell_profiler.sorting.fields import Naming, Rank, is_anothers, namings
from keepwell_profiler.sorting.hints import in_passing, in_title, mentioned, relative_in_title
from keepwell_profiler.sorting.identity import Clues, Footing, Identity
from keepwell_profiler.sorting.letters import Letter, read_letter
from keepwell_profiler.sorting.names import read_name
from keepwell_profiler.sorting.particulars import is_record_number, particulars
from keepwell_profiler.sorting.tables import table_headers

_NEAR = 14  # lines


@dataclass(frozen=True, slots=True)
class Section:
    """Whose the text is from this line of this page (both counted from 0) onwards."""

    page: int
    line: int
    subjects: tuple[Identity, ...]
    firm: bool


def find_clues(document: RawDocument, date: datetime.date | None = None) -> Clues:
    """Whom the document as a whole is about."""
    scanned = any(page.ocr for page in document.pages[:1])
    if document.subject and document.subject != Subject():
        return Clues((_stated(document.subject),), Footing.FIRM)
    lines = document.pages[0].text.split("\n") if document.pages else []
    if found := sections(document, date):
        subjects = tuple(Cast().of(subject for section in found for subject in section.subjects))
        firm = len(subjects) == 1 and any(section.firm for section in found)
        return Clues(subjects, Footing.FIRM if firm else Footing.STATED, scanned=scanned)
    letter = read_letter([*lines, *(document.pages[-1].text.split("\n") if len(document.pages) > 1 else [])])
    if letter and (clues := _letter_clues(letter, lines, date)):
        passing = in_passing(lines) if clues.footing is not Footing.PRIVATE and not letter.to_home else ()
        return replace(clues, scanned=scanned, passing=passing)
    if relative := relative_in_title(lines):
        return Clues((Identity((relative,)),), Footing.STATED, scanned=scanned)
    owners, footing = in_title(lines)
    subjects = tuple(Identity((owner,)) for owner in owners) if len(owners) > 1 else (particulars(owners, lines, date),)
    passing = () if footing is Footing.FIRM else in_passing(lines)
    return Clues(subjects, footing, mentioned=mentioned(lines), scanned=scanned, passing=passing)


def sections(document: RawDocument, date: datetime.date | None) -> list[Section]:
    """One for each line that names a subject. On a page, only the surest kind of naming counts."""
    found: list[Section] = []
    for number, page in enumerate(document.pages):
        lines = page.text.split("\n")
        named = _surest(namings(lines))
        if found and named and named[0].rank <= Rank.ANYBODY and found[0].firm:
            continue
        if not named and found and (letter := read_letter(lines)) and letter.official and letter.to_home:
            found += [Section(number, 0, letter.readers, firm=True)] if letter.readers else []
        headers, alone = table_headers(lines), len({naming.name.label for naming in named}) == 1
        by_line = {line: list(here) for line, here in groupby(named, key=lambda naming: naming.line)}
        for start, end in pairwise([*by_line, len(lines)]):
            here = by_line[start]
            if (
                headers[start]
                and found
                and [n.name for n in here] == [s.names[0] for s in found[-1].subjects if s.names]
            ):
                continue  # a log that repeats its owner on every row
            near = [*filter(None, [headers[start]]), *lines[start : min(end, start + _NEAR)]] if len(here) == 1 else []
            subjects = tuple(particulars((naming.name,), near, date) for naming in here)
            if near and alone and start == named[0].line and not subjects[0].birth:
                subjects = (united(subjects[0], particulars((), lines[:start], date)),)
            firm = here[0].rank not in (Rank.VISITOR, Rank.OPENER) and here[0].name.full
            found.append(Section(number, start, subjects, firm))
    return found


def _surest(named: list[Naming]) -> list[Naming]:
    best = max((naming.rank for naming in named), default=Rank.ANYBODY)
    if best is Rank.HOLDER:  # a second traveller or occupant is as much a party as the first
        best = Rank.VISITOR
    surest = [naming for naming in named if naming.rank >= best]
    if best is Rank.OPENER or (
        best is Rank.ANYBODY and all(naming.name.full for naming in surest) and len({n.name for n in surest}) <= 2
    ):
        return surest[:1]  # the second "Name:" of a form is a witness's or a contact's
    return surest


def _stated(subject: Subject) -> Identity:
    names = tuple(filter(None, map(read_name, subject.names)))
    numbers = tuple(filter(is_record_number, subject.record_numbers))
    return Identity(
        names, subject.birth_date, stated_sex=subject.sex, numbers=numbers, record="".join(subject.record_numbers[:1])
    )


def _letter_clues(letter: Letter, lines: list[str], date: datetime.date | None) -> Clues | None:
    readers = letter.readers
    if not letter.official:
        if not readers or letter.writer == Identity():
            known = readers or ((letter.writer,) if letter.writer.names else ())
            return Clues(known, Footing.GUESSED if not readers else Footing.STATED) if known else None
        return Clues((letter.writer,), Footing.PRIVATE, readers[0])
    if name := dependant(letter, "\n".join(lines)):
        footing = Footing.FIRM if name.full and name.plausible else Footing.STATED
        return Clues((Identity((name,)),), footing, letter.writer)
    if not readers:
        return Clues((letter.writer,)) if letter.writer.names else None
    if len(readers) == 1:
        readers = (united(readers[0], particulars((), _from_label(lines), date)),)
    # Someone who writes from their own workplace is no institution, so only a nameless sender is sure to be one.
    posted = not letter.writer.email or not letter.writer.names
    firm = letter.to_home and posted and len(readers) == 1 and any(name.full for name in readers[0].names)
    return Clues(readers, Footing.FIRM if firm else Footing.STATED, letter.writer)


def _from_label(lines: list[str]) -> list[str]:
    """The lines of a letter's head that give a reference of some kind."""
    return [line for line in lines[: _NEAR * 2] if re.search(r"\d{4}", line) and not is_anothers(line)]
