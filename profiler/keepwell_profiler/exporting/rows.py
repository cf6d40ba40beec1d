"""Facts and profiles as the JSON that scripts read."""

from dataclasses import asdict
from typing import Any

from keepwell_profiler.profile.facts import Fact, Profile
from keepwell_storage.records import Observation

Row = dict[str, Any]


def evidence_row(seen: Observation) -> Row:
    return {
        "file": seen.source.file,
        "part": seen.source.part,
        "page": seen.page,
        "quote": seen.quote,
        "date": seen.claim.date or seen.source.date,
        "document": seen.source.document,
        "source_missing": seen.source.missing,
    }


def fact_row(fact: Fact) -> Row:
    return {
        "domain": fact.domain,
        "attribute": fact.attribute,
        "value": fact.value,
        "detail": fact.detail,
        "status": fact.status,
        "support": fact.support,
        "hidden": fact.hidden,
        "stop_reason": fact.stop_reason,
        "evidence": [evidence_row(seen) for seen in fact.evidence],
        "conflicts": [evidence_row(seen) for seen in fact.conflicts],
        "readings": [{"date": reading.date, **asdict(reading.measurement)} for reading in fact.readings],
    }


def profile_row(profile: Profile) -> Row:
    return {
        "person": profile.person.label,
        "summary": profile.summary,
        "facts": [fact_row(fact) for fact in profile.facts],
        "due": [{"what": due.what, "date": due.date, "evidence": evidence_row(due.evidence)} for due in profile.due],
    }
