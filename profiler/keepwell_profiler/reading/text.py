"""Plain text and Markdown."""

import re
from collections.abc import Iterator

from keepwell_profiler.reading.document import RawDocument, Reading
from keepwell_profiler.reading.notation import decode, pages, row, untabbed
from keepwell_profiler.reading.source import Source

_RULE = re.compile(r"[-:|+= ]+")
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
    """Typed text, with the tables that were drawn in it by bars or tabs as rows."""
    lines = []
    for line in untabbed(text).split("\n"):
        bare = line.strip()
        if "|" in bare and "--" in bare and _RULE.fullmatch(bare):
            continue
        boxed = len(bare) > 2 and line[0] == bare[-1] == "|"
        lines.append(row(bare[1:-1].split("|")) if boxed else line)
    return "\n".join(lines)
