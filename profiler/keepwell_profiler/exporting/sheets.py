"""What goes on the visit summary and the wallet medicine list, and what gives way when the page is full."""

import datetime
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from keepwell_profiler.profile import wording
from keepwell_profiler.profile.dating import said_on
from keepwell_profiler.profile.facts import ANY_MEDICINE, ANYTHING, PREGNANCY, Due, Fact, Profile, Reading, Support
from keepwell_profiler.profile.measurements import DIASTOLIC, SYSTOLIC, written
from keepwell_profiler.safety.alerts import Alert, Level
from keepwell_profiler.sorting.notice import EXPORT_NOTICE
from keepwell_profiler.sorting.people import ME
from keepwell_storage.claims import Flag, Status

_HABITS = ("smoking", "alcohol", "blood_type")
_LENGTHS = (16, 12, 10, 8, 6, 5, 4, 3, 2)
_EARLIER_READINGS = 2
_NO_ALLERGY = {ANYTHING: "No known allergies", ANY_MEDICINE: "No known drug allergies"}


class Form(StrEnum):
    VISIT = "visit"
    WALLET = "wallet"


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    detail: str = ""
    doubt: str = ""  # why not to take it on trust, in words
    date: str = ""
    out_of_range: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    heading: str
    entries: tuple[Entry, ...]
    essential: bool = False  # never shortened
    urgent: bool = False
    prose: bool = False  # its entries are sentences, not rows of a table
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Printout:
    form: Form
    title: str  # never holds the name, so it can serve as a file's or a print job's title
    person: str
    parts: tuple[Part, ...]
    notice: str  # for every page and every card
    legend: str
    disclosed: tuple[str, ...]  # hidden facts that are printed all the same; tell the user before they print


def printout(form: Form, profile: Profile, alerts: Sequence[Alert], named: bool = True) -> Printout:
    withheld = [fact for fact in profile.facts if fact.hidden and not _is_vital(fact)]
    shown = [fact for fact in profile.facts if _is_vital(fact) or not fact.hidden]
    brief = form is Form.WALLET
    parts = [_allergies(shown), *_medicines(shown), _alerts(alerts, withheld, brief), _conditions(shown)]
    if not brief:
        parts += [_due(profile, withheld), _results(shown), *_background(shown)]
    if not named:
        parts = [_nameless(part, profile) for part in parts]
    legend = "Read by machine, not checked by a clinician; it may be incomplete. Seen once: in one document only."
    if not brief:
        legend += " The date on the right is when a thing was last recorded."
    if any(fact.attribute in ("condition", "medication", "lab", "symptom", "procedure", *_HABITS) for fact in withheld):
        legend += " Some facts are left off at the patient's wish."
    return Printout(
        form,
        "Medicine list" if brief else "Visit summary",
        _person(profile, shown, named),
        tuple(part for part in parts if part.entries or part.remark),
        f"{EXPORT_NOTICE} on {_day(profile.today)}",
        legend,
        tuple(fact.value for fact in shown if fact.hidden),
    )


def shortenings(whole: Printout) -> Iterator[Printout]:
    """The whole, then ever shorter versions, each of which says what it leaves out."""
    yield whole
    for most in _LENGTHS:
        yield replace(whole, parts=tuple(_shortened(part, most) for part in whole.parts))


def _shortened(part: Part, most: int) -> Part:
    rest = part.entries[most:]
    if part.essential or len(rest) < 2:  # saying that one is left out takes the line that it would have had
        return part
    flagged = sum(entry.out_of_range for entry in rest)
    remark = f"{len(rest)} more not shown" + (f", {flagged} of them out of range." if flagged else ".")
    return replace(part, entries=part.entries[:most], remark=remark)


def _is_vital(fact: Fact) -> bool:
    """A list that lacks one of these looks complete, and a prescriber would act on it."""
    if fact.attribute == "allergy":
        return fact.status not in (Status.ABSENT, Status.FAMILY)
    return fact.attribute == "medication" and (fact.status is Status.CURRENT or fact.stop_uncertain)


def _nameless(part: Part, profile: Profile) -> Part:
    """Documents are de-identified, but details that the user typed are not, and an alert may repeat them."""
    names = set(re.findall(r"\w{2,}", profile.person.label)) - {ME}
    typed = {fact.detail for fact in profile.facts if fact.support is Support.USER}

    def cleaned(words: str) -> str:
        for detail in sorted(typed, key=len, reverse=True):
            words = words.replace(detail, re.sub(r"\w+", lambda w: "[name]" if w[0] in names else w[0], detail))
        return words

    return replace(part, entries=tuple(replace(entry, detail=cleaned(entry.detail)) for entry in part.entries))


def _person(profile: Profile, facts: Sequence[Fact], named: bool) -> str:
    person = profile.person
    name = person.label if named and person.label != ME else "Name: ______________"
    born = f"born {person.birth_year}" if person.birth_year else ""
    pregnant = any(fact.value == PREGNANCY for fact in _of(facts, "condition", Status.CURRENT))
    return " · ".join(filter(None, (name, person.sex, born, "PREGNANT" * pregnant)))


def _day(date: datetime.date | None) -> str:
    return f"{date.day} {date:%b %Y}" if date else ""


def _of(facts: Iterable[Fact], attribute: str, *statuses: Status) -> list[Fact]:
    return [fact for fact in facts if fact.attribute == attribute and fact.status in statuses]


def _newest_first(facts: Iterable[Fact]) -> list[Fact]:
    return sorted(facts, key=lambda fact: fact.last_seen or datetime.date.min, reverse=True)


def _entry(fact: Fact, lead: str = "") -> Entry:
    support = {Support.SINGLE: "seen once", Support.USER: "patient's word"}.get(fact.support)
    doubt = ", ".join(filter(None, (support, "records differ" * bool(fact.conflicts))))
    detail = "; ".join(filter(None, (lead, wording.particulars(fact))))
    name = fact.value if fact.attribute == "allergy" else wording.name(fact)
    return Entry(name, detail, doubt, _day(fact.last_seen))


def _allergies(facts: Sequence[Fact]) -> Part:
    leads = {Status.CURRENT: "", Status.POSSIBLE: "possible", Status.PAST: "in the past"}
    entries = [_entry(fact, lead) for status, lead in leads.items() for fact in _of(facts, "allergy", status)]
    urgent = bool(entries)
    denials = [fact for fact in _of(facts, "allergy", Status.ABSENT) if fact.value in _NO_ALLERGY]
    entries += [replace(_entry(fact), name=_NO_ALLERGY[fact.value]) for fact in denials]
    remark = "" if entries else "Not recorded: ask. This does not mean none."
    return Part("Allergies", tuple(entries), essential=True, urgent=urgent, remark=remark)


def _medicines(facts: Sequence[Fact]) -> Iterator[Part]:
    taken = [fact for fact in facts if fact.attribute == "medication" and _is_vital(fact)]
    entries = [_entry(fact, "" if fact.detail else "dose not recorded") for fact in taken if not fact.stop_uncertain]
    yield Part("Current medicines", tuple(entries), essential=True, remark="" if entries else "None recorded: ask.")
    yield Part("Probably stopped: ask", tuple(_entry(fact) for fact in taken if fact.stop_uncertain), essential=True)


def _alerts(alerts: Sequence[Alert], withheld: Sequence[Fact], brief: bool) -> Part:
    """A card has no room for the reasons, so it names what each alert is between."""

    def side(fact: Fact) -> str:
        return fact.value + " allergy" * (fact.attribute == "allergy") + " (if still taken)" * fact.stop_uncertain

    def words(alert: Alert) -> str:
        told = [fact for fact in alert.facts if fact not in withheld]
        between = " + ".join(dict.fromkeys(map(side, told)))
        if len(told) < len(alert.facts):
            return f"{between + ' + ' if between else ''}a fact that is left off: ask the patient."
        return between if brief and len(told) > 1 else alert.text

    ordered = sorted(alerts, key=lambda alert: list(Level).index(alert.level))
    entries = tuple(dict.fromkeys(Entry(f"{alert.level}:", words(alert)) for alert in ordered))
    heading = "Safety alerts" if brief else "Safety alerts, as worded for the patient"
    return Part(heading, entries, essential=True, urgent=True, prose=True)


def _conditions(facts: Sequence[Fact]) -> Part:
    current = sorted(_of(facts, "condition", Status.CURRENT), key=lambda fact: fact.support is Support.SINGLE)
    return Part("Conditions", tuple(map(_entry, current)), essential=True)


def _due(profile: Profile, withheld: Sequence[Fact]) -> Part:
    def entry(due: Due) -> Entry:
        when = "no date given"
        if due.date:
            when = f"{'OVERDUE: was due' if due.date < profile.today else 'due'} about {_day(due.date)}"
        return Entry(due.what, when, date=_day(said_on(due.evidence)))

    private = {fact.value for fact in withheld}
    open_items = sorted(profile.due, key=lambda due: due.date or datetime.date.max)
    return Part("Due, with no result in these files", tuple(entry(d) for d in open_items if d.what not in private))


def _flag(fact: Fact) -> str:
    flag = fact.readings[-1].measurement.flag if fact.readings else None
    return "▲ " if flag is Flag.HIGH else "▼ " if flag is Flag.LOW else ""


def _results(facts: Sequence[Fact]) -> Part:
    """Those out of range come first. A result is one measurement by nature, so none is marked as seen once."""
    labs = {fact.value: fact for fact in _newest_first(_of(facts, "lab", Status.CURRENT))}
    upper, lower = labs.get(SYSTOLIC), labs.get(DIASTOLIC)
    entries = []
    if upper and lower and (pressure := _pressure(upper, lower)):
        entries.append(pressure)
        del labs[SYSTOLIC], labs[DIASTOLIC]
    for fact in labs.values():
        entry, flag = _entry(fact), _flag(fact)
        if fact.support is not Support.USER:
            date = _day(fact.readings[-1].date) if fact.readings else entry.date
            entry = Entry(entry.name, flag + entry.detail + _earlier(fact.readings), "", date, bool(flag))
        entries.append(entry)
    return Part("Latest results", tuple(sorted(entries, key=lambda entry: not entry.out_of_range)))


def _pressure(upper: Fact, lower: Fact) -> Entry | None:
    if Support.USER in (upper.support, lower.support) or not (upper.readings and lower.readings):
        return None
    top, bottom = upper.readings[-1], lower.readings[-1]
    if top.date != bottom.date:
        return None
    reading = f"{top.measurement.value:g}/{bottom.measurement.value:g} {top.measurement.unit}"
    flag = _flag(upper) or _flag(lower)
    return Entry("blood pressure", flag + reading, "", _day(top.date), bool(flag))


def _earlier(readings: Sequence[Reading]) -> str:
    """Each as its document printed it. The unit is repeated only where it differs from the newest one's."""
    printed = [(seen.date, found) for seen in readings if (found := seen.evidence.claim.measurement)]
    earlier = [
        f"{written(replace(found, flag=None, unit='' if found.unit == printed[-1][1].unit else found.unit))}"
        f" ({date:%b %Y})"
        for date, found in printed[-2 : -2 - _EARLIER_READINGS : -1]
        if date
    ]
    return f"; before: {', '.join(earlier)}" if earlier else ""


def _background(facts: Sequence[Fact]) -> Iterator[Part]:
    def listed(heading: str, *groups: tuple[str, Iterable[Fact]]) -> Part:
        return Part(heading, tuple(_entry(fact, lead) for lead, group in groups for fact in _newest_first(group)))

    stopped = [fact for fact in _of(facts, "medication", Status.PAST) if not fact.stop_uncertain]
    avoided = [fact for fact in facts if fact.attribute == "medication" and fact.detail == "advised against"]
    yield listed("Medicines not taken now", ("", [f for f in avoided if f not in stopped]), ("", stopped))
    yield listed(
        "Symptoms and open questions",
        ("", _of(facts, "symptom", Status.CURRENT)),
        ("possible, not established", _of(facts, "condition", Status.POSSIBLE)),
    )
    yield listed(
        "History",
        ("past", _of(facts, "condition", Status.PAST)),
        ("procedure", _of(facts, "procedure", Status.CURRENT, Status.PAST)),
        ("", [fact for habit in _HABITS for fact in _of(facts, habit, Status.CURRENT)]),
    )
    yield listed("Family history", ("", _of(facts, "condition", Status.FAMILY)))
