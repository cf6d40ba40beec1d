"""A clinic's own handouts, in any format that `reading` knows."""

import hashlib
import re
from pathlib import PurePath

from keepwell_profiler.library.articles import Collection, Draft
from keepwell_profiler.library.outline import MARKED_HEADING, outline
from keepwell_profiler.reading.document import RawDocument, Unread
from keepwell_profiler.sorting.classification import Classification, classify
from keepwell_profiler.sorting.subjects import find_clues

_PERSONAL_KINDS = ("health record", "export", "e-mail", "diary", "home readings")
_LONGEST_TITLE = 120
_FRONT_MATTER = re.compile(r"\A---\n(.{0,2000}?)\n---\n", re.DOTALL)
_UNDERLINED = re.compile(r"(?m)^(\S.{0,120})\n(?:={3,}|-{3,}) *$")
_LINK = re.compile(r"!?\[([^\[\]\n]{0,200})\]\([^()\s]{1,500}\)")
_SOURCE = re.compile(r"(?im)^(?:source|url): *<?(https?://[^\s>]+)")


def read(document: RawDocument, place: str) -> Draft | Unread:
    """`place` is the file's full path. The library is not encrypted, so it keeps only a hash of it."""
    text = "\n\n".join(page.text for page in document.pages).strip()
    if not text:
        return Unread("It holds no text.", document.part)
    found = classify(document)
    if not found.english:
        return Unread(found.reason, document.part)
    if _is_personal(document, found):
        return Unread(
            "It looks like someone's own record, and the library is not encrypted. Use `keepwell scan` for it.",
            document.part,
        )
    source = _SOURCE.search(text)
    if document.format == "markdown":
        text = _LINK.sub(r"\1", _UNDERLINED.sub(r"# \1", _FRONT_MATTER.sub("", text)))
    title, body = _titled(text.strip().split("\n"), document.format == "markdown")
    if not body.strip():
        return Unread("It holds a title and no text.", document.part)
    return Draft(
        key=f"handout:{hashlib.sha256(f'{place}/{document.part}'.encode(errors='replace')).hexdigest()[:32]}",
        collection=Collection.HANDOUTS,
        title=title or re.sub(r"[-_\s]+", " ", PurePath(document.part or place).stem),
        sections=outline(body),
        url=source[1] if source else "",
    )


def _titled(lines: list[str], markdown: bool) -> tuple[str, str]:
    """The title, and the text without it."""
    for number, line in enumerate(lines if markdown else ()):
        if heading := MARKED_HEADING.fullmatch(line.strip()):
            return heading[1].rstrip("# ").strip("*_"), "\n".join(lines[:number] + lines[number + 1 :])
    if len(lines) > 1 and len(lines[0]) <= _LONGEST_TITLE and not lines[0].endswith((".", ",")):
        return lines[0].strip(), "\n".join(lines[1:])
    return "", "\n".join(lines)


def _is_personal(document: RawDocument, found: Classification) -> bool:
    if found.kind in _PERSONAL_KINDS:
        return True
    subjects = find_clues(document).subjects if found.useful else ()
    return any(subject.names or subject.birth or subject.numbers for subject in subjects)
