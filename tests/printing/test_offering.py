import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageSize, QPdfWriter
from PySide6.QtWidgets import QWidget

from keepwell.window import printing
from keepwell.window.session import Session
from keepwell_profiler.workspace import Workspace
from tests.commands import keepwell, rows
from tests.conftest import PASSPHRASE
from tests.window.driving import enter, press, settle, words


def text_of(file):
    return " ".join(PdfReader(file).pages[0].extract_text().split())


@pytest.fixture
def printers(monkeypatch, tmp_path):
    """Stands in for the system's printers, so that no test reaches a real one. Each prints to a file."""
    names = []

    class Printers:
        availablePrinterNames = staticmethod(lambda: names)
        defaultPrinterName = staticmethod(lambda: "")
        printerInfo = staticmethod(lambda name: name if name in names else "another")

    class Printer(QPdfWriter):
        PrinterMode = printing.QPrinter.PrinterMode
        setDocName = QPdfWriter.setTitle

        def __init__(self, name, mode):
            super().__init__(str(tmp_path / f"{name}.pdf"))
            self.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
            self.printerName, self.setFullPage = lambda: name, lambda _: None

    monkeypatch.setattr(printing, "QPrinterInfo", Printers)
    monkeypatch.setattr(printing, "QPrinter", Printer)
    return names


@pytest.fixture
def window(qtbot, workspace, orla, printers, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    workspace.steering.add(orla, "medication", "warfarin", "5 mg daily")
    workspace.steering.hide(orla, workspace.steering.find(orla, "medication", "warfarin"))
    qtbot.addWidget(window := QWidget())
    window.session = Session(workspace, window)
    window.resize(1280, 720)
    window.show()
    settle(window)
    return window


def test_the_window_saves_without_the_name_and_warns_of_hidden_medicines(window, tmp_path):
    printing.offer_wallet_list(window, window.session)
    settle(window)
    assert "a prescriber must know: warfarin" in words(window)
    press(window, "Show the name", "Save as PDF")
    enter(window, "File name", "card.pdf")
    press(window, "Save")
    assert "Warfarin 5 mg daily" in text_of(tmp_path / "card.pdf")
    assert "Orla" not in text_of(tmp_path / "card.pdf")


def test_the_window_prints_only_to_the_printer_chosen(window, printers, tmp_path):
    printing.offer_visit_summary(window, window.session)
    settle(window)
    press(window, "Print")
    assert "no printer" in words(window)
    printers.append("hall")
    press(window, "Print")
    printers.clear()
    press(window, "Print")
    assert "hall is no longer there" in words(window)
    printers.append("hall")
    press(window, "Print")
    assert "Orla Wilson" in text_of(tmp_path / "hall.pdf")


def test_the_command_needs_no_display_and_overwrites_nothing(tmp_path):
    with Workspace.create(PASSPHRASE)[0] as workspace:
        workspace.steering.add(workspace.people.add("Orla Wilson").id, "allergy", "penicillin")
    file = tmp_path / "visit.pdf"
    (row,) = rows(keepwell("print", "visit", file, "--no-name", "--json", QT_QPA_PLATFORM="", DISPLAY=""))
    assert row["pages"] == 1
    assert "Penicillin" in text_of(file)
    assert "Orla" not in text_of(file)
    assert "--replace" in keepwell("print", "wallet", file).stderr
    assert ".pdf" in keepwell("print", "wallet", tmp_path / "list.txt").stderr
