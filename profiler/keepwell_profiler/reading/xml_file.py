"""XML: an Apple Health export, a C-CDA, a FHIR record, or else its elements as lines."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lxml import etree

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import RawDocument, Reading
from keepwell_profiler.reading.json_file import lines
from keepwell_profiler.reading.markup import local_name, parse, refuse_entities
from keepwell_profiler.reading.notation import pages
from keepwell_profiler.reading.source import Source

_FHIR = "http://hl7.org/fhir"


def read(source: Source) -> Iterator[Reading]:
    head = source.head().replace(b"\0", b"")
    refuse_entities(head.decode("latin-1"))
    if re.search(rb"<HealthData[\s>]", head):
        from keepwell_profiler.reading import apple_health

        yield from apple_health.read(source)
    elif source.size > limits.DATA_BYTES and b"hl7" not in head:
        yield RawDocument("xml", ())
    else:
        yield from _read_tree(source, parse(source.data()))


def _read_tree(source: Source, root: etree._Element) -> Iterator[Reading]:
    if (record := next(root.iter("{*}ClinicalDocument"), None)) is not None:
        from keepwell_profiler.reading import ccda

        yield from ccda.read_document(source, record)
    elif etree.QName(root).namespace == _FHIR:
        from keepwell_profiler.reading import fhir

        resource = _fhir(root)
        yield from fhir.read_resources(source, lambda: [resource])
    else:
        yield RawDocument("xml", pages("\n".join(lines("", _plain(root)))))


def _fhir(element: etree._Element) -> Any:
    """The shape that the same resource has in JSON."""
    name = local_name(element)
    if name == "div":
        return etree.tostring(element, encoding="unicode", with_tail=False)
    if "value" in element.attrib:
        return element.get("value")
    fields: dict[str, Any] = defaultdict(list, {"resourceType": name} if name[0].isupper() else {})
    for child in element.iterchildren("*"):
        if (field := local_name(child))[0].isupper():
            return _fhir(child)
        fields[field].append(_fhir(child))
    return {
        field: values[0] if isinstance(values, list) and len(values) == 1 else values
        for field, values in fields.items()
    }


def _plain(element: etree._Element) -> Any:
    children = list(element.iterchildren("*"))
    fields: dict[str, list[Any]] = defaultdict(list)
    for name, value in sorted(element.items()):
        fields[etree.QName(name).localname].append(value)
    if (element.text or "").strip() or any((child.tail or "").strip() for child in children):
        text = " ".join("".join(map(str, element.itertext())).split())
        if not fields:
            return text
        fields["text"].append(text)
    else:
        for child in children:
            fields[local_name(child)].append(_plain(child))
    return {field: values[0] if len(values) == 1 else values for field, values in fields.items()} or None
