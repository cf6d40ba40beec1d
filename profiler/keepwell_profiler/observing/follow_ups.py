"""Finds the tests and appointments that a letter asks for."""

import datetime
import re
from collections.abc import Iterator

from keepwell_profiler.observing.sentence import Sentence
from keepwell_profiler.observing.sentences import Span
from keepwell_profiler.observing.times import NUMBER, PERIOD, Calendar, count, length
from keepwell_profiler.profile.facts import APPOINTMENT, BLOOD_TESTS, FOLLOW_UP, REPEAT_TEST
from keepwell_profiler.vocabulary import Kind
from keepwell_storage.claims import Claim

_TEST = re.compile(r"\b(?:repeat(?:ed)?|re-?check(?:ed)?|re-?test|re-?scan|check|due|next|surveillance|recall)\b", re.I)
_VISIT = re.compile(
    r"\b(?:follow[- ]?up|f/u|return(?! to (?:work|school|sport))|rtc|rto|review|recall|reassess|come back|appointment"
    r"|next visit|see (?:you|her|him|them|me|us)|be seen)\b",
    re.IGNORECASE,
)
_TRIGGERS = frozenset(
    {"repeat", "repeated", "recheck", "rechecked", "retest", "rescan", "check", "due", "next", "surveillance", "recall"}
    | {"follow", "followup", "f", "return", "rtc", "rto", "review", "reassess", "back", "appointment", "see", "seen"}
)
_INTERVAL = re.compile(
    rf"\b(?:in|within|after|rtc|rto|f/u|up:?|review:?|recall:?) (?:about |around |approximately |another )?"
    rf"(?:{NUMBER} ?(?:-|–|to|or) ?)?({NUMBER})[ -]?({PERIOD})\b(?! ago| of| pregnan| gestation)",
    re.IGNORECASE,
)
_NOT_ASKED = re.compile(r"\b(?:if|unless|no|not|was|were|had|did|missed|cancel+ed)\b", re.IGNORECASE)
_BLOODS = re.compile(r"\b(?:bloods?(?! pressure)|labs?|panel|chemistry|U&Es?|[BC]MP|[CF]BC|[LT]FTs?|lipids)\b", re.I)
_CLAUSE = re.compile(r"[^;]+")


def follow_ups(sentence: Sentence, calendar: Calendar) -> Iterator[tuple[Claim, Span]]:
    if not sentence.has_any(_TRIGGERS):
        return
    text = calendar.text
    for clause in _CLAUSE.finditer(text, *sentence.span):
        start = clause.start()
        for when, detail, due in _deadlines(calendar, *clause.span()):
            lead = text[start : when.end]
            asked = _TEST.search(lead) or _VISIT.search(lead)
            if asked and not _NOT_ASKED.search(lead[max(0, asked.start() - 40) :]):
                for what in _asked_for(sentence, text, start, when.start):
                    yield Claim(FOLLOW_UP, what, detail=detail, until=due), when
            start = when.end


def _deadlines(calendar: Calendar, start: int, end: int) -> list[tuple[Span, str, datetime.date | None]]:
    today = calendar.today
    found = []
    for match in _INTERVAL.finditer(calendar.text, start, end):
        wait = length(match[1], match[2])
        unit = {1: "day", 7: "week", 14: "fortnight", 30: "month", 365: "year"}[length("1", match[2]).days]
        detail = f"in {count(match[1]):g} {unit}{'' if count(match[1]) == 1 else 's'}"
        found.append((Span(*match.span()), detail, today + wait if today else None))
    found += (
        (Span(when.start, when.end), "", when.date)
        for when in calendar.written(start, end)
        if today and when.date > today
    )
    return sorted(found, key=lambda deadline: deadline[0])


def _asked_for(sentence: Sentence, text: str, start: int, end: int) -> list[str]:
    lead = text[start : end + 8]
    test = _TEST.search(lead)
    named = [
        match.concept.name
        for target in sentence.targets
        if start <= target.start < end and target.start not in sentence.results
        for match in target.matches
        if match.concept.kind in (Kind.LAB, Kind.PROCEDURE)
        and test
        and (target.start > start + test.start() or start + test.start() - target.end < 24)
    ]
    if named:
        return list(dict.fromkeys(named))
    if test and _BLOODS.search(lead):
        return [BLOOD_TESTS]
    if test and test[0].lower() in ("repeat", "recheck", "rescan") and not _VISIT.search(lead):
        return [REPEAT_TEST]
    return [APPOINTMENT] if _VISIT.search(lead) else []
