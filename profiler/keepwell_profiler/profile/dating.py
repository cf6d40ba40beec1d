"""Orders observations in time, and counts the independent documents behind them."""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from keepwell_profiler.profile.facts import Support
from keepwell_storage.claims import Nuance, Status
from keepwell_storage.records import Observation

# Between claims of one day: a stop outranks a list that still shows the medicine, and a diagnosis outranks a doubt.
_WEIGHT = {Status.CURRENT: 5, Status.PAST: 4, Status.ABSENT: 3, Status.POSSIBLE: 2, Status.FAMILY: 0}
_WEIGHT_BY_NUANCE = {
    Nuance.ENDED: 7,
    Nuance.CHANGED: 6,
    Nuance.PASSING: 1,
    Nuance.HYPOTHETICAL: 0,
    Nuance.UNATTACHED: 0,
}


def said_on(observation: Observation) -> datetime.date | None:
    return observation.claim.date or observation.source.date


def with_years(observations: Iterable[Observation], today: datetime.date) -> list[Observation]:
    """A diary with no year counts as current, so its "6 September" is the last one. That never undoes a dated stop."""
    listed = list(observations)
    ended = {o.claim.value for o in listed if o.claim.nuance is Nuance.ENDED and said_on(o)}
    for index, observation in enumerate(listed):
        claim = observation.claim
        if claim.month_day and not said_on(observation) and claim.value not in ended:
            month, day = claim.month_day
            year = today.year - (claim.month_day > (today.month, today.day))
            date = datetime.date(year, month, 1) + datetime.timedelta(day - 1)
            listed[index] = replace(observation, claim=replace(claim, date=date, date_ambiguous=True))
    return listed


def newest_first(observations: Iterable[Observation]) -> list[Observation]:
    """Undated ones come last. The order depends on what they say, never on when they were scanned."""
    return sorted(observations, key=_rank, reverse=True)


def _rank(observation: Observation) -> tuple[object, ...]:
    claim = observation.claim
    weight = _WEIGHT_BY_NUANCE.get(claim.nuance, _WEIGHT[claim.status])
    said = (len(claim.detail), claim.detail, claim.value, claim.status, claim.nuance, claim.reason, claim.code)
    dates = (claim.until or datetime.date.min, claim.since or datetime.date.min)
    where = (observation.source.file, observation.source.part, -observation.page, observation.quote)
    return (said_on(observation) or datetime.date.min, weight, said, dates, where)


def support_of(observations: Iterable[Observation]) -> Support:
    return Support.CONFIRMED if len({o.source.witness for o in observations}) > 1 else Support.SINGLE


def seen_between(observations: Iterable[Observation]) -> tuple[datetime.date | None, datetime.date | None]:
    """The earliest date, counting a stated onset, and the date of the newest."""
    listed = list(observations)
    said = [date for o in listed if (date := said_on(o))]
    return min([*said, *(o.claim.since for o in listed if o.claim.since)], default=None), max(said, default=None)
