"""C-CDA: the patient, each section's coded entries, and whatever its narrative adds to them."""

import base64
import re
from collections.abc import Iterator
from dataclasses import replace

from lxml.etree import _Element

from keepwell_profiler.reading.ccda_entries import Section, attribute, words
from keepwell_profiler.reading.chart import Chart, day
from keepwell_profiler.reading.document import RawDocument, Reading, Subject, Unread
from keepwell_profiler.reading.formats import read_part
from keepwell_profiler.reading.mail import attachment_name
from keepwell_profiler.reading.source import Source
from keepwell_profiler.reading.webpage import shown_text
from keepwell_storage.records import Sex

_SHORT_PARAGRAPH = 200


def read_document(source: Source, root: _Element) -> Iterator[Reading]:
    chart, subject = Chart(), _subject(root)
    chart.seen(day(attribute(root, "effectiveTime", "value")))
    marked = {str(element.get("ID")): element for element in root.iterfind(".//*[@ID]")}
    for element in root.iterfind(".//{*}section"):
        section = Section(element, marked, chart.latest)
        title = words(element.find("{*}title")) or attribute(element, "code", "displayName") or "Notes"
        claims = section.claims()
        if (narrative := element.find("{*}text")) is not None:
            chart.write(title.rstrip(":"), shown_text(_without_repeats(narrative, section, len(claims))))
        for claim in claims:
            chart.add(title.rstrip(":"), claim)
    document = chart.document("ccda", words(root.find("{*}title")) or "Clinical document", subject)
    embedded = [text for text in root.iterfind(".//*[@representation='B64']") if (text.text or "").strip()]
    embedded += [text for text in root.iterfind(".//{*}nonXMLBody/{*}text") if text not in embedded]
    yield replace(document, group="record" if embedded else "")
    for count, text in enumerate(embedded, 1):
        yield from _read_embedded(source, text, f"attachment {count}", document)


def _read_embedded(source: Source, text: _Element, part: str, record: RawDocument) -> Iterator[Reading]:
    if not (content := (text.text or "").strip()):
        yield Unread("It is only a link. Download it from the portal.", part)
        return
    data = base64.b64decode(content + "==") if text.get("representation") == "B64" else content.encode()
    name = attachment_name("attachment", text.get("mediaType", "text/plain"))
    for item in read_part(source.attachment(name, data), part, "record"):
        yield replace(item, subject=record.subject, date=record.date) if isinstance(item, RawDocument) else item


def _without_repeats(narrative: _Element, section: Section, entries: int) -> _Element:
    """Read as prose, a row that an entry covers could contradict it: a stopped medicine would look current."""
    if not entries or not section.is_list:
        return narrative
    rows = [row for row in section.rows if row.tag != narrative.tag and not str(row.tag).endswith("paragraph")]
    # With no more rows than entries, a row that we could not match is one of them in other words.
    repeats = set(rows if len(rows) <= entries or section.is_results else ())
    repeats |= {row for row in section.covered if row in rows or len(words(row)) < _SHORT_PARAGRAPH}
    for row in repeats:
        row.clear(keep_tail=True)
        row.tag = "content"
    for table in list(narrative.iter("{*}table")):
        if table.find(".//{*}td") is None:
            table.clear(keep_tail=True)
    return narrative


def _subject(root: _Element) -> Subject:
    role = root.find("{*}recordTarget/{*}patientRole")
    if role is None:
        return Subject()
    names = [
        " ".join(filter(None, map(words, [*name.iterfind("{*}given"), *name.iterfind("{*}family")]))) or words(name)
        for name in role.iterfind("{*}patient/{*}name")
    ]
    born = attribute(role, "patient/birthTime", "value")
    return Subject(
        tuple(dict.fromkeys(filter(None, names))),
        day(born) if re.match(r"\d{8}", born) else None,
        {"F": Sex.FEMALE, "M": Sex.MALE}.get(attribute(role, "patient/administrativeGenderCode", "code")[:1].upper()),
        tuple(number for key in role.iterfind("{*}id") if (number := key.get("extension", "").strip())),
    )
