"""Takes an e-mail or a chat apart, so that nobody is credited with another's words or another's news."""

import re
from collections import Counter
from enum import Enum, auto
from functools import cache

from keepwell_profiler.observing.sentences import Span, paragraphs, split
from keepwell_profiler.sorting.cues import any_of, parties, phrases_in, words_of

_QUOTE = re.compile(r"\s*(?:> ?)+(?![\d.=])|> ")
_ATTRIBUTION = re.compile(r"On .{5,200}\bwrote:\s*$")
_ATTRIBUTED = re.compile(r".*(?:\d(?: ?[AaPp]\.?[Mm]\.?)?(?: [A-Z]{3,4})?),? (.+?),? wrote:")
_DIVIDER = re.compile(r"(?i)\W*(?:(?:original|forwarded) message|begin forwarded message)\W*$")
_TURN = re.compile(
    r"\W{0,2}(?P<day>\d{1,4}[/.-]\d\d?[/.-]\d{2,4}),? \d\d?:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
    r"(?:\]| -) (?P<speaker>[^:|]{1,40}): "
)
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


def speakers(text: str) -> dict[str, str]:
    """What each person says in an exported chat, most talkative first. Empty if the text is not one."""
    said: dict[str, list[str]] = {}
    current: list[str] = []
    lines = [line for line in text.split("\n") if line.strip()]
    turns = [_TURN.match(line) for line in lines]
    if sum(map(bool, turns)) < max(3, len(lines) / 2):
        return {}
    for line, turn in zip(lines, turns, strict=True):
        current = said.setdefault(turn["speaker"], []) if turn else current
        current.append(f"{turn['day']}: {line[turn.end() :]}" if turn else line)
    return {name: "\n".join(said[name]) for name in sorted(said, key=lambda name: -len(said[name]))}


class Side(Enum):
    WRITER = auto()
    READER = auto()


def sides(text: str) -> list[tuple[Span, Side]]:
    """The sentences that show whom they are about."""
    found = []
    for paragraph in paragraphs(text):
        asking = False
        for sentence in split(text, paragraph):
            words = text[sentence.start : sentence.end]
            side = _side(words) or (Side.READER if asking and words.endswith("?") else None)
            asking = side is Side.READER
            found += [(sentence, side)] if side else []
    return found


def own_news(text: str) -> int:
    """How many sentences are about the writer alone. A clinician's `I am starting you on` is not one."""
    sentences = (words_of(text[start:end]) for (start, end), side in sides(text) if side is Side.WRITER)
    return sum({"you", "your"}.isdisjoint(words) for words in sentences)


def part_voices(text: str) -> dict[Side, str]:
    """A private message by whom it is about. The side with more said of it comes first, and has all the rest."""
    found = sides(text)
    statements = Counter(side for span, side in found if not text[span.start : span.end].endswith("?"))
    main, other = reversed(Side) if statements[Side.READER] > 2 * statements[Side.WRITER] + 1 else Side
    moved = [span for span, side in found if side is other]
    edges = [0, *(edge for span in moved for edge in span), len(text)]
    kept = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return {main: kept} | ({other: "\n".join(text[start:end] for start, end in moved)} if moved else {})


def _side(sentence: str) -> Side | None:
    cues = parties().voices
    phrases = phrases_in(_courtesies().sub("-", sentence))
    if phrases & cues.writer:
        return Side.WRITER
    return Side.READER if phrases & cues.reader and not phrases & cues.either else None


@cache
def _courtesies() -> re.Pattern[str]:
    return re.compile(any_of(parties().voices.courtesies))
