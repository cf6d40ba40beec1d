"""Finds the labelled values of forms and tables: `Label: value`, `Label | value`, and cells under a heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from keepwell_deid.wordlists import load, terms


class Holds(StrEnum):
    PATIENT = "patient"
    CLINICIAN = "clinician"
    RELATIVE = "relative"
    PERSON = "person"
    FACILITY = "facility"
    EMPLOYER = "employer"
    ORGANISATION = "organisation"
    ADDRESS = "address"
    PLACE = "place"
    NUMBER = "number"
    USERNAME = "username"
    MONEY = "money"
    AGE = "age"
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class Field:
    holds: Holds
    label: str
    start: int
    end: int
    in_column: bool = False


_LABELS = {label: Holds(holds) for holds in load("labels") for label in terms("labels", holds)}
_LABEL_WORDS = re.compile(r"[a-z]+")
_LABEL_BREAK = re.compile(r"[\n\f|:,;\d]|  |\t")
_AFTER_COLON = re.compile(r":(?!//)[ \t*_\"|]{0,60}(?:\r?\n[ \t]{0,20}(?![^\n:]{1,30}:))?(?=[^\s:])")
_VALUE = re.compile(r"(?:[^\n\f|\t ]| (?![ |])){0,200}")
_CELL = re.compile(r"[^|\s](?:[^|]*[^|\s])?")
_LONGEST_LABEL = 40


def find_fields(text: str) -> Iterator[Field]:
    for colon in _AFTER_COLON.finditer(text):
        if label := _label(_LABEL_BREAK.split(text[max(0, colon.start() - _LONGEST_LABEL) : colon.start()])[-1]):
            value = _VALUE.match(text, colon.end())
            yield Field(_LABELS[label], label, colon.end(), value.end() if value else colon.end())
    if "|" in text:
        yield from _table_fields(text)


def _label(written: str, *, whole: bool = False) -> str | None:
    """The longest known label that the words end with."""
    words = _LABEL_WORDS.findall(re.sub(r"['’]s|\(s\)|\.(?=\w)", "", written.lower()))
    endings = (" ".join(words[start:]) for start in range(1 if whole else len(words)))
    return next((ending for ending in endings if ending in _LABELS), None)


def _table_fields(text: str) -> Iterator[Field]:
    headings: list[str | None] | None = None
    for line in re.finditer(r"[^\n\f]+", text):
        if "|" not in line[0]:
            headings = None
            continue
        cells = {line[0].count("|", 0, cell.start()): cell for cell in _CELL.finditer(line[0], 0, 2000)}
        labels = {
            column: _label(cell[0], whole=True) for column, cell in cells.items() if not re.search(r"\d", cell[0])
        }
        for column, cell in cells.items():
            span = line.start() + cell.start(), line.start() + cell.end()
            if labels.get(column):
                continue
            if label := labels.get(column - 1):
                yield Field(_LABELS[label], label, *span, in_column=len(cells) % 2 == 1)
            if headings and column < len(headings) and (label := headings[column]):
                yield Field(_LABELS[label], label, *span, in_column=True)
        if headings is None:
            is_heading = len(labels) == len(cells) and (len(cells) > 2 or all(labels.values()))
            headings = [labels.get(column) for column in range(max(cells, default=0) + 1)] if is_heading else None
