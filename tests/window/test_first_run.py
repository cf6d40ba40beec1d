import os
import re
import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from keepwell_profiler.environment import vault_folder
from keepwell_profiler.workspace import Workspace
from tests.conftest import PASSPHRASE
from tests.papers import letter, write
from tests.window.driving import ask, choose, drop, enter, named, press, rows, settle, until, words


def test_from_the_first_run_to_an_answer_leaves_nothing_readable(start, tmp_path):
    papers = {
        "one.txt": letter("She takes warfarin 5 mg daily for atrial fibrillation."),
        "two.txt": letter("Her INR is in range, so she is to continue warfarin 5 mg.", "8 August 2026"),
        "song.mp3": b"\0",
    }
    folder = write(tmp_path / "Zebrawood", papers)
    window = start()
    assert "Nothing leaves this computer" in words(window) and "no substitute for a clinician" in words(window)
    press(window, "Get started")
    for first, second, problem in (("short", "short", "at least 8"), (PASSPHRASE, "another", "not the same")):
        enter(window, "New passphrase", first)
        enter(window, "Once more", second)
        press(window, "Make my vault")
        assert problem in words(window) and not Workspace.exists()
    enter(window, "Once more", PASSPHRASE)
    press(window, "Make my vault")
    assert re.search(r"(\w{4}-){7}\w{4}", words(window))
    assert not named(window, QAbstractButton, "Continue").isEnabled()
    window.session.prefer(use_model=False)
    press(window, "I have written it down", "Continue", "Skip for now", "Choose a folder")
    choose(window, folder / "nowhere")
    assert "no such place" in words(window)
    choose(window, folder)
    assert "Files to read: 2 (2 TXT). Passed over: 1." in words(window)
    assert window.session._workspace.papers.all() == []
    press(window, "Read these files")
    assert "Orla Wilson" in words(window) and "warfarin" in words(window)

    press(window, "Ask")
    ask(window, "Can I take ibuprofen?")
    assert "Danger" in words(window) and "bleeding" in words(window)

    press(window, "Documents")
    write(folder, {"three.txt": letter("She has gout and takes allopurinol 100 mg daily.", "2 October 2026")})
    until(lambda: "three.txt" in rows(window, "Documents"))

    window.close()
    written = [path for home in (vault_folder(), tmp_path / "user") for path in home.rglob("*") if path.is_file()]
    assert written and not [path for path in written if re.search(rb"(?i)zebrawood|orla|warfarin", path.read_bytes())]


def test_a_dropped_file_offers_its_folder_and_is_never_moved(window, tmp_path):
    folder = write(tmp_path / "more", {"a.txt": "One.", "b.txt": "Two."})
    assert drop(window, folder / "a.txt") is Qt.DropAction.CopyAction
    assert set(rows(window, "What was found")) == {"a.txt", "b.txt"}
    press(window, "Cancel")
    assert folder not in window.session._workspace.papers.folders()


def test_the_sample_needs_no_vault_and_its_scan_pauses_and_resumes(start, monkeypatch, tmp_path):
    sample = write(tmp_path / "sample", {"one.txt": letter("She has gout and takes allopurinol 100 mg daily.")})
    monkeypatch.setattr("keepwell.window.entry.opening.FOLDER", sample)
    window = start()
    press(window, "Try the sample", wait=False)
    until(lambda: window.session and window.session.scanning.progress)
    window.session.scanning.pause()
    window.session.prefer(use_model=False)
    settle(window)
    assert "paused" in words(window) and "nothing is saved" in words(window)
    press(window, "Resume", "Profile")
    assert "Gout" in rows(window, "Facts")
    press(window, "Leave the sample")
    assert "Welcome" in words(window) and not vault_folder().exists()


def test_a_folder_without_models_is_refused_in_a_sentence(start, monkeypatch, tmp_path):
    monkeypatch.setenv("KEEPWELL_MODELS", str(tmp_path / "models"))
    window = start()
    press(window, "Get started", "Take them from a folder")
    choose(window, tmp_path)
    assert "holds no complete name tagger" in words(window) and "`" not in words(window)


def test_the_window_is_made_before_the_core_is_imported():
    code = "import sys, keepwell.window.window; print(*{'numpy', 'pydantic', 'sqlcipher3'} & sys.modules.keys())"
    assert not subprocess.check_output([sys.executable, "-c", code], env=os.environ, text=True).strip()
