"""ODT and ODS, from LibreOffice and its kin."""

from collections.abc import Iterator
from zipfile import ZipFile

from lxml.etree import _Element

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.archive import open_package
from keepwell_profiler.reading.delimited import sheet
from keepwell_profiler.reading.document import Reading
from keepwell_profiler.reading.image import with_pictures
from keepwell_profiler.reading.markup import local_attribute, local_name, parse
from keepwell_profiler.reading.notation import PAGE_BREAK, check_length, raised, table, tick, untabbed
from keepwell_profiler.reading.source import Source, UnreadableError

_UNSEEN = {"tracked-changes", "note-citation", "creator", "date", "forms", "desc", "title"}
_APART = {"text-box", "note-body", "annotation", "custom-shape"}
_MARKS = {"s": " ", "tab": "\t", "line-break": "\n"}


def read(source: Source) -> Iterator[Reading]:
    with ZipFile(open_package(source)) as package:
        names = package.namelist()
        if "META-INF/manifest.xml" in names and b"encryption-data" in package.read("META-INF/manifest.xml"):
            raise UnreadableError("It is locked with a password. Save a copy without one, or as a PDF.")
        content = parse(package.read("content.xml"))
        styles = [parse(package.read("styles.xml"))] if "styles.xml" in names else []
        writer = _Writer([*styles, content])

        def margins(*places: str) -> list[str]:
            tags = [f"{{*}}{place}{pages}" for place in places for pages in ("", "-left", "-first")]
            return [writer.blocks(margin) for root in styles for margin in root.iter(*tags)]

        if (book := content.find("{*}body/{*}spreadsheet")) is not None:
            text = PAGE_BREAK.join(sheet(list(writer.rows(grid))) for grid in book.iterfind("{*}table"))
        else:
            parts = [*margins("header"), *map(writer.blocks, content.iterfind("{*}body")), *margins("footer")]
            text = "\n\n".join(dict.fromkeys(filter(None, parts)))
        pictures = (package.read(name) for name in names if name.startswith("Pictures/") and "." in name)
        yield from with_pictures("odt" if book is None else "xlsx", text, pictures)


class _Writer:
    def __init__(self, roots: list[_Element]) -> None:
        self._superscript, self._struck = set(), set()
        for properties in (found for root in roots for found in root.iterfind(".//{*}style/{*}text-properties")):
            name = local_attribute(properties.getparent(), "name")
            if local_attribute(properties, "text-position").startswith(("super", *"123456789")):
                self._superscript.add(name)
            if local_attribute(properties, "text-line-through-style") not in ("", "none"):
                self._struck.add(name)
        self._controls = {
            local_attribute(control, "id"): control
            for root in roots
            for control in root.iterfind(".//{*}forms/{*}form/*")
        }
        self._length = 0

    def blocks(self, parent: _Element) -> str:
        return "\n".join(self._block(child) for child in parent if local_name(child) not in _UNSEEN)

    def _block(self, element: _Element) -> str:
        match local_name(element):
            case "table":
                return f"\n{table(self.rows(element))}\n"
            case "list-item":
                return f"- {self.blocks(element)}"
            case "p" | "h" if local_attribute(element, "style-name") not in self._struck:
                apart: list[str] = []
                return "\n".join([untabbed(self._inline(element, apart)), *apart])
        return self.blocks(element)

    def _inline(self, element: _Element, apart: list[str]) -> str:
        pieces = [(element.text or "").replace("\n", " ")]
        for child in element:
            name, style = local_name(child), local_attribute(child, "style-name")
            if name in _APART:
                apart.append(self.blocks(child))
            elif name == "control":
                pieces.append(self._entered(self._controls.get(local_attribute(child, "control"))))
            elif name not in _UNSEEN and style not in self._struck:
                text = _MARKS.get(name) or self._inline(child, apart)
                pieces.append(raised("".join(pieces[-3:]), text) if style in self._superscript else text)
            pieces.append((child.tail or "").replace("\n", " "))
        return "".join(pieces)

    def _entered(self, control: _Element | None) -> str:
        if control is not None and local_name(control) in ("checkbox", "radio"):
            ticked = (
                local_attribute(control, "current-state") == "checked"
                or local_attribute(control, "current-selected") == "true"
            )
            return f"{tick(ticked)} {local_attribute(control, 'label')} "
        return local_attribute(control, "current-value")

    def rows(self, grid: _Element) -> Iterator[list[str]]:
        for line in grid:
            if local_name(line) != "table-row":
                yield from self.rows(line) if "row" in local_name(line) else ()
                continue
            cells: list[str] = []
            for cell in line:
                text = local_attribute(cell, "date-value").replace("T", " ")[:16].removesuffix(" 00:00") or self.blocks(
                    cell
                )
                cells += [text] * min(
                    int(local_attribute(cell, "number-columns-repeated") or 1), limits.TABLE_COLUMNS + 1
                )
            while cells and not cells[-1]:
                cells.pop()
            for _ in range(int(local_attribute(line, "number-rows-repeated") or 1) if cells else 0):
                self._length += sum(map(len, cells)) + len(cells)
                check_length(self._length)
                yield cells + [""] * (len(line) > 1)
