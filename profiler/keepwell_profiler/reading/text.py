"""Plain text and Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby

from keepwell_profiler.reading.document import RawDocument, Reading
from keepwell_profiler.reading.layout import Span, arrange
from keepwell_profiler.reading.notation import decode, pages, row, untabbed
from keepwell_profiler.reading.source import Source

_RULE = re.compile(r"[-:|+= ]+")
_WIDE_GAP = re.compile(r"[^\s.?!]  +\S|\S   +\S")
_TYPED_CELL = re.compile(r"\S+(?: \S+)*")
_BLUE_BUTTON = re.compile(
    r"mymedicare.gov personal health|my healthevet personal|produced by .{0,10}blue button", re.IGNORECASE
)


def read(source: Source) -> Iterator[Reading]:
    text = decode(source.data()).replace("\r\n", "\n").replace("\r", "\n")
    if source.suffix in (".md", ".markdown"):
        yield RawDocument("markdown", pages(plain(re.sub(r"\*\*(?=\S)([^*\n]+)\*\*", r"\1", text))))
    elif _BLUE_BUTTON.search(text[:1000]) and len(re.findall(r"(?m)^ *-{10}", text[:20_000])) > 3:
        from keepwell_profiler.reading.blue_button import read_report

        yield read_report(text) or RawDocument("text", pages(text))
    else:
        yield RawDocument("text", pages(plain(text)))


def plain(text: str) -> str:
    """Typed text, with the tables that were drawn in it by bars, tabs or spaces as rows."""
    lines = []
    for line in untabbed(text).split("\n"):
        bare = line.strip()
        if "|" in bare and "--" in bare and _RULE.fullmatch(bare):
            continue
        boxed = len(bare) > 2 and line[0] == bare[-1] == "|"
        lines.append(row(bare[1:-1].split("|")) if boxed else line)
    return "\n".join(
        line for aligned, run in groupby(lines, _may_be_aligned) for line in (_aligned(list(run)) if aligned else run)
    )


def _may_be_aligned(line: str) -> bool:
    return "|" not in line and bool(_WIDE_GAP.search(line) or ("---" in line and _RULE.fullmatch(line)))


def _aligned(lines: list[str]) -> list[str]:
    """Columns lined up with spaces, as rows: otherwise a blank cell would move its neighbours up."""
    worded = [line for line in lines if not _RULE.fullmatch(line)]
    cells = [list(_TYPED_CELL.finditer(line)) for line in worded]
    if len(cells) < 2 or max(map(len, cells)) < 3:
        return lines
    # Sized so that two spaces part cells, and no line is taken for the continuation of another.
    spans = [Span(cell[0], *cell.span(), 5 * top, 5 * top + 3) for top, line in enumerate(cells) for cell in line]
    rows = [line for line in arrange(spans).split("\n") if line]
    return rows if len(rows) == len(worded) else lines
