"""Lists the follow-ups that were asked for and that no later document shows as done."""

import datetime
from collections.abc import Iterator, Sequence

from keepwell_profiler.profile.dating import newest_first, said_on
from keepwell_profiler.profile.facts import APPOINTMENT, BLOOD_TESTS, FOLLOW_UP, Due
from keepwell_profiler.profile.measurements import SYSTOLIC
from keepwell_profiler.profile.standing import AFFIRMED
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_storage.records import Observation

_FORGOTTEN = datetime.timedelta(2 * 365)
_FORGOTTEN_APPOINTMENT = datetime.timedelta(365)


def due_items(observations: Sequence[Observation], today: datetime.date, vocabulary: Vocabulary) -> tuple[Due, ...]:
    """Soonest first. The newest request for a thing replaces older ones."""
    requests: dict[str, Observation] = {}
    for request in newest_first(o for o in observations if o.claim.attribute == FOLLOW_UP):
        requests.setdefault(request.claim.value, request)
    if not requests:
        return ()
    done: dict[str, datetime.date] = {}
    for what, date in _done(observations, vocabulary):
        done[what] = max(date, done.get(what, date))
    waiting = [
        Due(what, request.claim.until, request)
        for what, request in requests.items()
        if _is_open(request, done.get(what), today)
    ]
    return tuple(sorted(waiting, key=lambda due: (due.date or datetime.date.max, due.what)))


def _done(observations: Sequence[Observation], vocabulary: Vocabulary) -> Iterator[tuple[str, datetime.date]]:
    tests = {o.claim.value for o in observations if o.claim.attribute == "lab"}
    bloods = {name for name in tests if not ((lab := vocabulary.lab(name)) and lab.vital)}
    for observation in observations:
        claim, date = observation.claim, said_on(observation)
        if date is None or claim.status not in AFFIRMED:
            continue
        if claim.attribute in ("lab", "procedure"):
            yield "blood pressure" if claim.value == SYSTOLIC else claim.value, claim.since or date
        if claim.attribute == "lab" and claim.value in bloods:
            yield BLOOD_TESTS, date
        if claim.attribute == "condition" and claim.date is None:
            yield APPOINTMENT, date


def _is_open(request: Observation, done: datetime.date | None, today: datetime.date) -> bool:
    """Something done in the second half of the wait, or later, meets the request."""
    asked, due = said_on(request), request.claim.until
    if asked is None or due is None:
        return True
    if today - due > (_FORGOTTEN_APPOINTMENT if request.claim.value == APPOINTMENT else _FORGOTTEN):
        return False
    return done is None or done <= asked + (due - asked) / 2
