"""Parses XML without expanding or fetching anything, and names its parts without their namespaces."""

from lxml import etree

from keepwell_profiler.reading.notation import decode
from keepwell_profiler.reading.source import UnreadableError


def parse(data: bytes) -> etree._Element:
    # Editors re-save a file in another encoding and leave its declaration as it was.
    refuse_entities(text := decode(data))
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, huge_tree=True, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(text.lstrip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(f"Its XML is broken or cut short at line {error.lineno}. Download it again.") from None


def refuse_entities(text: str) -> None:
    if "<!ENTITY" in text:
        raise UnreadableError(
            "It defines XML entities, which can expand without limit. Ask for an export without them."
        )


def local_name(element: etree._Element | None) -> str:
    return element.tag.rpartition("}")[2] if element is not None and isinstance(element.tag, str) else ""


def local_attribute(element: etree._Element | None, name: str) -> str:
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if str(key).endswith(f"}}{name}")), "")
