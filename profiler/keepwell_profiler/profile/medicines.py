"""Decides whether a medicine is still taken, and at what dose, from all that was said of it, newest first."""

import datetime
from collections.abc import Sequence

from keepwell_profiler.profile.dating import said_on, support_of
from keepwell_profiler.profile.facts import Support
from keepwell_profiler.profile.standing import Standing, affirmed, not_older, unaffirmed
from keepwell_profiler.vocabulary import Concept
from keepwell_storage.claims import Nuance, Status
from keepwell_storage.records import Observation

SHORT_COURSE = datetime.timedelta(42)  # how long an antibiotic or the like may last, where no length is given
LISTED_COURSE = datetime.timedelta(120)  # the same, where it is only said to go on
RECENT_STOP = datetime.timedelta(180)
LAPSED = datetime.timedelta(2 * 365)
_FOR_AN_EPISODE = (
    "painkiller",
    "laxative",
    "anti-sickness medicine",
    "muscle relaxant",
    "sleeping pill",
    "corticosteroid",
)
_NOT_FOR_AN_EPISODE = ("antiplatelet", "inhaler", "inhaled or nasal steroid")


def medicine(
    observations: Sequence[Observation], concept: Concept | None, today: datetime.date, allergic: Observation | None
) -> Standing | None:
    """`allergic` is the oldest record of an allergy to it."""
    said = affirmed(observations)
    firm = [o for o in said if o.claim.nuance is not Nuance.PASSING]
    if not firm and (not said or allergic or (len(said) < len(observations) and support_of(said) is Support.SINGLE)):
        return unaffirmed([o for o in observations if o not in said])
    newest = _last_word(firm or said)
    detail = _dose(said)
    reason = next((o.claim.reason for o in said if o.claim.reason), "")
    stops = [o for o in said if o.claim.nuance is Nuance.ENDED]
    refusals = [o for o in observations if o.claim.status is Status.ABSENT and not not_older(newest, o)]
    if newest.claim.status is Status.PAST:
        return Standing(Status.PAST, said, (), detail, reason, bool(stops) and _is_uncertain(stops, today))
    if denials := [o for o in refusals if o.claim.nuance is not Nuance.AVOID]:
        return Standing(Status.PAST, [*denials, *said], (), detail, reason, _is_uncertain(denials, today))
    if refusals:
        return Standing(Status.PAST, said, refusals, detail, "advised against", True)
    if allergic and not_older(allergic, newest) and newest.claim.nuance is not Nuance.LASTING:
        return Standing(Status.PAST, said, (), detail, "allergy", _is_uncertain([allergic], today))
    if (end := _course_end(newest, said, concept)) and end < today:
        return Standing(Status.PAST, said, (), detail, "course finished", today - end < SHORT_COURSE / 3)
    if _has_lapsed(said, concept, today):
        return Standing(Status.PAST, said, (), detail, "not mentioned for years", True)
    undated_stops = [o for o in stops if said_on(o) is None]
    return Standing(Status.CURRENT, said, undated_stops if said_on(newest) else (), detail)


def _last_word(firm: Sequence[Observation]) -> Observation:
    """The newest, except that "was given" in one letter does not stop what another lately lists as regular."""
    newest = firm[0]
    if newest.claim.status is Status.PAST and newest.claim.nuance is not Nuance.ENDED:
        for other in firm:
            gap = (said_on(newest) or datetime.date.min) - (said_on(other) or datetime.date.min)
            if other.claim.nuance is Nuance.ENDED or gap > RECENT_STOP:
                break
            if other.claim.status is Status.CURRENT:
                return other
    return newest


def _dose(said: Sequence[Observation]) -> str:
    """The newest, filled out by an older one that gives the same strength and how often."""
    doses = [o.claim.detail for o in said if o.claim.detail]
    newest = next((dose for dose in doses if dose[0].isdigit()), doses[0] if doses else "")
    following = next((dose for dose in doses if dose != newest and dose[0].isdigit()), "")
    return following if newest and following.startswith(newest) else newest


def _is_uncertain(stops: Sequence[Observation], today: datetime.date) -> bool:
    dates = [date for o in stops if o.claim.month_day is None and (date := o.claim.until or said_on(o))]
    return not dates or (support_of(stops) is Support.SINGLE and today - min(dates) < RECENT_STOP)


def _course_end(newest: Observation, said: Sequence[Observation], concept: Concept | None) -> datetime.date | None:
    same_day = [o for o in said if said_on(o) == said_on(newest) and o.claim.status is Status.CURRENT]
    if ends := [o.claim.until for o in same_day if o.claim.until]:
        return (
            max(ends)
            if len(ends) == len(same_day) or concept is None or concept.chronic is False or not _is_regular(said)
            else None
        )
    date = said_on(newest)
    if concept is None or concept.chronic is not False or date is None or _is_regular(said):
        return None
    return date + (LISTED_COURSE if newest.claim.nuance is Nuance.PLAIN and not newest.claim.detail else SHORT_COURSE)


def _is_regular(said: Sequence[Observation]) -> bool:
    """Said to be for the long term, kept for when it is needed, or listed with no end at times well apart."""
    open_ended = [o for o in said if o.claim.status is Status.CURRENT and o.claim.until is None]
    if any(o.claim.nuance is Nuance.LASTING for o in open_ended):
        return True
    dates = [date for o in open_ended if o.claim.nuance is Nuance.PLAIN and (date := said_on(o))]
    return bool(dates) and SHORT_COURSE < max(dates) - min(dates) < 10 * SHORT_COURSE


def _has_lapsed(said: Sequence[Observation], concept: Concept | None, today: datetime.date) -> bool:
    """A painkiller or the like that belongs to one episode, years ago."""
    if concept is None or any(map(concept.is_a, _NOT_FOR_AN_EPISODE)) or not any(map(concept.is_a, _FOR_AN_EPISODE)):
        return False
    last, first = said_on(said[0]), said_on(said[-1])
    lasting = any(o.claim.nuance is Nuance.LASTING for o in said)
    return (
        not lasting
        and last is not None
        and first is not None
        and last - first < LISTED_COURSE
        and today - last > LAPSED
    )
