"""Photos and scans, on their own or pasted into a document."""

from collections.abc import Generator, Iterable, Iterator
from io import BytesIO
from typing import TYPE_CHECKING

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import Progress, RawDocument, RawPage, Reading, Unread
from keepwell_profiler.reading.notation import pages, tidy
from keepwell_profiler.reading.source import Source, UnreadableError, check_pages

if TYPE_CHECKING:
    from PIL.Image import Image

_SMALLEST_SIDE = 200  # of the longer side: icons and logos
_SMALLEST_PICTURE = 150_000  # pixels, for a picture inside a document


def read(source: Source) -> Iterator[Reading]:
    picture = _open(source.data())
    count = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
    check_pages(count, limits.OCR_PAGES)
    found = []
    for number in range(1, count + 1):
        if number > 1:
            picture.seek(number - 1)
        text, doubt = yield from _recognise(picture, number)
        found.append(RawPage(number, text, ocr=True))
        yield doubt or Progress()
    yield RawDocument("image", tuple(found))


def with_pictures(kind: str, text: str, pictures: Iterable[bytes], group: str = "") -> Iterator[Reading]:
    """A document whose pictures, where they hold words, follow its text as further pages."""
    found = list(pages(text))
    for number, data in enumerate(pictures, 1):
        try:
            check_pages(number, limits.OCR_PAGES)
            picture = _open(data)
            if picture.format == "WMF" or picture.width * picture.height < _SMALLEST_PICTURE:
                continue
            words, doubt = yield from _recognise(picture, len(found) + 1)
        except (OSError, UnreadableError):
            if not data.lstrip().startswith(b"<"):  # an SVG drawing comes with a bitmap of itself
                yield Unread("A picture in it could not be read. Print the document to PDF.", f"picture {number}")
            continue
        if words:
            found.append(RawPage(len(found) + 1, words, ocr=True))
        yield doubt or Progress()
    yield RawDocument(kind, tuple(found), group=group)


def illegible(number: int) -> Unread:
    reason = "Its writing, if any, is too faint or unclear to read in full. Scan it again, or add its facts by hand."
    return Unread(reason, f"page {number}")


def _open(data: bytes) -> "Image":
    from PIL import Image

    if data[4:8] == b"ftyp":
        from pillow_heif import register_heif_opener

        register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # `_recognise` applies our own limit, before any pixel is decoded
    # Only formats that Pillow decodes itself: for EPS it would run another program on a temporary file.
    formats = ["PNG", "JPEG", "TIFF", "WEBP", "BMP", "GIF", "WMF"]
    return Image.open(BytesIO(data), formats=["HEIF"] if data[4:8] == b"ftyp" else formats)


def _recognise(picture: "Image", number: int) -> Generator[Progress, None, tuple[str, Unread | None]]:
    if picture.width * picture.height > limits.PIXELS:
        raise UnreadableError(f"It has more than {limits.PIXELS // 10**6} megapixels. Save a smaller copy.")
    if max(picture.size) < _SMALLEST_SIDE:
        return "", None
    from keepwell_profiler.reading.ocr import recognise

    scan = yield from recognise(picture)
    return tidy(scan.text), illegible(number) if scan.doubtful else None
