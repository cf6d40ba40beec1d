import datetime
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_deid.date_order import Order
from keepwell_deid.dates import Precision, find_dates, find_yearless_dates, order_of

TODAY = datetime.date(2026, 12, 31)
SPELLINGS = [
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %B %Y", "%d %b %Y", "%d-%b-%Y", "%d%b%Y", "%B %d, %Y"),
    *("%b. %d %Y", "%b-%d-%Y", "%Y-%b-%d", "%d of %B, %Y", "%B the %d, %Y", "%d %B\n%Y"),
]


def read(text):
    return [(text[m.start : m.end], m.date.isoformat(), m.ambiguous) for m in find_dates(text, today=TODAY)]


@given(st.dates(datetime.date(1900, 1, 1), datetime.date(2099, 1, 1)), st.sampled_from(SPELLINGS), st.booleans())
def test_every_spelling_reads_back(date, spelling, capitals):
    written = date.strftime(spelling).upper() if capitals else date.strftime(spelling)
    assert read(f"Seen on {written}, and well.") == [(written, date.isoformat(), False)]


@pytest.mark.parametrize(
    ("text", "written", "date"),
    [
        ("on the twenty-first of Sept 2021", "twenty-first of Sept 2021", "2021-09-21"),
        ("Nov 2nd '23.", "Nov 2nd '23", "2023-11-02"),
        ("03-MAR-24", "03-MAR-24", "2024-03-03"),
        ("3 Mar 24 clinic", "3 Mar 24", "2024-03-03"),
        ("2024-05-06T10:11:12Z", "2024-05-06", "2024-05-06"),
        ("away 3-5 June 2022", "3-5 June 2022", "2022-06-03"),
        ("DOB: 14/2/31", "14/2/31", "1931-02-14"),
        ("expires 14/2/31", "14/2/31", "2031-02-14"),
        ("DOB 19570419", "19570419", "1957-04-19"),
        ("Date: 25 / 12 / 2020", "25 / 12 / 2020", "2020-12-25"),
    ],
)
def test_less_usual_spellings(text, written, date):
    assert read(text) == [(written, date, False)]


@pytest.mark.parametrize(
    ("text", "precision"),
    [
        *((text, Precision.MONTH) for text in ("since March 2019", "03/2019", "March of 2019", "Mar-19", "2019-03")),
        *((text, Precision.YEAR) for text in ("diagnosed in 2019.", "Gout (2019)", "2019: gout")),
    ],
)
def test_coarser_dates(text, precision):
    assert [(m.date.year, m.precision) for m in find_dates(text)] == [(2019, precision)]


@pytest.mark.parametrize(
    ("clue", "date", "ambiguous"),
    [
        ("Printed 23/9/2022", "2022-09-04", False),
        ("Printed 9/23/2022", "2022-04-09", False),
        ("NHS number", "2022-09-04", False),
        ("Dayton, OH 45402", "2022-04-09", False),
        ("(DD/MM/YYYY)", "2022-09-04", False),
        ("Letter of 6 October 2022", "2022-09-04", False),
        ("", "2022-04-09", True),
        ("23/9/2022 and 9/23/2022", "2022-04-09", True),
    ],
)
def test_clues_settle_the_order(clue, date, ambiguous):
    assert read(f"Collected 4/9/2022. {clue}")[0] == ("4/9/2022", date, ambiguous)


def test_a_page_can_borrow_its_documents_order():
    order = order_of("Printed 23.9.2022")
    assert order is Order.DAY_FIRST
    assert find_dates("4/9/2022", order=order)[0].date == datetime.date(2022, 9, 4)


@pytest.mark.parametrize(
    "text",
    ["BP 120/80", "5/10/20 mg", "version 2.1.14", "a dose of 2000 IU", "3.5-5.1", "10.1.12.200", "31/02/2020", "1-0-1"],
)
def test_other_numbers_are_not_dates(text):
    assert find_dates(text) == []


def test_yearless_dates():
    text = "Mon 3rd March, then April 12. Taking 2 may help. Seen 5 May 2020."
    assert [(d.month, d.day) for d in find_yearless_dates(text)] == [(3, 3), (4, 12)]


def test_importing_is_light():
    probe = "import sys, keepwell_deid.dates; assert not {'presidio_analyzer', 'numpy'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
