"""Finds what makes a substance an allergen, its reaction, and statements that there are no allergies."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.observing.cues import AILMENTS, ALLERGENS, DATA, Effect
from keepwell_profiler.observing.grammar import FILLERS, VERBS
from keepwell_profiler.observing.phrases import Phrases, Word, word_set, words
from keepwell_profiler.observing.pieces import Target
from keepwell_profiler.observing.sentences import Span
from keepwell_profiler.profile.facts import ANY_MEDICINE, ANYTHING

_ITEM = re.compile(
    r"(?:^|[,;/]|\band\b|\bor\b)[\s•*-]*(?:\d[.)] )?([A-Za-z][A-Za-z' -]{2,40}?)"
    r"\s*(?=$|[,;/(.:|]|\s[-–—]\s|\band\b|\bor\b)"
)
_ALLERGIC_TO = re.compile(r"\b(?:allergic|allerg(?:y|ies)) to ", re.IGNORECASE)
_EXPLANATION = re.compile(r"\([^()]*\)|(?:\s[-–—]\s|:|\|)[^;]*")
_LONGEST_LINK = 60
_REMARK = re.compile(r" ?[(:–—-] ?(?:(?!not?\b|for\b)\w+[ ,-]{1,3}){0,2}allergic\b(?! ?\w)", re.IGNORECASE)
_MANNER = frozenset({"severe", "bad", "nasty", "itchy", "widespread", "generalised", "generalized", "full", "body"})


@dataclass(frozen=True)
class _Wording:
    reactions: dict[str, str]
    causes: str
    caused_by: str
    remedies: list[str]
    none_to_medicines: str
    none_at_all: str
    none: str
    not_allergens: str


class _Lists(NamedTuple):
    reactions: Phrases[str]
    denials: Phrases[str]
    causes: frozenset[str]
    caused_by: frozenset[str]
    none: frozenset[str]
    not_allergens: frozenset[str]
    remedies: list[str]


@cache
def _lists() -> _Lists:
    data = load_data(DATA / "allergies.yaml", _Wording)
    sets = map(word_set, (data.causes, data.caused_by, data.none, data.not_allergens))
    lists = _Lists(Phrases(), Phrases(), next(sets), next(sets), next(sets), next(sets), data.remedies)
    for name, notation in data.reactions.items():
        lists.reactions.add(notation, name)
    lists.denials.add(data.none_to_medicines, ANY_MEDICINE)
    lists.denials.add(data.none_at_all, ANYTHING)
    return lists


def denial(said: Sequence[Word], label_end: int | None) -> tuple[str, Span] | None:
    """ "NKDA" and the like. `label_end` is given in a list of allergies, where "none" is enough."""
    for first, after, names in _lists().denials.find(said):
        if not any(word.text in ("except", "other", "apart", "besides") for word in said[after : after + 2]):
            return names[0], Span(said[first].start, said[after - 1].end)
    rest = [word for word in said if label_end is not None and word.start >= label_end and word.text.isalpha()]
    if " ".join(word.text for word in rest) in _lists().none:
        return ANYTHING, Span(rest[0].start, rest[-1].end)
    return None


def mark_by_reaction(said: Sequence[Word], targets: Sequence[Target], listed_as_taken: bool) -> None:
    """ "Amoxicillin: hives", "penicillin gives me a rash", "anaphylaxis after peanuts"."""
    allergens = [target for target in targets if target.kinds & ALLERGENS and not _is_remedy(target)]
    for earlier, target in pairwise(allergens):
        lead = [word.text for word in said if earlier.end <= word.start < target.start][-2:]
        if Effect.ALLERGIC in earlier.effects and lead in (["and", "to"], ["also", "to"]):
            target.effects.add(Effect.ALLERGIC)
    for first, after, names in _lists().reactions.find(said) if allergens else ():
        denied = any(Effect.DENIED in t.effects and t.start <= said[first].start < t.end for t in targets)
        for target in allergens if not denied else ():
            follows = target.end <= said[first].start
            start, end = (target.end, said[first].start) if follows else (said[after - 1].end, target.start)
            if end - start > _LONGEST_LINK:
                continue
            between = [w.text for w in said if start <= w.start < end and w.text not in ("a", "an", "the", *_MANNER)]
            link = (
                " ".join(between).removeprefix(", ").removeprefix("which ").removeprefix("as it ").removeprefix("it ")
            )
            if names[0] == "wheezing" and not (follows and link in _lists().causes and link != "it"):
                continue  # "salbutamol - wheeze" says what it is for
            labelled = (
                link in (":", "-", "(", "|", "→", "- >", "=")
                and not listed_as_taken
                and target.use in (None, Effect.AVOID)
            )
            compound = end - start == 1 and not listed_as_taken and target.use is None  # "peanut anaphylaxis"
            labelled = labelled or compound
            if (follows and (link in _lists().causes or (labelled and (names[0] != "rash" or len(said) < 6)))) or (
                not follows and link in _lists().caused_by and (link != "on" or names[0] != "rash")
            ):
                target.effects.add(Effect.ALLERGIC)


def mark_by_remark(text: str, end: int, targets: Sequence[Target]) -> None:
    """ "No codeine - allergic" and "sulfasalazine (rash, allergic)"."""
    for target in targets:
        if target.kinds & ALLERGENS and not _is_remedy(target) and _REMARK.match(text, target.end, end):
            target.effects = target.effects - {Effect.DENIED} | {Effect.ALLERGIC}


def _is_remedy(target: Target) -> bool:
    return any(match.concept.is_a(name) for match in target.matches for name in _lists().remedies)


def reactions(text: str, stretch: Span, targets: Sequence[Target]) -> list[str]:
    """The reactions named in this stretch, in the vocabulary's words or our own."""
    said = words(text, *stretch)
    own = {said[first].start: (names[0], said[after - 1].end) for first, after, names in _lists().reactions.find(said)}
    named = {
        target.start: next(match.concept.name for match in target.matches if match.concept.kind in AILMENTS)
        for target in targets
        if stretch.start <= target.start < stretch.end
        and target.kinds & AILMENTS
        and Effect.DENIED not in target.effects
        and not any(start < target.end and target.start < end for start, (_, end) in own.items())
    }
    found = named | {start: name for start, (name, _) in own.items()}
    return list(dict.fromkeys(found[start] for start in sorted(found)))


def unknown_allergens(text: str, stretch: Span, targets: Sequence[Target], listed: bool) -> Iterator[Span]:
    """Items of an allergy list, or what follows "allergic to", that the vocabulary does not know."""
    start = stretch.start
    if cue := _ALLERGIC_TO.search(text, *stretch):
        start = cue.end()
    elif not listed or any(word.text in VERBS for word in words(text, *stretch)):
        return
    line = text[start : stretch.end]
    opening = len(line) - len(line.lstrip(" :|-–—?"))
    line = _EXPLANATION.sub(lambda match: "." * len(match[0]), line[opening:])
    for item in _ITEM.finditer(line):
        span = Span(start + opening + item.start(1), start + opening + item.end(1))
        said = [word.text for word in words(item[1])]
        if any(target.start < span.end and span.start < target.end for target in targets):
            continue
        if len(said) > 3 or any(word in _lists().not_allergens or word in FILLERS or word in VERBS for word in said):
            if cue:
                return
        else:
            yield span
