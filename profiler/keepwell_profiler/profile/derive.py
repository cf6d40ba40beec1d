"""Derives a person's profile from their observations and edits. Nothing else goes in, so scan order cannot matter."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.profile import standing
from keepwell_profiler.profile.dating import newest_first, said_on, seen_between, support_of, with_years
from keepwell_profiler.profile.due import due_items
from keepwell_profiler.profile.edits import apply_edits
from keepwell_profiler.profile.facts import ANY_MEDICINE, ANYTHING, FOLLOW_UP, PREGNANCY, Fact, Profile
from keepwell_profiler.profile.folding import Groups, fold, umbrellas
from keepwell_profiler.profile.generalised import generalise
from keepwell_profiler.profile.measurements import written
from keepwell_profiler.profile.medicines import medicine
from keepwell_profiler.profile.naming import concept_of
from keepwell_profiler.profile.standing import Standing, affirmed
from keepwell_profiler.profile.trends import readings_of
from keepwell_profiler.vocabulary import Concept, Kind, Vocabulary
from keepwell_storage.claims import Edit, Nuance, Status
from keepwell_storage.records import Observation, Person, Sex

_ORDER = ("allergy", "condition", "medication", "symptom", "procedure", "lab")
# A person has one of each at a time, so a newer value makes the older one past.
_SINGLE_VALUED = frozenset(
    {"smoking", "alcohol", "occupation", "employment", "housing", "investment_risk", "marital_status", "blood_type"}
)
_PREGNANCY_LOSSES = ("miscarriage", "stillbirth", "ectopic pregnancy")
_CHILD, _ADULT = 11, 18


def derive_profile(
    person: Person,
    observations: Iterable[Observation],
    edits: Sequence[Edit],
    today: datetime.date,
    vocabulary: Vocabulary,
) -> Profile:
    ordered = newest_first(with_years(observations, today))
    facts = list(_Derivation(person, today, vocabulary, ordered).facts())
    facts = apply_edits(facts, edits, vocabulary)
    if not (person.birth_year and today.year - person.birth_year < _ADULT):
        labs = {fact.value: fact for fact in facts if fact.attribute == "lab"}
        summed_up = list(generalise(labs, today, vocabulary))
        about_them = [edit for edit in edits if any(edit.attribute == fact.attribute for fact in summed_up)]
        attributes = {fact.attribute for fact in summed_up}
        facts = [fact for fact in facts if fact.attribute not in attributes]
        facts += apply_edits(summed_up, about_them, vocabulary)
    facts = _without_outdated_denials(facts, vocabulary)
    return Profile(person, today, tuple(sorted(facts, key=_place)), due_items(ordered, today, vocabulary))


@cache
def _superseded() -> dict[str, str]:
    return load_data(Path(__file__).parent / "data" / "superseded.yaml", dict[str, str])


def _place(fact: Fact) -> tuple[object, ...]:
    rank = _ORDER.index(fact.attribute) if fact.attribute in _ORDER else len(_ORDER)
    return rank, fact.attribute, list(Status).index(fact.status), fact.value.casefold()


def _covers(denial: str, allergen: Concept | None) -> bool:
    return denial == ANYTHING or (allergen is not None and allergen.kind is not Kind.SUBSTANCE)


def _without_outdated_denials(facts: Sequence[Fact], vocabulary: Vocabulary) -> list[Fact]:
    """ "No known allergies" is not listed beside an allergy; it is shown as that allergy's conflict."""
    allergens = [
        concept_of(fact.attribute, fact.value, vocabulary)
        for fact in facts
        if fact.attribute == "allergy" and fact.status is Status.CURRENT
    ]
    return [
        fact
        for fact in facts
        if fact.value not in (ANY_MEDICINE, ANYTHING) or not any(_covers(fact.value, found) for found in allergens)
    ]


@dataclass
class _Derivation:
    person: Person
    today: datetime.date
    vocabulary: Vocabulary
    observations: Sequence[Observation]

    def __post_init__(self) -> None:
        self._groups: dict[str, Groups] = defaultdict(lambda: defaultdict(list))
        self._family: Groups = defaultdict(list)
        self._concepts: dict[str, dict[str, Concept | None]] = defaultdict(dict)
        names: dict[tuple[str, str], str] = {}
        spellings: dict[tuple[str, str], str] = {}
        for observation in self.observations:
            attribute, value = key = observation.claim.attribute, observation.claim.value
            if key not in names:
                concept = concept_of(attribute, value, self.vocabulary)
                names[key] = concept.name if concept else spellings.setdefault((attribute, value.casefold()), value)
                self._concepts[attribute][names[key]] = concept
            if observation.claim.status is not Status.FAMILY:
                self._groups[attribute][names[key]].append(observation)
            elif attribute == "condition":
                self._family[names[key]].append(observation)

    def facts(self) -> Iterator[Fact]:
        yield from self._allergies()
        yield from self._without_early_stages(list(self._illnesses("condition")))
        yield from self._illnesses("symptom")
        yield from self._medicines()
        yield from self._labs()
        for name, said in self._family.items():
            if (concept := self._concepts["condition"][name]) and concept.is_a("infection") and not concept.chronic:
                continue  # a relative's cold is not family history
            relations = sorted({o.claim.detail for o in said} - {"", "family"})
            yield _fact("condition", name, Standing(Status.FAMILY, said, detail=", ".join(relations)))
        for attribute in self._groups.keys() - {"allergy", "condition", "symptom", "medication", "lab", FOLLOW_UP}:
            yield from self._others(attribute)

    def _folded(self, attribute: str) -> Iterator[tuple[str, list[Observation], Concept | None]]:
        concepts = self._concepts[attribute]
        for name, said in fold(self._groups[attribute], concepts).items():
            # A record's "No known medications" is the denial of nothing in particular.
            if (
                concepts[name]
                or name in (ANY_MEDICINE, ANYTHING)
                or any(o.claim.status is not Status.ABSENT for o in said)
            ):
                yield name, said, concepts[name]

    def _allergies(self) -> Iterator[Fact]:
        groups = self._groups["allergy"]
        for name, said, concept in self._folded("allergy"):
            denials = [
                o for denial in (ANY_MEDICINE, ANYTHING) if _covers(denial, concept) for o in groups.get(denial, ())
            ]
            if found := standing.allergy(said, denials):
                yield _fact("allergy", name, found)

    def _illnesses(self, attribute: str) -> Iterator[Fact]:
        groups = self._groups[attribute]
        losses = [o for name in _PREGNANCY_LOSSES for o in groups.get(name, ()) if o.claim.status is Status.CURRENT]
        pregnancy = standing.pregnancy(groups.get(PREGNANCY, ()), losses, self.today)
        child = self.person.birth_year is not None and self.today.year - self.person.birth_year < _CHILD
        if pregnancy and self.person.sex is not Sex.MALE and not child:
            yield _fact(attribute, PREGNANCY, pregnancy)
        for name, said, concept in self._folded(attribute):
            found = standing.illness(said, concept, self.today) if name != PREGNANCY else None
            if found and pregnancy and standing.is_of_pregnancy(concept):
                found = standing.with_pregnancy(found, pregnancy, concept, self.today)
            if found:
                yield _fact(attribute, name, found)

    def _without_early_stages(self, facts: Sequence[Fact]) -> Iterator[Fact]:
        current = [(f, self._concepts["condition"].get(f.value)) for f in facts if f.status is Status.CURRENT]
        for fact in facts:
            later = _superseded().get(fact.value) if fact.status is Status.CURRENT else None
            since = fact.last_seen or datetime.date.min
            over = later and any(c and c.is_a(later) and (f.last_seen or since) > since for f, c in current)
            yield replace(fact, status=Status.PAST) if over else fact

    def _medicines(self) -> Iterator[Fact]:
        allergies = {name: said[-1] for name, group in self._groups["allergy"].items() if (said := affirmed(group))}
        for name, said, concept in self._folded("medication"):
            found = medicine(said, concept, self.today, allergies.get(name))
            vague = concept is not None and concept.kind is Kind.DRUG_CLASS
            if found and not (vague and (name in umbrellas() or _says_too_little(found))):
                yield _fact("medication", name, found)

    def _labs(self) -> Iterator[Fact]:
        for name, said in self._groups["lab"].items():
            readings = readings_of(said, self.vocabulary.lab(name), self.person)
            fact = _fact("lab", name, Standing(Status.CURRENT, said, detail=said[0].claim.detail))
            if readings and (printed := readings[-1].evidence.claim.measurement):
                fact = replace(fact, detail=written(replace(printed, flag=readings[-1].measurement.flag)))
            yield replace(fact, readings=readings)

    def _others(self, attribute: str) -> Iterator[Fact]:
        groups = self._groups[attribute]
        current = [o for said in groups.values() for o in said if o.claim.status is Status.CURRENT]
        latest = max(filter(None, map(said_on, current)), default=None)
        newest = [o for o in current if latest and said_on(o) == latest]
        for name, said in groups.items():
            held = affirmed(said)
            if not held:
                if attribute != "procedure" and (found := standing.unaffirmed(said)):
                    yield _fact(attribute, name, found)
                continue
            status = Status.PAST if said[0].claim.status is Status.ABSENT else held[0].claim.status
            replaced = attribute in _SINGLE_VALUED and _is_replaced(held, newest, groups)
            detail = next((o.claim.detail for o in held if o.claim.detail), "")
            yield _fact(attribute, name, Standing(Status.PAST if replaced else status, held, detail=detail))


def _is_replaced(held: Sequence[Observation], newest: Sequence[Observation], groups: Groups) -> bool:
    """Only by a value that first appears after this one's last: two wordings of one job overlap in time."""
    last = said_on(held[0])
    rivals = (said for said in groups.values() if any(o in newest for o in said) and held[0] not in said)
    return last is not None and any(all((said_on(o) or last) > last for o in said) for said in rivals)


def _says_too_little(found: Standing) -> bool:
    """A class, such as "antibiotics", is a fact only while it is plainly being taken or is to be avoided."""
    if found.status is Status.CURRENT:
        return all(o.claim.nuance is Nuance.PASSING for o in found.evidence)
    return found.detail != "advised against" and not found.stop_uncertain


def _fact(attribute: str, value: str, found: Standing) -> Fact:
    evidence = tuple({(o.source.document, o.page, o.quote, o.claim.date): o for o in reversed(found.evidence)}.values())
    first, last = seen_between(found.evidence)
    return Fact(
        domain=found.evidence[0].claim.domain,
        attribute=attribute,
        value=value,
        status=found.status,
        support=support_of(found.evidence),
        detail=found.detail,
        evidence=evidence[::-1],
        conflicts=tuple(found.conflicts),
        first_seen=first,
        last_seen=last,
        stop_reason=found.stop_reason,
        stop_uncertain=found.stop_uncertain,
    )
