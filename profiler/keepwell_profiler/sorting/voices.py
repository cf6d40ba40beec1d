"""Takes an e-mail apart, so that nobody is credited with another's words or another's news."""

import re

from keepwell_profiler.observing.sentences import paragraphs, split
from keepwell_profiler.sorting.cues import parties, phrases_in

_QUOTE = re.compile(r"\s*(?:> ?)+(?![\d.=])|> ")
_ATTRIBUTION = re.compile(r"On .{5,200}\bwrote:\s*$")
_ATTRIBUTED = re.compile(r".*(?:\d(?: ?[AaPp]\.?[Mm]\.?)?(?: [A-Z]{3,4})?),? (.+?),? wrote:")
_DIVIDER = re.compile(r"(?i)\W*(?:(?:original|forwarded) message|begin forwarded message)\W*$")
_FROM = re.compile(r"\*?From:\*? *(.*)")


def messages(text: str) -> list[str]:
    """The message itself, then each that it quotes, unmarked and under `From:` and `To:` lines of its own."""
    lines = text.split("\n")
    own = [line for line in lines if not _QUOTE.match(line) and not _ATTRIBUTION.match(line)]
    writer, reader = _header(own, "From"), _header(own, "To")
    earlier: list[list[str]] = []
    for line in lines:
        quote = _QUOTE.match(line)
        words = line[quote.end() :] if quote else line
        if (not quote and not _ATTRIBUTION.match(line)) or not (earlier or words.strip()) or _DIVIDER.match(words):
            continue
        if sender := _FROM.match(words):
            writer, reader = sender[1], writer
            earlier.append([words])
        elif _ATTRIBUTION.match(words) or not earlier:
            named = _ATTRIBUTED.match(words)
            writer, reader = named[1] if named else reader, writer
            earlier.append([f"From: {writer}", f"To: {reader}", "Subject:", "", words])
        else:
            earlier[-1].append(words)
    return ["\n".join(message) for message in (own, *earlier)]


def _header(lines: list[str], name: str) -> str:
    return next((line.partition(":")[2].strip() for line in lines[:10] if line.startswith(f"{name}:")), "")


def part_voices(text: str) -> tuple[str, str]:
    """A private message as what its writer says of themselves, and what they say of its reader."""
    cues = parties().voices
    writers, readers = [], []
    kept_from = 0
    for paragraph in paragraphs(text):
        to_reader = False
        for start, end in split(text, paragraph):
            phrases = phrases_in(text[start:end])
            of_reader, of_writer = bool(phrases & cues.reader), bool(phrases & cues.writer)
            if of_reader and (not of_writer or phrases & cues.sympathy):
                to_reader = "i" not in phrases or bool(phrases & (cues.reader - {"you"}))
            elif of_writer or "i" in phrases:
                to_reader = False
            if to_reader:
                writers.append(text[kept_from:start])
                readers.append(text[start:end])
                kept_from = end
            # After "You asked about...", what follows is the writer's answer.
            to_reader = to_reader and "your" in phrases and not text[start:end].endswith("?")
    return "".join([*writers, text[kept_from:]]), "\n".join(readers)
