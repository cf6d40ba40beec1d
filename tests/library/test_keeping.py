import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from keepwell_profiler.environment import vault_folder
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library.articles import Collection
from keepwell_profiler.library.library import library_folder
from keepwell_profiler.library.shelf import FILE
from tests.library.published import TOPICS, medlineplus, zipped
from tests.papers import write

CAST = "# Caring for a cast\nKeep your zebrawood splint dry."
REVISED = medlineplus(TOPICS | {"Gout": "<p>Gout is now thought to be kinder than it was.</p>"}, "06/01/2026")


def files():
    return {path.name: path.read_bytes() for path in library_folder(vault_folder()).iterdir()}


def test_a_newer_edition_replaces_and_an_older_one_does_not(own_library, tmp_path):
    before = own_library.search("gout").hits[0].article
    addition = own_library.add(write(tmp_path, {"1 new.xml": REVISED, "2 old.xml": medlineplus()}))
    after = own_library.search("gout").hits[0].article
    assert (addition.added, addition.updated) == (0, 1)
    assert after.id == before.id
    assert "kinder" in after.opening


def test_a_copy_of_a_handout_is_not_added_twice_and_removal_leaves_no_trace(own_library, tmp_path):
    addition = own_library.add(write(tmp_path / "ward-nine", {"a/cast.md": CAST, "b/cast.md": CAST}))
    assert (addition.added, addition.unchanged) == (1, 1)
    assert b"ward-nine" not in files()[FILE]
    assert own_library.search("zebrawood").hits
    own_library.remove(own_library.articles(Collection.HANDOUTS))
    assert b"zebrawood" not in files()[FILE]
    assert not own_library.search("zebrawood").hits


def test_searching_writes_nothing(own_library):
    before = files()
    assert own_library.search("gout in my big toe").hits
    assert own_library.passages("What causes gout?")
    assert files() == before


def test_a_missing_library_is_empty_and_is_not_made(open_library, tmp_path):
    library = open_library(tmp_path / "none")
    assert (library.is_empty, library.search("gout").hits, library.passages("gout")) == (True, (), [])
    assert not (tmp_path / "none").exists()


def test_a_read_only_library_refuses_changes(library):
    with pytest.raises(KeepwellError, match="reading only"):
        library.remove(library.articles())


def test_a_damaged_library_says_so(open_library, tmp_path):
    with pytest.raises(KeepwellError, match="damaged"):
        open_library(write(tmp_path, {FILE: b"not a database" * 50})).search("gout")


@pytest.fixture
def publisher():
    """A local stand-in that serves `pages`, and claims a greater length for any that begins with CUT."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            body = server.pages.get(self.path, b"")
            self.send_response(200 if body else 404)
            self.send_header("Content-Length", str(len(body) + 99 * body.startswith(b"CUT")))
            self.end_headers()
            self.wfile.write(body)

    server = HTTPServer(("127.0.0.1", 0), Handler)
    links = "".join(f'<a href="xml/mplus_topics_compressed_2026-0{month}-01.zip">ZIP</a>' for month in (5, 6, 4))
    server.pages, server.asked = {"/xml.html": links.encode()}, []
    server.page = f"http://127.0.0.1:{server.server_port}/xml.html"
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.shutdown()
    server.server_close()


NEWEST = "/xml/mplus_topics_compressed_2026-06-01.zip"


def test_fetch_takes_the_newest_file_whole_with_progress(own_library, publisher):
    publisher.pages[NEWEST] = data = zipped({"topics.xml": REVISED})
    steps = []
    assert own_library.fetch(publisher.page, lambda *step: steps.append(step)).updated == 1
    assert publisher.asked == ["/xml.html", NEWEST]
    assert ("Downloading", len(data), len(data)) in steps


@pytest.mark.parametrize(
    ("pages", "cause"), [({}, "Not Found"), ({NEWEST: b"CUT"}, "cut short"), ({"/xml.html": b"Moved"}, "lists no file")]
)
def test_a_failed_fetch_says_why_and_changes_nothing(own_library, publisher, pages, cause):
    publisher.pages |= pages
    before = files()
    with pytest.raises(KeepwellError, match=cause):
        own_library.fetch(publisher.page)
    assert files() == before
