import queue
import shutil
from contextlib import closing

import pytest

from keepwell_profiler.scanning.watching import Watcher
from tests.papers import write

QUIET = 0.1


@pytest.fixture
def watched(tmp_path):
    folder, heard = write(tmp_path / "papers", {"old.txt": "Old.", ".git/a.txt": "", "own/a.txt": ""}), queue.Queue()
    with closing(
        Watcher([folder], lambda: heard.put("changed"), lambda *failure: heard.put(failure), [folder / "own"], QUIET)
    ):
        yield folder, heard


def test_new_and_deleted_files_are_reported(watched):
    folder, heard = watched
    write(folder, {f"new/{number}.txt": "New." for number in range(20)})
    assert heard.get(timeout=60) == "changed"
    (folder / "old.txt").unlink()
    assert heard.get(timeout=60) == "changed"


def test_reading_and_what_no_scan_would_open_are_not_changes(watched):
    folder, heard = watched
    (folder / "old.txt").read_text()
    write(folder, {".git/b.txt": "", "~$letter.docx": "", "own/vault.txt": ""})
    with pytest.raises(queue.Empty):
        heard.get(timeout=5 * QUIET)


def test_a_folder_that_comes_back_is_watched_again(watched):
    folder, heard = watched
    shutil.rmtree(folder)
    assert heard.get(timeout=60) == "changed"
    folder.mkdir()
    assert heard.get(timeout=60) == "changed"
    write(folder, {"new.txt": "New."})
    assert heard.get(timeout=60) == "changed"
