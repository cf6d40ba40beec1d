"""The safety checks: of a question, of a sentence of advice, and of a person's own list."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from keepwell_profiler.models import Models
from keepwell_profiler.profile.facts import Profile
from keepwell_profiler.safety.alerts import Alert, Level
from keepwell_profiler.safety.emergencies import Emergencies, sign_patterns
from keepwell_profiler.safety.items import Item, Role, items_of
from keepwell_profiler.safety.phrasing import Plain, pattern
from keepwell_profiler.safety.questions import Asked, QuestionReader, is_about_another, situations
from keepwell_profiler.safety.rules import Clash, clashes, selected
from keepwell_profiler.safety.wording import Reason, alert_about
from keepwell_profiler.vocabulary import Kind, Vocabulary

_Finding = tuple[Item, Clash]  # a clash, and the side of it that the alert is about


class Safety:
    def __init__(self, vocabulary: Vocabulary, models: Models | None = None, country: str | None = None) -> None:
        """Without models, emergencies are found by words alone. Without a two-letter country, the locale decides."""
        self._vocabulary = vocabulary
        self._models = models
        self._country = country

    def warm(self) -> None:
        """Does the work that the first question would otherwise wait for."""
        self._emergencies.warm()

    def emergencies(self, question: str, profile: Profile | None = None) -> list[Alert]:
        own = items_of(profile, self._vocabulary) if profile else []
        return self._emergencies.check(question, own)

    def check_question(self, question: str, profile: Profile) -> list[Alert]:
        """The risks in what the question proposes. Standing problems are left to `review`."""
        own = items_of(profile, self._vocabulary)
        return self._answer(self._reader.read(question, profile, own), own)

    def is_about_another(self, question: str, profile: Profile) -> bool:
        """Whether it asks only for someone who cannot be the profile's person."""
        return is_about_another(self._plain(question), profile)

    def told(self, question: str, profile: Profile) -> list[Item]:
        """What the question says that the person has, takes or is allergic to, and the profile does not."""
        asked = self._reader.read(question, profile, items_of(profile, self._vocabulary))
        stated = [replace(item, role=Role.PRESENT) for item in asked.new if item in asked.taken]
        return [*stated, *(item for item in asked.new if item.role in (Role.PRESENT, Role.ALLERGY))]

    def objections(self, advice: str, profile: Profile) -> list[Alert]:
        """The medicines, foods and activities that a sentence recommends and that clash with the profile."""
        own = items_of(profile, self._vocabulary)
        return self._answer(self._reader.recommended(advice, own), own, between_new=False)

    def review(self, profile: Profile) -> list[Alert]:
        """Clashes among the person's own medicines, conditions, allergies and results."""
        own = items_of(profile, self._vocabulary)
        findings = (
            (subject, clash)
            for clash in clashes(own)
            for subject in [i for i in (clash.first, clash.second) if i.is_medicine and i.role is Role.PRESENT][:1]
        )
        return self._alerts(findings, own)

    def unknown_medicines(self, question: str) -> list[str]:
        """What the question would take and no rule can cover: the lack of an alert says nothing about these."""
        matches = self._vocabulary.find(question)
        unclassed = [
            question[m.start : m.end]
            for m in matches
            if m.concept.kind is Kind.MEDICATION and not (m.concept.core or m.concept.broader)
        ]
        strange = [
            question[found.start("word") : found.end("word")]
            for found in pattern("<naming_a_medicine>").finditer(question.lower())
            if not self._vocabulary.is_word(self._plain(found["word"]).split()[0], english_only=True)
            and not any(m.start <= found.start("word") < m.end for m in matches)
        ]
        return list(dict.fromkeys([*unclassed, *strange]))

    def _answer(self, asked: Asked, own: list[Item], between_new: bool = True) -> list[Alert]:
        findings = [
            (subject, clash)
            for clash in clashes([*own, *asked.new])
            if (subject := _subject(clash, asked))
            and (between_new or clash.first not in asked.new or clash.second not in asked.new)
            and not _between_choices(clash, asked)
        ]
        findings += ((change, clash) for change, medicine in asked.changes for clash in clashes([change, medicine]))
        return self._alerts(findings, own)

    def _alerts(self, findings: Iterable[_Finding], own: Sequence[Item]) -> list[Alert]:
        reasons: dict[Item, list[Reason]] = {}
        alternatives: dict[Item, str] = {}
        seen = set()
        for subject, clash in findings:
            pair = (clash.rule.harm, frozenset({clash.first, clash.second}))
            if pair not in seen:
                seen.add(pair)
                other = clash.second if subject == clash.first else clash.first
                reasons.setdefault(subject, []).append(Reason(clash.rule, other))
                if subject == clash.first and subject.role is Role.PROPOSED and self._suits(clash.rule.instead, own):
                    alternatives.setdefault(subject, clash.rule.instead)
        alerts = [alert_about(subject, found, alternatives.get(subject, "")) for subject, found in reasons.items()]
        return sorted(alerts, key=lambda alert: (alert.level is Level.CAUTION, not alert.facts))

    def _suits(self, alternative: str, own: Sequence[Item]) -> bool:
        """An alternative is named only if it breaks no rule itself, and is not already taken."""
        items = [Item(match.concept, Role.PROPOSED) for match in self._vocabulary.find(alternative)[:1]]
        taken = any(item.concept == mine.concept for item in items for mine in own)
        return bool(items) and not taken and not any(_involving(items, clashes([*own, *items])))

    @cached_property
    def _plain(self) -> Plain:
        lay = situations()
        return Plain(self._vocabulary, [*sign_patterns(), *lay.general.values(), *lay.of_a_medicine.values()])

    @cached_property
    def _reader(self) -> QuestionReader:
        return QuestionReader(self._vocabulary, self._plain)

    @cached_property
    def _emergencies(self) -> Emergencies:
        return Emergencies(self._vocabulary, self._plain, self._models, self._country)


def _involving(items: Sequence[Item], found: Iterable[Clash]) -> Iterator[Clash]:
    return (clash for clash in found if clash.first in items or clash.second in items)


def _between_choices(clash: Clash, asked: Asked) -> bool:
    """Of "Advil or Aleve?" only one will be taken. Unlike medicines may still be meant together."""
    sides = (clash.first, clash.second)
    offered = all(item.role is Role.PROPOSED and item.is_medicine and item not in asked.taken for item in sides)
    return asked.chooses and offered and bool(selected(clash.rule.first, [clash.second]))


def _subject(clash: Clash, asked: Asked) -> Item | None:
    """The side of a clash that the question is about, if it is about either."""
    sides = (clash.first, clash.second)
    if proposed := [item for item in sides if item.role is Role.PROPOSED]:
        return proposed[0]
    named = [item for item in sides if item in asked.named or item in asked.new]
    medicines = [item for item in sides if item.is_medicine and item.role is Role.PRESENT]
    if any(item in asked.new and item.concept.name in ("pregnancy", "breastfeeding") for item in sides):
        return next(iter(medicines), None)
    only_own = not any(item.role is Role.PROPOSED and item.concept.name != "food" for item in asked.new)
    serious = asked.doubts_own and only_own and clash.rule.level is Level.DANGER
    together = len(named) == 2 and (len(medicines) == 2 or asked.doubts_own)
    return next((item for item in medicines if item in named and (serious or together)), None)
