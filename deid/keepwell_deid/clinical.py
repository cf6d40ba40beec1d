"""Tells, from its context, when a word that looks like a name is medicine."""

import re

from keepwell_deid.passage import Passage
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import STOP_WORDS

EPONYMS = terms("clinical", "eponyms")
_HEADS = terms("clinical", "nouns after an eponym") | terms("clinical", "nouns after an eponym or a person")
_SURE_HEADS = terms("clinical", "nouns after an eponym")
_STAND_ALONE = terms("clinical", "eponyms used alone")
_DOSE = re.compile(
    rf"[ ,(]{{1,2}}(?:[\d.,/-]{{1,12}} ?(?:%|{any_of(terms('clinical', 'units'))}\b)|"
    rf"{any_of(terms('clinical', 'after a medicine'))}(?!\w))",
    re.IGNORECASE,
)
_TAKING = re.compile(rf"\b{any_of(terms('clinical', 'before a medicine'))}:? $", re.IGNORECASE)
_LONGEST_PHRASE = 4


def _head(passage: Passage, index: int) -> str | None:
    """The clinical noun that closes the phrase which this word opens, as in `Glasgow Coma Scale`."""
    for at in range(index, index + _LONGEST_PHRASE):
        if passage.gap(at).lower().lstrip("'’s") not in (" ", "–", "/", "\n") or (
            at > index and "\n" in passage.gap(at)
        ):
            return None
        following = passage.form(at + 1)
        if following.key in _HEADS or following.key.removesuffix("s") in _HEADS:
            return following.key
        is_verb = following.key.endswith(("ed", "s")) and not following.capital and not following.key.endswith("ous")
        if following.key in STOP_WORDS or is_verb or (at > index and not following.capital):
            return None
    return None


def _is_listed(passage: Passage, index: int) -> bool:
    key = passage.form(index).key
    return any(part in EPONYMS or part.removesuffix("s") in EPONYMS for part in key.split("-"))


def is_established_term(passage: Passage, index: int) -> bool:
    """Sure enough to stay even in a document about someone of that name: `Wilson disease`, `Bell's palsy`."""
    word = passage.words[index]
    term = passage.medical_term(index)
    if term and term[1] - term[0] > word.end - word.start + len("'s"):
        return True
    if _is_listed(passage, index) and (head := _head(passage, index)):
        return head in _SURE_HEADS or not passage.is_possessive(index) or not passage.roster.kind_of(word.form)
    if word.form.key in _STAND_ALONE and (passage.is_possessive(index) or word.form.key.endswith("s")):
        return not passage.gap(index).endswith(("s ", "' ", "’ ")) or passage.form(index + 1).key in STOP_WORDS
    return bool(term and _is_dosed(passage, index))


def _is_dosed(passage: Passage, index: int) -> bool:
    return bool(_DOSE.match(passage.text, passage.words[index].end) or _TAKING.search(passage.before(index, 24)))


def is_clinical(passage: Passage, index: int) -> bool:
    """Probably medicine. A title, a label or a name found elsewhere outweighs this."""
    form = passage.form(index)
    if is_established_term(passage, index):
        return True
    if head := _head(passage, index):
        is_full_name = form.given and passage.form(index + 1).capital and passage.form(index + 1).namelike
        could_be_owner = form.familiar or is_full_name or passage.is_possessive(index)
        return head in _SURE_HEADS and not (form.familiar and not is_full_name) or not could_be_owner
    if form.familiar:
        return False
    return bool(passage.medical_term(index) or _DOSE.match(passage.text, passage.words[index].end))
