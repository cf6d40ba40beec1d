"""The supervisor, with real processes."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from keepwell.window.kiosk import visits
from keepwell.window.kiosk.settings import save_settings
from keepwell.window.kiosk.supervisor import Supervisor
from keepwell.window.kiosk.visits import Way
from tests.kiosk import visitors
from tests.kiosk.visitors import FOLDER, OPERATOR
from tests.papers import MARIT, letter, write
from tests.window.driving import enter, press, until, words

PRIVATE = ("Quillfeather", "xylograph", "zeugmatic", "brillozine", "warfarin", "Marit")
posix = pytest.mark.skipif(sys.platform == "win32", reason="uses signals")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Every folder that the kiosk's processes take for their own."""
    root = tmp_path / "machine"
    for variable in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "KEEPWELL_HOME"):
        (root / variable).mkdir(parents=True)
        monkeypatch.setenv(variable, str(root / variable))
    for kind in ("CONFIG_HOME", "CACHE_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR"):
        (root / kind).mkdir(mode=0o700)
        monkeypatch.setenv(f"XDG_{kind}", str(root / kind))
    return root


@pytest.fixture
def kiosk(qapp, capfd, machine, settings, models_folder, monkeypatch, tmp_path):
    monkeypatch.setenv("SEEN", str(tmp_path / "seen"))
    monkeypatch.setattr(visits, "serve", visitors.serve)
    save_settings(settings)
    kiosk = Supervisor(settings)
    kiosk.cover_screen()
    yield kiosk
    kiosk.visit.end()
    kiosk.deleteLater()


@pytest.fixture
def visit(kiosk, tmp_path):
    """Returns what the visitor saw, and their processes."""

    def visit(way, script=""):
        seen, leader = tmp_path / "seen", kiosk.visit.process.pid
        seen.unlink(missing_ok=True)
        (tmp_path / "script").write_text(script)
        kiosk.begin(way)
        until(lambda: seen.exists() or "went wrong" in words(kiosk))
        saw = json.loads(seen.read_text())
        assert "error" not in saw, saw["error"]
        assert saw["workers"]
        return saw["words"], [leader, *saw["workers"]]

    return visit


def are_gone(pids):
    def lives(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(map(lives, pids))


def state(folder):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in folder.rglob("*")}


def test_a_visit_leaves_no_file_no_process_and_nothing_for_the_next_visitor(kiosk, visit, media, machine, capfd):
    note = letter("She has atrial fibrillation and takes warfarin 5 mg daily.", patient=MARIT)
    write(media, {f"sdb1/{FOLDER}/Marit letter.txt": note})
    stick = state(media)

    seen, processes = visit(Way.STICK, "with_stick")
    assert all(expected in seen for expected in ("Marit Quillfeather", "Warfarin, 5 mg", "Danger", "zeugmatic"))
    until(lambda: "is erased" in words(kiosk) and "still plugged in" in words(kiosk))
    until(lambda: are_gone(processes))
    assert state(media) == stick

    seen, processes = visit(Way.STICK, "next_in_line")
    assert [word for word in PRIVATE if word.lower() in seen.lower()] == ["brillozine"]
    until(lambda: "is erased" in words(kiosk))
    until(lambda: are_gone(processes))

    left = [os.fsencode(path.relative_to(machine)) + (data or b"") for path, (_, data) in state(machine).items()]
    everything = b"\n".join([*left, "".join(capfd.readouterr()).encode(), words(kiosk).encode()]).lower()
    assert b"passphrase_hash" in everything
    assert not [word for word in PRIVATE for form in ("utf-8", "utf-16-le") if word.lower().encode(form) in everything]

    (media / "sdb1").rename(media.with_name("pocket"))
    until(lambda: "still plugged in" not in words(kiosk))


@posix
@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"])
def test_a_crashed_or_frozen_visit_ends_with_its_workers(kiosk, visit, monkeypatch, mishap):
    _, (leader, *workers) = visit(Way.QUESTIONS)
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)  # so that it cannot end itself
    os.kill(leader, getattr(signal, mishap))
    if mishap == "SIGSTOP":
        monkeypatch.setattr(visits, "SILENT_SECONDS", 0.5)
    until(lambda: "went wrong" in words(kiosk))
    until(lambda: are_gone([leader, *workers]))
    assert kiosk.visit.process.is_alive()


def test_a_visit_does_not_outlive_a_supervisor_that_is_killed(qapp, machine, settings, models_folder):
    save_settings(settings)
    supervisor = psutil.Popen([sys.executable, "-m", "keepwell", "--kiosk"], stderr=subprocess.DEVNULL)
    try:
        until(lambda: supervisor.poll() is not None or any(child.children() for child in supervisor.children()))
        processes = [child.pid for child in supervisor.children(recursive=True)]
    finally:
        supervisor.kill()
        supervisor.wait()
    assert len(processes) >= 2
    until(lambda: are_gone(processes))


def test_only_the_passphrase_leaves_and_guessing_is_slowed(kiosk):
    left = []
    kiosk.left.connect(lambda: left.append(True))
    assert not kiosk.close()
    press(kiosk, "Operator")
    for guess in ("", "open sesame", OPERATOR.lower(), OPERATOR):
        enter(kiosk, "passphrase", guess)
        kiosk._barred_until *= 2  # however slow the machine
        press(kiosk, "Leave")
    assert "Too many tries" in words(kiosk)
    assert not left
    kiosk._barred_until = 0
    enter(kiosk, "passphrase", OPERATOR)
    press(kiosk, "Leave")
    assert left
