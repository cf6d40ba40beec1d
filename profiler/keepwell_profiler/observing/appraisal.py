"""Decides what a concept in a sentence is, and whether it is current, past, absent, possible or someone else's."""

from dataclasses import dataclass
from itertools import takewhile

from keepwell_profiler.observing.cues import (
    ADVERBIALS,
    AILMENTS,
    ALLERGENS,
    ANCHORS,
    FILLERS,
    JOINERS,
    MEDICINES,
    ONGOING,
    POSSESSIVES,
    SERVICES,
    VERBS,
    Effect,
)
from keepwell_profiler.observing.doses import amount_at
from keepwell_profiler.observing.pieces import Target, Whose
from keepwell_profiler.observing.sections import Section
from keepwell_profiler.observing.sentence import Sentence
from keepwell_profiler.vocabulary import Concept, Kind, Match
from keepwell_storage.claims import Nuance, Status

_DENIALS = frozenset({Effect.DENIED, Effect.DISBELIEVED, Effect.EXCLUDED})
_DOUBTS = frozenset({Effect.SUSPECTED, Effect.WONDERED})
_UNREAL = frozenset({Effect.CONDITIONAL, Effect.CONSIDERED})
_CLINICAL_USE = _DENIALS | _DOUBTS | {Effect.PRESENT, Effect.HISTORY, Effect.HAD, Effect.FORMER, Effect.RESOLVED}
_PROBLEM_LISTS = frozenset({Section.PROBLEMS, Section.HISTORY, Section.PAST_PROBLEMS, Section.FAMILY})
_MEDICINE_LISTS = frozenset({Section.MEDICINES, Section.STOPPED_MEDICINES})
_PREPARATIONS = frozenset(
    {"supplement", "supplements", "tablet", "tablets", "pills", "capsules", "injection", "injections", "shots", "drops"}
)
_NOT_TAKEN = frozenset(
    {
        "level",
        "levels",
        "rich",
        "intake",
        "diet",
        "foods",
        "test",
        "studies",
        "result",
        "results",
        "stores",
        "resistance",
    }
    | {
        "sensitive",
        "sensitivity",
        "resistant",
        "induced",
        "related",
        "associated",
        "dependent",
        "clinic",
        "restriction",
    }
)
_NAMING = POSSESSIVES | {
    "a",
    "of",
    "has",
    "had",
    "have",
    "with",
    "for",
    "bad",
    "mild",
    "severe",
    "denies",
    "no",
    "caught",
}
_ADJECTIVAL = frozenset({Effect.FORMER, Effect.LASTING, Effect.RESOLVED, Effect.HISTORY, Effect.SUSPECTED})
_FORMERLY = frozenset({"was", "were", "used", "previously", "formerly", "tried", "failed", "past"})
_OCCASIONS = frozenset({"with", "on", "before", "within", "together", "regularly", "until", "unless", "late"})
_AT_TIMES = frozenset({"sometimes", "often", "always", "occasionally", "yesterday", "tonight"})
_MEASURING = frozenset({"check", "checked", "test", "tested", "level", "levels", "low", "high", "bloods", "results"})
_IN_PASSING = frozenset({"the", "that", "for", "about", "after", "since", "of", "regarding", "re"})
_State = tuple[Status, Nuance]


@dataclass(frozen=True, slots=True)
class Appraisal:
    match: Match
    attribute: str
    status: Status
    nuance: Nuance = Nuance.PLAIN
    whose: Whose = Whose.SUBJECT
    relation: str = ""


def appraise(text: str, sentence: Sentence, target: Target, match: Match) -> Appraisal:
    kind = match.concept.kind
    attribute = "medication" if kind in MEDICINES else kind.value
    if kind in ALLERGENS and is_allergen(text, sentence, target):
        attribute, (status, nuance) = "allergy", _allergy(target)
    elif kind in MEDICINES:
        status, nuance = _medicine(text, sentence, target)
    else:
        status, nuance = _unreal(sentence, target) or _real(sentence, target, match.concept)
    if status is Status.CURRENT and attribute in ("condition", "medication") and _is_unattached(text, sentence, target):
        status, nuance = Status.POSSIBLE, Nuance.UNATTACHED
    whose = Whose.ANYONE if _is_general(text, sentence, target, attribute, status) else target.whose
    if whose is Whose.RELATIVE and status in (Status.CURRENT, Status.PAST):
        status = Status.FAMILY
    return Appraisal(match, attribute, status, nuance, whose, target.relation)


def meaning(text: str, sentence: Sentence, target: Target) -> Match | None:
    """Which of its meanings the words have here. None where they are everyday words."""
    by_kind = {match.concept.kind: match for match in reversed(target.matches)}
    if target.start in sentence.results:
        return by_kind[Kind.LAB]
    if target.kinds & ALLERGENS and is_allergen(text, sentence, target):
        return next(by_kind[kind] for kind in (Kind.SUBSTANCE, Kind.MEDICATION, Kind.DRUG_CLASS) if kind in by_kind)
    medicine = by_kind.get(Kind.MEDICATION) or by_kind.get(Kind.DRUG_CLASS)
    if medicine and _is_medicine(text, sentence, target, medicine):
        return medicine
    if target.verbatim and Kind.CONDITION in target.kinds:
        diagnosed = sentence.section in _PROBLEM_LISTS or "diagnosed" in sentence.before(target, 4)
        return target.matches[0] if diagnosed else None
    others = (match for match in target.matches if match.concept.kind in (*AILMENTS, Kind.PROCEDURE))
    return next((match for match in others if not match.needs_context or _is_clinical(text, sentence, target)), None)


def is_allergen(text: str, sentence: Sentence, target: Target) -> bool:
    if Effect.ALLERGIC in target.effects:
        return True
    if sentence.section is not Section.ALLERGIES:
        return False
    first = next(other for other in sentence.targets if other.kinds & ALLERGENS)
    if (
        target is first
        and any(other.kinds & AILMENTS for other in sentence.targets)
        and sentence.label_end > sentence.span.start
    ):
        return not _is_tolerated(sentence, target)
    leads = target is first and (target is sentence.targets[0]) and "|" in sentence.after(target, 6)
    lead = (
        [word for word in sentence.before(target, 3) if word.isalpha()] if target.start - sentence.label_end > 3 else []
    )
    if target.use in (Effect.TAKING, Effect.STARTED, Effect.CHANGED) and lead and not leads:
        return False
    alone = not any(other.kinds & AILMENTS for other in sentence.targets) and sentence.label_end <= sentence.span.start
    if alone and has_dose(text, sentence, target) and "|" not in sentence.after(target, 9):
        return False
    remedy = target.use is Effect.GIVEN or {"needed", "required", "has", "with"}.intersection(
        sentence.before(target, 2)
    )
    return not _is_tolerated(sentence, target) and not (remedy and target is not sentence.targets[0])


def _is_tolerated(sentence: Sentence, target: Target) -> bool:
    """ "Allergic to penicillin but tolerates cefalexin" says neither that she is allergic to it nor that she takes it."""
    about_allergy = sentence.section is Section.ALLERGIES or any(Effect.ALLERGIC in t.effects for t in sentence.targets)
    near = {*sentence.before(target, 2), *sentence.after(target, 2)}
    return about_allergy and bool(near & {"tolerates", "tolerated", "ok", "fine", "okay", "safe"})


def has_dose(text: str, sentence: Sentence, target: Target) -> bool:
    return amount_at(text, target.end, min(sentence.span.end, target.end + 24)) is not None


def _is_medicine(text: str, sentence: Sentence, target: Target, match: Match) -> bool:
    after, before = sentence.after(target, 2), sentence.before(target, 1)
    if _NOT_TAKEN.intersection(after[:1]) or _is_tolerated(sentence, target):
        return False
    if target.verbatim:
        opens = len([word for word in sentence.before(target, 4) if word.isalpha()]) < 2
        return sentence.section in _MEDICINE_LISTS or target.use is not None or opens
    if not match.needs_context and all(m.needs_context or m.concept.kind in MEDICINES for m in target.matches):
        return True
    if {"low", "high", "dietary", "serum"}.intersection(before):
        return False
    if _PREPARATIONS.intersection(after[:1]) or sentence.section in _MEDICINE_LISTS:
        return True
    if Kind.SUBSTANCE in target.kinds or "sodium" in match.concept.name:
        return target.use in (Effect.TAKING, Effect.STARTED) and has_dose(text, sentence, target)
    acted_on = target.use in (Effect.TAKING, Effect.STARTED, Effect.STOPPED) and _is_whole(sentence, target)
    measured = sentence.has_any(_MEASURING)
    if POSSESSIVES.intersection(before) and not measured and _is_whole(sentence, target):
        acted_on = acted_on or match.concept.name.startswith("vitamin")
    return has_dose(text, sentence, target) or (acted_on and not VERBS.intersection(after[:1]))


def _is_whole(sentence: Sentence, target: Target) -> bool:
    """Whether it ends its phrase, as "cold" does not in "a cold drink"."""
    following = [*sentence.after(target, 1), "."][0]
    return not following.isalpha() or following in ADVERBIALS or following in VERBS or following in _ENDS_PHRASE


_ENDS_PHRASE = JOINERS | {"daily", "every", "once", "twice", "which", "that", "persists", "resolved", "s", "x"}


def _is_clinical(text: str, sentence: Sentence, target: Target) -> bool:
    written = text[target.start : target.end]
    if sentence.after(target, 1) == [":"] and not target.effects & _CLINICAL_USE:
        return False
    if any(other.start == target.end + 1 and Kind.SYMPTOM in other.kinds for other in sentence.targets):
        return False  # "CVA tenderness"
    if text.startswith("-", target.end) or not (
        _is_whole(sentence, target) or (written.isupper() and written.lower() not in FILLERS)
    ):
        return False
    if not written.isupper():
        before = [*sentence.before(target, 1), ":"][0]
        named = before in _NAMING or (target.effects & _DENIALS and before in ("or", ",", "no"))
        listed = sentence.section in _PROBLEM_LISTS and (not before.isalpha() or before in JOINERS)
        return bool(named or listed or target.effects & _ADJECTIVAL)
    if sentence.section in _PROBLEM_LISTS or target.effects & _CLINICAL_USE or target.owned or target.relation:
        return True
    if sentence.before(target, 1) in (["for"], ["with"]):
        return True
    return any(
        other.kinds & AILMENTS
        and not other.matches[0].needs_context
        and text[min(other.end, target.end) : max(other.start, target.start)].strip()
        in (",", "and", "/", ", and", "or")
        for other in sentence.targets
    )


def _is_unattached(text: str, sentence: Sentence, target: Target) -> bool:
    """Letterheads, notices and small print name diseases too. An entry in a list begins with its concept."""
    if target.owned or target.whose is not Whose.SUBJECT:
        return False
    if target.kinds & AILMENTS and SERVICES.intersection(sentence.after(target, 1)):
        return True
    if sentence.tied or sentence.section is not Section.PLAIN or any(t.effects for t in sentence.targets):
        return False
    if [word.text for word in sentence.said[:2]] in (["this", "is"], ["this", "was"], ["it", "is"], ["it", "was"]):
        return False
    if sentence.results or any(word.text in ANCHORS or word.text == "|" for word in sentence.said):
        return False
    first = sentence.targets[0]
    lead = [word for word in takewhile(lambda word: word != ":", sentence.before(first, 12)) if word.isalpha()]
    prose = len(lead) > 3 or not VERBS.isdisjoint(lead)
    return prose and not any(has_dose(text, sentence, other) for other in sentence.targets)


def _is_general(text: str, sentence: Sentence, target: Target, attribute: str, status: Status) -> bool:
    if target.ticked or (target.owned and attribute != "allergy"):
        return False
    following = text[target.end : target.end + 16].split(maxsplit=1)
    if following and following[0][0].isupper() and SERVICES.intersection(sentence.after(target, 1)):
        return attribute == "condition"  # "Riverside Cancer Centre"
    if Effect.NAMED in target.effects and attribute != "allergy":
        return Effect.EXCLUDED not in target.effects and not target.effects & _DOUBTS
    if sentence.section is Section.GENERAL:
        return target.use not in (Effect.STARTED, Effect.CHANGED) or status is not Status.CURRENT
    return Effect.GENERAL in target.effects or Effect.DEFINED in target.effects


def _allergy(target: Target) -> _State:
    if Effect.CONDITIONAL in target.effects:
        return Status.POSSIBLE, Nuance.HYPOTHETICAL
    if target.effects & _DENIALS:
        return Status.ABSENT, Nuance.PLAIN
    return Status.POSSIBLE if target.effects & _DOUBTS else Status.CURRENT, Nuance.PLAIN


def _medicine(text: str, sentence: Sentence, target: Target) -> _State:
    use, effects, section = target.use, target.effects, sentence.section
    presupposed = use in (Effect.TAKING, Effect.CHANGED, Effect.STOPPED)
    if Effect.CONDITIONAL in effects or (Effect.CONSIDERED in effects and use is not Effect.AVOID):
        if (presupposed and Effect.CONDITIONAL not in effects) or (target.owned and use is not Effect.STARTED):
            return Status.CURRENT, Nuance.PASSING
        return Status.POSSIBLE, Nuance.HYPOTHETICAL
    not_taken = use is Effect.AVOID or Effect.DENIED in effects
    if not_taken and {"anymore", "more", "longer"}.intersection(sentence.after(target, 4)):
        return Status.PAST, Nuance.ENDED
    if not_taken and _only_at_times(sentence, target):
        return Status.CURRENT if target.owned or has_dose(text, sentence, target) else Status.POSSIBLE, Nuance.PASSING
    if use is Effect.STOPPED or (section is Section.STOPPED_MEDICINES and use not in (Effect.STARTED, Effect.TAKING)):
        return (Status.ABSENT, Nuance.PLAIN) if Effect.DENIED in effects and not use else (Status.PAST, Nuance.ENDED)
    if use is Effect.AVOID or (section is Section.AVOID and use is None):
        return Status.ABSENT, Nuance.AVOID
    if effects & _DENIALS:
        return Status.ABSENT, Nuance.PLAIN
    if effects & _DOUBTS and not presupposed:
        return Status.POSSIBLE, Nuance.HYPOTHETICAL
    regular = section is Section.MEDICINES or Effect.LASTING in effects
    if (use is Effect.GIVEN and (not regular or sentence.has_any(_FORMERLY))) or (
        section is Section.HOSPITAL and use is None
    ):
        return Status.CURRENT if target.owned and use is None else Status.PAST, Nuance.PLAIN
    if sentence.before(target, 2) == ["was", "("]:
        return Status.PAST, Nuance.ENDED
    if Effect.LASTING in effects:
        return Status.CURRENT, Nuance.LASTING
    if use in (Effect.STARTED, Effect.CHANGED):
        return Status.CURRENT, Nuance.CHANGED
    asserted = use or section is Section.MEDICINES or has_dose(text, sentence, target)
    return Status.CURRENT, Nuance.PLAIN if asserted else Nuance.PASSING


def _only_at_times(sentence: Sentence, target: Target) -> bool:
    """ "He often forgets to take his ramipril" and "do not take it with milk" are said of a medicine in use."""
    after = sentence.after(target, 12)
    if {"since", "months", "years", "weeks", "again", "all"}.intersection(after[:4]):
        return False
    dose_refused = "|" in after and "refused" in after
    qualified = after[:1] and after[0] in _OCCASIONS and (target.use is Effect.AVOID or after[0] == "regularly")
    return bool(target.owned or dose_refused or qualified or sentence.has_any(_AT_TIMES))


def _unreal(sentence: Sentence, target: Target) -> _State | None:
    effects = target.effects
    if Effect.CONDITIONAL in effects:
        return Status.POSSIBLE, Nuance.HYPOTHETICAL
    if effects & _DENIALS or sentence.section is Section.DENIED or target.use is Effect.AVOID:
        return Status.ABSENT, Nuance.ENDED if Effect.EXCLUDED in effects else Nuance.PLAIN
    if effects & _DOUBTS or sentence.section is Section.SUSPECTED:
        return Status.POSSIBLE, Nuance.PLAIN
    if effects & _UNREAL or Effect.NAMED in effects:
        return Status.POSSIBLE, Nuance.HYPOTHETICAL
    return None


def _real(sentence: Sentence, target: Target, concept: Concept) -> _State:
    effects, section = target.effects, sentence.section
    if concept.kind is Kind.PROCEDURE:
        ongoing = any(name.lower() in ONGOING for name in (concept.name, *concept.broader))
        ongoing = ongoing and not effects & {Effect.FORMER, Effect.RESOLVED}
        return Status.CURRENT if ongoing else Status.PAST, Nuance.PLAIN
    if Effect.RESOLVED in effects and concept.kind is Kind.SYMPTOM:
        return Status.ABSENT, Nuance.ENDED  # a symptom is reported as there or not there
    if Effect.RESOLVED in effects or (section is Section.PAST_PROBLEMS and not stays(concept)):
        return Status.PAST, Nuance.ENDED
    if section is Section.PAST_PROBLEMS or (
        Effect.FORMER in effects and not (stays(concept) and Effect.PRESENT in effects)
    ):
        return Status.PAST, Nuance.PLAIN
    if Effect.LASTING in effects:
        return Status.CURRENT, Nuance.LASTING
    history = Effect.HISTORY in effects or section is Section.HISTORY
    passes = concept.chronic is False or concept.is_a("cancer")
    lately = sentence.before(target, 4)[:2] == ["of", "history"] and "#" in sentence.before(target, 5)
    if (history and passes and not lately) or (
        Effect.HAD in effects and concept.kind is Kind.CONDITION and not stays(concept)
    ):
        return Status.PAST, Nuance.PLAIN
    asserted = Effect.PRESENT in effects or history or section is Section.PROBLEMS
    passing = not asserted and _IN_PASSING.intersection(sentence.before(target, 1))
    return Status.CURRENT, Nuance.PASSING if passing else Nuance.PLAIN


def stays(concept: Concept) -> bool:
    """Whether having had it means having it. Cancer is chronic, but it can be over."""
    return bool(concept.chronic) and not concept.is_a("cancer")
