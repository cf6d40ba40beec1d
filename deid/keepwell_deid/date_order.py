"""Whether a text writes the day or the month first, judged by where it seems to come from."""

import re
from enum import StrEnum


class Order(StrEnum):
    DAY_FIRST = "day first"
    MONTH_FIRST = "month first"


_STATED = {
    Order.DAY_FIRST: re.compile(r"\bdd?[/.-]mm?[/.-]yy", re.IGNORECASE),
    Order.MONTH_FIRST: re.compile(r"\bmm?[/.-]dd?[/.-]yy", re.IGNORECASE),
}
# Canada writes both ways, so nothing that it shares with either side (spelling, mmol/L, telephones) is a marker.
_REGIONAL = {
    Order.DAY_FIRST: re.compile(
        r"[£€]|\+(?:44|353|61|64)\b|\.(?:uk|ie|au|nz)\b|\b(?:NHS|HSE|PPSN?|HMRC|CHI|Eircode|NSW|QLD|ABN|BSB|MBBS|IMC|GMC|TDS"
        r"|[MF]RC(?:GP|P|S|OG)|[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}"
        r"|(?:VIC|TAS|ACT|SA|WA|NT) \d{4}|0[1-8]\d{1,3} \d{3} ?\d{3,4}|EUR|GBP|Co\. [A-Z][a-z]+|[Pp]aracetamol)\b"
    ),
    Order.MONTH_FIRST: re.compile(
        r"\b(?:[A-Z][a-z]+,? [A-Z]{2} {1,2}\d{5}|SSN|NPI|HIPAA|CLIA|Medicaid|ZIP|mg/dL|401\(?k|MyChart|PCP)\b"
    ),
}


def stated_order(text: str) -> Order | None:
    """The order that a form prints beside its dates, such as DD/MM/YYYY."""
    return _only(_STATED, text)


def regional_order(text: str) -> Order | None:
    return _only(_REGIONAL, text)


def _only(markers: dict[Order, re.Pattern[str]], text: str) -> Order | None:
    found = [order for order, marker in markers.items() if marker.search(text)]
    return found[0] if len(found) == 1 else None
