"""Which facts of a profile are worth reading about, and which articles are not for this person."""

import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.library.articles import Article, Collection
from keepwell_profiler.library.aspects import heading_aspect
from keepwell_profiler.library.words import DATA, stems
from keepwell_profiler.observing.sentences import sentences
from keepwell_profiler.profile.facts import Fact, Profile, Support
from keepwell_profiler.vocabulary import Concept, Kind, Vocabulary
from keepwell_storage.claims import Flag, Status
from keepwell_storage.records import Sex

_RECENT = datetime.timedelta(days=365)
_SEEN_ONCE = 0.7
_ENDED = 0.5
_COMPANION = 0.75
_EACH_COMPANION = 0.93
_WISH = 0.9
_WEIGHTS = {"condition": 1, "medication": 0.8, "procedure": 0.7, "symptom": 0.6, "lab": 0.6, "allergy": 0.55}
_HABIT = 0.7
_KINDS = {"condition": Kind.CONDITION, "medication": Kind.MEDICATION, "lab": Kind.LAB}


@dataclass(frozen=True, slots=True)
class _Habit:
    attribute: str
    value: str
    subject: str


@dataclass(frozen=True, slots=True)
class _Audience:
    words: str
    youngest: int = 0
    oldest: int = 200
    sex: Sex | None = None


@dataclass(frozen=True, slots=True)
class _Rules:
    companions: dict[str, list[str]]
    unwise: dict[str, list[str]]
    habits: list[_Habit]
    audiences: list[_Audience]
    wish: str
    aversion: str


@dataclass(frozen=True, slots=True)
class Interest:
    subject: str
    about: str  # interests that share this are one theme, of which only a few articles are given
    reason: str
    weight: float
    chosen: bool = False  # the subject was picked for this person, so it need not be one of their own conditions


@cache
def _rules() -> _Rules:
    return load_data(DATA / "interests.yaml", _Rules)


def interests(profile: Profile, vocabulary: Vocabulary) -> Iterator[Interest]:
    for fact in profile.facts:
        concept = _concept(fact, vocabulary)
        if weight := _weight(fact, concept, profile.today):
            yield from _from_fact(fact, concept, weight, vocabulary)
    for sentence in summary_sentences(profile):
        if not aversion(sentence) and (wish := _after(_rules().wish, sentence)):
            for subject in filter(str.strip, re.split(r",| and | or ", wish)):
                yield Interest(subject, subject, f"Your summary says: “{sentence}”", _WISH, chosen=True)


def summary_sentences(profile: Profile) -> list[str]:
    return [profile.summary[start:end] for start, end in sentences(profile.summary)]


def aversion(sentence: str) -> str:
    """What a sentence says that the person does not want to read about, if anything."""
    return _after(_rules().aversion, sentence)


def _after(cue: str, sentence: str) -> str:
    found = re.search(cue, sentence, re.IGNORECASE)
    return sentence[found.end() :].strip(" .") if found else ""


def _concept(fact: Fact, vocabulary: Vocabulary) -> Concept | None:
    return vocabulary.lookup(fact.value, _KINDS.get(fact.attribute))


def _weight(fact: Fact, concept: Concept | None, today: datetime.date) -> float:
    """Zero for what is hidden, denied, only suspected, a relative's, or long past."""
    weight = _WEIGHTS.get(fact.attribute, _HABIT) * (_SEEN_ONCE if fact.support is Support.SINGLE else 1)
    if fact.hidden or fact.status not in (Status.CURRENT, Status.PAST):
        return 0
    if fact.status is Status.PAST:
        # A new letter may mention an old illness, so only the event's own date counts.
        dates = [date for seen in fact.evidence if (date := seen.claim.until or seen.claim.date or seen.claim.since)]
        lately = fact.attribute in ("condition", "procedure") and dates and today - max(dates) <= _RECENT
        return weight * _ENDED if lately else 0
    if fact.attribute == "lab" and not _flag(fact):
        return 0
    passes = fact.attribute in ("symptom", "lab", "procedure") or (concept is not None and concept.chronic is False)
    stale = fact.support is not Support.USER and fact.last_seen is not None and today - fact.last_seen > _RECENT
    return 0 if passes and stale and fact.attribute != "allergy" else weight


def _flag(fact: Fact) -> Flag | None:
    flag = fact.readings[-1].measurement.flag if fact.readings else None
    return None if flag is Flag.NORMAL else flag


def _from_fact(fact: Fact, concept: Concept | None, weight: float, vocabulary: Vocabulary) -> Iterator[Interest]:
    reason = _reason(fact)
    if fact.attribute not in _WEIGHTS:
        habits = (h for h in _rules().habits if h.attribute == fact.attribute and re.search(h.value, fact.value, re.I))
        yield from (Interest(habit.subject, habit.subject, reason, weight, chosen=True) for habit in habits)
    elif fact.attribute == "allergy":
        yield Interest(_allergy_subject(fact, concept), "allergy", reason, weight, chosen=True)
    else:
        yield Interest(fact.value, fact.value, reason, weight)
        for name, subjects in _rules().companions.items():
            known = vocabulary.lookup(name)
            if concept and known and fact.attribute != "lab" and concept.is_a(known.name):
                for place, subject in enumerate(subjects):
                    yield Interest(subject, fact.value, reason, weight * _COMPANION * _EACH_COMPANION**place, True)


def _allergy_subject(fact: Fact, concept: Concept | None) -> str:
    """Never the medicine's own leaflet, which tells how to take it."""
    if concept and concept.kind in (Kind.MEDICATION, Kind.DRUG_CLASS):
        return "drug reactions"
    return "food allergy" if concept and concept.is_a("food") else f"{fact.value} allergy"


def _reason(fact: Fact) -> str:
    if fact.attribute == "lab":
        said = f"Your latest {fact.value} was {_flag(fact)}"
    elif fact.attribute == "medication":
        said = f"You take {fact.value}"
    elif fact.attribute == "allergy":
        said = f"Your profile lists an allergy to {fact.value}"
    elif fact.attribute in _WEIGHTS:
        said = f"Your profile lists {fact.value}" + (" in the past year" if fact.status is Status.PAST else "")
    else:
        said = f"Your profile lists {fact.attribute.replace('_', ' ')}: {fact.value}"
    return said + (" (seen once)." if fact.support is Support.SINGLE else ".")


class Suitability:
    """Judges an article by its title."""

    def __init__(self, profile: Profile, liked: Iterable[Article], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._person = profile.person
        self._age = profile.person.birth_year and profile.today.year - profile.person.birth_year
        known = [(fact, concept) for fact in profile.facts if (concept := _concept(fact, vocabulary))]
        self._held = [c for fact, c in known if fact.attribute != "allergy" and _weight(fact, c, profile.today)]
        self._held += (match.concept for article in liked for match in vocabulary.find(article.title))
        self._has = [concept for fact, concept in known if fact.status is Status.CURRENT]
        barred = [c for fact, c in known if fact.hidden or fact.status is Status.ABSENT or fact.attribute == "allergy"]
        self._barred = {concept.name for concept in barred if concept.kind is not Kind.SUBSTANCE}
        self._hidden = {concept.name for fact, concept in known if fact.hidden}

    def suits(self, article: Article, chosen: bool) -> bool:
        title = stems(article.title)
        if not all(self._is_among(audience) for audience in _rules().audiences if title & stems(audience.words)):
            return False
        unwise = (name for words, names in _rules().unwise.items() if stems(words) <= title for name in names)
        if article.collection is not Collection.DAILYMED and any(c.is_a(name) for name in unwise for c in self._has):
            return False
        kinds = (Kind.CONDITION, Kind.MEDICATION)
        named = [m.concept for m in self._vocabulary.find(article.title) if m.concept.kind in kinds]
        others = [concept for concept in named if not any(held.is_a(concept.name) for held in self._held)]
        if any(concept.is_a(name) for concept in named for name in self._hidden):
            return False
        warding_off = heading_aspect(article.title) in ("prevention", "risk")
        if any(concept.is_a(name) for concept in others for name in self._barred) and not warding_off:
            return False
        # It is too late to prevent what one has.
        return chosen or not (others or warding_off)

    def _is_among(self, audience: _Audience) -> bool:
        """A person whose age is not known is taken to be an adult."""
        age = 40 if self._age is None else self._age
        return audience.youngest <= age <= audience.oldest and audience.sex in (None, self._person.sex)
