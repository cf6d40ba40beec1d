from io import BytesIO

import numpy as np
import pillow_heif
import pytest
from docx import Document
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from reportlab.lib.utils import ImageReader

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import Unread
from tests import files
from tests.reading.checks import document, lines, read, refusal, text

NOTE = "Allergy: latex\nNo history of asthma or gout"


@pytest.mark.parametrize("angle", [0, 90, 180, 270, 140])
def test_any_rotation_gives_lines_in_order_with_their_spaces(angle):
    assert lines("scan.png", files.image(NOTE, angle=angle)) == NOTE.split("\n")


def test_sideways_scan_under_a_typed_fax_header():
    def fax(canvas):
        canvas.drawString(40, 770, "FAX 14:02 page 2 of 2")
        files.scanned("Allergy: latex", angle=90)(canvas)

    first, second = document("fax.pdf", files.drawn_pdf(files.typed("Referral"), fax)).pages
    assert (first.text, first.ocr) == ("Referral", False)
    assert (second.text, second.ocr) == ("FAX 14:02 page 2 of 2\n\nAllergy: latex", True)


def test_a_scan_with_its_own_text_layer_is_not_read_twice():
    def searchable(canvas):
        files.scanned("Allergy: latex")(canvas)
        for line in range(8):
            canvas.drawString(60, 400 - 15 * line, "Words that a scanner put over the picture.", mode=3)

    assert not document("a.pdf", files.drawn_pdf(searchable)).pages[0].ocr


def test_a_scanned_table_keeps_its_blank_cell():
    rows = [["Test", "Now", "Before"], ["Ferritin", "", "64"], ["Sodium", "139", "141"]]
    sheet = Image.new("L", (700, 260), 255)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            ImageDraw.Draw(sheet).text((40 + 220 * x, 50 + 45 * y), cell, font=ImageFont.load_default(26))
    assert lines("labs.jpg", files.saved(sheet, "JPEG")) == [" | ".join(row) for row in rows]


def test_one_line_of_small_print_on_a_whole_page():
    page = Image.new("L", (2550, 3300), 255)
    ImageDraw.Draw(page).text((200, 300), "Allergy: latex", font=ImageFont.load_default(36))
    assert text("scan.png", files.saved(page, "PNG")) == "Allergy: latex"


@pytest.mark.parametrize(
    ("angle", "mark"), [(0, (66, 120, 78, 132, 72, 126, 66, 132, 78, 120)), (94, (63, 125, 72, 135, 88, 110))]
)
def test_scanned_tick_boxes(angle, mark):
    sheet = Image.new("L", (500, 300), 255)
    pen = ImageDraw.Draw(sheet)
    for index, name in enumerate(["Diabetes", "Glaucoma", "Stroke"]):
        pen.rectangle((60, 64 + 50 * index, 84, 88 + 50 * index), width=2, outline=0)
        pen.text((104, 60 + 50 * index), name, font=ImageFont.load_default(28))
    pen.line(mark, width=3)
    scan = files.saved(sheet.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255), "PNG")
    assert lines("form.png", scan) == ["[ ] Diabetes", "[x] Glaucoma", "[ ] Stroke"]


def test_heic_transparency_and_every_page_of_a_tiff():
    first, second = files.picture("Allergy: latex"), files.picture("Takes warfarin")
    assert text("photo.heic", files.saved(pillow_heif.from_pillow(first.convert("RGB")))) == "Allergy: latex"
    ink = Image.merge("LA", [Image.new("L", first.size), first.point(lambda shade: 255 - shade)])
    assert text("clip.png", files.saved(ink, "PNG")) == "Allergy: latex"
    fax = files.saved(first, "TIFF", save_all=True, append_images=[second])
    assert [page.text for page in document("fax.tif", fax).pages] == ["Allergy: latex", "Takes warfarin"]


def test_a_scan_pasted_into_a_docx_is_read():
    letter = Document()
    letter.add_paragraph("See below.")
    letter.add_picture(BytesIO(files.saved(files.picture("Allergy: latex").resize((800, 400)), "PNG")))
    assert lines("a.docx", files.saved(letter)) == ["See below.", "Allergy: latex"]


def test_a_photo_with_no_words_is_a_document_with_no_text():
    shades = np.random.default_rng(0).integers(0, 255, (30, 40, 3), np.uint8)
    assert text("beach.jpg", files.saved(Image.fromarray(shades).resize((1600, 1200)), "JPEG")) == ""


def test_a_blurred_page_is_reported_and_a_blank_one_is_not():
    blurred = ImageReader(files.picture("\n".join([NOTE] * 5)).filter(ImageFilter.GaussianBlur(6)))
    pages = (lambda canvas: canvas.drawImage(blurred, 0, 0, 612, 792), files.scanned(""))
    doubt, _ = read("scan.pdf", files.drawn_pdf(*pages))
    assert (type(doubt), doubt.part) == (Unread, "page 1")


def test_round_letters_are_not_tick_boxes():
    assert lines("a.png", files.image("Blood group O or D\nVitamin D 0 days")) == [
        "Blood group O or D",
        "Vitamin D 0 days",
    ]


def test_limits_on_pixels_and_scanned_pages(monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 1000)
    assert "megapixels" in refusal("a.png", files.image("x")).reason
    monkeypatch.setattr(limits, "OCR_PAGES", 0)
    skipped, rest = read("a.pdf", files.drawn_pdf(files.typed("Referral"), files.scanned("x")))
    assert (skipped.part, rest.pages[0].text) == ("page 2", "Referral")
