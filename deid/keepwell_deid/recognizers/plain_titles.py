"""Names of firms and places that no cue announces, shown by their capitals and by where they stand."""

import re
from collections.abc import Iterator

from keepwell_deid.clinical import is_clinical
from keepwell_deid.fields import Holds
from keepwell_deid.gazetteer import place_key, regions
from keepwell_deid.lexicon import is_english_word
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.doubtful import window_on
from keepwell_deid.recognizers.name_shapes import ROLES
from keepwell_deid.recognizers.organisations import can_be_part, end_of_title, is_generic, is_proper_word
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.tagger import Tagger
from keepwell_deid.wordlists import terms
from keepwell_deid.words import ABBREVIATIONS, HARMLESS, Sort

_BEFORE_TITLE = terms("organisations", "before a title")
_PAPERWORK = terms("organisations", "words of headings")
_WAGES = re.compile(r"\b(?:PAYROLL|SALARY|WAGES|DIR(?:ECT)? DEP)")
_JOINS = (" ", " & ", "'s ", "’s ")
_MOST_WORDS = 5
_SURE = 0.7
_LONGEST_ROW = 200
_LETTERHEAD = 160  # characters in which a letterhead gives its address or telephone number
_CONTACTS = (Kind.ADDRESS, Kind.PHONE, Kind.URL)


class PlainTitleRecognizer(Recognizer):
    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger
        super().__init__(Kind.ORGANISATION)

    def find(self, passage: Passage) -> Iterator[Finding]:
        payments = {passage.text.rfind("\n", 0, field.start) for field in passage.fields if field.holds is Holds.MONEY}
        reached = -1
        for first in passage.capitals:
            if first <= reached or not can_be_part(passage, first):
                continue
            start = passage.words[first].start
            is_payee = payments and passage.text.rfind("\n", max(0, start - _LONGEST_ROW), start) in payments
            if (is_payee and _is_payee(passage, first)) or _is_title(passage, first) or _is_venue(passage, first):
                reached = end_of_title(passage, first)
                yield Finding(Kind.ORGANISATION, *passage.span(first, reached))
            elif (last := _run_end(passage, first)) > first:
                reached = last
                if self._is_tagged(passage, first, last):
                    yield Finding(Kind.ORGANISATION, *passage.span(first, last))

    def _is_tagged(self, passage: Passage, first: int, last: int) -> bool:
        """Plain words with capitals may be a heading or a name. Only the likelier ones are worth the tagger's time."""
        words = [index for index in range(first, last + 1) if passage.form(index).capital]
        if passage.gap(last).startswith(":") or place_key(passage.written(first, last)) in regions():
            return False
        telling = [index for index in words if _is_telling(passage, index)]
        ending = passage.form(last)
        is_job = last in telling and ending.key.endswith(("or", "er", "ist", "ian")) and not ending.listed
        if (
            not telling
            or is_job
            or any(map(passage.medical_term, words))
            or any(is_clinical(passage, at) for at in telling)
        ):
            return False
        if passage.gap(last) == " <":  # before an e-mail address
            return True
        verdicts = self._tagger.chances(window_on(passage, first, last))
        return any(sum(verdicts[index - first].values()) >= _SURE for index in telling)


def _run_end(passage: Passage, first: int) -> int:
    """A run of capitalised words, which may have a `for`, `of` or `&` inside."""
    last = first
    while last - first < _MOST_WORDS and passage.gap(last) in _JOINS:
        is_linked = passage.form(last + 1).key in ("for", "of") and passage.is_spaced(last + 1)
        if not can_be_part(passage, last + 1 + is_linked):
            break
        last += 1 + is_linked
    return last


def _is_telling(passage: Passage, index: int) -> bool:
    form = passage.form(index)
    if form.key in HARMLESS or form.key in ROLES or form.key in _PAPERWORK or form.key.removesuffix("s") in _PAPERWORK:
        return False
    is_short_form = form.acronym and not (is_english_word(form.key) and len(form.key) > 2)
    return not (is_short_form or form.key in regions() or form.key in ABBREVIATIONS or is_generic(passage, index))


def _is_venue(passage: Passage, index: int) -> bool:
    """`rehab at Wellspring`, a ship, or a portal such as `MyNorthwoods`, which is named for its hospital."""
    form = passage.form(index)
    if form.text.startswith("My") and form.text[2:].istitle():
        return form.key not in HARMLESS
    is_visited = form.text.istitle() and passage.before(index, 8).endswith(
        (" at ", " at the ", " at The ", "USS ", "HMS ")
    )
    return is_visited and _is_telling(passage, index) and not is_clinical(passage, index)


def _is_payee(passage: Passage, index: int) -> bool:
    """A statement prints in capitals, so only the lists or a word such as PAYROLL can tell a name."""
    start, _, form = passage.words[index]
    is_rare = form.sort in (Sort.NAME, Sort.UNKNOWN) and not is_english_word(form.key)
    cell = passage.before(index).rpartition("|")[2] + passage.text[start : start + _LONGEST_ROW].partition("|")[0]
    if form.upper and _WAGES.search(cell):
        return _is_telling(passage, index)
    return form.upper and is_rare and not form.acronym and not is_clinical(passage, index)


def _is_title(passage: Passage, first: int) -> bool:
    """`a resident of Shady Pines`, `Stride & Strong`, or the first line of a letterhead."""
    previous = passage.form(first - 1)
    before = passage.form(first - 2) if previous.text == "the" else previous
    in_prose = before.text in _BEFORE_TITLE and passage.is_spaced(first - 1)
    is_letterhead = first == 0 and any(
        found.kind in _CONTACTS and found.start < _LETTERHEAD and "\n" in passage.text[: found.start]
        for found in passage.found
    )
    if not (in_prose or first == 0 or passage.gap(first) == " & "):
        return False
    words = range(first, end_of_title(passage, first) + 1)
    if len(words) < 2 or place_key(passage.written(first, words[-1])) in regions():
        return False
    if any(is_clinical(passage, index) or passage.form(index).acronym for index in words):
        return False
    telling = [index for index in words if _is_telling(passage, index)]
    is_partnership = passage.gap(first) == " & " and len(telling) > 1 and passage.form(first + 1).listed
    return (
        is_partnership
        or (is_letterhead and len(telling) > 1)
        or (first == 0 and len(telling) > 1 and any(is_proper_word(passage, index) for index in telling))
        or (in_prose and any(is_proper_word(passage, index) for index in telling))
    )
