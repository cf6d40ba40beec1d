"""Looks into a FHIR resource without caring whether a field is one value or a list, as versions and XML differ."""

import datetime
from collections.abc import Iterator
from typing import Any

from keepwell_profiler.reading.chart import coded, day

Resource = dict[str, Any]

_PREFERRED = ("rxnorm", "loinc", "icd10", "snomed")


def each(node: Any, *paths: str) -> Iterator[Any]:
    """Every value at these dotted paths."""
    for path in paths:
        level = [node]
        for key in path.split("."):
            values = (item.get(key) for item in level if isinstance(item, dict))
            level = [one for value in values for one in (value if isinstance(value, list) else [value])]
        yield from (value for value in level if value is not None)


def first(node: Any, *paths: str) -> str:
    return next((str(v).strip() for v in each(node, *paths) if not isinstance(v, dict) and str(v).strip()), "")


def is_true(node: Any, *paths: str) -> bool:
    return first(node, *paths).lower() == "true"


def when(node: Any, *paths: str) -> datetime.date | None:
    return day(first(node, *paths))


def state(node: Any, field: str) -> str:
    return first(node, f"{field}.coding.code", field, f"{field}.text").lower()


def wording(concept: Any) -> str:
    """Its own text, or the standard name where the text is only shorthand."""
    text, display = first(concept, "text"), first(concept, "coding.display", "display")
    return display if len(text) < 5 and display else text


def code_of(concept: Any) -> str:
    known = [
        code for coding in each(concept, "coding") if (code := coded(first(coding, "system"), first(coding, "code")))
    ]
    return next((code for system in _PREFERRED for code in known if code.startswith(system)), "".join(known[:1]))


def identity(reference: str) -> str:
    """The same for "Patient/7", "urn:uuid:7" and "https://host/fhir/Patient/7/_history/2"."""
    return reference.partition("/_history")[0].rpartition("/")[2].rpartition(":")[2].lstrip("#")
