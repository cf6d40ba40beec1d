"""What about a person changes the advice that suits them, and which of their facts says so."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.terms import DATA, holds, pattern, says
from keepwell_profiler.datafiles import load_data
from keepwell_profiler.profile.facts import Fact, Profile, Support
from keepwell_profiler.safety.checks import Safety
from keepwell_profiler.safety.items import Item, Role, Selector, circumstance, items_of
from keepwell_profiler.safety.wording import statement
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_storage.claims import Domain, Status
from keepwell_storage.records import Person

_GROWN = 16


@dataclass(frozen=True, slots=True)
class Trait:
    name: str
    when: tuple[str, ...] = ()
    follows: tuple[str, ...] = ()
    withhold: tuple[str, ...] = ()
    diet: str = ""
    activity: str = ""
    plan: str = ""


@cache
def traits() -> tuple[Trait, ...]:
    return load_data(DATA / "traits.yaml", tuple[Trait, ...])


@dataclass(frozen=True, slots=True)
class Reason:
    """Something true of the person, as a clause. It has no fact if only the question or their age says so."""

    clause: str
    fact: Fact | None = None


class Circumstances:
    def __init__(
        self,
        profile: Profile,
        vocabulary: Vocabulary,
        safety: Safety,
        told: Sequence[Fact] = (),
        is_another: bool = False,
    ) -> None:
        """`told` is what a question says of the person. It counts for that answer alone."""
        self.profile = replace(profile, facts=(*profile.facts, *told))
        self.told = told
        self.is_another = is_another
        self._safety = safety
        self._vocabulary = vocabulary
        self.items = sorted(items_of(self.profile, vocabulary), key=_doubt)
        self.reasons = {trait: found for trait in traits() if (found := tuple(self._reasons_for(trait)))}

    def _reasons_for(self, trait: Trait) -> Iterator[Reason]:
        selectors = [Selector.parse(text) for text in trait.when]
        yield from (reason_of(item) for item in self.items if any(selector.selects(item) for selector in selectors))
        for fact in self.profile.facts:
            if "diet" in fact.attribute and fact.status is Status.CURRENT:
                followed = (word for word in trait.follows if holds(without_warnings(fact.value), word))
                yield from (_worded(f"your diet is {word}", fact) for word in followed)

    def withholds(self, advice: str) -> tuple[Reason, ...]:
        """Why a trait or an allergy rules this advice out; any one of the reasons is enough. Empty if none does."""
        urged = without_warnings(advice)
        for trait, reasons in self.reasons.items():
            if any(holds(urged, word) for word in trait.withhold):
                return reasons
        named = [match.concept for match in self._vocabulary.find(urged)]
        allergies = (item for item in self.items if item.role is Role.ALLERGY and item.concept.name != "food")
        return tuple(reason_of(item) for item in allergies if any(each.is_a(item.concept.name) for each in named))

    def against(self, advice: str) -> tuple[Reason, ...]:
        """The same, with the objections of the safety rules."""
        if reasons := self.withholds(advice):
            return reasons
        for alert in self._safety.objections(advice, self.profile):
            clashing = [item for fact in alert.facts for item in self.items if item.fact is fact]
            if found := clashing or [item for item in self.items if item.concept == circumstance("age")]:
                return tuple(map(reason_of, found))
        return ()


def circumstances_of(question: Question, profile: Profile, vocabulary: Vocabulary, safety: Safety) -> Circumstances:
    """A question about someone else is answered without the profile."""
    age = profile.today.year - profile.person.birth_year if profile.person.birth_year else None
    child = says(question.text, "about_a_child") and (age is None or age >= _GROWN)
    another = safety.is_about_another(question.text, profile) or (child and age is not None)
    if another or child:
        person = Person(profile.person.id, "", profile.today.year if child else None)
        return Circumstances(
            Profile(person, profile.today, () if another else profile.facts), vocabulary, safety, (), another
        )
    told = [
        Fact(Domain.HEALTH, _attribute(item), item.concept.name, Status.CURRENT, Support.USER)
        for item in safety.told(question.text, profile)
    ]
    diets = (found["diet"] for found in pattern("tells_a_diet").finditer(question.text))
    told += (Fact(Domain.LIFESTYLE, "diet", diet, Status.CURRENT, Support.USER) for diet in diets)
    return Circumstances(profile, vocabulary, safety, told)


def _attribute(item: Item) -> str:
    return "allergy" if item.role is Role.ALLERGY else "medication" if item.is_medicine else "condition"


def reason_of(item: Item) -> Reason:
    if item.concept == circumstance("age"):
        return Reason("of your age" if item.value else "this is for a child")
    if item.role is Role.STOPPED:
        return _worded(f"you may still be on {item.concept.name}", item.fact)
    if item.role is Role.ALLERGY:
        return _worded(f"you react to {item.concept.name}", item.fact)
    return _worded(statement(item), item.fact)


def smallest_explanation(needs: Iterable[Sequence[Reason]]) -> list[Reason]:
    """The fewest reasons that explain every change made to the advice, each of which any of its reasons explains."""
    unexplained = [reasons for reasons in needs if reasons]
    chosen = []
    while unexplained:
        candidates = (reason for reasons in unexplained for reason in reasons)
        chosen.append(max(candidates, key=lambda reason: sum(reason in reasons for reasons in unexplained)))
        unexplained = [reasons for reasons in unexplained if chosen[-1] not in reasons]
    return chosen


def _worded(clause: str, fact: Fact | None) -> Reason:
    return Reason("of a fact that you have hidden" if fact and fact.hidden else clause, fact)


def _doubt(item: Item) -> tuple[bool, bool]:
    return (item.role not in (Role.PRESENT, Role.ALLERGY), bool(item.fact and item.fact.support is Support.SINGLE))


def without_warnings(advice: str) -> str:
    """What a sentence recommends: each clause as far as its first word of warning."""
    return " ; ".join(pattern("warns").split(clause, maxsplit=1)[0] for clause in advice.split(";"))
