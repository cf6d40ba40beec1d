"""Decides which of its meanings a term has in its sentence, if any: medicine, allergen, test, illness or none."""

from keepwell_deid.lexicon import is_given_name
from keepwell_profiler.observing.cues import AILMENTS, ALLERGENS, DENIALS, DOUBTS, MEDICINES, Effect
from keepwell_profiler.observing.doses import amount_at
from keepwell_profiler.observing.grammar import (
    ADVERBIALS,
    FILLERS,
    JOINERS,
    MEASURING,
    NAMING,
    NOT_TAKEN,
    PHRASE_ENDS,
    POSSESSIVES,
    PREPARATIONS,
    TOLERATED,
    VERBS,
)
from keepwell_profiler.observing.pieces import Target
from keepwell_profiler.observing.sections import Section
from keepwell_profiler.observing.sentence import Sentence
from keepwell_profiler.vocabulary import Kind, Match

_CLINICAL_USE = DENIALS | DOUBTS | {Effect.PRESENT, Effect.HISTORY, Effect.HAD, Effect.FORMER, Effect.RESOLVED}
_ADJECTIVAL = frozenset({Effect.FORMER, Effect.LASTING, Effect.RESOLVED, Effect.HISTORY, Effect.SUSPECTED})
_PROBLEM_LISTS = frozenset({Section.PROBLEMS, Section.HISTORY, Section.PAST_PROBLEMS, Section.FAMILY})
_MEDICINE_LISTS = frozenset({Section.MEDICINES, Section.STOPPED_MEDICINES})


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
    """A list of allergies also names what is tolerated, carried or given for the reaction."""
    if Effect.ALLERGIC in target.effects:
        return True
    if sentence.section is not Section.ALLERGIES or _is_tolerated(sentence, target):
        return False
    first = target is next(other for other in sentence.targets if other.kinds & ALLERGENS)
    reacts = any(other.kinds & AILMENTS for other in sentence.targets)
    labelled, in_row = sentence.label_end > sentence.span.start, "|" in sentence.after(target, 9)
    if not (reacts or labelled) and has_dose(text, sentence, target):
        return False
    if first and (in_row or (reacts and labelled)):
        return True
    led = target.start - sentence.label_end > 3 and any(word.isalpha() for word in sentence.before(target, 3))
    if led and target.use in (Effect.TAKING, Effect.STARTED, Effect.CHANGED):
        return False
    remedy = target.use is Effect.GIVEN or {"needed", "required", "has", "with"} & set(sentence.before(target, 2))
    return target is sentence.targets[0] or not remedy


def _is_tolerated(sentence: Sentence, target: Target) -> bool:
    """In "allergic to penicillin but tolerates cefalexin" the second is neither an allergen nor being taken."""
    about_allergy = sentence.section is Section.ALLERGIES or any(Effect.ALLERGIC in t.effects for t in sentence.targets)
    near = {*sentence.before(target, 2), *sentence.after(target, 2)}
    is_harmless = sentence.before(target, 3) in (["with", "problem", "no"], ["with", "problems", "no"])
    return (about_allergy and bool(near & TOLERATED)) or (
        is_harmless and _is_antibiotic(target) and len(sentence.after(target, 2)) < 2
    )


def _is_antibiotic(target: Target) -> bool:
    return any(match.concept.is_a("antibiotic") for match in target.matches)


def has_dose(text: str, sentence: Sentence, target: Target) -> bool:
    return amount_at(text, target.end, min(sentence.span.end, target.end + 24)) is not None


def _is_medicine(text: str, sentence: Sentence, target: Target, match: Match) -> bool:
    after, before = sentence.after(target, 2), sentence.before(target, 1)
    if NOT_TAKEN.intersection(after[:1]) or _is_tolerated(sentence, target):
        return False
    if match.misspelt and text[target.start].isupper() and is_given_name(text[target.start : target.end]):
        return has_dose(text, sentence, target)
    if match.misspelt and {"nurse", "dr", "mr", "mrs", "ms", "miss"}.intersection(before):
        return False
    if target.verbatim:
        opens = len([word for word in sentence.before(target, 4) if word.isalpha()]) < 2
        return sentence.section in _MEDICINE_LISTS or target.use is not None or opens
    if not match.needs_context and all(m.needs_context or m.concept.kind in MEDICINES for m in target.matches):
        return True
    if {"low", "high", "dietary", "serum"}.intersection(before):
        return False
    if PREPARATIONS.intersection(after[:1]) or sentence.section in _MEDICINE_LISTS:
        return True
    if Kind.SUBSTANCE in target.kinds or "sodium" in match.concept.name:
        return target.use in (Effect.TAKING, Effect.STARTED) and has_dose(text, sentence, target)
    acted_on = target.use in (Effect.TAKING, Effect.STARTED, Effect.STOPPED) and _is_whole(sentence, target)
    measured = sentence.has_any(MEASURING)
    if POSSESSIVES.intersection(before) and not measured and _is_whole(sentence, target):
        acted_on = acted_on or match.concept.name.startswith("vitamin")
    return has_dose(text, sentence, target) or (acted_on and not VERBS.intersection(after[:1]))


def _is_whole(sentence: Sentence, target: Target) -> bool:
    """Whether it ends its phrase, as "cold" does not in "a cold drink"."""
    following = [*sentence.after(target, 1), "."][0]
    return not following.isalpha() or following in ADVERBIALS or following in VERBS or following in PHRASE_ENDS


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
        named = before in NAMING or (target.effects & DENIALS and before in ("or", ",", "no"))
        listed = sentence.section in _PROBLEM_LISTS and (not before.isalpha() or before in JOINERS)
        return bool(named or listed or target.effects & _ADJECTIVAL)
    if sentence.section in _PROBLEM_LISTS or target.effects & _CLINICAL_USE or target.owned or target.relation:
        return True
    is_dated = sentence.after(target, 1) in (["last"], ["in"], ["#"])
    is_treated = is_dated and any(other.kinds <= MEDICINES for other in sentence.targets)  # "PE last May, on warfarin"
    if is_treated or sentence.before(target, 1) in (["for"], ["with"]):
        return True
    return any(
        other.kinds & AILMENTS
        and not other.matches[0].needs_context
        and text[min(other.end, target.end) : max(other.start, target.start)].strip()
        in (",", "and", "/", ", and", "or")
        for other in sentence.targets
    )
