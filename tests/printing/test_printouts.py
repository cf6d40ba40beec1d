import datetime
import io
import re

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from keepwell.window.printing import as_pdf
from keepwell_profiler.exporting.sheets import Form, printout
from keepwell_profiler.profile.facts import Fact, Profile, Support
from keepwell_profiler.sorting.notice import EXPORT_NOTICE
from keepwell_storage.claims import Domain, Status
from keepwell_storage.records import Person, State
from tests.papers import facts, letter, scan, states, write

forms = pytest.mark.parametrize("form", Form)
LETTERS = {
    "march.txt": letter("She has atrial fibrillation and takes warfarin 5 mg daily.\neGFR 52 mL/min/1.73m2."),
    "september.txt": letter(
        "Atrial fibrillation is stable on warfarin 5 mg daily. She takes ibuprofen 400 mg twice daily.\n"
        "Allergies: penicillin (rash).\neGFR 41 mL/min/1.73m2. Repeat potassium in 4 weeks.",
        "9 September 2026",
    ),
}


def profile_of(*told):
    made = (Fact(Domain.HEALTH, kind, name, status, Support.SINGLE, detail) for kind, name, status, detail in told)
    return Profile(Person(1, "Orla Wilson"), datetime.date(2026, 12, 31), tuple(made))


def test_a_visit_summary_is_one_page_and_a_scan_never_takes_a_printout_for_a_witness(workspace, printed, tmp_path):
    scan(workspace, write(tmp_path, LETTERS))
    (page,) = printed(Form.VISIT)
    assert page.index("Penicillin") < page.index("Warfarin") < page.index("Danger:") < page.index("Atrial fibrillation")
    assert "Ibuprofen 400 mg twice daily [seen once]" in page
    assert re.search(r"Warfarin 5 mg [a-z ]*9 Sep 2026", page), page
    assert "Potassium OVERDUE" in page
    assert re.search(r"eGFR ▼ 41 .*before: 52 \(Mar 2026\)", page)
    assert re.search(r"Danger: (ibuprofen \+ warfarin|warfarin \+ ibuprofen)", printed(Form.WALLET)[0])

    profile = workspace.profile(workspace.people.find().id)
    copies = {f"{f}{named}.pdf": as_pdf(printout(f, profile, (), named))[0] for f in Form for named in (True, False)}
    scan(workspace, write(tmp_path, copies))
    assert {states(workspace)[name] for name in copies} == {State.USELESS}
    assert facts(workspace)["ibuprofen"].support is Support.SINGLE


@forms
def test_no_record_of_allergies_is_not_printed_as_none(form, workspace, orla, printed):
    assert "This does not mean none" in printed(form)[0]
    workspace.steering.add(orla, "allergy", "any medicine", status=Status.ABSENT)
    assert "No known drug allergies" in printed(form)[0]


@forms
def test_without_the_name_it_is_nowhere_in_the_file(form, workspace, orla, printed):
    workspace.steering.add(orla, "allergy", "penicillin", "Orla had hives")
    workspace.steering.add(orla, "medication", "amoxicillin")  # its alert repeats the detail
    assert "Orla Wilson" in printed(form)[0]
    text = " ".join(printed(form, named=False))
    assert "had hives" in text
    assert not re.search("Orla|Wilson", text)
    data, _ = as_pdf(printout(form, workspace.profile(orla), (), named=False))
    assert not re.search("Orla|Wilson", str(PdfReader(io.BytesIO(data)).metadata))
    assert not any("Orla".encode(encoding) in data for encoding in ("utf-8", "utf-16-be"))


@forms
def test_hidden_facts_stay_off_unless_a_prescriber_must_know(form, workspace, orla, printed):
    for attribute, value in (("condition", "peptic ulcer"), ("medication", "ibuprofen"), ("allergy", "latex")):
        workspace.steering.add(orla, attribute, value)
        workspace.steering.hide(orla, workspace.steering.find(orla, attribute, value))
    text = " ".join(printed(form))
    assert "ulcer" not in text.lower()
    assert all(
        words in text for words in ("Ibuprofen", "Latex", "ibuprofen + a fact that is left off", "patient's wish")
    )
    assert set(printout(form, workspace.profile(orla), ()).disclosed) == {"ibuprofen", "latex"}


@forms
def test_markup_is_printed_as_typed(form, workspace, orla, printed):
    workspace.steering.add(orla, "medication", "<b>mix</b>", "<img src=x> <100 &amp;")
    assert "<b>mix</b> <img src=x> <100 &amp;" in printed(form)[0]


def test_background_gives_way_and_says_so(qapp):
    past = [("condition", f"old{n}x", Status.PAST, "") for n in range(90)]
    data, count = as_pdf(printout(Form.VISIT, profile_of(*past), ()))
    text = " ".join(PdfReader(io.BytesIO(data)).pages[0].extract_text().split())
    assert count == 1
    assert len(re.findall(r"Old\d+x", text)) + int(re.search(r"(\d+) more not shown", text)[1]) == 90


def test_a_doubtful_stop_is_neither_current_nor_dropped():
    stopped = Fact(Domain.HEALTH, "medication", "warfarin", Status.PAST, Support.SINGLE, stop_uncertain=True)
    sheet = printout(Form.WALLET, Profile(Person(1, "me"), datetime.date(2026, 12, 31), (stopped,)), ())
    assert [part.heading for part in sheet.parts if part.entries] == ["Probably stopped: ask"]


@forms
@settings(max_examples=8)
@given(medicines=st.integers(0, 90), allergies=st.integers(0, 30), detail=st.text("W i😀\n\0", max_size=300))
def test_no_allergy_or_medicine_is_ever_cut(qapp, form, medicines, allergies, detail):
    names = [("medication", f"Drug{n}x") for n in range(medicines)] + [
        ("allergy", f"Food{n}x") for n in range(allergies)
    ]
    data, count = as_pdf(printout(form, profile_of(*((*name, Status.CURRENT, detail) for name in names)), ()))
    texts = []
    for page in pypdfium2.PdfDocument(data):
        width, height = page.get_size()
        texts.append(" ".join(page.get_textpage().get_text_bounded(20, 20, width - 20, height - 20).split()))
    assert len(texts) == count
    assert all(EXPORT_NOTICE in text for text in texts)
    assert all("MORE OVERLEAF" in text for text in texts[:-1])
    assert sorted(re.findall(r"(?:Drug|Food)\d+x", " ".join(texts))) == sorted(name for _, name in names)
