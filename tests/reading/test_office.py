import datetime

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests import files
from tests.reading.checks import document, lines, read, refusal, text


def run(words, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def floating(words):
    box = f"<w:txbxContent><w:p>{run(words)}</w:p></w:txbxContent>"
    both = f"<mc:Choice Requires='v'><w:drawing>{box}</w:drawing></mc:Choice>"
    both += f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    return f"<w:p><w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r></w:p>"


def odf(body, styles="", header=""):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "text", "table", "style", "draw"))
    content = f"<office:document {spaces}>{styles}<office:body>{body}</office:body></office:document>"
    margins = f"<office:styles {spaces}><style:header><text:p>{header}</text:p></style:header></office:styles>"
    return files.archive({"content.xml": content, "styles.xml": margins})


def test_docx_boxes_in_header_and_body_are_each_read_once():
    letter = files.docx(floating("ALLERGY: codeine"), "Seen today.", header=floating("Orla Wilson"))
    assert lines("a.docx", letter) == ["Orla Wilson", "ALLERGY: codeine", "Seen today."]


def test_docx_tracked_changes_are_accepted():
    removed = "<w:del><w:r><w:delText>5</w:delText></w:r></w:del>"
    paragraph = f"{run('Do ')}<w:ins>{run('not ')}</w:ins>{run('restart aspirin. Bisoprolol ')}{removed}"
    paragraph += f"<w:ins>{run('2.5')}</w:ins>{run(' mg.')}{run(' Start digoxin.', '<w:strike/>')}"
    assert text("a.docx", files.docx(f"<w:p>{paragraph}</w:p>")) == "Do not restart aspirin. Bisoprolol 2.5 mg."


@pytest.mark.parametrize(
    "box",
    [
        lambda on: f"<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val='{on}'/></w14:checkbox></w:sdtPr></w:sdt>",
        lambda on: (
            f"<w:r><w:fldChar><w:ffData><w:checkBox><w:default w:val='{on}'/></w:checkBox></w:ffData></w:fldChar></w:r>"
        ),
        lambda on: f"<w:r><w:sym w:font='Wingdings' w:char='{'F0FE' if on else 'F0A8'}'/></w:r>",
        lambda on: run("☐☒"[on]),
    ],
    ids=["control", "legacy field", "symbol", "character"],
)
def test_docx_tick_boxes(box):
    paragraph = f"<w:p>{box(0)}{run(' Diabetes ')}{box(1)}{run(' Glaucoma ')}{box(0)}{run(' Stroke')}</w:p>"
    assert text("a.docx", files.docx(paragraph)) == "[ ] Diabetes [x] Glaucoma [ ] Stroke"


def test_docx_tables_superscripts_tabs_and_page_breaks():
    up = "<w:vertAlign w:val='superscript'/>"
    counted = f"<w:p>{run('Platelets 212')}{run('1', up)}{run(' x10')}{run('9', up)}{run('/L')}</w:p>"
    grid = [["Test", "Now", "Before"], ["Ferritin", "", "64"]]
    pages = document(
        "a.docx", files.docx("Name:\tOrla", grid, "<w:p><w:r><w:br w:type='page'/></w:r></w:p>", counted)
    ).pages
    assert [page.text for page in pages] == [
        "Name: Orla\n\nTest | Now | Before\nFerritin |  | 64",
        "Platelets 212 x10^9/L",
    ]


def test_a_locked_office_file_says_so():
    assert "password" in refusal("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")).reason


def test_odt():
    styles = '<style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>'
    cells = "<table:table-cell><text:p>Ferritin</text:p></table:table-cell><table:table-cell/>"
    full = "<table:table-cell table:number-columns-repeated='3'><text:p>x</text:p></table:table-cell>"
    body = f"""<office:text><text:tracked-changes><text:p>5</text:p></text:tracked-changes>
        <text:p>212<text:s/>x10<text:span text:style-name="up">9</text:span>/L<draw:frame><draw:text-box><text:p
        >ALLERGY: codeine</text:p></draw:text-box></draw:frame></text:p><table:table>
        <table:table-row>{full}</table:table-row>
        <table:table-row>{cells}<table:table-cell><text:p>64</text:p></table:table-cell></table:table-row>
        </table:table></office:text>"""
    assert lines("a.odt", odf(body, styles, "Orla Wilson")) == [
        *("Orla Wilson", "212 x10^9/L", "ALLERGY: codeine"),
        *("x | x | x", "Ferritin |  | 64"),
    ]


def test_ods_repeats_cost_nothing_when_empty():
    rows = """<table:table-row><table:table-cell office:date-value="2024-03-05"><text:p>5/3</text:p></table:table-cell>
        <table:table-cell><text:p>5,4</text:p></table:table-cell></table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/>
        </table:table-row>"""
    assert (
        text("a.ods", odf(f"<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>"))
        == "2024-03-05 | 5.4"
    )


def test_rtf():
    rtf = rb"""{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}{\*\generator Pad;}{\header Ren\'e9e \u321?ukasz\par}
Bisoprolol {\deleted 5}{\revised 2.5} mg. Platelets 212{\super 1} x10\super 9\nosupersub /L\par
\trowd\cellx1\cellx2\cellx3\intbl Ferritin\cell\cell 64\cell\row\pard
{\shp{\*\shpinst{\sp{\sn x}{\sv 1}}{\shptxt ALLERGY: codeine}}{\shprslt ALLERGY: codeine}}}"""
    assert lines("a.doc", rtf) == [
        *("Renée Łukasz", "Bisoprolol 2.5 mg. Platelets 212 x10^9/L"),
        *("Ferritin |  | 64", "ALLERGY: codeine"),
    ]
    assert "cut short" in refusal("a.rtf", rtf[:120]).reason


READINGS = [["Date", "Glucose", "Note"], ["2024-03-05", "5.4", "fasting, at home"], ["2024-03-06", "", "strip failed"]]


@given(
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    decimal=st.sampled_from(".,"),
    gap=st.booleans(),
    day_numbers=st.booleans(),
)
def test_a_csv_reads_the_same_however_it_was_saved(separator, encoding, ending, decimal, gap, day_numbers):
    rows = [["Zoë's log"], *([[]] if gap else []), *READINGS, *([["", "", ""]] if gap else [])]
    saved = ending.join(
        separator.join(f'"{cell}"' if separator in cell or cell == "5.4" else cell for cell in row) for row in rows
    )
    saved = saved.replace("5.4", f"5{decimal}4").replace("2024-03-05", "45356" if day_numbers else "2024-03-05")
    assert lines("log.csv", saved.encode(encoding)) == ["Zoë's log", *(" | ".join(row) for row in READINGS)]


def test_thousands_are_not_taken_for_decimals():
    assert lines("a.csv", 'Test,Result\nFerritin,"1,250"\nTSH,2.1') == [
        "Test | Result",
        "Ferritin | 1,250",
        "TSH | 2.1",
    ]
    assert lines("a.csv", "Test;Result\nTSH;1,250")[1] == "TSH | 1.250"
    assert text("a.csv", "K;4,1\nCK;1.250\nB12;1 100\nTSH;2.1E+00") == "K | 4.1\nCK | 1.250\nB12 | 1100\nTSH | 2.1"
    assert text("a.csv", "K;4,1\nCK;1.250") == "K | 4.1\nCK | 1250"


def test_an_unclosed_quote_is_named():
    assert "row 2" in refusal("a.csv", 'a,b\n1,"2\n3,4\n5,6').reason


def test_xlsx_shows_values_as_the_sheet_does():
    book = Workbook()
    for row in (["Results"], [], ["Date", "HbA1c", "K"], [datetime.date(2024, 3, 5), 0.074, 4.1 + 0.2]):
        book.active.append(row)
    book.active["B4"].number_format = "0.0%"
    book.create_sheet("Medicines").append(["warfarin", 5])
    assert [page.text for page in document("a.xlsx", files.saved(book)).pages] == [
        "Results\nDate | HbA1c | K\n2024-03-05 | 7.4% | 4.3",
        "Medicines\nwarfarin | 5",
    ]


def test_formulas_without_results_are_reported():
    sheet, formulas = read("a.xlsx", files.xlsx(Sheet=[["Test", "Result"], ["K", "=2+2"]]))
    assert sheet.pages[0].text.endswith("K | ")
    assert "formulas" in formulas.reason


def test_xls_and_text_that_is_called_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    sheet.write(0, 0, datetime.datetime(2024, 3, 5, 8, 30), xlwt.easyxf(num_format_str="DD/MM/YY"))
    sheet.write(0, 1, 128)
    assert text("a.xls", files.saved(book)) == text("a.xls", "2024-03-05 08:30\t128") == "2024-03-05 08:30 | 128"


def test_a_date_that_lost_its_format_is_still_a_date():
    book = files.xlsx(Sheet=[["Date", "Steps"], [45365, 12000]])
    assert lines("walks.xlsx", book) == ["Date | Steps", "2024-03-14 | 12000"]
