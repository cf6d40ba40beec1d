"""Words each identifier's replacement, keeping what is safe to keep, and applies them with Presidio's anonymizer."""

import datetime
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from keepwell_deid.cast import Cast
from keepwell_deid.dates import find_dates
from keepwell_deid.gazetteer import Gazetteer, place_key, states, us_states
from keepwell_deid.presidio import AnonymizerEngine, AnonymizerSpan, Operator, OperatorConfig, OperatorType
from keepwell_deid.results import PEOPLE, Deidentified, Finding, Kind, Replacement

OLDEST_AGE = 89
_BANDS = (100, 500, 1_000, 2_500, 5_000, 10_000, 25_000, 50_000, 75_000, 100_000, 150_000, 250_000, 500_000, 1_000_000)
_SCALES = {"k": 1_000, "thousand": 1_000, "m": 1_000_000, "million": 1_000_000}
_FIGURE = re.compile(r"(\d[\d,]*(?:\.\d+)?) ?(k|m|thousand|million)?", re.IGNORECASE)
# The anonymizer copies its whole text once for each replacement, so it gets a few at a time.
_BATCH = 50


class Wording:
    """The placeholders of one document."""

    def __init__(self, cast: Cast, gazetteer: Gazetteer, today: datetime.date) -> None:
        self.cast = cast
        self._gazetteer = gazetteer
        self._today = today

    def of(self, kind: Kind, written: str) -> str:
        if kind in PEOPLE:
            return self.cast.placeholder(kind, written)
        match kind:
            case Kind.DATE | Kind.BIRTH_DATE:
                return self._year(kind, written)
            case Kind.AGE:
                return f"{OLDEST_AGE + 1}+"
            case Kind.AMOUNT:
                return _band(written)
            case Kind.CITY:
                return self._region(written)
        return f"[{kind}]"

    def _year(self, kind: Kind, written: str) -> str:
        label = "born" if kind is Kind.BIRTH_DATE else "date"
        dates = find_dates(f"in {written}" if len(written) == 4 else f"{label}: {written}", today=self._today)
        if not dates:
            return "[DATE]"
        # An earlier year would show an age over 89.
        earliest = self._today.year - OLDEST_AGE
        return f"[{dates[0].date.year}]" if dates[0].date.year >= earliest else f"[before {earliest}]"

    def _region(self, written: str) -> str:
        """The state or country. It never repeats a word that it replaces, so `New York` gives its country."""
        key = place_key(written)
        town = self._gazetteer.town(written)
        regions = town.regions if town else ()
        for code, state in states().items() if not town else ():
            if written.endswith(f" {code}") or key.endswith(f" {place_key(state)}"):
                regions = (state, "United States") if code in us_states() else (state,)
                break
        region = next((each for each in regions if not set(place_key(each).split()) & set(key.split())), None)
        return f"[PLACE in {region}]" if region else "[PLACE]"


def _band(written: str) -> str:
    figure = _FIGURE.search(written)
    if not figure:
        return "[AMOUNT]"
    sign = "".join(re.findall("[$£€]", written)[:1])
    above = bisect_right(_BANDS, float(figure[1].replace(",", "")) * _SCALES.get((figure[2] or "").lower(), 1))
    if above == 0:
        return f"[under {sign}{_BANDS[0]}]"
    if above == len(_BANDS):
        return f"[over {sign}{_BANDS[-1]:,}]"
    return f"[{sign}{_BANDS[above - 1]:,}-{_BANDS[above]:,}]"


class _Generalise(Operator):
    def operate(self, text: str, params: dict[str, Any] | None = None) -> str:
        assert params is not None
        wording: Wording = params["wording"]
        return wording.of(Kind(params["entity_type"]), text)

    def validate(self, params: dict[str, Any] | None = None) -> None:
        """Its one parameter is set in this module, so there is nothing to check."""

    def operator_name(self) -> str:
        return "generalise"

    def operator_type(self) -> OperatorType:
        return OperatorType.Anonymize


class Anonymizer:
    def __init__(self) -> None:
        self._engine = AnonymizerEngine()  # type: ignore[no-untyped-call]
        self._engine.add_anonymizer(_Generalise)

    def replace(self, text: str, findings: Sequence[Finding], wording: Wording) -> Deidentified:
        """`findings` are in text order and do not overlap."""
        operators = {"DEFAULT": OperatorConfig("generalise", {"wording": wording})}
        cuts = [0, *(finding.start for finding in findings[_BATCH::_BATCH]), len(text)]
        pieces: list[str] = []
        replacements = []
        written = 0
        for number, (start, end) in enumerate(pairwise(cuts)):
            batch = findings[number * _BATCH : (number + 1) * _BATCH]
            result = self._engine.anonymize(
                text[start:end], _spans(batch, start), operators, merge_entities_with_spaces=False
            )
            for finding, item in zip(batch, reversed(result.items), strict=True):
                kind = finding.kind
                if kind in PEOPLE:
                    kind = wording.cast.role(kind, text[finding.start : finding.end])
                replacements.append(
                    Replacement(kind, finding.start, finding.end, written + item.start, written + item.end)
                )
            pieces.append(result.text)
            written += len(result.text)
        return Deidentified("".join(pieces), tuple(replacements))


def _spans(findings: Iterable[Finding], offset: int) -> list[AnonymizerSpan]:
    return [AnonymizerSpan(each.kind.value, each.start - offset, each.end - offset, 1.0) for each in findings]
