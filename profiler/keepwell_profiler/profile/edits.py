"""Applies the user's word over what the documents say."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from keepwell_profiler.profile.dating import said_on
from keepwell_profiler.profile.facts import Fact, Reading, Support
from keepwell_profiler.profile.naming import usual_name
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_storage.claims import Action, Claim, Edit, Nuance, Status

_Key = tuple[str, str, bool]


def apply_edits(facts: Iterable[Fact], edits: Sequence[Edit], vocabulary: Vocabulary) -> list[Fact]:
    """In the order in which they were made. An edit of a fact that no document gives any more waits for it."""
    shown = {_key(fact.attribute, fact.value, fact.status, vocabulary): fact for fact in facts}
    rejected: dict[_Key, Fact] = {}
    for edit in edits:
        own = _key(edit.attribute, edit.value, Status.CURRENT, vocabulary)
        family = (*own[:2], True)
        of_family = edit.claim is not None and edit.claim.status is Status.FAMILY and edit.action is not Action.CORRECT
        key = family if of_family else _find(own, shown | rejected, vocabulary) or (family if family in shown else own)
        if edit.action is Action.REJECT:
            rejected |= {key: shown.pop(key)} if key in shown else {}
        elif edit.action is Action.HIDE:
            shown |= {key: replace(shown[key], hidden=True)} if key in shown else {}
        else:
            fact = shown.pop(key, None) or rejected.pop(key, None)
            if edited := _edited(fact, edit, vocabulary):
                new_key = _key(edited.attribute, edited.value, edited.status, vocabulary)
                other = shown.get(new_key)
                shown[new_key] = replace(edited, evidence=(*edited.evidence, *other.evidence)) if other else edited
    return list(shown.values())


def _key(attribute: str, value: str, status: Status, vocabulary: Vocabulary) -> _Key:
    return attribute, usual_name(attribute, value, vocabulary).casefold(), status is Status.FAMILY


def _find(key: _Key, facts: dict[_Key, Fact], vocabulary: Vocabulary) -> _Key | None:
    """An edit of "diabetes" follows the fact when a new file narrows it to type 2."""
    if key in facts:
        return key
    heirs = [
        other
        for other, fact in facts.items()
        if other[0] == key[0] == "condition"
        and not other[2]
        and any(o.claim.value.casefold() == key[1] for o in fact.evidence)
    ]
    return heirs[0] if len(heirs) == 1 else None


def _edited(fact: Fact | None, edit: Edit, vocabulary: Vocabulary) -> Fact | None:
    claim = edit.claim
    if edit.action is Action.CONFIRM and fact:
        status = Status.CURRENT if fact.status is Status.POSSIBLE else fact.status
        settled = fact.stop_uncertain and not (fact.last_seen and fact.last_seen > edit.made)
        return replace(
            fact, status=status, support=Support.USER, hidden=False, stop_uncertain=fact.stop_uncertain and not settled
        )
    if claim is None:
        return fact
    value = usual_name(claim.attribute, claim.value, vocabulary)
    if fact is None:
        return Fact(
            claim.domain,
            claim.attribute,
            value,
            claim.status,
            Support.USER,
            claim.detail,
            first_seen=edit.made,
            last_seen=edit.made,
        )
    later = tuple(o for o in fact.evidence if (said_on(o) or edit.made) > edit.made and _differs(o.claim, claim))
    return replace(
        fact,
        attribute=claim.attribute,
        value=value if edit.action is Action.CORRECT else fact.value,
        status=claim.status,
        support=Support.USER,
        detail=claim.detail or fact.detail,
        conflicts=later,
        readings=_corrected(fact, claim),
        stop_reason=claim.reason or (fact.stop_reason if claim.status is Status.PAST else ""),
        stop_uncertain=claim.status is Status.PAST and any(o.claim.status is Status.CURRENT for o in later),
    )


def _differs(later: Claim, own: Claim) -> bool:
    """A document written after the edit does not undo it, but is shown against it."""
    if later.nuance is Nuance.PASSING:
        return False
    other_dose = (
        later.detail
        and own.detail
        and not later.detail.startswith(own.detail)
        and not own.detail.startswith(later.detail)
    )
    return later.status is not own.status or (own.attribute == "medication" and bool(other_dose))


def _corrected(fact: Fact, claim: Claim) -> tuple[Reading, ...]:
    if claim.measurement is None or not fact.readings:
        return fact.readings
    return (*fact.readings[:-1], replace(fact.readings[-1], measurement=claim.measurement))
