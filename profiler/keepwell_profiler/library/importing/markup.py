"""Parses a publisher's XML, without entities, DTDs or the network."""

from lxml import etree

Element = etree._Element


def parse(data: bytes) -> Element:
    """Tags lose their namespace and their case, which varies within MedQuAD."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(data, parser)
    for element in root.iter("{*}*"):
        element.tag = element.tag.rpartition("}")[2].lower()
    return root


def line(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())


def lines(element: Element, *paths: str) -> tuple[str, ...]:
    """The distinct texts at these paths."""
    return tuple(dict.fromkeys(text for path in paths for found in element.iterfind(path) if (text := line(found))))
