"""The first two promises, checked from outside: scan, profile and ask run under strace, with every model."""

import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests import files
from tests.commands import keepwell, rows
from tests.conftest import PASSPHRASE
from tests.papers import MARIT, letter, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs strace")

PLANTED = ("Quillfeather", "Marit", "sarcoidosis", "hydroxychloroquine", "bassoon", "Zorbatrex", "private papers")
NETWORK = "socket,connect,sendto,sendmsg,sendmmsg,bind"
WRITING = "open,openat,openat2,creat,mkdir,mkdirat"


@dataclass
class Run:
    root: Path
    calls: list[str]
    output: str


@pytest.fixture(scope="module")
def run(tmp_path_factory, models_folder):
    assert shutil.which("strace"), "strace is not installed: run `make test`"
    folder = tmp_path_factory.mktemp("input") / "private papers"
    first = "She has sarcoidosis. She plays the bassoon in an orchestra. Write to marit.q@clinic.local."
    second = "Her sarcoidosis is stable. Her hobby is playing the bassoon. Allergy: Zorbatrex."
    write(
        folder,
        {
            "Marit.pdf": files.pdf(letter(first, "3 March 2025", MARIT)),
            "visit.docx": files.docx(*letter(second, "9 June 2026", MARIT).splitlines()),
            "photo.png": files.image(letter("Takes hydroxychloroquine 200 mg daily.", "1 July 2026", MARIT)),
        },
    )
    root, trace = tmp_path_factory.mktemp("machine"), tmp_path_factory.mktemp("trace") / "calls"
    (root / "tmp").mkdir()
    env = {name: str(root) for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")} | {
        "TMPDIR": str(root / "tmp"),
        "KEEPWELL_HOME": str(root / "vault"),
        "KEEPWELL_MODELS": str(models_folder),
        "KEEPWELL_PASSPHRASE": PASSPHRASE,
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    strace = ("strace", "-f", "--seccomp-bpf", "-qq", "-A", "-o", str(trace), "-e", f"trace={NETWORK},{WRITING}")
    questions = "I am Marit Quillfeather. What medicines do I take?\nHow can I sleep better with sarcoidosis?\n"
    output = [
        rows(keepwell(*command, "--json", stdin=questions, under=strace, **env))
        for command in (("scan", folder), ("profile",), ("ask", "-"))
    ]
    return Run(root, trace.read_text().splitlines(), repr(output))


def test_the_run_saw_what_was_planted_and_used_every_model(run):
    assert all(word in run.output for word in ("Quillfeather", "sarcoidosis", "hydroxychloroquine", "Zorbatrex"))
    for model in ("model.gguf", "tagger/model.onnx", "embedder/model.onnx"):
        assert any(model in call for call in run.calls), model


def test_no_file_that_was_written_holds_a_planted_word(run):
    written = [path for path in run.root.rglob("*") if path.is_file()]
    assert run.root / "vault" / "vault.db" in written
    for path in written:
        content = (path.read_bytes() + bytes(path)).lower()
        spellings = (word.lower().encode(code) for word in PLANTED for code in ("utf-8", "utf-16-le"))
        assert not [spelling for spelling in spellings if spelling in content], path


def test_nothing_outside_the_vault_is_written_even_for_a_moment(run):
    opened = (re.search(r'"(.+?)", .*O_(?:WRONLY|RDWR|CREAT)', call) for call in run.calls if "ENOENT" not in call)
    paths = {Path(found[1]) for found in opened if found}
    assert run.root / "vault" / "vault.db" in paths
    assert not [path for path in paths if not path.is_relative_to(run.root / "vault") and path.parts[1] != "dev"]


def test_no_connection_or_name_look_up_is_attempted(run):
    assert not [
        call for call in run.calls if re.search(r"\bconnect\(|send\w+\(.*AF_INET|resolv\.conf|/etc/hosts", call)
    ]
