"""PDF: pypdf opens it and gives its form fields, comments and attachments; PDFium places and draws its text."""

import logging
from collections.abc import Generator, Iterator
from contextlib import closing
from io import BytesIO

import pypdfium2 as pdfium
from pypdf import PdfReader

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import Progress, RawDocument, RawPage, Reading, Unread
from keepwell_profiler.reading.formats import read_part
from keepwell_profiler.reading.image import illegible
from keepwell_profiler.reading.notation import check_length, tidy
from keepwell_profiler.reading.pdf_forms import filled_in
from keepwell_profiler.reading.pdf_page import TypedPage
from keepwell_profiler.reading.source import PasswordError, Source, UnreadableError, check_pages

_BLANK_CONTRAST = 12  # shades; the scanned back of a sheet varies less

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings quote the document


def read(source: Source) -> Iterator[Reading]:
    data = source.data()
    reader = PdfReader(BytesIO(data))
    password = _unlock(reader, source.password)
    if reader.root_object.get("/NeedsRendering") == True:  # noqa: E712 (pypdf's own boolean type)
        raise UnreadableError("It is a form that only Adobe Reader can show. Print it to PDF from there.")
    found: list[RawPage] = []
    length = scanned = 0
    with closing(pdfium.PdfDocument(data, password)) as document:
        check_pages(len(document), limits.PAGES)
        for number in range(1, len(document) + 1):
            try:
                page, problem = yield from _read_page(document, reader, number, may_scan=scanned < limits.OCR_PAGES)
            except pdfium.PdfiumError:
                page, problem = RawPage(number, ""), Unread("It is damaged. Download the file again.", f"page {number}")
            found.append(page)
            scanned += page.ocr
            check_length(length := length + len(page.text))
            yield problem or Progress()
    try:
        attached = [(name, content) for name, contents in reader.attachments.items() for content in contents]
    except Exception:
        attached = []
        yield Unread("Its attachments are damaged. Download the file again.", "attachments")
    yield RawDocument("pdf", tuple(found), group="document" if attached else "")
    for name, content in attached:
        yield from read_part(source.attachment(name, content), name, "document")


def _unlock(reader: PdfReader, password: str | None) -> str | None:
    if not reader.is_encrypted or reader.decrypt(""):
        return None
    if password and reader.decrypt(password):
        return password
    raise PasswordError(password)


def _read_page(
    document: pdfium.PdfDocument, reader: PdfReader, number: int, may_scan: bool
) -> Generator[Progress, None, tuple[RawPage, Unread | None]]:
    with closing(document[number - 1]) as page:
        typed = TypedPage(page)
        try:
            (fields, comments), problem = filled_in(reader.pages[number - 1]), None
        except Exception:  # pypdf fails in many ways on a damaged object, and the page's own text is still good
            fields, comments = [], []
            problem = Unread("Its form fields or comments are damaged. Print the file to PDF.", f"page {number}")
        texts = [typed.text(fields)]
        if (scan_wanted := typed.needs_ocr()) and not may_scan:
            problem = Unread(f"Only {limits.OCR_PAGES} scanned pages of a file are read. Split it.", f"page {number}")
        elif scan_wanted:
            from PIL import ImageStat

            from keepwell_profiler.reading.ocr import READING_SIDE, recognise

            scan = yield from recognise(picture := typed.picture(READING_SIDE))
            texts.append(scan.text)
            wordless = not "".join(texts).strip() and ImageStat.Stat(picture).stddev[0] > _BLANK_CONTRAST
            problem = illegible(number) if scan.doubtful or wordless else problem
    text = tidy("\n\n".join(filter(None, [*texts, *comments])))
    return RawPage(number, text, ocr=scan_wanted and may_scan), problem
