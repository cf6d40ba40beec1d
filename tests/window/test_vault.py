import re
import threading

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from keepwell.window.shell import Shell
from keepwell_profiler.workspace import Workspace
from keepwell_storage.database import Database
from keepwell_storage.errors import VaultError
from tests.conftest import PASSPHRASE
from tests.window.driving import choose, enter, pick, press, rows, settle, until, words


def unlock(window, secret=PASSPHRASE):
    enter(window, "Passphrase", secret)
    press(window, "Unlock")


def test_locking_destroys_the_views_and_closes_the_vault(locked):
    unlock(locked, "not the passphrase")
    assert "does not open the vault" in words(locked) and locked.focusWidget().selectedText()
    unlock(locked)
    workspace = locked.session._workspace
    press(locked, "Profile")
    press(locked, "Lock")
    assert not locked.findChildren(Shell) and locked.focusWidget().accessibleName() == "Passphrase"
    assert not [w for w in QApplication.allWidgets() if isinstance(w, QLabel) and re.search("Orla|enicillin", w.text())]
    with pytest.raises(VaultError):
        workspace.people.all()
    unlock(locked)
    assert "Orla Wilson" in words(locked)


def test_it_locks_when_idle_even_with_a_dialog_open(window):
    press(window, "Edit the summary")
    window.idling.allow(0.05)
    until(lambda: window.session is None)
    settle(window)
    assert "locked itself" in words(window) and QApplication.activeModalWidget() is None


def test_the_recovery_key_sets_a_new_passphrase(locked, scanned):
    press(locked, "I forgot it")
    enter(locked, "Recovery key", scanned[1].lower())
    for field in ("New passphrase", "Once more"):
        enter(locked, field, "a fresh set of words")
    press(locked, "Set it and unlock", "Lock")
    unlock(locked)
    assert "does not open" in words(locked)
    unlock(locked, "a fresh set of words")
    assert "Orla Wilson" in words(locked)


def test_a_backup_brings_back_what_was_changed_and_erased(window, tmp_path):
    press(window, "Settings", "Privacy", "Back up")
    enter(window, "File name", "saved")
    choose(window, tmp_path, "Save")
    assert "Saved and checked" in words(window)
    press(window, "Profile")
    pick(window, "Facts", "Gout")
    press(window, "Not true", "Settings", "Restore a backup")
    choose(window, tmp_path / "saved")
    enter(window, "The backup's passphrase", PASSPHRASE)
    press(window, "Restore", "Profile")
    assert "Gout" in rows(window, "Facts")

    press(window, "Settings", "Privacy", "Erase the vault", "Erase it all")
    assert "does not open" in words(window) and Workspace.exists()
    enter(window, "Your present passphrase", PASSPHRASE)
    press(window, "Erase it all")
    assert "The vault is erased" in words(window) and not Workspace.exists()


def test_no_page_reads_the_vault_on_the_windows_thread(locked, monkeypatch):
    threads = set()

    def noting(method):
        return lambda *args: (threads.add(threading.current_thread()), method(*args))[1]

    for name in ("rows", "run", "column"):
        monkeypatch.setattr(Database, name, noting(getattr(Database, name)))
    unlock(locked)
    press(locked, "Profile", "Trends", "Documents", "Ask", "Library", "Settings", "People", "Privacy", "Models", "Lock")
    assert threads and threading.main_thread() not in threads
