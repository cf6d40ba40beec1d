"""Finds the lines that say whom a page is about: labelled fields, banners, and set phrases."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache

from keepwell_profiler.sorting.cues import any_of, closing_phrase, parties, phrase_of, words_of
from keepwell_profiler.sorting.names import Name, read_name, read_names, whole_name

_LONGEST_LINE = 600
_TOP = 15  # lines
_HEADING_REACH = 4  # lines
_CAPITALISED = r"((?:[A-Z][\w'’-]*\.?,? ){0,4}[A-Z][\w'’-]+)"
_IN_CLINIC = (
    r"(?: today)?(?: (?:in|at) (?:\w+ ){0,3}(?:clinic|consultation)| for (?:\w+ )?(?:review|follow|assess)|, an? \d)"
)
_PHRASES = (
    re.compile(rf"^\W*I, {_CAPITALISED},"),
    re.compile(
        rf"{_CAPITALISED},? (?:is |was )?(?:an? )(?:[a-z]+,? ){{0,2}}\d{{1,3}}[- ]?(?:years?[- ]old|y/?o\b|y\.o)"
    ),
    re.compile(rf"(?:pleasure (?:of seeing|to see|to meet)|(?:for|am) referring|certif(?:y|ies) that) {_CAPITALISED}"),
    re.compile(rf"\b(?:I|[Ww]e) (?:saw|reviewed|examined|assessed) (?:your patient,? )?{_CAPITALISED}(?={_IN_CLINIC})"),
)
_PARTY = re.compile(
    r",? \((?:together,? |hereinafter |hereafter )?(?:called |referred to as )?(?:the )?"
    r"[\"“']?([A-Za-z ()]{4,20}?)[\"”']?\)"
)
_BEFORE_PARTY = re.compile(rf"(?:{_CAPITALISED} (?:and|&) )?{_CAPITALISED}$")
_FIELD = re.compile(r":(?!\d\d)|\||\t| [-–] |\.{3,}+|_{3,}+")
_IN_A_SENTENCE = ("to ", "with ", "by ", "dear ")
_ASIDE = re.compile(r" ?\([a-z ]{1,24}\)")  # "Tenant(s)", "Name (please print)"
_OPENER = re.compile(
    rf"\W*{_CAPITALISED}(?:[ ,(]+(?:[MF] +)?(?:\d+ ?y\w* +)?\d\d?[/.-]\d\d?[/.-]\d{{4}}"
    r"|,? (?:was (?:seen|admitted|reviewed)|attended|present(?:s|ed)|returns"
    r"|(?:is|has been) (?:a patient|under my care)))"
)
_DATE_AFTER_NAME = re.compile(r"[a-zA-Z)](?:, | \(| [-–|] )\d\d?[/. -](?:\d\d?|[A-Za-z]{3,9})[/. -](?:19|20[01])\d")
_TO_A_DOCTOR = re.compile(r"\s*Dear (?:Dr|Doctor|Colleague|Prof)")
_TICKET = re.compile(r"\W*([A-Z'-]{2,30}/[A-Z ]{2,40}?) (?:MRS?|MS|MISS|MSTR)\b")
_LABEL_START = re.compile(r"  +|[,;(]")


class Rank(IntEnum):
    """How surely a line names the subject."""

    OPENER = auto()
    ANYBODY = auto()
    VISITOR = auto()
    HOLDER = auto()
    PHRASE = auto()
    PATIENT = auto()


@dataclass(frozen=True, slots=True)
class Naming:
    line: int
    name: Name
    rank: Rank


def namings(lines: list[str]) -> list[Naming]:
    lines = [line[:_LONGEST_LINE].replace("**", "") for line in lines]
    found: list[Naming] = []
    for number in range(len(lines)):
        named = [*_labelled(lines, number), *_in_columns(lines, number)] or [*_banner(lines, number)]
        found += [*named, *_phrased(lines[number], number)]
    return sorted([*found, *_in_two_fields(lines)], key=lambda naming: naming.line)


def field_value(lines: list[str], labels: frozenset[str]) -> Iterator[tuple[int, str]]:
    """Each value, with its line, that stands beside or under one of these labels."""
    for number, line in enumerate(lines):
        for label, value in _fields(line):
            if closing_phrase(label, labels) and len(words_of(label)) <= 4 and not _is_header(lines, number):
                yield number, value
        if _is_header(lines, number):
            for label, value in zip(line.split("|"), lines[number + 1].split("|"), strict=True):
                if phrase_of(label) in labels:
                    yield number + 1, value.strip()


def is_anothers(text: str) -> bool:
    """Whether these words introduce a doctor, a relative or the like."""
    return any(word.removesuffix("s").removesuffix("'") in parties().others for word in words_of(text))


def _fields(line: str) -> Iterator[tuple[str, str]]:
    start = 0
    for mark in _FIELD.finditer(line, 0, _LONGEST_LINE):
        label = _LABEL_START.split(_ASIDE.sub("", line[start : mark.start()].strip()).removesuffix(")"))[-1]
        start = mark.end()
        yield label, line[start : start + _LONGEST_LINE].lstrip(" |\t*_.")


def _labelled(lines: list[str], number: int) -> Iterator[Naming]:
    line = lines[number]
    if _is_header(lines, number):
        return
    fields = [*_fields(line)] or [(line, "")]
    if bare := _bare_label().match(line):
        fields.append((bare[1], line[bare.end() :]))
    for label, value in fields:
        if not (rank := _rank(label)):
            continue
        below = lines[number + 1] if not value and number + 1 < len(lines) else ""
        names = read_names(value or below)
        if below and not (len(names) > 1 or whole_name(below.partition(",")[0])):
            continue
        for name in names:
            if weight := _weighed(name, rank, label, lines, number):
                yield Naming(number, name, weight)


def _rank(label: str) -> Rank | None:
    cues = parties()
    words = re.sub(r"\b(?:\d+|the)\b", "", phrase_of(label)).split()
    phrase = " ".join(words)
    if phrase in cues.anybody or phrase in cues.regarding:
        return Rank.ANYBODY
    role = re.sub(r"^names? of |(?:'s)? (?:full )?names?$", "", phrase)
    for rank, labels in ((Rank.PATIENT, cues.patient), (Rank.HOLDER, cues.holder), (Rank.VISITOR, cues.visitor)):
        ending = closing_phrase(role, labels)
        before = role.removesuffix(ending)
        if ending and not is_anothers(before) and (ending.endswith(" of") or not before.endswith(_IN_A_SENTENCE)):
            return rank
    return None


def _weighed(name: Name, rank: Rank, label: str, lines: list[str], number: int) -> Rank | None:
    """What a labelled name is worth, given how it looks and what stands around it."""
    born = any(_birth_label().search(line) for line in lines[number : number + 3])
    if name.title in parties().titles["learned"] and rank is Rank.ANYBODY and not born:
        return None
    if not name.plausible and not (born and name.written[0].isupper() and (name.full or rank is Rank.PATIENT)):
        return None
    if rank is not Rank.ANYBODY:
        return rank
    if _under_anothers_heading(lines, number):
        return None
    if born or (name.full and phrase_of(label) != "subject" and _DATE_AFTER_NAME.search(lines[number])):
        return Rank.PHRASE
    to_doctor = any(_TO_A_DOCTOR.match(line) for line in lines[max(0, number - _TOP) : number + _HEADING_REACH])
    formal = to_doctor or name.title or name.written.isupper() or phrase_of(label) not in parties().regarding
    return rank if name.full and formal and phrase_of(label) != "subject" else None


def _under_anothers_heading(lines: list[str], number: int) -> bool:
    if is_anothers(_FIELD.split(lines[number])[0]) or any(
        "relationship" in line.lower() for line in lines[number : number + 2]
    ):
        return True
    for line in reversed(lines[max(0, number - _HEADING_REACH) : number]):
        words = words_of(line)
        if words and len(words) <= 5 and not _FIELD.search(line.rstrip(": |")):
            # A letterhead, such as "Oak Family Practice", is no heading.
            signed = re.search(r"\bDr\b|,", line)
            return is_anothers(line) and parties().organisations.isdisjoint(words) and not signed
    return False


def _is_header(lines: list[str], number: int) -> bool:
    """Whether the line is a row of labels over a row of values."""
    line, below = lines[number], lines[number + 1] if number + 1 < len(lines) else ""
    cells = line.split("|")
    if len(cells) < 2 or below.count("|") != len(cells) - 1 or ":" in line or any(map(str.isdigit, line)):
        return False
    return not any((name := whole_name(cell)) and name.plausible for cell in cells[1:])


def _in_columns(lines: list[str], number: int) -> Iterator[Naming]:
    if not _is_header(lines, number) or _under_anothers_heading(lines, number):
        return
    header = lines[number].split("|")
    column, rank = next(((at, rank) for at, cell in enumerate(header) if (rank := _rank(cell))), (0, None))
    if not rank or (rank is Rank.ANYBODY and is_anothers(lines[number]) and not _birth_label().search(lines[number])):
        return
    rank = max(rank, Rank.PHRASE) if _birth_label().search(lines[number]) else rank
    for row in range(number + 1, len(lines)):
        cells = lines[row].split("|")
        if len(cells) != len(header):
            return
        name = whole_name(cells[column].partition("(")[0])
        if name and name.plausible and (name.full or phrase_of(header[column]) != "name"):
            yield Naming(row, name, rank)


def _banner(lines: list[str], number: int) -> Iterator[Naming]:
    """An unlabelled name just before a birth date or a record number: `LEE, Ann (Mrs)  DOB 3/4/1950`."""
    born = _banner_label().search(lines[number])
    if not born or not any(map(str.isdigit, lines[number][born.end() :][:24])):
        return
    before = lines[number][: born.start()]
    line = number
    if not any(len(word) > 3 and word.isalpha() for word in words_of(before)) and number:
        before, line = lines[number - 1], number - 1
    if is_anothers(before) or _under_anothers_heading(lines, line):
        return
    for piece in reversed(re.split(r"[|:\t·•–—]|  +| - |\b(?:for|of|about|[Rr]e)\b", before)):
        name = read_name(piece.strip(" #"))
        if name and (name.full or (name.title and name.given)) and (name.plausible or "," in piece.strip(", ")):
            yield Naming(line, name, Rank.PHRASE)
            return


def _phrased(line: str, number: int) -> Iterator[Naming]:
    for pattern in _PHRASES:
        for found in pattern.finditer(line):
            name = read_name(found[1])
            lead_in = " ".join([*words_of(line[: found.start(1)])[-2:], found[1]])
            if name and name.plausible and not is_anothers(lead_in):
                yield Naming(number, name, Rank.PHRASE if name.full else Rank.ANYBODY)
    opener = _OPENER.match(line) if number < _TOP else None
    if opener and (name := read_name(opener[1])) and name.family and name.plausible and not is_anothers(opener[1]):
        yield Naming(number, name, Rank.OPENER)
    if (ticket := _TICKET.match(line)) and (name := read_name(ticket[1])) and name.plausible:
        yield Naming(number, name, Rank.VISITOR)
    for party in _PARTY.finditer(line):
        rank = _rank(party[1].replace("(s)", ""))
        if rank is Rank.HOLDER and (
            before := _BEFORE_PARTY.search(re.split(r"\bAND |BETWEEN ", line[: party.start()][-120:])[-1])
        ):
            yield from (Naming(number, name, rank) for name in read_names(before[0]) if name.plausible)


def _in_two_fields(lines: list[str]) -> Iterator[Naming]:
    """`Surname: Lee` with `Forename: Ann`."""
    cues = parties()
    if not any("name" in line.lower() for line in lines):
        return
    givens = list(field_value(lines, cues.given_name))
    for (first, given), (second, family) in zip(givens, field_value(lines, cues.family_name), strict=False):
        number = min(first, second)
        forename, surname = read_name(given), read_name(family)
        if forename and surname and abs(first - second) <= 2 and not _under_anothers_heading(lines, number):
            parts = forename.written.split()
            name = replace(forename, given=parts[0], middle=tuple(parts[1:]), family=surname.written)
            if name.plausible:
                yield Naming(number, name, Rank.PHRASE)


@cache
def _bare_label() -> re.Pattern[str]:
    """OCR and forms drop the colon."""
    cues = parties()
    return re.compile(rf"\s*({any_of(cues.patient | cues.holder | cues.visitor | {'name'})}) +(?=[A-Z][^ ]+ [A-Z])")


@cache
def _banner_label() -> re.Pattern[str]:
    return re.compile(f"{_birth_label().pattern}|{any_of(parties().number)}")


@cache
def _birth_label() -> re.Pattern[str]:
    return re.compile(any_of(parties().birth - {"b", "birthday"}))
