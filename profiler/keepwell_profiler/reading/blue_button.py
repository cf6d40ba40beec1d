"""Blue Button text: titled sections of "Label: value" lines."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from keepwell_deid.dates import find_dates
from keepwell_profiler.datafiles import load_data
from keepwell_profiler.reading.chart import DIASTOLIC, SYSTOLIC, Chart, coded, measured
from keepwell_profiler.reading.document import RawDocument, Subject
from keepwell_storage.claims import Claim, Status
from keepwell_storage.records import Sex

_TITLE = re.compile(r"^-{10,}\n([^\n:-][^\n]*)\n-{10,}$|^-{3,} ([^\n-][^\n]*?) -{3,}$", re.MULTILINE)
_FIELD = re.compile(r"([A-Za-z][^:]{0,40}): *(.*)")
_ENDED = ("discontinued", "expired", "inactive", "resolved")

Fields = dict[str, str]


@dataclass(frozen=True, slots=True)
class _Labels:
    entries: dict[str, str]
    details: list[str]
    began: list[str]
    ended: list[str]
    remarks: list[str]
    left_out: list[str]


@cache
def _labels() -> _Labels:
    return load_data(Path(__file__).with_suffix(".yaml"), _Labels)


def read_report(text: str) -> RawDocument | None:
    """None for text that only speaks of Blue Button."""
    text = "\n".join(filter(None, map(str.strip, text.split("\n"))))
    titles = list(_TITLE.finditer(text))
    if len(titles) < 2:
        return None
    chart = Chart()
    person: Fields = {}
    chart.seen(_date(text[: titles[1].start()].partition("Name:")[0]))
    for title, end in zip(titles, [*(title.start() for title in titles[1:]), len(text)], strict=True):
        name = (title[1] or title[2]).partition(" for ")[0].capitalize()
        lines = [line for line in text[title.end() : end].split("\n") if line.strip("-=* ")]
        fields = [(found[1].lower().strip(), found[2]) for line in lines if (found := _FIELD.fullmatch(line))]
        if "demographic" in name.lower() or title is titles[0]:
            person |= dict(reversed(fields))
            continue
        claims = list(_family(fields) if "family" in name.lower() else _entries(fields))
        for claim in claims:
            chart.add(name, claim)
        if not claims and not any(word in name.lower() for word in _labels().left_out):
            chart.write(name, "\n".join(line for line in lines if not line.endswith(":") or line.isupper()))
    return chart.document("blue_button", "Blue Button health record", _subject(person))


def _entries(fields: list[tuple[str, str]]) -> Iterator[Claim]:
    entries: list[tuple[str, str, Fields]] = []
    claimed: Fields = {}  # a pharmacy claim gives its date and code before the medicine's name
    for label, value in fields:
        if label in ("claim service date", "drug code"):
            claimed[label] = value
        elif label in _labels().entries:
            entries.append((_labels().entries[label], value, claimed))
            claimed = {}
        elif entries and value:
            entries[-1][2].setdefault(label, value)
    for attribute, name, entry in entries:
        yield from _claims(attribute, name, entry)


def _claims(attribute: str, name: str, entry: Fields) -> Iterator[Claim]:
    def stated(labels: list[str]) -> list[str]:
        return [entry[label] for label in labels if label in entry]

    began, ended = (next(filter(None, map(_date, stated(dates))), None) for dates in (_labels().began, _labels().ended))
    detail = ", ".join(stated(_labels().details))
    if attribute == "lab":
        pressure = re.match(r"(\d{2,3}) ?/ ?(\d{2,3})", detail)
        halves = pressure.groups() if pressure else (entry.get("systolic"), entry.get("diastolic"))
        if "pressure" in name.lower() and all(halves):
            for code, half in zip((SYSTOLIC, DIASTOLIC), halves, strict=True):
                yield Claim("lab", name, code=code, date=began, measurement=measured(str(half), "mmHg"))
        else:
            measurement = measured(detail or entry.get(name.lower(), ""), entry.get("units", entry.get("measure", "")))
            yield Claim("lab", name, detail="" if measurement else detail, date=began, measurement=measurement)
        return
    if attribute == "allergy":  # the name is picked from a short list, so the substance is often in the remark
        name += "".join(f" ({remark})" for remark in stated(_labels().remarks) if len(remark.split()) <= 2)
    over = ended or attribute == "immunization" or entry.get("status", "").lower().startswith(_ENDED)
    code = coded("sid/ndc", entry.get("drug code", ""))
    yield Claim(attribute, name, Status.PAST if over else Status.CURRENT, detail=detail, code=code, date=ended or began)


def _family(fields: list[tuple[str, str]]) -> Iterator[Claim]:
    relative, attribute = "", "condition"
    for label, value in fields:
        if label in ("family member", "relationship"):
            relative, attribute = value.lower(), "condition"
        elif label == "type":
            attribute = "allergy" if value.lower() == "allergy" else "condition"
        elif label == "description":
            yield Claim(attribute, value, Status.FAMILY, detail=relative)


def _date(text: str) -> datetime.date | None:
    # The format is American, whatever a date on its own may suggest.
    if found := re.search(r"\b(\d\d?)/(\d\d?)/(\d{4})", text):
        text = f"{found[3]}-{found[1]:0>2}-{found[2]:0>2}"
    return next((mention.date for mention in find_dates(text)), None)


def _subject(person: Fields) -> Subject:
    family, comma, given = person.get("name", "").partition(",")
    name = f"{given} {family}" if comma else family or f"{person.get('first name', '')} {person.get('last name', '')}"
    sex = {"female": Sex.FEMALE, "male": Sex.MALE}.get(person.get("gender", "").lower())
    return Subject((name.strip(),) if name.strip() else (), _date(person.get("date of birth", "")), sex)
