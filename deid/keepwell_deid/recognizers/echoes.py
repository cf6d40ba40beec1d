"""Finds again, however they are written, the names that the caller gave or that the document showed elsewhere."""

import re
from collections.abc import Iterator

from keepwell_deid.clinical import is_established_term
from keepwell_deid.lexicon import is_ordinary_word
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.name_shapes import extend_back, extend_name, is_credential, name_finding
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import terms
from keepwell_deid.words import STOP_WORDS, Sort, form_of

_VERBS = terms("words", "verbs after a person") | terms("words", "linking verbs")
_INITIALS = re.compile(r"(?<![\w.])([A-Z])\. ?(?:[A-Z]\. ?)?([A-Z])\b\.?(?!\w)")
_ABBREVIATIONS = terms("words", "abbreviations") | terms("names", "credentials")


class EchoRecognizer(Recognizer):
    def __init__(self) -> None:
        super().__init__(*Kind)

    def find(self, passage: Passage) -> Iterator[Finding]:
        roster = passage.roster
        if not roster:
            return
        kinds = {
            form.text: roster.kind_of(form) for form in {id(word.form): word.form for word in passage.words}.values()
        }
        for index, word in enumerate(passage.words):
            kind = kinds[word.form.text]
            if not (kind or "-" in word.form.key) or not passage.is_free(index):
                continue
            if kind is Kind.PERSON and _is_used_as_name(passage, index):
                yield name_finding(passage, Kind.PERSON, extend_back(passage, index), extend_name(passage, index))
            elif kind and kind is not Kind.PERSON and not is_established_term(passage, index):
                yield Finding(kind, word.start, word.end)
            elif not kind:
                yield from _in_compound(passage, index)
        for match in _INITIALS.finditer(passage.text):
            letters = (match[1] + match[2]).lower()
            if letters in roster.initials and letters not in _ABBREVIATIONS:
                yield Finding(Kind.PERSON, *match.span())


def _is_used_as_name(passage: Passage, index: int) -> bool:
    """A name that is also a word goes where it is written like a name: `Rose said`, but not `BP rose`."""
    form, following = passage.form(index), passage.form(index + 1)
    if _beside_another_part(passage, index):
        return True
    if form.key in STOP_WORDS or is_established_term(passage, index) or is_credential(passage, index):
        return False
    if not is_ordinary_word(form.key) and len(form.key) > 2 and form.key not in _ABBREVIATIONS:
        return True
    acts = passage.is_possessive(index) or (passage.is_spaced(index) and following.key in _VERBS)
    if not form.capital:
        return (
            form.given
            and acts
            and (passage.starts_sentence(index) or passage.form(index - 1).key in ("and", "but", "so"))
        )
    if form.upper and (form.key in _ABBREVIATIONS or len(form.key) < 3):
        return False
    opens_phrase = (
        passage.is_spaced(index)
        and not following.capital
        and following.sort is not Sort.NUMBER
        and following.key.strip("x")
    )
    is_past_tense = form.given and following.key.endswith("ed") and form.key not in ("will", "may")
    return acts or is_past_tense or not (passage.starts_sentence(index) and opens_phrase)


def _beside_another_part(passage: Passage, index: int) -> bool:
    form = passage.form(index)
    return any(
        passage.gap(gap) in (" ", ", ", "_", ".")
        and (other := passage.form(neighbour)).key != form.key
        and other.capital == form.capital
        and passage.roster.kind_of(other) is Kind.PERSON
        and (form.capital or (other.namelike and passage.gap(gap) != ", "))
        and not (passage.gap(gap) == ", " and is_established_term(passage, index))
        for gap, neighbour in ((index - 1, index - 1), (index, index + 1))
    )


def _in_compound(passage: Passage, index: int) -> Iterator[Finding]:
    """`Wilson-Hart` goes whole; of `wilson-letter` only the name."""
    word = passage.words[index]
    for part in re.finditer(r"[^-]+", word.form.text):
        form = form_of(part[0])
        if passage.roster.kind_of(form) is not Kind.PERSON or len(form.key) < 3:
            continue
        if word.form.capital and word.form.namelike and form.capital:
            if not is_established_term(passage, index):
                yield Finding(Kind.PERSON, word.start, word.end)
        elif not is_ordinary_word(form.key):
            yield Finding(Kind.PERSON, word.start + part.start(), word.start + part.end())
