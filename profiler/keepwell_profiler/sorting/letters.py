"""Who wrote a letter or an e-mail, to whom, and whether as an institution or in private."""

import re
from dataclasses import dataclass, replace
from email.utils import getaddresses
from functools import cache

from keepwell_profiler.sorting.cues import any_of, parties, phrase_of, phrases_in, words_of
from keepwell_profiler.sorting.identity import Identity
from keepwell_profiler.sorting.names import Name, read_name, read_names, spelling, whole_name
from keepwell_profiler.sorting.voices import own_news

_HEAD = 30  # lines
_SIGNATURE = 5  # lines
_CHATTY = 4  # sentences about the writer
_HEADER = re.compile(r"\*?(From|To|Cc|Date|Sent|Subject):\*? *(.*)", re.IGNORECASE)
_POSTCODE = re.compile(
    r"\b(?:[A-Z]{2},? \d{4,5}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d|[A-Z]\d\d \w{4})\b"
)


@dataclass(frozen=True, slots=True)
class Letter:
    writer: Identity
    readers: tuple[Identity, ...]
    official: bool  # written in the course of someone's work
    to_home: bool  # addressed to private people, by their full names


def read_letter(lines: list[str]) -> Letter | None:
    """None if the text has neither a greeting, nor mail headers, nor an address."""
    headers = _headers(lines)
    opening, greeted = _greeting(lines)
    addressed = _addressees(lines[: _HEAD if opening is None else opening], greeted)
    if "from" not in headers and opening is None:
        return Letter(Identity(), tuple(Identity((name,)) for name in addressed), True, True) if addressed else None
    signer, signature = _signature(lines[opening or 0 :])
    writer = next(iter(_mailboxes(headers.get("from", ""))), Identity())
    writer = replace(writer, names=writer.names or ((signer,) if signer else ()))
    readers = _mailboxes(headers.get("to", "")) or [Identity((name,)) for name in addressed]
    if not any(reader.names for reader in readers) and greeted:
        readers = [Identity((name,), email=readers[0].email if len(readers) == 1 else "") for name in greeted]
    elif len(readers) == len(greeted) == 1 and greeted[0].sex:
        readers = [replace(readers[0], stated_sex=greeted[0].sex)]
    letterhead = re.sub(r"\S+@\S+", "<", headers.get("from", "")) or "\n".join(
        [line for line in lines[:opening] if line.strip()][:2]
    )
    official = _is_official(letterhead, signature, writer) or ("from" not in headers and _is_formal(greeted, signer))
    if official and writer.names and not any(name.title for name in (*greeted, *writer.names)):
        # A friend who writes from the office still tells their own news.
        official = own_news("\n".join(lines[: _HEAD * 4])) < _CHATTY
    titles = {name.title for name in (*greeted, *(name for reader in readers for name in reader.names))}
    at_work = _is_institution(headers.get("to", "")) or not titles.isdisjoint(parties().titles["learned"])
    return Letter(writer, tuple(readers), official, to_home=bool(addressed or "to" in headers) and not at_work)


def _headers(lines: list[str]) -> dict[str, str]:
    found = (_HEADER.match(line.strip()) for line in lines[:10])
    headers = {header[1].lower(): header[2] for header in reversed(list(found)) if header}
    return headers if "@" in headers.get("from", "") or {"from", "subject"} <= headers.keys() else {}


def _mailboxes(header: str) -> list[Identity]:
    pairs = getaddresses([header]) if "@" in header else [(part, "") for part in header.split(";")]
    found = []
    for shown, address in pairs:
        local = address.partition("@")[0]
        spelt = re.fullmatch(r"([a-z]{2,})[._]([a-z-]{2,})\d*", local.lower())
        name = read_name(shown or (f"{spelt[1]} {spelt[2]}" if spelt else ""))
        names = (name,) if name and name.plausible and not _is_institution(shown) else ()
        if names or "@" in address:
            found.append(Identity(names, email=address if "@" in address else ""))
    return found


def _greeting(lines: list[str]) -> tuple[int | None, list[Name]]:
    for number, line in enumerate(lines[: _HEAD * 2]):
        if found := _greeting_pattern().match(line):
            return number, [name for name in read_names(found[1]) if name.plausible or not name.family]
    return None, []


def _addressees(lines: list[str], greeted: list[Name]) -> list[Name]:
    """Names over a home address that agree with the greeting. A firm's name in between makes it an office."""
    filled = [line.partition("|")[0].strip()[:200] for line in lines if line.strip()]
    surnames = {spelling(name.family) for name in greeted}
    forenames = {spelling(name.given)[:1] for name in greeted if not name.family}
    for line, below in zip(filled, [*filled[1:], ""], strict=False):
        line = re.sub(r"(?i)^(?:to|private (?:and|&) confidential)\b[: ]*", "", line)
        head, _, rest = line.partition(", ") if re.search(r", (?:\d|Flat|Apt)", line) else (line, "", below)
        names = read_names(head)
        if (
            not names
            or not _is_address(rest)
            or _is_institution(head)
            or not phrases_in(head).isdisjoint(parties().roles)
        ):
            continue
        agrees = any(spelling(n.family) in surnames or spelling(n.given)[:1] in forenames for n in names)
        alone = len(words_of(head)) <= sum(len(words_of(name.written)) + 2 for name in names)
        learned = names[0].title in parties().titles["learned"]
        if alone and not learned and (agrees or not greeted) and all(n.family and n.plausible for n in names):
            return names
    return []


def _is_address(line: str) -> bool:
    words = words_of(line)
    numbered = bool(words) and (words[0].isdigit() or words[0] in ("flat", "apt", "apartment", "unit", "po"))
    return numbered and (not parties().streets.isdisjoint(words) or bool(_POSTCODE.search(line)))


def _signature(lines: list[str]) -> tuple[Name | None, str]:
    """Who signed, and the lines from there on."""
    filled = [line.strip() for line in lines if line.strip()]
    for number in reversed(range(len(filled))):
        farewell, _, rest = filled[number].partition(",")
        if phrase_of(farewell) in parties().farewells and len(words_of(rest)) <= 3:
            block = [line for line in (rest, *filled[number + 1 : number + 1 + _SIGNATURE]) if line.strip()]
            if block:
                return read_name(block[0]), "\n".join(block)
    last = filled[-1] if filled else ""
    name = whole_name(re.sub(r"(?i)^\W+|(?: x+o*)+$", "", last))
    ending = "\n".join(
        line for line in filled[1:][-3:] if len(words_of(line)) <= 8 and not line.endswith((".", "?", "!"))
    )
    return (name if name and name.plausible else None), ending


def _is_official(letterhead: str, signature: str, writer: Identity) -> bool:
    host = writer.email.partition("@")[2].partition(".")[0].lower()
    if host in parties().home_mail:
        return False
    learned = any(name.title in parties().titles["learned"] for name in writer.names)
    shown, mailbox = letterhead.partition("<")[0], writer.email.partition("@")[0]
    nameless = bool(mailbox) and not writer.names and len(words_of(shown)) > 1
    titled = not phrases_in(f"{letterhead}\n{signature}").isdisjoint(parties().roles)
    branded = len(host) > 5 and spelling(shown) == host and spelling(mailbox) not in host
    return learned or titled or nameless or branded or any(map(_is_institution, (mailbox, letterhead, signature)))


def _is_formal(greeted: list[Name], signer: Name | None) -> bool:
    return any(name.title for name in greeted) and not signer


def _is_institution(text: str) -> bool:
    return not phrases_in(re.sub(r"@\S+", "", text)).isdisjoint(parties().organisations)


@cache
def _greeting_pattern() -> re.Pattern[str]:
    return re.compile(rf"\s*(?=[A-Z]){any_of(parties().greetings)},? ?([^,:!\n]{{0,60}})(?:[,:!]|$)")
