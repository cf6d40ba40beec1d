import gzip
import subprocess
import sys
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.reading import is_supported, limits, read_file, read_with_progress
from keepwell_profiler.reading.document import Progress, RawDocument, Unread
from keepwell_profiler.worker import Worker, WorkerError
from tests import files
from tests.reading.checks import read, refusal, text

SAMPLES = {
    "a.pdf": files.pdf("Allergy: latex"),
    "a.docx": files.docx("Allergy: latex"),
    "a.xlsx": files.xlsx(Sheet=[["Allergy", "latex"]]),
    "a.eml": files.email("Allergy: latex", attachments={"b.csv": b"a,b"}),
    "a.zip": files.archive({"a.txt": "Allergy: latex"}),
    "a.rtf": rb"{\rtf1 Allergy: latex}",
    "a.xml": b"<ClinicalDocument><section><text>Allergy: latex</text></section></ClinicalDocument>",
    "a.json": b'{"resourceType": "AllergyIntolerance", "code": {"text": "latex"}}',
}


def endless_pdf():
    """Each form draws the next one twenty times, twelve deep."""

    def stream(head, body):
        body = zlib.compress(body)
        return b"<< %s /Filter /FlateDecode /Length %d >> stream\n%s\nendstream" % (head, len(body), body)

    uses = b"/Resources << /XObject << /F %d 0 R >> >>"
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R %s >>" % (uses % 5),
        stream(b"", b"/F Do"),
        *(stream(b"/Subtype /Form /BBox [0 0 9 9] " + uses % (n + 1), b"/F Do " * 20) for n in range(5, 17)),
        stream(b"/Subtype /Form /BBox [0 0 9 9]", b"0 0 5 5 re f"),
    ]
    data, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    return data + table + b"trailer << /Root 1 0 R /Size %d >>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(data))


def test_a_pdf_that_never_ends_is_stopped_and_the_next_is_read(tmp_path):
    (tmp_path / "endless.pdf").write_bytes(endless_pdf())
    (tmp_path / "next.txt").write_text("Allergy: latex")
    worker = Worker("The reader", 200 * limits.MB)
    with pytest.raises(WorkerError, match=r"memory|seconds"):
        list(worker.stream(read_with_progress, tmp_path / "endless.pdf", seconds=4))
    (following,) = worker.stream(read_with_progress, tmp_path / "next.txt")
    worker.close()
    assert following.pages[0].text == "Allergy: latex"


def test_a_long_file_shows_that_it_is_alive(tmp_path):
    (tmp_path / "a.pdf").write_bytes(files.pdf("1", "2", "3"))
    assert [type(item) for item in read_with_progress(tmp_path / "a.pdf")] == [Progress] * 3 + [RawDocument]
    assert [type(item) for item in read_file(tmp_path / "a.pdf")] == [RawDocument]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    laughs = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
    bomb = f'<!DOCTYPE a [<!ENTITY e0 "ha">{laughs}]><a>&e9;</a>'
    assert "entities" in refusal("a.xml", bomb.encode(encoding)).reason


def test_archives_that_expand_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", limits.MB)
    half = files.archive({"a.txt": " " * 600_000})
    assert "expands past" in refusal("a.zip", files.archive({"a.txt": " " * 2_000_000})).reason
    assert "expands past" in refusal("a.txt.gz", gzip.compress(b" " * 2_000_000)).reason
    first, second = read("a.zip", files.archive({"1.zip": half, "2.zip": half}))
    assert (type(first), second.part, "expands past" in second.reason) == (RawDocument, "2.zip", True)
    monkeypatch.setattr(limits, "FILE_BYTES", limits.MB)
    assert "expands past" in refusal("a.docx", files.archive({"word/document.xml": " " * 2_000_000})).reason


def test_nesting_limit():
    packed = files.archive({"a.txt": "latex"})
    for _ in range(limits.NESTING - 1):
        packed = files.archive({"a.zip": packed})
    assert text("a.zip", packed) == "latex"
    assert "levels deep" in refusal("a.zip", files.archive({"a.zip": packed})).reason


def test_one_bad_member_does_not_spoil_an_archive():
    members = {"2023/a.pdf": files.pdf("One"), "b.pdf": b"%PDF-1.4", "c.txt": "Two", "__MACOSX/._c.txt": "\0"}
    one, bad, two = read("papers.zip", files.archive(members))
    assert (one.part, bad.part, two.part) == ("2023/a.pdf", "b.pdf", "c.txt")
    assert isinstance(bad, Unread)
    assert one.group != two.group


def test_a_portals_record_and_its_rendering_are_one_witness():
    record, rendering = read(
        "a.zip", files.archive({"XDM/DOC1.XML": SAMPLES["a.xml"], "Summary.pdf": SAMPLES["a.pdf"]})
    )
    assert record.group == rendering.group != ""


@given(st.sampled_from(sorted(SAMPLES)), st.floats(0, 1), st.binary(max_size=8), st.booleans())
def test_damage_gives_a_document_or_a_reason_and_never_an_exception(name, where, junk, cut):
    data, at = SAMPLES[name], int(where * len(SAMPLES[name]))
    found = read(name, data[:at] + junk + (b"" if cut else data[at + len(junk) :]))
    assert found
    assert not any("latex" in item.reason for item in found if isinstance(item, Unread))


def test_formats_that_may_hold_a_record_are_named_with_advice(tmp_path):
    assert is_supported("Letter.DOC")
    assert not is_supported("song.mp3")
    assert "Save it as DOCX" in refusal("letter.doc", b"\xd0\xcf\x11\xe0").reason
    (missing,) = read_file(tmp_path / "gone.pdf")
    assert "could not be opened" in missing.reason


def test_reading_text_loads_no_other_formats_library():
    script = "from keepwell_profiler.reading import *; import sys; list(read_data('a.txt', b'x')); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pypdf", "docx", "lxml", "numpy", "openpyxl", "PIL"} & set(loaded)
