import datetime
import random
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keepwell_profiler.reading.document import Subject
from keepwell_profiler.sorting import independence
from keepwell_storage.records import State
from keepwell_storage.vault import Vault
from tests.sorting.shelf import Shelf, document, mail

PLAN = """The plan was talked over and every question answered. Bring all medicines to each appointment.
If breathing gets worse or the ankles swell, ring the nurse line the same day, or go to the emergency department.
Keep salt low, weigh yourself each morning, and write the figure in the yellow book."""
OTHER_PAGE = """Echocardiogram: the left ventricle is mildly dilated, with an ejection fraction of 48 percent.
Both atria are enlarged. There is a trace of mitral regurgitation and no pericardial effusion.
Compared with the earlier study, little has changed. The aortic root measures 31 mm."""


def visit(date="14 May 2025", pressure="132/84", weight=71, name="Ann Leeson"):
    return f"""Elm Heart Clinic, 4 Elm Road, telephone 555 0142
Patient: {name}
Visit date: {date}
Heart failure review. Blood pressure {pressure}. Weight {weight} kg. Takes furosemide 40 mg and bisoprolol 5 mg.
{PLAN}"""


def misread(text, seed):
    """Loses spaces, and one letter in fifty."""
    chance = random.Random(seed)
    head, _, body = text.partition("Heart failure")
    slips = (
        "" if c == " " and chance.random() < 0.3 else "l" if c.isalpha() and chance.random() < 0.02 else c for c in body
    )
    return head + "Heart failure" + "".join(slips)


@pytest.mark.parametrize(
    "copy",
    [
        visit(),
        visit().replace(PLAN, textwrap.fill(PLAN, 40)).upper(),
        f"Printed 2 June 2026\n{visit()}\nPage 1 of 1",
        document(*visit().split("The plan", 1)),
        document(visit(), OTHER_PAGE),
    ],
)
def test_a_copy_is_not_a_second_witness(vault, copy):
    shelf = Shelf(vault).scan({"first": visit(), "second": copy})
    assert shelf.witnesses() == 1
    assert sorted(shelf.states("first") + shelf.states("second")) == [State.DUPLICATE, State.READ]


@settings(max_examples=12)
@given(st.integers(0, 1000), st.booleans())
def test_a_photo_of_one_page_is_the_copy_whichever_comes_first(seed, photo_first):
    files = [("pdf", document(visit(), OTHER_PAGE)), ("photo", document(misread(visit(), seed), ocr=True))]
    shelf = Shelf(Vault.in_memory()).scan(dict(reversed(files) if photo_first else files))
    assert (shelf.states("pdf"), shelf.states("photo")) == ([State.READ], [State.DUPLICATE])
    shelf.vault.close()


def test_a_photo_of_an_unnamed_page_follows_its_original(vault):
    files = {"photo": document(OTHER_PAGE, ocr=True), "pdf": document(visit(), OTHER_PAGE), "t": "Patient: Tom Leeson"}
    assert Shelf(vault).scan(files).owners("photo") == ["Ann Leeson"]


@pytest.mark.parametrize(
    "second",
    [
        visit("20 November 2025", "128/78", 73),
        visit("20 November 2025"),
        visit("20 November 2025") + "\nLast seen 14 May 2025.",
        document(misread(visit("20 November 2025", "128/78", 73), 1), ocr=True),
        document(misread(visit("20 November 2025"), 1), ocr=True),
        visit(name="Tom Leeson"),
        "Patient: Ann Leeson\nVisit date: 14 May 2025\n" + OTHER_PAGE,
        "Takes furosemide 40 mg",
    ],
)
def test_another_visit_on_the_same_template_is_independent(vault, second):
    assert Shelf(vault).scan({"first": visit(), "second": second}).witnesses() == 2


def test_two_prints_of_one_undated_list_are_one_source(vault):
    files = {day: f"Printed {day} June 2026\nPatient: Ann Leeson\n{OTHER_PAGE}" for day in ("13", "27")}
    assert Shelf(vault).scan(files).witnesses() == 1


@pytest.mark.parametrize(("day", "witnesses"), [(14, 1), (30, 2)])
def test_a_coded_record_and_its_printed_form(vault, day, witnesses):
    coded = document("furosemide", format="ccda", subject=Subject(("Ann Leeson",)), date=datetime.date(2025, 5, day))
    assert Shelf(vault).scan({"xml": coded, "pdf": visit()}).witnesses() == witnesses


def test_a_quoted_message_is_not_a_second_witness(vault):
    ann, nurse = "Ann Leeson <a@post.example>", "Elm Clinic <n@elm.example>"
    said = "Your potassium is high. Please stop spironolactone."
    reply = mail(ann, nurse, f"Thank you, I will.\n> On 2 Mar 2026 at 09:00, {nurse} wrote:\n> {said}", "Re: Hello")
    assert Shelf(vault).scan({"first": mail(nurse, ann, said), "reply": reply}).witnesses() == 1


def test_comparisons_do_not_grow_with_the_vault(vault, monkeypatch):
    days = [datetime.date(2020, 1 + n % 12, 13 + n // 12) for n in range(48)]
    shelf = Shelf(vault).scan({str(day): visit(f"{day:%d %B %Y}") for day in days})
    compared, compare = [], independence.same_source
    monkeypatch.setattr(independence, "same_source", lambda *pair: compared.append(pair) or compare(*pair))
    shelf.scan({"photo": document(misread(visit(f"{days[40]:%d %B %Y}"), 3), ocr=True)})
    assert len(compared) <= 16
    assert vault.documents.originals(shelf.documents("photo")[0].id) == [shelf.documents(str(days[40]))[0].id]
    assert shelf.witnesses() == 48
