from keepwell.sample import FOLDER
from keepwell_profiler.reading import read_data, read_file
from keepwell_storage.records import State
from tests import files
from tests.sorting.shelf import Shelf
from tests.sorting.test_independence import visit


def read(name, data):
    return list(read_data(name, data))


def test_a_pdf_its_copy_a_re_save_and_a_photo_are_one_source(vault):
    pdf = files.pdf(visit())
    saved = {"visit.pdf": pdf, "visit (1).pdf": pdf, "visit.docx": files.docx(*visit().splitlines())}
    saved["photo.png"] = files.image(visit(), angle=2)
    shelf = Shelf(vault).scan({name: read(name, data) for name, data in saved.items()})
    assert (shelf.people(), shelf.witnesses()) == (["Ann Leeson"], 1)
    assert shelf.states("photo.png") == [State.DUPLICATE]


def test_a_name_in_a_word_header_assigns_the_document(vault):
    letter = read("letter.docx", files.docx("ALLERGY: codeine", header="LEESON, Ann   DOB 03/14/1961"))
    assert Shelf(vault).scan({"letter": letter, "other": "Patient: Tom Leeson"}).owners("letter") == ["Ann Leeson"]


def test_the_sample_household(vault):
    shelf = Shelf(vault).scan({path.name: list(read_file(path)) for path in sorted(FOLDER.glob("*/*"))})
    felix, nora = shelf.people()
    assert (felix, nora) == ("Felix Lindqvist", "Nora Lindqvist")
    assert (shelf.credited("pixaban"), shelf.credited("etformin")) == ([nora], [felix])
    assert shelf.credited("sumatriptan") == shelf.credited("valacyclovir") == []
    counts = vault.documents.counts()
    assert (counts[State.DUPLICATE], counts[State.REVIEW]) == (1, 0)
