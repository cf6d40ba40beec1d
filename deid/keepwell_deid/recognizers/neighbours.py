"""What gives itself away by standing next to a place or person already found."""

import re
from collections.abc import Iterator

from keepwell_deid.clinical import is_clinical
from keepwell_deid.lexicon import is_english_word
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.name_shapes import ROLES
from keepwell_deid.recognizers.organisations import is_generic
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import NAMED, ORGANISATIONS, PEOPLE, Finding, Kind
from keepwell_deid.words import HARMLESS, Sort

_POSTCODE = re.compile(
    r",? (?!(?:19|20)\d\d\b)(\d{4,6}(?:-\d{3,4})?|\d{3} \d\d|\d\d-\d{3})(?![\w%]|[.,:/-]\d| m[gl]\b)"
)
_CODE_BEFORE = re.compile(r"[,\n] ?(?!(?:19|20)\d\d $)(\d{4} ?[A-Z]{2}|\d{4,5}|\d{3} \d\d|\d\d-\d{3}) $")
_MOST_WORDS = 6
_NOT_A_COUNT = r"(?![\w%]|[.,:/-]\d| (?!at |in |and |by |for |to |on |is |please)[a-z])"
_NUMBER_AFTER = re.compile(
    rf"(?: [a-z]{{2,6}}\.?)? (?!(?:19|20)\d\d\b)\d{{1,4}}[A-Za-z]?(?:[-/]\d{{1,4}})?{_NOT_A_COUNT}"
)
_NUMBER_BEFORE = re.compile(r"\b(?:at|to|in|outside|from) (?!(?:19|20)\d\d )(\d{1,5}(?:-\d{1,3}){0,2} )$")
_LOCATED = ("at", "to", "in", "on", "outside")


class NeighbourRecognizer(Recognizer):
    """A town's postcode, a street's house number, and the line above an address, which names someone."""

    def __init__(self) -> None:
        super().__init__(Kind.PERSON, Kind.POSTCODE, Kind.ADDRESS, Kind.ORGANISATION, Kind.PLACE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for found in passage.found:
            if found.kind in NAMED:
                yield from _listed_alongside(passage, found)
            if found.kind in ORGANISATIONS:
                yield from _town_after(passage, found)
            if found.kind in (Kind.CITY, Kind.PLACE) and (
                code := _CODE_BEFORE.search(passage.text, max(0, found.start - 16), found.start)
            ):
                yield Finding(Kind.POSTCODE, *code.span(1))
            if found.kind in (Kind.CITY, Kind.PLACE) and (postcode := _POSTCODE.match(passage.text, found.end)):
                yield Finding(Kind.POSTCODE, *postcode.span(1))
            elif found.kind is Kind.ADDRESS and (line := _line_above(passage, passage.index_at(found.start) - 1)):
                yield Finding(Kind.ORGANISATION, *line)
            elif found.kind in (Kind.CITY, Kind.PLACE, Kind.FACILITY, Kind.PERSON) and (
                street := _with_house_number(passage, found)
            ):
                yield Finding(Kind.ADDRESS, *street)


def _town_after(passage: Passage, found: Finding) -> Iterator[Finding]:
    """`Mercy Hospital, Kilbrannock`, in any case and however small the town."""
    index = passage.index_at(found.end)
    form = passage.form(index)
    is_next = passage.is_free(index) and passage.text[found.end : passage.words[index].start] in (", ", " - ", " (")
    if is_next and form.capital and form.namelike and not form.acronym and not is_clinical(passage, index):
        yield Finding(Kind.PLACE, *passage.span(index, index))


def _line_above(passage: Passage, last: int) -> tuple[int, int] | None:
    if last < 0 or passage.gap(last).strip(" ,.\r") != "\n":
        return None
    for first in range(last, max(-1, last - _MOST_WORDS), -1):
        if not passage.is_free(first) or not (passage.form(first).capital or passage.form(first).key in ("of", "and")):
            return None
        if "\n" in passage.gap(first - 1) or "\f" in passage.gap(first - 1):
            is_heading = all(is_generic(passage, index) for index in range(first, last + 1))
            return None if is_heading else passage.span(first, last)
    return None


def _with_house_number(passage: Passage, found: Finding) -> tuple[int, int] | None:
    if number := _NUMBER_BEFORE.search(passage.text, max(0, found.start - 16), found.start):
        return number.start(1), found.end
    first = passage.index_at(found.start)
    # "in Na Vyhlidce 54": a street's first word may be too short to have been noticed.
    is_preceded = passage.form(first - 1).text.istitle() and passage.is_spaced(first - 1)
    first -= is_preceded and passage.form(first - 2).key in _LOCATED
    is_located = passage.form(first - 1).key in _LOCATED or passage.form(first).sort is Sort.UNKNOWN
    number = _NUMBER_AFTER.match(passage.text, found.end)
    if not (is_located and number) or (number[0][1].isalpha() and is_english_word(number[0].split()[0].strip("."))):
        return None
    return min(found.start, passage.words[first].start), number.end()


def _listed_alongside(passage: Passage, found: Finding) -> Iterator[Finding]:
    """`Long and Okafor`: a surname that is also a word, in a list with a person."""
    for edge, way in ((passage.index_at(found.start), -1), (passage.index_at(found.end) - 1, 1)):
        is_and = passage.form(edge + way).key == "and"
        other = edge + way * (1 + is_and)
        form = passage.form(other)
        is_joined = all(
            passage.gap(at) in ((" ", ", ") if is_and else (", ", " & ")) for at in range(*sorted((edge, other)))
        )
        stands_alone = not (passage.form(other + way).capital and passage.is_spaced(min(other, other + way)))
        is_opener = way < 0 and not is_and and passage.starts_sentence(other)
        is_candidate = (
            form.text.istitle()
            and ((form.listed and (found.kind in PEOPLE or form.namelike)) or form.sort is Sort.UNKNOWN)
            and form.key not in HARMLESS
            and form.key not in ROLES
            and not form.initial
        )
        if (
            is_candidate
            and is_joined
            and stands_alone
            and not is_opener
            and passage.is_free(other)
            and not is_clinical(passage, other)
        ):
            yield Finding(Kind.PERSON, *passage.span(other, other))
