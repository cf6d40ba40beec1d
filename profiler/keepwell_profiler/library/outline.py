"""Divides an article into sections at its headings, and a section into short passages."""

import re
from collections.abc import Iterator

from keepwell_profiler.library.articles import Section
from keepwell_profiler.library.aspects import OVERVIEW, heading_aspect
from keepwell_profiler.observing.sentences import BULLET, is_row, sentences

PASSAGE_CHARACTERS = 600
OPENING_CHARACTERS = 300

MARKED_HEADING = re.compile(r"#{1,6}[ \t]+(\S.*)")
_QUESTION = re.compile(r"(?:What|Who|How|Why|When|Where|Which|Can|Is|Are|Do|Does|Should|Will)\b[^?!]{3,140}\?")
_SHORT_HEADING_WORDS = 5
_LONGEST_ITEM = 160


def outline(text: str, heading: str = "", aspect: str = OVERVIEW) -> tuple[Section, ...]:
    """`heading` and `aspect` are those of whatever comes before the first heading in the text."""
    parts: list[tuple[str, str, list[str]]] = [(heading, aspect, [])]
    previous = ""
    for line in map(str.strip, text.split("\n")):
        if found := _heading(line, previous):
            parts.append((found, heading_aspect(found), []))
        elif line or previous:
            parts[-1][2].append(line)
        previous = line
    sections, waiting = [], ""
    for title, about, lines in parts:
        # A run of questions with no text between them is a list, and must not be lost.
        if body := "\n".join(lines).strip():
            sections.append(Section(title, f"{waiting}{body}", about))
            waiting = ""
        elif title != heading:
            waiting += f"{title}\n"
    return (*sections, Section("", waiting.strip())) if waiting else tuple(sections)


def _heading(line: str, previous: str) -> str:
    if marked := MARKED_HEADING.fullmatch(line):
        return marked[1].rstrip("# ")
    if _QUESTION.fullmatch(line):
        return line
    bare = not previous and line[:1].isupper() and line[-1].isalpha() and line.count(" ") < _SHORT_HEADING_WORDS
    return line if bare and (line.isupper() or line.istitle()) and heading_aspect(line) else ""


def passages(text: str) -> Iterator[str]:
    """Whole sentences. Each part of a long list or table repeats its first line, such as "Do not take if:"."""
    passage, lead_in, end, bulleted = "", "", 0, False
    for span in sentences(text):
        sentence = " ".join(text[span.start : span.end].split())
        new_line, end = "\n" in text[end : span.start], span.end
        if new_line and not _goes_on(sentence, text[span.end : span.end + 2], bulleted):
            lead_in = ""
        bulleted = bool(BULLET.match(sentence)) if new_line else bulleted
        opens_list = (sentence.endswith(":") or is_row(sentence)) and not lead_in
        room = PASSAGE_CHARACTERS * (0.5 if opens_list else 0.7 if new_line and not lead_in else 1)
        if passage and passage != lead_in and len(passage) + len(sentence) * (not opens_list) > room:
            yield passage
            passage = lead_in
        if opens_list and len(sentence) < PASSAGE_CHARACTERS / 2:
            lead_in = sentence
        passage += ("\n" if new_line else " ") * bool(passage) + sentence
    if passage:
        yield passage


def _goes_on(sentence: str, after: str, bulleted: bool) -> bool:
    """Whether a line is one more item of a list. An item with no bullet is short and has its line to itself."""
    alone = "\n" in after or not after
    return (
        bool(BULLET.match(sentence)) or is_row(sentence) or (not bulleted and alone and len(sentence) < _LONGEST_ITEM)
    )


def opening(text: str) -> str:
    """The first sentences of a text, on one line."""
    start = text[: 2 * OPENING_CHARACTERS]
    ends = [span.end for span in sentences(start) if OPENING_CHARACTERS / 2 < span.end <= OPENING_CHARACTERS]
    if not ends and len(start) > OPENING_CHARACTERS:
        return " ".join(start[:OPENING_CHARACTERS].split()[:-1]) + "…"
    return " ".join(start[: ends[-1] if ends else None].split())
