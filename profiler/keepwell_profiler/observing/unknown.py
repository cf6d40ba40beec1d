"""Finds the allergens, medicines and diagnoses that the vocabulary lacks, so that they are kept."""

import re
from collections.abc import Iterator, Sequence

from keepwell_deid.lexicon import is_given_name, is_ordinary_word, is_surname
from keepwell_profiler.observing.allergies import unknown_allergens
from keepwell_profiler.observing.cues import MEDICINES
from keepwell_profiler.observing.doses import amount_at
from keepwell_profiler.observing.grammar import FILLERS, NOT_DIAGNOSES
from keepwell_profiler.observing.pieces import Target
from keepwell_profiler.observing.sections import Section
from keepwell_profiler.observing.sentences import Span
from keepwell_profiler.vocabulary import Concept, Kind, Match

_WORD_BEFORE = re.compile(r"\b([A-Za-z]{5,30})(?: [A-Z]{2})?[ |(]+$")
_ONLY_WORD = re.compile(r"[\W\d]*([A-Z][A-Za-z]{4,30})(?: [\w.]+){0,4}\W*$")
_DIAGNOSIS = re.compile(
    r"\b(?:[a-z]{3,30}(?:oma|itis|osis|iasis|opathy|emia|plasia|trophy)"
    r"|[a-z][\w'’-]{2,40} (?:syndrome|disease|palsy))\b",
    re.IGNORECASE,
)
_AFTER_INITIAL = re.compile(r"\b(?:[A-Z]\.|Dr\.?|Mr?s?\.?) $")
_DIAGNOSES = (Section.PROBLEMS, Section.HISTORY, Section.PAST_PROBLEMS)


def with_unknown(text: str, stretch: Span, targets: list[Target], section: Section) -> list[Target]:
    allergens = unknown_allergens(text, stretch, targets, section is Section.ALLERGIES)
    unknown = [_unknown(text, span, Kind.SUBSTANCE) for span in allergens]
    if not unknown:
        unknown = [_unknown(text, span, Kind.MEDICATION) for span in _medicines(text, stretch, targets, section)]
    if not unknown and (section in _DIAGNOSES or text.find("iagnosed", *stretch) >= 0):
        unknown = [_unknown(text, span, Kind.CONDITION) for span in _diagnoses(text, stretch, targets)]
    return sorted([*targets, *unknown], key=lambda target: target.start) if unknown else targets


def _unknown(text: str, span: Span, kind: Kind) -> Target:
    concept = Concept(kind, text[slice(*span)].lower(), core=False)
    return Target(*span, (Match(*span, concept),), frozenset({kind}), verbatim=True)


def _medicines(text: str, stretch: Span, targets: Sequence[Target], section: Section) -> Iterator[Span]:
    """A word that no dictionary has, listed or before a dose, and not just after a medicine whose brand it may be."""
    entry = _ONLY_WORD.match(text, *stretch) if section is Section.MEDICINES and not targets else None
    if entry and not any(known(entry[1]) for known in (is_ordinary_word, is_given_name, is_surname)):
        yield Span(*entry.span(1))
        return
    start = stretch.start
    while amount := amount_at(text, start, stretch.end):
        word = _WORD_BEFORE.search(text, max(start, amount.start() - 40), amount.start())
        start = amount.end()
        if word is None or amount["unit"] == "%" or is_ordinary_word(word[1]):
            continue
        earlier = (target for target in targets if target.start < amount.start())
        near = (target for target in earlier if not re.search(r"[,;]|\band\b", text[target.end : word.start()]))
        if not any(target.end > word.start() or target.kinds & MEDICINES for target in near):
            yield Span(*word.span(1))


def _diagnoses(text: str, stretch: Span, targets: Sequence[Target]) -> Iterator[Span]:
    for match in _DIAGNOSIS.finditer(text, *stretch):
        first = match[0].split()[0].lower()
        beside = any(target.start <= match.end() + 1 and match.start() - 1 <= target.end for target in targets)
        is_signed = _AFTER_INITIAL.search(text, max(0, match.start() - 5), match.start())
        if not (beside or is_signed) and first not in NOT_DIAGNOSES and first not in FILLERS:
            yield Span(*match.span())
