"""Towns, counties and districts. States and countries stay."""

import re
from collections.abc import Iterator

from keepwell_deid.clinical import is_clinical
from keepwell_deid.fields import Holds
from keepwell_deid.gazetteer import Gazetteer, countries, place_key, regions, states
from keepwell_deid.lexicon import is_english_word, nicknames_of
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import HARMLESS, STOP_WORDS, Form, Sort

_STATE = re.compile(rf",? (?:{any_of(states().values())}|(?P<code>{any_of(states())}|D\.C\.))(?![\w-])")
_COUNTRY = re.compile(rf",? {any_of(countries())}\b")
_POSTCODE = re.compile(r",? \d{5}\b(?![.,/]\d)")
_DWELLING = re.compile(rf"\b{any_of(terms('places', 'before a place'))}(?: the)? $", re.IGNORECASE)
_PREPOSITIONS = terms("places", "prepositions")
_DISTRICTS = terms("places", "districts")
_INSIDE = terms("places", "inside a name")
# These states' codes are also a degree or a clinical abbreviation.
_DOUBTFUL_CODES = terms("places", "codes with other meanings")
_MOST_WORDS = 4
_ENDINGS = tuple(terms("places", "endings of English place names"))


class PlaceRecognizer(Recognizer):
    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer
        super().__init__(Kind.CITY, Kind.PLACE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        labelled = {passage.index_at(field.start) for field in passage.fields if field.holds is Holds.PLACE}
        reached = 0
        for first in passage.capitals:
            if (
                passage.words[first].start < reached
                or not passage.is_free(first)
                or passage.form(first).key in STOP_WORDS
            ):
                continue
            last = _run_end(passage, first)
            if finding := self._place(passage, first, last, is_labelled=first in labelled):
                reached = finding.end
                yield finding
            elif last > first and place_key(passage.written(first, last)) in regions():
                reached = passage.words[last].end
        yield from self._in_lower_case(passage)

    def _place(self, passage: Passage, first: int, run_end: int, *, is_labelled: bool) -> Finding | None:
        for last in range(run_end, first - 1, -1):
            written, (start, end) = passage.written(first, last), passage.span(first, last)
            is_region = place_key(written) in regions()
            town = self._gazetteer.town(written)
            state = _STATE.match(passage.text, end) if town or last == run_end else None
            if state and _names_state(passage, state, first, last, is_town=bool(town)):
                return Finding(Kind.CITY, start, state.end())
            if is_region and not (town and town.large and written.lower() == "new york"):
                return None
            if (
                last > first
                and passage.form(last).key in _DISTRICTS
                and not (passage.form(first).upper or is_clinical(passage, last))
            ):
                return Finding(Kind.PLACE, start, end)
            if (
                town
                and (last == run_end or last > first or town.large)
                and _reads_as_town(passage, first, last, large=town.large)
            ):
                return Finding(Kind.PLACE if _COUNTRY.match(passage.text, end) else Kind.CITY, start, end)
        form = passage.form(first)
        is_proper = any(_could_be_proper(passage.form(index)) for index in range(first, run_end + 1))
        is_county = form.key in ("county", "co") and run_end > first
        is_spelt_as_place = form.sort is Sort.UNKNOWN and form.key.endswith(_ENDINGS)
        if is_proper and (is_labelled or is_county or is_spelt_as_place or _DWELLING.search(passage.before(first, 30))):
            return None if is_clinical(passage, first) else Finding(Kind.CITY, *passage.span(first, run_end))
        return None

    def _in_lower_case(self, passage: Passage) -> Iterator[Finding]:
        for before in passage.with_keys(frozenset({"in", "from", "near", "to"})):
            first = before + 1
            form = passage.form(first)
            if form.capital or not passage.is_free(first) or not (form.namelike or form.key == "new"):
                continue
            for last in (first + 1, first) if passage.is_spaced(first) else (first,):
                written = passage.written(first, last)
                town = self._gazetteer.town(written) if len(written) > 3 and not is_english_word(written) else None
                if (
                    town
                    and (town.large or _DWELLING.search(passage.before(first, 30)))
                    and not is_clinical(passage, first)
                ):
                    yield Finding(Kind.CITY, *passage.span(first, last))
                    break


def _run_end(passage: Passage, first: int) -> int:
    last = first
    for index in range(first, first + _MOST_WORDS):
        is_shortened = passage.gap(index) == ". " and passage.form(index).key in ("st", "ste", "mt", "ft", "co")
        following = passage.form(index + 1)
        if not (passage.is_spaced(index) or is_shortened) or not passage.is_free(index + 1):
            break
        if following.capital and following.key not in STOP_WORDS:
            last = index + 1
        elif following.key not in _INSIDE:
            break
    return last


def _names_state(passage: Passage, state: re.Match[str], first: int, last: int, *, is_town: bool) -> bool:
    form, is_introduced = passage.form(first), passage.form(first - 1).key in _PREPOSITIONS
    if place_key(passage.written(first, last)) in regions():
        return is_town and bool(state["code"])
    if state["code"] in _DOUBTFUL_CODES or not state[0].startswith(","):
        if state[0].startswith(",") and is_town and _could_be_proper(form) and state["code"] not in ("MD", "PA", "MS"):
            return not _is_part_of_name(passage, first)
        is_sure_code = state["code"] and state["code"] not in _DOUBTFUL_CODES and not form.upper
        return is_town and (is_introduced or bool(is_sure_code and _could_be_proper(form)))
    if is_town:
        return form.sort is not Sort.ORDINARY or not form.upper
    if state["code"] and last > first and not any(is_clinical(passage, at) for at in range(first, last + 1)):
        return True
    return is_introduced and not form.upper and not is_clinical(passage, first)


def _reads_as_town(passage: Passage, first: int, last: int, *, large: bool) -> bool:
    form, previous = passage.form(first), passage.form(first - 1)
    follows_place = passage.gap(first - 1) == ", " and first > 0 and not passage.is_free(first - 1) and not form.given
    is_introduced = follows_place or (previous.key in _PREPOSITIONS and passage.is_spaced(first - 1))
    is_first_name = form.given and (not large or bool(nicknames_of(form.key)))
    if last > first:
        return (is_introduced or (large and not is_first_name)) and not is_clinical(passage, last)
    is_abbreviation = form.acronym and not ((large and is_introduced and form.namelike) or form.key == "nyc")
    is_owner = form.given and passage.is_possessive(first)
    if is_abbreviation or is_owner or form.key in HARMLESS or _is_part_of_name(passage, first):
        return False
    stands_out = (
        is_introduced and not previous.capital and not (passage.is_spaced(first) and passage.form(first + 1).capital)
    )
    has_postcode = not is_english_word(form.key) and _POSTCODE.match(passage.text, passage.words[last].end)
    if has_postcode or _DWELLING.search(passage.before(first, 30)):
        is_likely = True
    elif is_first_name:
        is_likely = stands_out and previous.key in ("in", "near")
    elif is_english_word(form.key):
        is_likely = stands_out and large and previous.key != "of"
    else:
        is_likely = is_introduced or (large and len(form.key) > 2)
    return is_likely and not is_clinical(passage, first)


def _is_part_of_name(passage: Passage, index: int) -> bool:
    form, previous, following = passage.form(index), passage.form(index - 1), passage.form(index + 1)
    follows_name = passage.gap(index - 1) in (" ", ". ") and previous.capital and (previous.given or previous.initial)
    leads_name = (
        passage.is_spaced(index) and form.given and following.capital and (following.namelike or following.initial)
    )
    return follows_name or leads_name or passage.roster.kind_of(form) is Kind.PERSON


def _could_be_proper(form: Form) -> bool:
    """The list of clinical words holds many towns, so only the dictionary can rule one out."""
    return form.namelike or not (
        form.upper or form.sort is Sort.NUMBER or form.key in HARMLESS or is_english_word(form.key)
    )
