"""Identifiers that their shape gives away, from data/patterns.yaml: one recognizer each."""

import re
from collections.abc import Callable, Iterator

from stdnum import iban, luhn
from stdnum.au import tfn
from stdnum.gb import nhs
from stdnum.ie import pps

from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import load

_SEVERAL_DIGITS = r"\d(?:[^\n]?[A-Za-z]{0,2} ?\d){2}"


def _is_australian_medicare(number: str) -> bool:
    return sum(int(digit) * weight for digit, weight in zip(number, (1, 3, 7, 9) * 2, strict=False)) % 10 == int(
        number[8]
    )


_CHECKS: dict[str, Callable[[str], bool]] = {
    "luhn": luhn.is_valid,
    "iban": lambda number: iban.is_valid(number, check_country=False),
    "nhs": nhs.is_valid,
    "pps": pps.is_valid,
    "tfn": tfn.is_valid,
    "australian medicare": _is_australian_medicare,
}


class ShapeRecognizer(Recognizer):
    """Presidio's own pattern recognizer skips a pattern that times out, which would fail open."""

    def __init__(self, name: str, rule: dict[str, str]) -> None:
        self._kind = Kind(rule["kind"])
        self._pattern = re.compile(rule["pattern"], re.VERBOSE)
        self._near = rule.get("near", _SEVERAL_DIGITS)
        self._check = _CHECKS[rule["check"]] if "check" in rule else None
        super().__init__(self._kind, name=name)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for start, end in passage.around(self._near):
            for match in self._pattern.finditer(passage.text, start, end):
                if self._check is None or self._check(re.sub(r"\W", "", match[0])):
                    yield Finding(self._kind, *match.span(match.lastgroup or 0))


def pattern_recognizers() -> list[Recognizer]:
    return [ShapeRecognizer(name, rule) for name, rule in load("patterns").items()]
