"""Reads how far on a pregnancy is, when it is due, and that it is over."""

import datetime
import re
from collections.abc import Iterator

from keepwell_profiler.observing.sentence import Sentence
from keepwell_profiler.observing.sentences import Span
from keepwell_profiler.observing.times import Calendar
from keepwell_profiler.profile.facts import PREGNANCY, TERM
from keepwell_storage.claims import Claim, Nuance, Status

_TRIGGERS = frozenset(
    {"pregnant", "pregnancy", "gestation", "gestational", "ga", "ega", "edd", "edc", "due", "delivery", "gravida"}
    | {"birth", "delivered", "postpartum", "postnatal", "partum", "natal", "primigravida", "+"}
)
_WEEKS = re.compile(
    r"\b(?P<weeks>\d{1,2})(?: ?\+ ?\d|w\dd)?[ -]?(?:weeks?|wks?|w)?['’]?(?: and \d days?)? "
    r"(?:of )?(?:pregnant|gestation|pregnancy)\b"
    r"|\b(?:gestation(?:al age)?|E?GA|pregnant)(?: is| of| at|,|:| \|)? \(?"
    r"(?P<later>\d{1,2})(?: ?\+ ?\d| ?(?:weeks?|wks?|w))"
    r"|(?<![\w.+])(?P<bare>\d{1,2})(?:\+[0-6] ?(?:weeks|wks|/40)|(?:\+[0-6])?/40\b(?= *(?:weeks|gest|preg|today)))",
    re.IGNORECASE,
)
_DUE = re.compile(
    r"\b(?:(?-i:EDD|EDC)|(?:estimated|expected) (?:due date|date of (?:delivery|birth|confinement)|delivery date)"
    r"|baby(?: is|['’]s)? due)\b[^\d.;]{0,30}",
    re.IGNORECASE,
)
_BIRTH = re.compile(
    r"\b(?:gave birth|delivered (?:of )?an? (?:\w+ ){0,3}(?:boy|girl|infant|baby|male|female)"
    r"|(?:is|now|am|currently) \w+ (?:days?|weeks?|months?) post-?(?:partum|natal))\b",
    re.IGNORECASE,
)
_NOT_NOW = re.compile(r"\b(?:if|previous\w*|prior|last|first|until|from|by|born|before|after|will|was|ago)\b", re.I)


def pregnancies(sentence: Sentence, calendar: Calendar) -> Iterator[tuple[Claim, Span]]:
    if not sentence.has_any(_TRIGGERS):
        return
    text, today = calendar.text, calendar.today
    start, end = sentence.span
    if due := _DUE.search(text, start, end):
        for when in calendar.written(due.start(), due.end() + 1)[:1]:
            yield Claim("condition", PREGNANCY, until=when.date), Span(due.start(), when.end)
            return
    birth, weeks = _BIRTH.search(text, start, end), _WEEKS.search(text, start, end)
    if not (birth or weeks) or any(today is None or (today - w.latest).days > 60 for w in calendar.within(start, end)):
        return
    if birth:
        yield Claim("condition", PREGNANCY, Status.PAST, nuance=Nuance.ENDED), Span(*birth.span())
    elif weeks and not _NOT_NOW.search(text, max(start, weeks.start() - 30), weeks.start()):
        count = int(weeks["weeks"] or weeks["later"] or weeks["bare"])
        planned = text[max(start, weeks.start() - 3) : weeks.start()] == "at " and "pregnant" not in weeks[0]
        if 4 <= count <= 42 and not (planned and re.search(r"(?i)\b(?:scan|test|repeat|offer|book)", text[start:end])):
            until = today + TERM - datetime.timedelta(weeks=count) if today else None
            yield Claim("condition", PREGNANCY, until=until), Span(*weeks.span())
