"""Every file ends in a state that the user can see, and one bad file never stops the rest."""

import os

import pytest

from keepwell_profiler.exporting.formats import Format, export_profile
from keepwell_profiler.reading import limits
from keepwell_profiler.scanning import intake
from keepwell_profiler.scanning.walk import walk
from keepwell_storage.claims import Status
from keepwell_storage.records import State
from tests import files
from tests.faults import break_down, hang_on_one
from tests.papers import MARIT, facts, letter, scan, states, stored_text, write

SPANISH = """Informe de consulta
Paciente: Lucía Ferrández. La paciente acude a la consulta por dolor en el pecho desde hace dos semanas.
No tiene alergias conocidas y toma metformina para la diabetes. Se recomienda que vuelva en un mes."""


def test_bad_files_are_named_with_reasons_and_the_rest_are_read(workspace, tmp_path):
    good = {f"{n}.pdf": files.pdf(letter(f"She has asthma. Weight 6{n} kg.", f"2{n} May 201{n}")) for n in range(9)}
    bad = {"cut.pdf": good["0.pdf"][:300], "empty.pdf": b"", "carta.txt": SPANISH}
    locked = {"locked.pdf": files.pdf(letter("Allergy: codeine."), password="14031961")}
    summary = scan(workspace, write(tmp_path, good | bad | locked | {"song.mp3": b"ID3", "run.py": "print(1)"}))

    reasons = {document.path.name: document.reason for document in summary.not_read}
    assert reasons.keys() == {*bad, *locked}
    assert "English" in reasons["carta.txt"]
    assert "password" in reasons["locked.pdf"]
    assert (summary.states[State.READ], summary.states[State.USELESS]) == (9, 2)
    assert "metformina" not in stored_text(workspace)

    workspace.papers.retry(*workspace.papers.find(str(tmp_path / "locked.pdf")), password="14031961")
    assert len(scan(workspace).not_read) == 3
    assert facts(workspace)["codeine"].attribute == "allergy"


def test_a_file_that_hangs_its_reader_is_refused_and_the_scan_goes_on(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "read_and_sort", hang_on_one)
    monkeypatch.setattr(limits, "STEP_SECONDS", 8)
    summary = scan(workspace, write(tmp_path, {"hangs.pdf": b"%PDF", "the next one.pdf": b"%PDF-"}))
    assert [document.reason[:36] for document in summary.not_read] == [
        "The reader took more than 8 seconds.",
        "It was reached.",
    ]


def test_a_document_that_cannot_be_deidentified_is_not_stored(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "digest", break_down)
    (document,) = scan(workspace, write(tmp_path, {"visit.txt": letter("She has asthma.")})).not_read
    assert "could not be de-identified" in document.reason
    assert "Orla" not in document.reason
    assert (stored_text(workspace), workspace.people.all()) == ("", [])

    monkeypatch.undo()
    assert not scan(workspace).not_read
    assert "asthma" in facts(workspace)


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_and_pipes_are_listed_but_never_opened(tmp_path):
    outside = write(tmp_path / "private", {"secret.txt": letter("She has asthma.")})
    folder = write(tmp_path / "permitted", {"node_modules/readme.txt": "", "vault/keys.json": "", "visit.txt": ""})
    (folder / "file link.txt").symlink_to(outside / "secret.txt")
    (folder / "folder link").symlink_to(outside)
    os.mkfifo(folder / "pipe.txt")
    found = {item.path.name: item.state for item in walk(folder, [folder / "vault"])}
    passed_over = dict.fromkeys(("file link.txt", "folder link", "pipe.txt", "node_modules"), State.USELESS)
    assert found == passed_over | {"visit.txt": None}


def test_a_scan_changes_nothing_in_the_folder_and_our_exports_add_nothing(workspace, tmp_path):
    write(tmp_path, {"visit.txt": letter("She has gout and takes allopurinol 100 mg. Allergy: latex.")})
    before = (tmp_path / "visit.txt").stat().st_mtime_ns
    scan(workspace, tmp_path)
    assert [(path.name, path.stat().st_mtime_ns) for path in tmp_path.iterdir()] == [("visit.txt", before)]

    profile = workspace.profile(workspace.people.find().id)
    names = {Format.JSON: "mine.json", Format.FHIR: "bundle.json", Format.MARKDOWN: "mine.md"}
    write(tmp_path, {name: export_profile(profile, chosen, workspace.vocabulary) for chosen, name in names.items()})
    scan(workspace)
    assert workspace.profile(profile.person.id) == profile
    assert {states(workspace)[name] for name in names.values()} == {State.USELESS}


def test_facts_go_to_the_right_person_and_carry_no_identifier(workspace, tmp_path):
    orla = letter("Seen by Dr. Parkinson on 3 March 2026 for asthma. Allergy: Zorbatrex (rash).")
    marit = letter("Marit takes warfarin 5 mg daily, as Dr Okonkwo advised.", patient=MARIT)
    scan(workspace, write(tmp_path, {"both.pdf": files.pdf(orla, marit)}))

    assert {fact.value.lower() for fact in facts(workspace).values()} == {"asthma", "zorbatrex"}
    warfarin = facts(workspace, "Marit")["warfarin"]
    assert (warfarin.status, warfarin.evidence[0].page) == (Status.CURRENT, 2)
    assert "takes warfarin 5 mg daily" in warfarin.evidence[0].quote
    for word in ("Marit", "Okonkwo", "Parkinson", "March", "Orla"):
        assert word not in stored_text(workspace) + warfarin.evidence[0].quote

    for document in workspace.papers.all():
        (page,) = workspace.papers.pages(document)
        assert "[2026]" in [page.text[start:end] for start, end in page.replaced]
