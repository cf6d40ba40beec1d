"""Decides where a condition, medicine or allergy stands today, from all that was said of it, newest first."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace

from keepwell_profiler.profile.dating import said_on, support_of
from keepwell_profiler.profile.facts import PREGNANCY, TERM, Support
from keepwell_profiler.vocabulary import Concept, Kind
from keepwell_storage.claims import Nuance, Status
from keepwell_storage.records import Observation

# How long after it was last mentioned a thing is taken to be over.
ACUTE_ILLNESS = datetime.timedelta(42)
SYMPTOM = datetime.timedelta(120)
OTHER_ILLNESS = datetime.timedelta(2 * 365)  # of a kind that may or may not last
OVERDUE_BIRTH = datetime.timedelta(weeks=3)
AFFIRMED = (Status.CURRENT, Status.PAST)
_UNAFFIRMED = {
    Nuance.AVOID: "advised against",
    Nuance.HYPOTHETICAL: "considered",
    Nuance.UNATTACHED: "named, but not clearly said of this person",
}


@dataclass(frozen=True, slots=True)
class Standing:
    status: Status
    evidence: Sequence[Observation]
    conflicts: Sequence[Observation] = ()
    detail: str = ""
    stop_reason: str = ""
    stop_uncertain: bool = False


def affirmed(observations: Sequence[Observation]) -> list[Observation]:
    return [o for o in observations if o.claim.status in AFFIRMED]


def _age(observation: Observation, today: datetime.date) -> datetime.timedelta:
    """An undated document counts as current."""
    return today - (said_on(observation) or today)


def not_older(observation: Observation, other: Observation) -> bool:
    return (said_on(observation) or datetime.date.min) >= (said_on(other) or datetime.date.min)


def unaffirmed(observations: Sequence[Observation]) -> Standing | None:
    """For what nobody says that the person has or had. What is only imagined is no fact, bar a medicine in prospect."""
    real = [o for o in observations if o.claim.nuance is not Nuance.HYPOTHETICAL or o.claim.attribute == "medication"]
    if not real:
        return None
    newest = next((o for o in real if o.claim.nuance is not Nuance.UNATTACHED), real[0]).claim
    detail = _UNAFFIRMED.get(newest.nuance, "")
    return Standing(newest.status, [o for o in real if o.claim.status is newest.status], detail=detail)


def illness(observations: Sequence[Observation], concept: Concept | None, today: datetime.date) -> Standing | None:
    said = affirmed(observations)
    firm = [o for o in said if o.claim.nuance is not Nuance.PASSING]
    doubts = [o for o in observations if o.claim.status not in AFFIRMED and o.claim.nuance is not Nuance.HYPOTHETICAL]
    chronic = concept.chronic if concept else None
    gone = [o for o in doubts if o.claim.nuance is Nuance.ENDED and o.claim.attribute == "symptom"]
    if gone and (not said or not_older(gone[0], said[0])):
        return Standing(Status.PAST, [*gone, *said])
    if not said or (not firm and support_of(said) is Support.SINGLE and any(not_older(o, said[0]) for o in doubts)):
        return unaffirmed(doubts)
    newest = _deciding(firm or said, said, chronic)
    denials = [o for o in doubts if o.claim.status is Status.ABSENT and not_older(o, said[0])]
    excluded = [o for o in denials if o.claim.nuance is Nuance.ENDED]
    same_episode = excluded and said_on(excluded[0]) == said_on(said[-1])
    if excluded and newest.claim.status is Status.CURRENT and (chronic or same_episode):
        return Standing(Status.ABSENT, denials, said)
    if newest.claim.status is Status.PAST:
        return Standing(Status.PAST, said)
    if not chronic and any(not not_older(said[0], o) for o in denials):
        return Standing(Status.PAST, said)
    over = _has_passed(newest, said, concept, today)
    return Standing(Status.PAST if over else Status.CURRENT, said, denials if chronic else ())


def _deciding(firm: Sequence[Observation], said: Sequence[Observation], chronic: bool | None) -> Observation:
    """The newest, except that a bare "history of" does not end a lasting illness that was lately active."""
    newest = firm[0]
    if newest.claim.status is Status.CURRENT or newest.claim.nuance is Nuance.ENDED or chronic is False:
        return newest
    for other in said:
        if other.claim.nuance is Nuance.ENDED:
            break
        gap = (said_on(newest) or datetime.date.min) - (said_on(other) or said_on(newest) or datetime.date.min)
        if other.claim.status is Status.CURRENT and other.claim.nuance is not Nuance.PASSING and gap.days <= 365:
            return other
    return newest


def _has_passed(
    newest: Observation, said: Sequence[Observation], concept: Concept | None, today: datetime.date
) -> bool:
    if concept is None or concept.chronic or any(o.claim.nuance is Nuance.LASTING for o in said):
        return False
    if concept.kind is Kind.SYMPTOM:
        return _age(said[0], today) > SYMPTOM
    if concept.chronic is None:
        return _age(said[0], today) > OTHER_ILLNESS
    if said_on(newest) is None and len(said) > 1:
        return _age(said[0], today) > ACUTE_ILLNESS
    return _age(newest, today) > ACUTE_ILLNESS


def pregnancy(
    observations: Sequence[Observation], losses: Sequence[Observation], today: datetime.date
) -> Standing | None:
    """It ends with a birth or a loss, or soon after it was due. With no due date, a term after its first mention."""
    said = affirmed(observations)
    current = [o for o in said if o.claim.status is Status.CURRENT]
    newest = next((o for o in current if o.claim.nuance is not Nuance.PASSING), None)
    if newest is None:
        past = [o for o in said if o.claim.status is Status.PAST]
        return (
            Standing(Status.PAST, past)
            if past
            else unaffirmed([o for o in observations if o.claim.status not in AFFIRMED])
        )
    this_one = [o for o in current if _age(o, today) - _age(newest, today) < TERM]
    due = next((o.claim.until for o in this_one if o.claim.until), None)
    ends = [o for o in observations if o.claim.nuance is Nuance.ENDED or o.claim.status is Status.ABSENT]
    ended = any(
        not_older(o, newest) and (said_on(o) != said_on(newest) or due is None or due - today < TERM / 3)
        for o in [*ends, *losses]
    )
    late = today - due > OVERDUE_BIRTH if due else max(_age(o, today) for o in this_one) > TERM
    if ended or late:
        return Standing(Status.PAST, said)
    weeks = (TERM - (due - today)).days // 7 if due else 0
    return Standing(Status.CURRENT, said, detail=f"{weeks} weeks" if weeks > 0 else "")


def allergy(observations: Sequence[Observation], denials: Sequence[Observation]) -> Standing | None:
    """No document removes an allergy. `denials` are statements such as "NKDA" that would cover it."""
    said = affirmed(observations)
    if not said:
        return unaffirmed(observations)
    against = [*(o for o in observations if o.claim.status is Status.ABSENT), *denials]
    reactions = dict.fromkeys(part for o in said for part in o.claim.detail.split(", ") if part)
    conflicts = [o for o in against if not_older(o, said[-1]) or said_on(o) is None]
    return Standing(Status.CURRENT, said, conflicts, ", ".join(reactions))


def is_of_pregnancy(concept: Concept | None) -> bool:
    return concept is not None and concept.name != PREGNANCY and concept.icd10.startswith("O")


def with_pregnancy(found: Standing, pregnancy: Standing, concept: Concept | None, today: datetime.date) -> Standing:
    """A condition of pregnancy, such as gestational diabetes, ends with it. Unless it is brief, it lasts as long."""
    if found.status not in AFFIRMED or concept is None:
        return found
    newest = found.evidence[0]
    if pregnancy.status is Status.PAST and not_older(pregnancy.evidence[0], newest):
        return replace(found, status=Status.PAST)
    during = newest.claim.status is Status.CURRENT and _age(newest, today) < TERM
    if pregnancy.status is Status.CURRENT and during and concept.name.startswith("gestational"):
        return replace(found, status=Status.CURRENT)
    return found
