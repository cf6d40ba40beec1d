"""Finds the labelled values of forms and tables: `Label: value`, `Label | value`, and cells under a heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from keepwell_deid.wordlists import load, terms
from keepwell_deid.words import Sort, split_words

_LONGEST_ROW = 2000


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
    """The longest known label that the words end with, or that is the whole of them."""
    if whole and (len(written) > _LONGEST_LABEL or re.search(r"\d\d", written)):
        return None
    words = _LABEL_WORDS.findall(re.sub(r"['’]s|\([^()]*\)|\.(?=\w)", "", written.lower()))
    endings = (" ".join(words[start:]) for start in range(1 if whole else len(words)))
    return next((ending for ending in endings if ending in _LABELS), None)


def _table_fields(text: str) -> Iterator[Field]:
    headings: dict[int, str] | None = None
    for line in re.finditer(r"^.*$", text, re.MULTILINE):
        if "|" not in line[0]:
            headings = None
            continue
        cells = {line[0].count("|", 0, cell.start()): cell for cell in _CELL.finditer(line[0], 0, _LONGEST_ROW)}
        labels = {column: label for column, cell in cells.items() if (label := _label(cell[0], whole=True))}
        is_heading = headings is None and _is_heading_row(cells, labels)
        for column in cells.keys() - labels.keys() if not is_heading else ():
            span = line.start() + cells[column].start(), line.start() + cells[column].end()
            if label := labels.get(column - 1):
                yield Field(_LABELS[label], label, *span, in_column=len(cells) % 2 == 1)
            if headings and (label := headings.get(column)):
                yield Field(_LABELS[label], label, *span, in_column=True)
        if headings is None:
            headings = labels if is_heading else {}


def _is_heading_row(cells: dict[int, re.Match[str]], labels: dict[int, str]) -> bool:
    """As against a row of labels with their values beside them."""
    others = [cell[0] for column, cell in cells.items() if column not in labels]
    holds_value = any(
        word.form.sort is not Sort.ORDINARY
        for column, cell in cells.items()
        if column - 1 in labels and column not in labels
        for word in split_words(cell[0])
    )
    return not others or (len(cells) > 2 and not holds_value)
