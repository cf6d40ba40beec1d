"""The things that rules speak of: what a person has, takes or is allergic to, and what a question proposes."""

import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from keepwell_profiler.profile.facts import Fact, Profile
from keepwell_profiler.vocabulary import Concept, Kind, Vocabulary
from keepwell_storage.claims import Status

MEDICINES = (Kind.MEDICATION, Kind.DRUG_CLASS)
_KINDS = {
    "medication": MEDICINES,
    "allergy": (Kind.SUBSTANCE, *MEDICINES),
    "condition": (Kind.CONDITION, Kind.SYMPTOM, Kind.PROCEDURE),
    "symptom": (Kind.SYMPTOM, Kind.CONDITION),
    "procedure": (Kind.PROCEDURE,),
}
_COMPARISONS = {"<": operator.lt, ">": operator.gt, ">=": operator.ge}
_RESULT_STANDS_DAYS = 3 * 365
_TREATMENT_LASTS_DAYS = 365
_ABSTAINS = re.compile(r"\b(never|non|not?|none|former|ex|quit|stopped|past|gave up)\b", re.IGNORECASE)


class Role(Enum):
    PRESENT = auto()
    PAST = auto()
    STOPPED = auto()  # a medicine that may still be taken, or still act
    SUSPECTED = auto()
    ALLERGY = auto()
    MEASURE = auto()
    PROPOSED = auto()


@dataclass(frozen=True, slots=True)
class Item:
    concept: Concept
    role: Role
    fact: Fact | None = None  # None for what only the question says
    value: float | None = None
    wording: str = ""  # as the question has it

    @property
    def is_medicine(self) -> bool:
        return self.concept.kind in MEDICINES and self.role is not Role.ALLERGY

    @property
    def ingredients(self) -> frozenset[str]:
        return frozenset(self.concept.ingredients or (self.concept.name,))


def circumstance(name: str) -> Concept:
    """A concept for what is no medical term, such as age or fasting."""
    return Concept(Kind.SUBSTANCE, name, core=False)


@dataclass(frozen=True, slots=True)
class Selector:
    """One entry of a rule: `NSAID`, `antiplatelet except aspirin`, `ever stroke`, `allergy latex` or `eGFR < 30`."""

    name: str
    roles: frozenset[Role]
    exceptions: tuple[str, ...] = ()
    comparison: str = ""
    limit: float = 0.0

    @classmethod
    def parse(cls, text: str) -> "Selector":
        if compared := re.fullmatch(r"(.+) (<|>|>=) ([\d.]+)", text):
            return cls(compared[1], frozenset({Role.MEASURE}), (), compared[2], float(compared[3]))
        name, *exceptions = text.split(" except ")
        first, _, rest = name.partition(" ")
        if first == "allergy" and rest != "medicine":
            return cls(rest, frozenset({Role.ALLERGY}), tuple(exceptions))
        now = frozenset({Role.PRESENT, Role.STOPPED, Role.SUSPECTED, Role.PROPOSED})
        return cls(rest, now | {Role.PAST}, tuple(exceptions)) if first == "ever" else cls(name, now, tuple(exceptions))

    def selects(self, item: Item) -> bool:
        if item.role not in self.roles or not item.concept.is_a(self.name):
            return False
        if self.comparison:
            return item.value is not None and _COMPARISONS[self.comparison](item.value, self.limit)
        return not any(map(item.concept.is_a, self.exceptions))


def items_of(profile: Profile, vocabulary: Vocabulary) -> list[Item]:
    """Hidden and seen-once facts count. What is denied, or a relative's, does not."""
    items = [item for fact in profile.facts for item in _items(fact, profile, vocabulary)]
    if profile.person.birth_year:
        items.append(Item(circumstance("age"), Role.MEASURE, value=profile.today.year - profile.person.birth_year))
    return items


def _items(fact: Fact, profile: Profile, vocabulary: Vocabulary) -> Iterator[Item]:
    if fact.status in (Status.ABSENT, Status.FAMILY):
        return
    if fact.attribute == "lab":
        yield from _result(fact, profile, vocabulary)
    elif fact.attribute == "smoking":
        if fact.status is Status.CURRENT and not _ABSTAINS.search(fact.value):
            yield Item(circumstance("smoking"), Role.PRESENT, fact)
    elif fact.attribute in _KINDS:
        for concept in _concepts(fact, vocabulary):
            if role := _role(fact, concept, profile):
                yield Item(concept, role, fact)


def _concepts(fact: Fact, vocabulary: Vocabulary) -> list[Concept]:
    """A value in the user's or a record's own words may hold known terms, or none."""
    kinds = _KINDS[fact.attribute]
    if concept := next(filter(None, (vocabulary.lookup(fact.value, kind) for kind in kinds)), None):
        return [concept]
    inside = [m.concept for m in vocabulary.find(fact.value) if m.concept.kind in kinds and not m.needs_context]
    return inside or [Concept(kinds[0], fact.value, core=False)]


def _role(fact: Fact, concept: Concept, profile: Profile) -> Role | None:
    if fact.attribute == "allergy":
        return Role.ALLERGY
    if fact.status is Status.POSSIBLE:
        return Role.SUSPECTED if fact.attribute == "condition" else None
    if fact.status is Status.CURRENT:
        return Role.PRESENT
    if fact.attribute == "medication":
        return Role.STOPPED if fact.stop_uncertain else None
    lately = fact.last_seen is None or (profile.today - fact.last_seen).days < _TREATMENT_LASTS_DAYS
    return Role.STOPPED if concept.name == "chemotherapy" and lately else Role.PAST


def _result(fact: Fact, profile: Profile, vocabulary: Vocabulary) -> Iterator[Item]:
    concept, lab = vocabulary.lookup(fact.value, Kind.LAB), vocabulary.lab(fact.value)
    if not (concept and lab and fact.readings):
        return
    latest = fact.readings[-1]
    if latest.date and (profile.today - latest.date).days > _RESULT_STANDS_DAYS:
        return
    measured = latest.measurement
    unit = measured.unit or lab.likely_unit(measured.value) or ""
    value = lab.convert(measured.value, unit)
    if value is not None:
        # "eGFR <30" is below 30, though its number is not.
        yield Item(concept, Role.MEASURE, fact, value * {"<": 0.999, ">": 1.001}.get(measured.comparator, 1))
