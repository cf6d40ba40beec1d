"""Postal addresses. A street, a flat, a postcode or a label gives a foothold, from which the rest is gathered."""

import re
from collections.abc import Iterator

from keepwell_deid.fields import Holds
from keepwell_deid.gazetteer import Gazetteer
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.address_parts import (
    LINKS,
    NEVER_PARTS,
    POSTCODE,
    TYPES,
    UNIT,
    Gatherer,
    forms_in,
    part_end,
)
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import STOP_WORDS, Sort


def _listed(key: str) -> str:
    return f"(?i:{any_of(terms('addresses', key))})"


_CAPITALISED = r"(?:[^\W\da-z_][\w'’-]{0,30}\.?|\d{1,3}(?:st|nd|rd|th))"
_NUMBER = r"(?<![\w.,/:$£€-])\d{1,6}[A-Za-z]?(?:[-/]\d{1,5}[A-Za-z]?)?"
_HOUSE_NUMBER = r"\d{1,4}[A-Za-z]?(?:[-/](?:\d{1,4}|I{1,3}|[A-Z]))?"
_LINK = any_of(LINKS - STOP_WORDS)
_SURE_TYPES = terms("addresses", "street types")
_SHORT_TYPES = terms("addresses", "street types that need only a comma")
_CLINICAL_TYPES = terms("addresses", "street types that are clinical too")
_BODY_WORDS = terms("addresses", "clinical words before them")
_COMPASS = r"(?:,? (?:[NS][EW]?|[EW]|North|South|East|West)\b)?"
_NUMBER_FIRST = re.compile(
    rf"{_NUMBER},? (?:(?:{_CAPITALISED} ){{1,4}}(?=[A-Z])(?i:{any_of(TYPES)})\b{_COMPASS}"
    rf"|(?:[a-z]{{3,20}} |{_CAPITALISED} ){{1,2}}{_listed('street types in lower case')}\b"
    rf"|[NS][EW] (?=[A-Z][a-z]){_CAPITALISED}(?<!\.)"
    rf"|The {_CAPITALISED}(?<!\.)(?=,| ?\r?\n| \||$)"
    rf"|(?:[A-Z]\w{{0,10}}\.? )?(?:Highway|Hwy|Route|Road|Rd|Concession) \d{{1,4}}\b"
    rf"|(?!via){_listed('street words before the name')}(?: (?:{_LINK} ){{0,2}}[^\W\d][\w'’-]{{1,30}})"
    rf"|(?:{_CAPITALISED} ){{1,3}}\d{{1,4}}(?=,? ?\r?\n ?,? ?[^\W\da-z_]|, [^\W\da-z_])(?P<bare>))"
)
_NUMBER_LAST = re.compile(
    rf"\b(?:(?!via){_listed('street words before the name')}"
    rf" (?:(?:{_LINK}|{_CAPITALISED}) ){{0,4}}[^\W\d][\w'’-]{{1,30}}"
    rf"|(?:{_CAPITALISED} ){{0,2}}[^\W\d_][\w-]{{2,30}}{_listed('street endings')}"
    rf"|[^\W\d_][\w-]{{2,30}} {_listed('street words after the name')}),? {_HOUSE_NUMBER}\b"
)
_BEFORE_TOWN = re.compile(
    rf"{_NUMBER} {_CAPITALISED}(?: (?:{_LINK} )?{_CAPITALISED}){{0,3}}(?=(?:, |,?\r?\n)(?P<town>[^\n\r\d,.|]{{3,30}}))"
)
# Continental order: street, number, postcode, town.
_BEFORE_POSTCODE = re.compile(
    rf"(?<=[^\W\d]{{3}})[.,]? {_HOUSE_NUMBER}(?:, |,?\r?\n ?)"
    r"(?:\d{4,5}(?:-\d{3})?|\d{3} \d\d|\d\d-\d{3}|\d{4} ?[A-Z]{2})"
    r",?\s(?P<town>[^\W\d][\w-]{1,30})"
)
# Spinal levels, pregnancies, tumour stages and vitamins can have a postcode's shape.
_NOT_POSTCODE = re.compile(r"[CTLS]\d ?[CTLS]?\d$|[GT]\d[PN]\d[AML]\d|ID \d|(?i:B12|D3|T[34]|K2) ")
_POSTCODE_FOLLOWS = re.compile(r"[A-Z]\w+,?\s+$|code\W+$")
_NOT_BEFORE_UNIT = ("operative ", "operating ", "scopy ", "lay ", "lying ")
_NOT_IN_STREET = NEVER_PARTS | (STOP_WORDS - LINKS)
_CUE = re.compile(
    r"(?i:\b(?:address(?:es)?(?: is| was| to| with| of)?"
    r"|(?:lives?|lived|living|resides?|residing|located|is|are) (?:at|on)"
    r"|(?:send|sent|deliver|delivered|mail|mailed|post|ship|moved?|return)(?: \w{1,10}){0,3} to)):?\s{1,4}(?=\w)"
)
_ONLY_NAMES = re.compile(r"(?:[^\W_a-z][\w'’/-]*(?:,? |$))+")
_CORNER = re.compile(r"\b(?:corner|intersection|junction) of (?=[^\n]{2,60} (?:and|&) )(?:[a-z]{1,3}\.? (?=[A-Z]))?")
_CROSSING = re.compile(r"(?: [a-z]{1,5}\.?){0,2}(?: \d{1,4})?\.? (?:and|&) (?:[a-z]{2,3}\.? (?=[A-Z]))?")


class AddressRecognizer(Recognizer):
    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gather = Gatherer(gazetteer)
        super().__init__(Kind.ADDRESS)

    def find(self, passage: Passage) -> Iterator[Finding]:
        footholds = [*self._numbered(passage), *_unnumbered(passage), *_introduced(passage), *_corners(passage)]
        reached = 0
        for start, end in sorted(footholds):
            if end > reached:
                reached = end = self._gather.after(passage, start, end)
            yield Finding(Kind.ADDRESS, start, end)

    def _numbered(self, passage: Passage) -> Iterator[tuple[int, int]]:
        for stretch in passage.around(r"\d(?:[A-Za-z]?,? [^\W\d]|(?<=[\w.,] \d)|[A-Z])"):
            for pattern in (_NUMBER_FIRST, _NUMBER_LAST, _BEFORE_TOWN, _BEFORE_POSTCODE, UNIT, POSTCODE):
                for match in pattern.finditer(passage.text, *stretch):
                    start, end = match.span()
                    if pattern is _BEFORE_POSTCODE:
                        start = passage.words[passage.index_at(start) - 1].start
                    written = passage.text[start:end]
                    # In "7/23 Elm Road" a flat and a house look like a date.
                    is_flat = re.match(r"\d+/\d+ ", written) and forms_in(written)[-1].key in TYPES
                    if (passage.is_claimed(start, start + 1) and not is_flat) or not self._is_plausible(match, written):
                        continue
                    if not _is_medicine(passage, start, end):
                        parts = 2 if pattern is POSTCODE else int(pattern is _BEFORE_POSTCODE)
                        yield self._gather.before(passage, start, end, parts=parts), end

    def _is_plausible(self, match: re.Match[str], written: str) -> bool:
        before, forms = match.string[max(0, match.start() - 30) : match.start()], forms_in(written)
        is_foreign = any(form.sort in (Sort.NAME, Sort.UNKNOWN) and not form.acronym for form in forms)
        if match.re is POSTCODE:
            return not _NOT_POSTCODE.match(written) and (" " in written or bool(_POSTCODE_FOLLOWS.search(before)))
        if match.re is UNIT:
            return not before.lower().endswith(_NOT_BEFORE_UNIT)
        if match.re is _BEFORE_POSTCODE:
            return is_foreign and (forms[-1].namelike or self._gather.is_town(match["town"], written))
        if match.re is _NUMBER_LAST:
            return is_foreign or (written.istitle() and len(forms) > 2)
        if match.re is _BEFORE_TOWN and not self._gather.is_town(match["town"], written):
            return False
        if match.lastgroup == "bare":
            return len(forms[0].key) > 2 and is_foreign
        if [form.text for form in forms[1:-1]] == ["The"]:
            return not re.fullmatch(r"(?:19|20)\d\d", forms[0].key)
        # Rules out "2 Minute Walk" and "10 Seen By Dr".
        names = forms[1:] if match.re is _BEFORE_TOWN else forms[1:-1]
        excluded = STOP_WORDS - LINKS if forms[-1].key in _SURE_TYPES else _NOT_IN_STREET
        return not any(form.key in excluded and len(form.key) > 1 for form in names)


def _unnumbered(passage: Passage) -> Iterator[tuple[int, int]]:
    for last in passage.with_keys(_SURE_TYPES | _SHORT_TYPES):
        form = passage.form(last)
        if form.key in _SHORT_TYPES and (form.upper or not passage.gap(last).lstrip(".").startswith((",", "\n"))):
            continue
        first = last
        while last - first < 3 and passage.is_spaced(first - 1) and passage.is_free(first - 1):
            form = passage.form(first - 1)
            if not form.capital or form.key in STOP_WORDS or form.key in NEVER_PARTS:
                break
            first -= 1
        following = passage.form(last + 1)
        runs_on = passage.is_spaced(last) and following.capital and following.sort is Sort.ORDINARY
        is_surname = passage.form(last).key == "lane" and passage.form(last - 1).given
        is_named = passage.form(last).capital or passage.form(last - 1).sort is Sort.UNKNOWN
        if first < last and is_named and not runs_on and not is_surname:
            yield passage.span(first, last)


def _introduced(passage: Passage) -> Iterator[tuple[int, int]]:
    text = passage.text
    for field in passage.fields:
        if field.holds is Holds.ADDRESS:
            value = text[field.start : field.end].rstrip(". ")
            end = part_end(passage, field.start, lower_case=value.islower())
            if _ONLY_NAMES.fullmatch(value) and end > field.start and not passage.is_claimed(field.start, field.end):
                end = field.start + len(value)
            forms = forms_in(text[field.start : end])
            if len(forms) > 1 or any(form.sort is not Sort.ORDINARY for form in forms):
                yield field.start, end
    for stretch in passage.around(r" (?:at|on|to|of|is|with) [^\W_a-z]"):
        for cue in _CUE.finditer(text, *stretch):
            end = part_end(passage, cue.end())
            forms = forms_in(text[cue.end() : end])
            names = [
                form
                for form in forms
                if form.capital and (form.namelike or (forms[0].key.isdigit() and not form.upper))
            ]
            # "12 Acacia Glade" or "Kerkplein 12", but not "Lipitor 20".
            is_street = len(forms) > 2 or (
                any(form.sort is Sort.UNKNOWN for form in names) and cue[0].split()[0].lower() not in ("is", "are")
            )
            is_numbered = any(form.key.isdigit() for form in forms)
            if names and is_street and is_numbered and not _is_medicine(passage, cue.end(), end):
                yield cue.end(), end


def _corners(passage: Passage) -> Iterator[tuple[int, int]]:
    """`corner of Elm and Fifth`."""
    for stretch in passage.around(r"(?:er|ion) of "):
        for corner in _CORNER.finditer(passage.text, *stretch):
            middle = part_end(passage, corner.end())
            crossing = _CROSSING.match(passage.text, middle)
            if middle == corner.end() or not crossing:
                continue
            end = part_end(passage, crossing.end())
            forms = forms_in(passage.text[corner.end() : end])
            if end > crossing.end() and any(form.namelike or form.key in TYPES for form in forms):
                yield corner.start(), end


def _is_medicine(passage: Passage, start: int, end: int) -> bool:
    """`1 Chest CT` and `100 Clenil Modulite 200` have a street's shape. `Graves Road` is a street."""
    words = range(passage.index_at(start), passage.index_at(end))
    keys = {passage.form(index).key for index in words}
    if keys & TYPES:
        return bool(keys & _BODY_WORDS and keys & _CLINICAL_TYPES)
    return any(passage.medical_term(index) for index in words if passage.form(index).sort is Sort.UNKNOWN)
