"""Folds a general name into the person's specific one: "diabetes" into their type 2, "a statin" into their own."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.profile.dating import newest_first, said_on
from keepwell_profiler.profile.standing import AFFIRMED, affirmed
from keepwell_profiler.vocabulary import Concept, Kind
from keepwell_storage.claims import Nuance, Status
from keepwell_storage.records import Observation

Groups = dict[str, list[Observation]]
_SAME_EPISODE = datetime.timedelta(120)


def fold(groups: Groups, concepts: Mapping[str, Concept | None]) -> Groups:
    """Groups are by name, newest first. What is denied of the general is not denied of the specific."""
    groups = _latest_stage(_attached(groups, concepts), concepts)
    held = {name: concept for name in sorted(groups) if (concept := concepts[name]) and affirmed(groups[name])}
    generals = [concept for name in sorted(groups) if (concept := concepts[name])]
    for general in sorted(generals, key=lambda concept: -len(concept.broader)):
        narrower = [concept for concept in held.values() if _is_under(concept, general)]
        if heirs := [concept for concept in narrower if _stands_for(concept, general)]:
            kept = _hand_down(general, heirs, groups)
            # "No other cancer" beside the specific fact would read as a contradiction.
            groups[general.name] = kept if affirmed(kept) else [o for o in kept if o.claim.nuance is Nuance.AVOID]
            if not affirmed(kept):
                held.pop(general.name, None)
        elif general.name in held and general.kind is Kind.CONDITION:
            shown_by = (_in_passing(o) for concept in narrower for o in affirmed(groups[concept.name]))
            groups[general.name] = newest_first([*groups[general.name], *shown_by])
    return {name: observations for name, observations in groups.items() if observations}


def _attached(groups: Groups, concepts: Mapping[str, Concept | None]) -> Groups:
    """What a document only names is a witness, once another says it of the person."""
    held = {name for name, observations in groups.items() if affirmed(observations)}
    held |= {general for name in held if (concept := concepts[name]) for general in concept.broader}

    def attach(observation: Observation) -> Observation:
        claim = observation.claim
        if claim.nuance is not Nuance.UNATTACHED:
            return observation
        return replace(observation, claim=replace(claim, status=Status.CURRENT, nuance=Nuance.PASSING))

    return {name: list(map(attach, said)) if name in held else said for name, said in groups.items()}


@cache
def umbrellas() -> frozenset[str]:
    listed = load_data(Path(__file__).parent / "data" / "umbrellas.yaml", dict[str, list[str]])
    return frozenset(name for names in listed.values() for name in names)


def _is_under(specific: Concept, general: Concept) -> bool:
    """A woman with gestational diabetes calls it her diabetes."""
    return general.name in specific.broader or specific.name == f"gestational {general.name}"


def _stands_for(specific: Concept, general: Concept) -> bool:
    """Angina is a sign of coronary artery disease, and no name for it, so both are kept."""
    if general.kind is not Kind.CONDITION:
        return general.kind is not Kind.MEDICATION
    return general.name in specific.name or general.name in umbrellas()


def _hand_down(general: Concept, heirs: list[Concept], groups: Groups) -> list[Observation]:
    """Gives each mention of the general to the one specific thing that it can be of, and returns the rest."""
    kept = []
    passed: Groups = {heir.name: [] for heir in heirs}
    said = {heir.name: affirmed(groups[heir.name]) for heir in heirs}
    dates = {name: {said_on(o) for o in observations} for name, observations in said.items()}
    vague = general.kind is not Kind.CONDITION or general.name in umbrellas()
    for observation in groups[general.name]:
        fitting = [h for h in heirs if _may_be(observation, general, h, said[h.name][0], dates[h.name])]
        if observation.claim.status not in AFFIRMED or not fitting or (len(fitting) > 1 and not vague):
            kept.append(observation)
        elif len(fitting) == 1:
            passed[fitting[0].name].append(_as_witness(observation, vague))
    groups.update({name: newest_first([*groups[name], *more]) for name, more in passed.items() if more})
    return kept


def _may_be(
    observation: Observation, general: Concept, specific: Concept, newest: Observation, dates: set[datetime.date | None]
) -> bool:
    """Whether the general mention can be of the specific thing: it lasts, or they are close in time."""
    claim, date = observation.claim, said_on(observation)
    if claim.attribute == "allergy":
        return True
    if specific.chronic is False or specific.name.startswith("gestational"):
        close = any(date is None or other is None or abs(other - date) <= _SAME_EPISODE for other in dates)
        gestational = specific.name.startswith("gestational") and claim.nuance is not Nuance.LASTING and not claim.since
        return close and (gestational or not general.chronic)
    if claim.attribute == "medication" and newest.claim.status is Status.PAST:
        later = date is not None and date > (said_on(newest) or date)
        return not (later and claim.status is Status.CURRENT and claim.nuance is not Nuance.PASSING)
    return True


def _as_witness(observation: Observation, vague: bool) -> Observation:
    """A class says that the medicine is taken, but nothing of its dose, and only a stop of it changes its standing."""
    claim = observation.claim
    keeps_weight = not vague or claim.attribute == "allergy" or claim.nuance is Nuance.ENDED
    return observation if keeps_weight else _in_passing(observation)


def _in_passing(observation: Observation) -> Observation:
    return replace(observation, claim=replace(observation.claim, detail="", nuance=Nuance.PASSING))


def _latest_stage(groups: Groups, concepts: Mapping[str, Concept | None]) -> Groups:
    """Stages of one disease are one fact, named for the newest."""
    staged: dict[str, list[str]] = {}
    for name in sorted(groups):
        if " stage " in name and concepts[name] and affirmed(groups[name]):
            staged.setdefault(name.partition(" stage ")[0], []).append(name)
    for names in staged.values():
        exact = [n for n in names if not any((c := concepts[other]) and n in c.broader for other in names)]
        said = {name: affirmed(groups.pop(name)) for name in exact}
        newest = max(exact, key=lambda name: (said_on(said[name][0]) or datetime.date.min, name))
        groups[newest] = newest_first(o for observations in said.values() for o in observations)
    return groups
