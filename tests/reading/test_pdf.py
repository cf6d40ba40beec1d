from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.annotations import FreeText, Text
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Frame, Paragraph, Table

from keepwell_profiler.reading import limits
from tests import files
from tests.reading.checks import document, lines, read, refusal, text

BODY = ParagraphStyle("body", fontName="Helvetica", fontSize=10, leading=12)
LEFT = (
    "She came back to the clinic today and told us that she has had no further episodes of chest pain, "
    "palpitations or fainting since the dose was changed in the spring, and she walks to the shops each day."
)
RIGHT = (
    "Her brother was recently found to have a lymphoma and she is worried about her own risk, which we "
    "talked through at some length before agreeing that no scan is needed for the time being."
)


def flowed(*flowables, x=50, width=510):
    return lambda canvas: Frame(x, 50, width, 700).addFromList(list(flowables), canvas)


def placed(*pieces):
    def draw(canvas):
        for x, y, words in pieces:
            canvas.drawString(x, y, words)

    return draw


def pdf_lines(*draws):
    return lines("a.pdf", files.drawn_pdf(lambda canvas: [draw(canvas) for draw in draws]))


def test_table_drawn_column_by_column():
    page = placed((60, 700, "Sodium"), (60, 685, "Creatinine"), (200, 700, "139"), (200, 685, "1.4"))
    assert pdf_lines(page) == ["Sodium | 139", "Creatinine | 1.4"]


def test_raised_footnote_and_power():
    rows = [[Paragraph(cell, BODY) for cell in ("Platelets", "212<super>1</super>", "x10<super>9</super>/L")]]
    assert pdf_lines(flowed(Table(rows))) == ["Platelets | 212 | x10^9/L"]
    sentence = (
        "Platelets 212<super size=6 rise=4>1</super> x10<super size=6 rise=4>9</super>/L on the 3<super>rd</super>"
    )
    assert pdf_lines(flowed(Paragraph(sentence, BODY))) == ["Platelets 212 x10^9/L on the 3rd"]


CELL = st.sampled_from(["", "4.1", "139", "0.62", "H", "mmol/L", "Not done"])


@settings(max_examples=25, deadline=None)
@given(
    st.lists(st.lists(CELL, min_size=3, max_size=3).filter(any), min_size=1, max_size=5),
    st.sampled_from(["LEFT", "RIGHT", "CENTER"]),
    st.sampled_from(["Helvetica", "Times-Roman", "Courier"]),
)
def test_any_table_keeps_its_blank_cells(results, alignment, font):
    rows = [["Test", "This visit", "Flag", "Last visit"], *([f"Assay {n}", *cells] for n, cells in enumerate(results))]
    grid = Table(rows, style=[("ALIGN", (1, 0), (-1, -1), alignment), ("FONT", (0, 0), (-1, -1), font, 10)])
    assert pdf_lines(flowed(grid)) == [" | ".join(cells) for cells in rows]


def test_figures_set_right_under_headings_set_left():
    rows = [["Test", "Now", "Before"], ["Urea", "", "7.1"], ["Sodium", "139", "141"]]
    grid = Table(rows, colWidths=110, style=[("ALIGN", (1, 1), (-1, -1), "RIGHT")])
    assert pdf_lines(flowed(grid)) == [" | ".join(cells) for cells in rows]


@pytest.mark.parametrize("height", ["TOP", "MIDDLE", "BOTTOM"])
def test_wrapped_cells_stay_in_their_row(height):
    rows = [
        ["Medicine", "Directions", "Status"],
        [
            "Metformin modified release 500 mg",
            "Take two tablets with the evening meal and swallow them whole",
            "Active",
        ],
        ["Ramipril 5 mg", "One each morning", "Stopped in June after a dry cough"],
        ["Aspirin 75 mg", "One daily", "Active"],
    ]
    cells = [[Paragraph(cell, BODY) for cell in row] for row in rows]
    grid = Table(cells, colWidths=[110, 140, 110], style=[("VALIGN", (0, 0), (-1, -1), height)])
    assert pdf_lines(flowed(grid)) == [" | ".join(row) for row in rows]


def test_headings_inside_a_table_leave_its_columns_alone():
    rows = [
        ["Test", "Now", "Before", "Unit"],
        ["Kidney function and electrolytes panel"],
        ["Urea", "", "7.1", "mmol/L"],
        ["Liver"],
        ["ALT", "31", "", "U/L"],
    ]
    grid = Table([row + [""] * (4 - len(row)) for row in rows], colWidths=70)
    assert pdf_lines(flowed(grid)) == [" | ".join(row) for row in rows]


@pytest.mark.parametrize("alignment", [0, 4], ids=["ragged", "justified"])
def test_two_columns_of_prose_are_read_one_after_the_other(alignment):
    style = ParagraphStyle("column", BODY, alignment=alignment)
    columns = flowed(Paragraph(LEFT, style), width=240), flowed(Paragraph(RIGHT, style), x=310, width=240)
    assert pdf_lines(*columns) == [LEFT, RIGHT]


def test_a_sidebar_does_not_break_into_the_letter():
    staff = ["Dr A Okoro", "Dr B Lindqvist", "Practice Nurse", "Reception", "Dispensary"]
    sidebar = flowed(*(Paragraph(name, BODY) for name in staff), width=120)
    assert pdf_lines(sidebar, flowed(Paragraph(f"{LEFT} {RIGHT}", BODY), x=190, width=330)) == [
        *staff,
        f"{LEFT} {RIGHT}",
    ]


def test_labels_join_their_values():
    page = placed(
        *[(60, 700, "Name:"), (150, 700, "Orla Wilson"), (330, 700, "Born:"), (400, 700, "2 May 1961")],
        *[(60, 685, "Allergies:"), (150, 685, "codeine")],
    )
    assert pdf_lines(page) == ["Name: Orla Wilson | Born: 2 May 1961", "Allergies: codeine"]


def test_lists_side_by_side_are_not_taken_for_wrapped_cells():
    page = placed((60, 700, "latex"), (300, 700, "asthma"), (300, 686, "gout"))
    assert pdf_lines(page) == ["latex | asthma", " | gout"]


def test_a_list_is_not_run_together():
    listed = ["metformin 500 mg twice a day with food", "ramipril 5 mg once a day", "aspirin 75 mg"]
    assert lines("a.pdf", files.pdf("\n".join(listed))) == listed


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_typed_text_at_any_right_angle(angle):
    def turn(canvas):
        canvas.translate(300, 400)
        canvas.rotate(angle)

    page = placed((0, 0, "Sodium"), (0, -15, "Creatinine"), (100, 0, "139"), (100, -15, "1.4"))
    assert pdf_lines(turn, page) == ["Sodium | 139", "Creatinine | 1.4"]


def test_a_watermark_stays_out_of_the_lines():
    def watermark(canvas):
        canvas.setFont("Helvetica", 12)
        canvas.translate(100, 690)
        canvas.rotate(30)
        canvas.drawString(0, 0, "PATIENT COPY")

    found = pdf_lines(files.typed("Potassium 4.6 mmol/L today\n" * 5), watermark)
    assert found == [*["Potassium 4.6 mmol/L today"] * 5, "PATIENT COPY"]


def test_passwords():
    assert text("a.pdf", files.pdf("Allergy: latex", password="")) == "Allergy: latex"
    locked = files.pdf("Allergy: latex", password="grün")
    assert refusal("a.pdf", locked).needs_password
    assert "does not open" in refusal("a.pdf", locked, "wrong").reason
    assert text("a.pdf", locked, "grün") == "Allergy: latex"


def test_form_fields_stand_beside_their_labels():
    def form(canvas):
        canvas.drawString(60, 720, "Allergies: ______________________")
        canvas.acroForm.textfield(name="t1", x=112, y=716, width=130, height=15, value="codeine")
        for index, name in enumerate(["Diabetes", "Glaucoma", "Stroke"]):
            canvas.acroForm.checkbox(name=f"c{index}", x=60 + 120 * index, y=688, size=11, checked=name == "Glaucoma")
            canvas.drawString(76 + 120 * index, 690, name)
        for index, answer in enumerate(["Smoker", "Non-smoker"]):
            canvas.acroForm.radio(name="r", value=answer, x=60, y=648 - 16 * index, size=11, selected=bool(index))
            canvas.drawString(76, 650 - 16 * index, answer)
        canvas.acroForm.textfield(name="Medicines", x=60, y=300, width=200, height=40, value="warfarin 5 mg")

    assert pdf_lines(form) == [
        "Allergies: codeine",
        "[ ] Diabetes | [x] Glaucoma | [ ] Stroke",
        "[ ] Smoker",
        "[x] Non-smoker",
        "Medicines: warfarin 5 mg",
    ]


def test_tick_boxes_drawn_as_shapes_or_dingbats():
    def form(canvas):
        for index, name in enumerate(["Diabetes", "Glaucoma", "Stroke", "Gout"]):
            canvas.rect(60, 699 - 18 * index, 9, 9)
            canvas.drawString(75, 700 - 18 * index, name)
        canvas.lines([(60, 681, 69, 690), (60, 690, 69, 681)])
        canvas.setFont("ZapfDingbats", 9)
        canvas.drawString(61, 646, "✔")

    assert pdf_lines(form) == ["[ ] Diabetes", "[x] Glaucoma", "[ ] Stroke", "[x] Gout"]


def test_text_typed_over_a_blank():
    assert pdf_lines(placed((60, 700, "Allergy: ______________ Date: ______"), (110, 701, "latex"))) == [
        "Allergy: latex | Date:"
    ]


def test_a_small_answer_above_the_line_is_no_footnote():
    def answer(canvas):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(99, 703, "72")

    assert pdf_lines(placed((60, 700, "Weight")), answer) == ["Weight 72"]


def test_comments_and_attachments():
    writer, out = PdfWriter(clone_from=BytesIO(files.pdf("Review"))), BytesIO()
    writer.add_annotation(0, Text(rect=(300, 300, 320, 320), text="Stopped in May"))
    writer.add_annotation(0, FreeText(rect=(60, 500, 300, 520), text="Also takes fish oil"))
    writer.add_attachment("labs.csv", b"test,result\nTSH,2.1")
    writer.write(out)
    letter, labs = read("a.pdf", out.getvalue())
    assert letter.pages[0].text.split("\n\n") == ["Review", "Also takes fish oil", "Comment: Stopped in May"]
    assert (labs.part, labs.group) == ("labs.csv", letter.group)


def test_a_damaged_comment_does_not_cost_the_page():
    writer, out = PdfWriter(clone_from=BytesIO(files.pdf("Allergy: latex"))), BytesIO()
    writer.add_annotation(0, FreeText(rect=(60, 500, 300, 520), text="x"))["/Rect"].pop()
    writer.write(out)
    damaged, letter = read("a.pdf", out.getvalue())
    assert (damaged.part, letter.pages[0].text) == ("page 1", "Allergy: latex")


def test_cut_short_and_empty_files_give_reasons():
    whole = files.pdf("Allergy: latex")
    assert "cut short" in refusal("a.pdf", whole[: len(whole) // 2]).reason
    assert "empty" in refusal("a.pdf", b"").reason


def test_page_limit(monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    assert "more than 2 pages" in refusal("a.pdf", files.pdf("a", "b", "c")).reason


def test_pages_keep_their_numbers_and_a_wrong_suffix_is_no_matter():
    pages = document("letter.txt", files.pdf("One", "", "Three")).pages
    assert [(page.number, page.text, page.ocr) for page in pages] == [(1, "One", 0), (2, "", 0), (3, "Three", 0)]
