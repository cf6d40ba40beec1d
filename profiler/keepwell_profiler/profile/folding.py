"""Folds a general name into the person's specific one: "diabetes" into their type 2, "a statin" into their own."""

import datetime
from collections.abc import Mapping
from dataclasses import replace

from keepwell_profiler.profile.dating import newest_first, said_on
from keepwell_profiler.profile.standing import AFFIRMED, affirmed
from keepwell_profiler.vocabulary import Concept, Kind
from keepwell_storage.claims import Nuance, Status
from keepwell_storage.records import Observation

Groups = dict[str, list[Observation]]
_SAME_EPISODE = datetime.timedelta(120)


def fold(groups: Groups, concepts: Mapping[str, Concept | None]) -> Groups:
    """Groups are by name, newest first. What is denied of the general is not denied of the specific."""
    groups = _latest_stage(dict(groups), concepts)
    held = {name: concept for name in groups if (concept := concepts[name]) and affirmed(groups[name])}
    for name in sorted(groups, key=lambda name: (-len(c.broader) if (c := concepts[name]) else 0, name)):
        narrower = [other for other, concept in held.items() if other != name and name in concept.broader]
        general = concepts[name]
        if general is None or not narrower or (general.kind is Kind.MEDICATION and name in held):
            continue
        kept = []
        for observation in groups[name]:
            heirs = [other for other in narrower if _may_be(observation, general, groups[other], held[other])]
            if observation.claim.status not in AFFIRMED or not heirs:
                kept.append(observation)
            elif len(heirs) == 1:
                groups[heirs[0]] = newest_first([*groups[heirs[0]], _as_witness(observation, general)])
        if affirmed(kept):
            groups[name] = kept
        else:
            # "No other cancer" or "avoid NSAIDs" beside the specific fact would read as a contradiction.
            groups[name] = [o for o in kept if o.claim.nuance is Nuance.AVOID]
            held.pop(name, None)
    return {name: observations for name, observations in groups.items() if observations}


def _may_be(observation: Observation, general: Concept, specific: list[Observation], concept: Concept) -> bool:
    """Whether the general mention can be of the specific thing: it lasts, or they are close in time."""
    claim, said = observation.claim, affirmed(specific)
    date = said_on(observation)
    close = any(date is None or (other := said_on(o)) is None or abs(other - date) <= _SAME_EPISODE for o in said)
    if claim.attribute == "allergy":
        return True
    if claim.attribute == "medication":
        ended_before = said[0].claim.status is Status.PAST and claim.status is Status.CURRENT
        return close if concept.chronic is False else not (ended_before and claim.nuance is not Nuance.PASSING)
    if general.chronic and concept.chronic is False:
        return False  # chronic diabetes is not the gestational kind
    return close or concept.chronic is not False


def _as_witness(observation: Observation, general: Concept) -> Observation:
    """A class says that the medicine is taken, but nothing of its dose, and only a stop of it changes its standing."""
    claim = observation.claim
    if claim.attribute != "medication" or claim.nuance is Nuance.ENDED:
        return observation
    return replace(observation, claim=replace(claim, detail="", nuance=Nuance.PASSING))


def _latest_stage(groups: Groups, concepts: Mapping[str, Concept | None]) -> Groups:
    """Stages of one disease are one fact, named for the newest."""
    staged: dict[str, list[str]] = {}
    for name in sorted(groups):
        if " stage " in name and affirmed(groups[name]):
            staged.setdefault(name.partition(" stage ")[0], []).append(name)
    for names in staged.values():
        exact = [n for n in names if not any((c := concepts[other]) and n in c.broader for other in names)]
        merged = newest_first(o for name in exact for o in affirmed(groups.pop(name)))
        groups[merged[0].claim.value] = merged
    return groups
