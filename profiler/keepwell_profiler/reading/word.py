"""DOCX, with every tracked change accepted. `Document.paragraphs` leaves too much out, so we walk the XML."""

from collections.abc import Iterable, Iterator

from docx.opc.constants import RELATIONSHIP_TYPE as RELATION
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.package import Package
from lxml.etree import _Element

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.archive import open_package
from keepwell_profiler.reading.document import Reading
from keepwell_profiler.reading.formats import read_part
from keepwell_profiler.reading.image import with_pictures
from keepwell_profiler.reading.markup import local_attribute, local_name
from keepwell_profiler.reading.notation import PAGE_BREAK, raised, symbol, table, tick, untabbed
from keepwell_profiler.reading.source import Source

# A text box is stored twice; the fallback is its second copy.
_UNSEEN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "instrText", "txbxContent"}
_MARKS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


def read(source: Source) -> Iterator[Reading]:
    main = Package.open(open_package(source)).main_document_part
    links = [link for link in main.rels.values() if not link.is_external]

    def texts(*relations: str) -> Iterable[str]:
        parts = (link.target_part for link in links if link.reltype in relations)
        return dict.fromkeys(_blocks(parse_xml(part.blob)).strip() for part in parts)

    body = _blocks(parse_xml(main.blob))
    after = texts(RELATION.FOOTNOTES, RELATION.ENDNOTES, RELATION.COMMENTS, RELATION.FOOTER)
    text = "\n\n".join(filter(None, [*texts(RELATION.HEADER), body, *after]))
    pictures = [link.target_part.blob for link in links if link.reltype == RELATION.IMAGE]
    inserted = [link.target_part for link in links if link.reltype in (RELATION.A_F_CHUNK, RELATION.PACKAGE)]
    yield from with_pictures("docx", text, pictures, group="document" if inserted else "")
    for part in inserted:
        name = part.partname.filename
        yield from read_part(source.attachment(name, part.blob), name, "document")


def _blocks(parent: _Element) -> str:
    return "\n".join(_block(block) for block in _nearest(parent, "p", "tbl"))


def _block(block: _Element) -> str:
    if local_name(block) == "tbl":
        rows = (row for row in _nearest(block, "tr") if _child(row, "trPr", "del") is None)
        return f"\n{table(map(_cells, rows))}\n"
    pieces: list[str] = []
    for run in _nearest(block, "r", "sdt"):
        pieces.append(_run(run, "".join(pieces[-4:])))
    text = untabbed("".join(pieces))
    if text.strip() and _is_listed(block):
        text = f"- {text}"
    start = PAGE_BREAK if _is_on(_child(block, "pPr", "pageBreakBefore")) else ""
    return "\n".join([start + text, *map(_blocks, _nearest(block, "txbxContent"))])


def _is_listed(paragraph: _Element) -> bool:
    numbered = _value(_child(paragraph, "pPr", "numPr", "numId")) not in ("", "0")
    return numbered or _value(_child(paragraph, "pPr", "pStyle")).startswith(("ListBullet", "ListNumber"))


def _cells(row: _Element) -> list[str]:
    cells = [""] * _count(_child(row, "trPr", "gridBefore"), 0)
    found = list(_nearest(row, "tc"))
    for cell in found:
        cells += [_blocks(cell), *[""] * (_count(_child(cell, "tcPr", "gridSpan"), 1) - 1)]
    return cells[:1] if len(found) == 1 and cells[0] else cells


def _run(run: _Element, before: str) -> str:
    if local_name(run) == "sdt":
        return _control(run)
    if any(_is_on(_child(run, "rPr", style)) for style in ("strike", "dstrike", "vanish")):
        return ""
    text = "".join(map(_piece, run))
    return raised(before, text) if text.strip() and _value(_child(run, "rPr", "vertAlign")) == "superscript" else text


def _control(control: _Element) -> str:
    if (box := _child(control, "sdtPr", "checkbox")) is not None:
        return tick(_is_on(_child(box, "checked")))
    if _is_on(_child(control, "sdtPr", "showingPlcHdr")):
        return ""
    return "".join(_run(run, "") for run in _nearest(control, "r", "sdt"))


def _piece(piece: _Element) -> str:
    match local_name(piece):
        case "t":
            return piece.text or ""
        case "br":
            return PAGE_BREAK if piece.get(qn("w:type")) == "page" else "\n"
        case "sym":
            return symbol(piece.get(qn("w:font"), ""), chr(int(piece.get(qn("w:char"), "20"), 16)))
        case "fldChar":
            return _form_field(piece)
        case name:
            return _MARKS.get(name, "")


def _form_field(field: _Element) -> str:
    if (box := _child(field, "ffData", "checkBox")) is not None:
        state = _child(box, "checked")
        return tick(_is_on(_child(box, "default") if state is None else state))
    if (menu := _child(field, "ffData", "ddList")) is not None:
        chosen = _count(_child(menu, "result"), 0)
        return "".join([_value(entry) for entry in _nearest(menu, "listEntry")][chosen : chosen + 1])
    return ""


def _nearest(parent: _Element, *names: str) -> Iterator[_Element]:
    """Descendants of these names, through any wrapper (links, insertions, controls) but not through each other."""
    for child in parent:
        if (name := local_name(child)) in names:
            yield child
        elif name not in _UNSEEN:
            yield from _nearest(child, *names)


def _child(element: _Element, *path: str) -> _Element | None:
    return element.find("/".join(f"{{*}}{name}" for name in path))


def _value(element: _Element | None) -> str:
    return local_attribute(element, "val")


def _count(element: _Element | None, default: int) -> int:
    return min(int(_value(element) or default), limits.TABLE_COLUMNS)


def _is_on(element: _Element | None) -> bool:
    return element is not None and _value(element) not in _OFF
