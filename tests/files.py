"""Builds small files of each format in memory, for tests."""

import zipfile
from email.message import EmailMessage
from io import BytesIO


def drawn_pdf(*pages, password=None):
    """Each page is a function that draws on a reportlab canvas. An empty password still encrypts."""
    from pypdf import PdfWriter
    from reportlab.pdfgen.canvas import Canvas

    out = BytesIO()
    canvas = Canvas(out, pagesize=(612, 792), invariant=True)
    for draw in pages:
        canvas.setFont("Helvetica", 11)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    if password is not None:
        writer, out = PdfWriter(clone_from=out), BytesIO()
        writer.encrypt(password, "owner", algorithm="AES-256")
        writer.write(out)
    return out.getvalue()


def typed(text):
    """A page for `drawn_pdf`, with a line of type for each line of the text."""

    def draw(canvas):
        for number, line in enumerate(text.splitlines()):
            canvas.drawString(60, 740 - 15 * number, line)

    return draw


def scanned(text, angle=0):
    """A page for `drawn_pdf` that is only a picture of the text."""
    from reportlab.lib.utils import ImageReader

    return lambda canvas: canvas.drawImage(
        ImageReader(picture(text, angle)), 30, 30, 550, 690, preserveAspectRatio=True
    )


def pdf(*pages, password=None):
    return drawn_pdf(*map(typed, pages), password=password)


def picture(text, angle=0):
    from PIL import Image, ImageDraw, ImageFont

    font = ImageFont.load_default(26)
    lines = text.splitlines()
    sheet = Image.new(
        "L", (max([400, *(int(font.getlength(line)) + 100 for line in lines)]), 160 + 38 * len(lines)), 255
    )
    for number, line in enumerate(lines):
        ImageDraw.Draw(sheet).text((50, 80 + 38 * number), line, font=font, fill=0)
    return sheet.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def image(text, kind="PNG", angle=0):
    return saved(picture(text, angle), kind)


def saved(thing, *args, **options):
    out = BytesIO()
    thing.save(out, *args, **options)
    return out.getvalue()


def docx(*blocks, header=""):
    """A block is a paragraph's text, a table as a list of rows, or WordprocessingML that starts with "<w:"."""
    from docx import Document
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    spaces = (
        f'{nsdecls("w", "w14")} xmlns:v="urn:schemas-microsoft-com:vml" '
        'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    )
    document = Document()

    def add(container, block):
        if isinstance(block, list):
            grid = container.add_table(len(block), len(block[0]))
            for row, texts in zip(grid.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        elif block.startswith("<w:"):
            spot = container.add_paragraph()._p
            spot.getparent().replace(spot, parse_xml(f"<w:body {spaces}>{block}</w:body>")[0])
        else:
            container.add_paragraph(block)

    if header:
        add(document.sections[0].header, header)
    for block in blocks:
        add(document, block)
    return saved(document)


def xlsx(**sheets):
    """Each keyword is a sheet's title, and its value the rows."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def email(
    body,
    *,
    html=None,
    attachments=None,
    subject="Your visit",
    sender="Clinic <desk@clinic.example>",
    to="Orla Wilson <orla@home.example>",
    date="Tue, 05 Mar 2024 09:30:00 +0000",
):
    message = EmailMessage()
    message["From"], message["To"], message["Date"], message["Subject"] = sender, to, date, subject
    message.set_content(body)
    if html:
        message.add_alternative(html, subtype="html")
    for name, data in (attachments or {}).items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def archive(members):
    out = BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in members.items():
            packed.writestr(name, data)
    return out.getvalue()
