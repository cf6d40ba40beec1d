"""How a profile is laid out and worded, wherever it is shown."""

from pathlib import PurePath

from keepwell_profiler.profile.facts import Fact, Profile, Support
from keepwell_storage.claims import Domain, Status
from keepwell_storage.records import Observation

SUPPORT = {Support.CONFIRMED: "confirmed", Support.SINGLE: "seen once", Support.USER: "from you"}

_CLINICAL = {
    "allergy": "Allergies",
    "condition": "Conditions",
    "medication": "Medicines",
    "lab": "Results",
    "symptom": "Symptoms",
    "procedure": "Procedures",
}
_NOT_THEIRS = {Status.FAMILY: "Family history", Status.POSSIBLE: "Possible", Status.ABSENT: "Denied or ruled out"}
_DOMAINS = {domain: domain.capitalize() for domain in Domain} | {Domain.HEALTH: "Other health"}


def sections(profile: Profile) -> list[tuple[str, list[Fact]]]:
    """Facts under their headings, the current and the best supported first."""
    headed: dict[str, list[Fact]] = {
        heading: [] for heading in (*_CLINICAL.values(), *_DOMAINS.values(), *_NOT_THEIRS.values())
    }
    for fact in sorted(profile.facts, key=lambda fact: (fact.status is Status.PAST, fact.support is Support.SINGLE)):
        headed[_NOT_THEIRS.get(fact.status) or _CLINICAL.get(fact.attribute) or _DOMAINS[fact.domain]].append(fact)
    return [(heading, facts) for heading, facts in headed.items() if facts]


def name(fact: Fact) -> str:
    if fact.attribute == "allergy" and fact.status in _NOT_THEIRS:
        return f"allergy to {fact.value}"
    return fact.value if fact.attribute in _CLINICAL else f"{fact.attribute.replace('_', ' ')}: {fact.value}"


def particulars(fact: Fact) -> str:
    return "; ".join(part for part in (fact.detail, fact.stop_reason and f"stopped: {fact.stop_reason}") if part)


def describe(fact: Fact) -> str:
    return ", ".join(part for part in (name(fact), particulars(fact)) if part)


def cite(seen: Observation) -> str:
    source = seen.source
    inner = "." in source.part and source.part  # a member of an archive, or an attachment
    parts = (PurePath(source.file).name, inner, seen.page > 1 and f"page {seen.page}", seen.claim.date or source.date)
    return ", ".join(str(part) for part in (*parts, source.missing and "source missing") if part)
