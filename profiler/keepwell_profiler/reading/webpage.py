"""HTML, and markup shaped like it, as the text that a browser would show."""

import re
from collections.abc import Iterator

from lxml import etree

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import RawDocument, Reading
from keepwell_profiler.reading.markup import local_name
from keepwell_profiler.reading.notation import decode, pages, raised, table, tick
from keepwell_profiler.reading.source import TOO_DEEP, Source, UnreadableError

_UNSEEN = {"script", "style", "template", "svg", "del", "s", "strike", "datalist"}
_PARAGRAPHS = {"p", "paragraph", "h1", "h2", "h3", "h4", "h5", "h6", "title", "table", "blockquote", "pre"}
_LINES = {
    *("div", "li", "item", "ul", "ol", "list", "dl", "dt", "tr", "caption", "section", "article", "header", "footer"),
    *("nav", "aside", "main", "address", "form", "fieldset", "legend", "figure", "details", "summary", "hr", "center"),
}
_EDGE = "\0"  # where a block begins or ends: any run of these is one line break


def read(source: Source) -> Iterator[Reading]:
    yield RawDocument("html", pages(html_text(decode(source.data()))))


def html_text(markup: str) -> str:
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(markup.encode(errors="replace"), parser)
    if any("depth" in error.message for error in parser.error_log):
        raise UnreadableError(TOO_DEEP)
    if root is None:
        return ""
    etree.strip_tags(root, "font", "b", "i")  # left unclosed, these nest a level deeper on every line
    return shown_text(root)


def shown_text(element: etree._Element) -> str:
    text = re.sub(r"\0[\0 ]*", _EDGE, _inside(element)).replace(f"\n{_EDGE}", "\n").replace(_EDGE, "\n")
    return re.sub(r"(?m)^ +(?![ |])|(?<![ |]) +$", "", text).strip("\n")


def quoted(text: str) -> str:
    return "\n".join(line if line.startswith(">") else f"> {line}" for line in text.strip("\n").split("\n"))


def _inside(element: etree._Element) -> str:
    pieces = [_spaced(element.text)]
    for child in element:
        if isinstance(child.tag, str):
            pieces.append(_rendered(child, "".join(pieces[-3:])))
        pieces.append(_spaced(child.tail))
    return "".join(pieces)


def _rendered(element: etree._Element, before: str) -> str:
    tag = local_name(element)
    if tag in _UNSEEN or "line-through" in element.get("style", "") or element.get("revised") == "delete":
        return ""
    if tag == "br":
        return "\n"
    if tag in ("input", "select"):
        after = "" if (element.tail or "").startswith(" ") else " "
        return f" {_entered(element)}{after}"
    if tag == "sup":
        return raised(before.replace(_EDGE, "\n"), _inside(element))
    text = _content(element, tag)
    if tag in _PARAGRAPHS:
        return f"{_EDGE}{text}{_EDGE}" if tag in ("p", "paragraph") else f"{_EDGE}\n{text}{_EDGE}"
    if tag == "dd":
        return f"{text}{_EDGE}"
    if tag == "dt":
        return f"{_EDGE}{text.strip().removesuffix(':')}: "
    return f"{_EDGE}{text}{_EDGE}" if tag in _LINES else text


def _content(element: etree._Element, tag: str) -> str:
    if tag == "table":
        return _table(element) + "\n\n"
    if tag == "pre":
        return "".join(map(str, element.itertext()))
    if tag == "blockquote":
        return quoted(shown_text(element))
    if tag in ("li", "item"):
        return "- " * (element.find(".//{*}table") is None) + _inside(element).lstrip(f" {_EDGE}")
    return _inside(element)


def _entered(control: etree._Element) -> str:
    if local_name(control) == "select":
        return ", ".join(_inside(option) for option in control.iter("option") if "selected" in option.attrib)
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return tick("checked" in control.attrib)
    return "" if kind in ("hidden", "password", "submit", "button") else control.get("value", "")


def _table(element: etree._Element) -> str:
    rows: list[list[str]] = []
    spanning: dict[int, tuple[int, str]] = {}  # by column: the last row that a tall cell reaches, and its text
    for number, line in enumerate(_table_rows(element)):
        cells: list[str] = []
        for cell in line if local_name(line) == "tr" else [line]:
            while spanning.get(len(cells), (-1, ""))[0] >= number:
                cells.append(spanning[len(cells)][1])
            text = shown_text(cell) if isinstance(cell.tag, str) else ""
            spanning[len(cells)] = (number + _span(cell, "rowspan") - 1, text if len(text) < 100 else "")
            cells += [text, *[""] * (_span(cell, "colspan") - 1)]
        rows.append(cells[:1] if len(line) == 1 and not any(cells[1:]) else cells)
    return table(rows)


def _table_rows(element: etree._Element) -> Iterator[etree._Element]:
    for child in element:
        if local_name(child) in ("thead", "tbody", "tfoot", "form"):
            yield from _table_rows(child)
        elif local_name(child) not in ("", *_UNSEEN):
            yield child


def _span(cell: etree._Element, attribute: str) -> int:
    stated = cell.get(attribute) or ""
    return min(max(int(stated), 1), limits.TABLE_COLUMNS) if stated.isdecimal() else 1


def _spaced(text: str | None) -> str:
    return re.sub(r"\s+", " ", text) if text else ""
