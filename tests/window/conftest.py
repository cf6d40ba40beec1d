import shutil

import pytest

from keepwell.window import jobs
from keepwell.window.look.theme import apply_theme
from keepwell.window.session import Preferences
from keepwell.window.window import Window
from keepwell_profiler.environment import vault_folder
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.workspace import Workspace
from keepwell_storage.errors import VaultError
from keepwell_storage.vault import Vault
from tests import files
from tests.conftest import PASSPHRASE, TODAY
from tests.papers import MARIT, letter, scan, write
from tests.window.driving import enter, press, settle

MARKUP = '<b>bold</b> <img src="picture.png"> LDL <100 &amp; more'
PAPERS = {
    "march.txt": letter(
        "She has atrial fibrillation and takes warfarin 5 mg daily. She takes lisinopril 10 mg daily.\n"
        "Allergies: penicillin (rash).\neGFR 52 mL/min/1.73m2."
    ),
    "september.txt": letter(
        "Atrial fibrillation is stable on warfarin 5 mg daily. Lisinopril stopped because of cough.\n"
        "She has gout.\neGFR 41 mL/min/1.73m2. Repeat potassium in 4 weeks.",
        "9 September 2026",
    ),
    "<i>R&D notes.txt": letter(f"She has eczema, {MARKUP} on both arms.", "5 May 2026"),
    "marit.txt": letter("Marit has asthma and uses an albuterol inhaler when needed.", patient=MARIT),
    "unsigned.txt": "Pharmacy label\nPatient: Mr Tull\nSertraline 50 mg tablets\nTake one every morning. Qty 30",
    "locked.pdf": files.pdf(letter("She has hypothyroidism and takes levothyroxine.", "1 June 2026"), password="moth"),
}


@pytest.fixture(scope="session")
def scanned(tmp_path_factory, models_folder, shared_deidentifier):
    """A vault to copy, and its recovery key."""
    home = tmp_path_factory.mktemp("scanned")
    vault, recovery_key = Vault.create(home / "vault", PASSPHRASE)
    with pytest.MonkeyPatch.context() as patch, Workspace(vault, models_folder) as workspace:
        patch.setenv("KEEPWELL_TODAY", TODAY)
        workspace._deidentifier = shared_deidentifier
        scan(workspace, write(home / "Orla's papers", PAPERS))
        vault.settings.set("window", Preferences, Preferences(watch=False, use_model=False))
    return home / "vault", recovery_key


@pytest.fixture(scope="session")
def themed(qapp):
    apply_theme()


@pytest.fixture
def start(qtbot, themed, monkeypatch, tmp_path, models_folder, shared_deidentifier):
    """Opens a window. A job that fails in a way that no user could mend fails the test."""
    made, in_words, faults, windows = Workspace.__init__, jobs.in_words, [], []

    def sharing(workspace, *args):
        made(workspace, *args)
        workspace._deidentifier = shared_deidentifier

    def noting(error):
        if not isinstance(error, KeepwellError | VaultError | OSError | jobs.CancelledError):
            faults.append(error)
        return in_words(error)

    def start():
        windows.append(window := Window())
        window.resize(1280, 720)
        window.show()
        settle(window)
        return window

    (tmp_path / "user").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setattr(Workspace, "__init__", sharing)
    monkeypatch.setattr(jobs, "in_words", noting)
    monkeypatch.setattr("keepwell_profiler.models.setup.needs.indexes_are_current", lambda models: True)
    yield start
    for window in windows:
        window.close()
        window.deleteLater()
    if faults:
        raise faults[0]


@pytest.fixture
def locked(scanned, start):
    shutil.copytree(scanned[0], vault_folder())
    return start()


@pytest.fixture
def window(locked):
    enter(locked, "Passphrase", PASSPHRASE)
    press(locked, "Unlock")
    return locked
