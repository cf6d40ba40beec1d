import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.library.articles import Draft
from keepwell_profiler.library.importing.sources import Passed, read_articles
from keepwell_profiler.library.outline import PASSAGE_CHARACTERS, outline, passages
from keepwell_profiler.library.readership import expertise
from keepwell_profiler.reading.document import Unread
from tests.library.published import TOPICS, label, medlineplus, medquad, tarred, zipped
from tests.papers import letter, write


@pytest.fixture
def read(tmp_path):
    return lambda name, content: list(read_articles(write(tmp_path, {name: content}) / name))


def test_medlineplus_gives_english_topics_with_sections_and_other_names(read):
    drafts = read("topics.zip", zipped({"mplus_topics.xml": medlineplus()}))
    assert [draft.title for draft in drafts] == list(TOPICS)
    assert [section.aspect for section in drafts[0].sections] == ["overview", "causes", "treatment"]
    assert (drafts[0].aliases, drafts[0].edition) == (("Toe fire",), "2026-01-05")


def test_medquad_passes_over_its_licence_and_withheld_answers(read):
    members = {"q/LICENSE.txt": b"Terms", "q/1.xml": medquad(), "q/2.xml": medquad(answer=""), "q/3.xml": b"<Docu"}
    licence, draft, withheld, damaged = read("medquad.tar.gz", tarred(members))
    assert licence == withheld == Passed()
    assert (draft.title, draft.aliases, draft.rare) == ("Marfan syndrome", ("MFS",), True)
    assert damaged.part == "q/3.xml"


def test_a_label_in_nested_archives_is_two_articles(read):
    inner = zipped({"label.xml": label(), "carton.jpg": b"\xff\xd8\xff"})
    prescribing, leaflet, picture = read("release.zip", zipped({"prescription/one.zip": inner}))
    assert prescribing.title == "Metformin (Sweetless): prescribing information"
    assert [section.aspect for section in prescribing.sections] == ["dosage", "side effects"]
    assert prescribing.sections[1].text.endswith("diarrhea and nausea.")
    assert (leaflet.sections[-1].aspect, leaflet.sections[-1].text[:6]) == ("storage", "- Keep")
    assert picture == Passed()


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("a.md", "Ward 4\n\n## Caring for a cast ##\nKeep it dry.", "Caring for a cast"),
        ("a.md", "---\nlayout: page\n---\nCaring for a cast\n=====\n\nKeep it dry.", "Caring for a cast"),
        ("a.md", "\ufeff# Caring for a cast\r\nKeep it dry.", "Caring for a cast"),
        ("a.txt", "Caring for a cast\n\nKeep it dry.", "Caring for a cast"),
        ("a.html", "<h1>Caring for a cast</h1><p>Keep it dry.</p>", "Caring for a cast"),
        ("cast_care.txt", "Keep it dry.", "cast care"),
    ],
)
def test_a_handout_has_a_title(read, name, text, title):
    (draft,) = read(name, text)
    assert draft.title == title
    assert "Keep it dry." in draft.sections[-1].text


def test_a_personal_record_is_refused(read):
    (item,) = read("visit.txt", letter("She has asthma and takes albuterol."))
    assert "not encrypted" in item.reason


def test_a_handout_with_a_blank_for_the_name_is_no_record(read):
    (item,) = read("cast.md", "# Your cast\nPatient name: ________\n\nKeep it dry. Call Dr. Okafor if your toes swell.")
    assert isinstance(item, Draft)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", b"<recipes/>"),
        ("a.xml", medlineplus()[:300]),
        ("a.zip", b"PK"),
        ("a.jsonl.gz", gzip.compress(b"{}")),
        ("a.tar.gz", b"x"),
        ("a.md", b"# Only"),
    ],
)
def test_what_cannot_be_read_has_a_reason(read, name, content):
    (item,) = read(name, content)
    assert isinstance(item, Unread)


def test_every_part_of_a_long_list_keeps_its_lead_in():
    parts = list(passages("Do not take it if you:\n" + "".join(f"- have had trouble number {n}\n" for n in range(60))))
    assert len(parts) > 1
    assert all(part.startswith("Do not take it if you:\n- ") and len(part) <= PASSAGE_CHARACTERS + 1 for part in parts)


LINES = [
    "What is it?",
    "# Causes",
    "It is common. It passes.",
    "Signs include:",
    "- a cough",
    "a | b",
    "",
    "word " * 90,
]


@given(st.lists(st.sampled_from(LINES), max_size=25))
def test_outlining_loses_no_word(lines):
    kept = " ".join(f"{s.heading} {' '.join(passages(s.text))}" for s in outline("\n".join(lines))).split()
    assert all(kept.count(word) >= " ".join(lines).split().count(word) for word in set(" ".join(lines).split()) - {"#"})


def test_the_classifier_tells_readers_apart_on_one_subject():
    assert expertise("Take one tablet with your breakfast. If you feel sick or dizzy, call your doctor.") < 0.3
    assert expertise("Dose titration is indicated in patients with renal impairment; monitor plasma creatinine.") > 0.7
