import datetime
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.reading import limits
from tests import files
from tests.reading.checks import lines, read, refusal, text


@given(
    st.text("abcdeéñü “”–µ°£.", min_size=1, max_size=30).map(lambda typed: f"Takes 5 µg {typed} daily"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_usual_encoding(sentence, encoding):
    assert text("a.txt", sentence.encode(encoding)) == sentence


def test_utf8_in_another_script_and_stray_control_codes():
    assert text("a.txt", "Zoë 舰疗撤腑\0 \x1b[32mlatex\x1b[0m allergy") == "Zoë 舰疗撤腑 latex allergy"


def test_typed_notation_is_made_uniform():
    typed = (
        "☐ Diabetes ☑ Glaucoma [X] Gout\r\nﬁbro\u00admyalgia\u00a0x10⁹/L\r\nTest\tNow\tBefore\nUrea\t\t7\n1.\tAspirin"
    )
    assert lines("a.txt", typed) == [
        *("[ ] Diabetes [x] Glaucoma [x] Gout", "fibromyalgia x10^9/L"),
        *("Test | Now | Before", "Urea |  | 7", "1. Aspirin"),
    ]


def test_columns_lined_up_with_spaces_keep_their_blanks():
    typed = "Test      Now   Before\n------    ---   ------\nSodium          141\nUrea      7.1   6.0\n\n"
    typed += "Well.  No pain.  Eats.\nSleeps.  Walks.  Fine."
    assert lines("a.txt", typed) == [
        *("Test | Now | Before", "Sodium |  | 141", "Urea | 7.1 | 6.0"),
        *("Well.  No pain.  Eats.", "Sleeps.  Walks.  Fine."),
    ]


def test_markdown_tables_and_bold():
    assert lines("a.md", "**Allergy:** latex\n| Test | Now |\n|---|:-:|\n| Urea | 7 |") == [
        "Allergy: latex",
        "Test | Now",
        "Urea | 7",
    ]


def test_binary_and_overlong_text_are_refused(monkeypatch):
    assert "not text" in refusal("a.txt", bytes(range(8)) * 9).reason
    monkeypatch.setattr(limits, "TEXT_CHARACTERS", 10)
    assert "more than 10 characters" in refusal("a.txt", "x" * 11).reason


def test_html():
    page = """<html><head><style>p {}</style><script>track()</script></head><body><table><tr><td>
        <h1>Results</h1><p>LDL &lt;100 and <del>5</del>2.5
        mg<br>212<sup>1</sup> x10<sup>9</sup>/L</p>
        <table><tr><th>Date<th>Test<th>Now<th>Before<tr><td rowspan=2>May<td>Urea<td><td>7<tr><td>K<td>4<td></table>
        <ul><li><input type=checkbox> Diabetes<li><input type=checkbox checked>Glaucoma</ul>
        <dl><dt>Allergy<dd>latex</dl></td></tr></table>"""
    assert lines("a.html", page) == [
        *("Results", "LDL <100 and 2.5 mg", "212 x10^9/L"),
        *("Date | Test | Now | Before", "May | Urea |  | 7", "May | K | 4 | "),
        *("- [ ] Diabetes", "- [x] Glaucoma", "Allergy: latex"),
    ]


def test_a_message_and_its_attachments():
    attached = {"labs.pdf": files.pdf("TSH 2.1"), "broken.docx": b"PK", "tune.mp3": b"ID3"}
    message, labs, broken, tune = read("a.eml", files.email("See attached.", attachments=attached))
    assert message.pages[0].text.split("\n") == [
        *("From: Clinic <desk@clinic.example>", "To: Orla Wilson <orla@home.example>"),
        *("Date: Tue, 05 Mar 2024 09:30:00 +0000", "Subject: Your visit", "", "See attached."),
    ]
    assert message.date == datetime.date(2024, 3, 5)
    assert (labs.part, labs.group, labs.pages[0].text) == ("1 labs.pdf", message.group, "TSH 2.1")
    assert (broken.part, "damaged" in broken.reason, tune.pages) == ("2 broken.docx", True, ())


@pytest.mark.parametrize(
    "parts",
    [
        {"body": "Stopped it.\n\nOn 1 May 2024, Dr Bell\n<b@clinic.example> wrote:\n> Take warfarin.\n>> Thanks"},
        {"body": "Stopped it.\n\nOn 1 May 2024, Dr Bell wrote:\nTake warfarin."},
        {"body": "Stopped it.\n\n-----Original Message-----\nFrom: Dr Bell\n\nTake warfarin."},
        {"body": "Stopped it.\n\nFrom: Dr Bell\nSent: Wednesday\n\nTake warfarin."},
        {"body": "Stopped it.\n\n---------- Forwarded message ---------\nTake warfarin."},
        {"body": "View in HTML", "html": "Stopped it.<div>On 1 May, Dr Bell wrote:<blockquote><p>Take warfarin."},
    ],
)
def test_earlier_messages_are_kept_and_marked(parts):
    own, *earlier = lines("a.eml", files.email(**parts))[4:]
    assert own == "Stopped it."
    assert "> Take warfarin." in earlier
    assert all(line.startswith("> ") for line in earlier)


def test_replies_between_quotes_and_bounds_stay_the_writers_own():
    body = "On 1 May, Dr Bell wrote:\n> Any allergies?\nLatex.\n>90 was my eGFR"
    assert lines("a.eml", files.email(body))[5:] == ["> Any allergies?", "Latex.", ">90 was my eGFR"]


def test_a_forwarded_message_is_an_attachment():
    outer, inner = EmailMessage(), EmailMessage()
    inner["Subject"] = outer["Subject"] = "Results"
    inner.set_content("TSH 2.1")
    outer.set_content("FYI")
    outer.add_attachment(inner)
    cover, forwarded = read("a.eml", outer.as_bytes())
    assert forwarded.pages[0].text.endswith("TSH 2.1")
    assert forwarded.group == cover.group


def test_each_message_of_a_mailbox_is_its_own_witness():
    envelope = b"From desk@clinic.example Tue Mar  5 09:30:00 2024\n"
    mailbox = (
        envelope
        + files.email(">From now on, 5 mg.", attachments={"a.txt": b"x"})
        + b"\n"
        + envelope
        + files.email("Two")
    )
    first, attachment, second = read("all.mbox", mailbox)
    assert first.pages[0].text.endswith("\nFrom now on, 5 mg.")
    assert first.group == attachment.group != second.group
    assert [first.part, attachment.part, second.part] == ["message 1", "message 1/1 a.txt", "message 2"]


def test_other_json_and_xml_are_documents_with_their_text():
    data = '{"bloodType": "O", "meds": [{"name": "warfarin", "mg": 5}, {"name": "aspirin"}]}'
    assert lines("a.json", data) == ["blood Type: O", "meds:", "name | mg", "warfarin | 5", "aspirin | "]
    assert lines("a.xml", "<note><allergy>latex</allergy></note>") == ["allergy: latex"]
    assert text("settings.json", "{ // comment\n}") == "{ // comment\n}"
