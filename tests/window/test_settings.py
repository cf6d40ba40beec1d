import re

from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from keepwell.window.views.sources import source_link
from keepwell_profiler.citations import Citation
from keepwell_profiler.workspace import Workspace
from tests.conftest import PASSPHRASE
from tests.window.driving import enter, named, pick, press, rows, settle, words


def test_a_removed_word_leaves_the_text_and_a_forgotten_folder_the_vault(window):
    press(window, "Settings", "Privacy", "Words to always remove")
    named(window, QPlainTextEdit, "Always remove").setPlainText("\n  both arms \n")
    press(window, "Save", "Documents")
    pick(window, "Documents", "<i>R&D notes.txt")
    assert "both arms" not in words(window) and "[REMOVED]" in words(window)
    press(window, "Settings", "Stop reading", "Also delete", "Stop reading", "Documents")
    assert "No documents yet" in words(window)


def test_a_new_passphrase_and_a_new_key_need_the_old_passphrase(window):
    press(window, "Settings", "Privacy", "Change the passphrase")
    for field in ("Your present passphrase", "New passphrase", "Once more"):
        enter(window, field, "a fresh set of words")
    press(window, "Change it")
    assert "does not open" in words(window)
    enter(window, "Your present passphrase", PASSPHRASE)
    press(window, "Change it", "New recovery key")
    enter(window, "Your present passphrase", "a fresh set of words")
    press(window, "Make a new key")
    with Workspace.open(re.search(r"(\w{4}-){7}\w{4}", words(window))[0]) as workspace:
        assert workspace.people.find("Orla")


def test_a_person_is_added_and_merged(window):
    press(window, "Settings", "People", "Add a person")
    enter(window, "Full name", "Ines Carvalho")
    enter(window, "Year of birth", "61")
    press(window, "Add")
    assert "four digits" in words(window)
    enter(window, "Year of birth", "1961")
    press(window, "Add")
    assert rows(window, "People")["Ines Carvalho"].note == "Born 1961"
    pick(window, "People", "Ines Carvalho")
    press(window, "Merge with another")
    into = named(window, QComboBox, "is the same person as").currentText()
    press(window, "Merge")
    assert "Ines Carvalho" not in rows(window, "People") and into.partition(" (")[0] in rows(window, "People")


def test_a_source_opens_no_browser_until_asked(window, monkeypatch):
    opened = []
    monkeypatch.setattr("keepwell.window.views.sources.QDesktopServices.openUrl", opened.append)
    window.add(source_link(window.session, Citation("A program", "file:///bin/sh")))
    window.add(source_link(window.session, Citation("A leaflet", "https://127.0.0.1/leaflet")))
    settle(window)
    press(window, "A program")
    assert "Open in my browser" not in words(window)
    press(window, "Close", "A leaflet")
    assert "This page is on the internet" in words(window) and not opened
    press(window, "Open in my browser")
    assert [address.scheme() for address in opened] == ["https"]
