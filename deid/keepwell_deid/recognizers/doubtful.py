"""Asks the tagger about the capitalised words that no list or cue has settled."""

from collections import Counter
from collections.abc import Iterator

from keepwell_deid.clinical import EPONYMS, is_clinical
from keepwell_deid.gazetteer import Gazetteer, place_key, regions
from keepwell_deid.lexicon import is_english_word
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.cued_names import role_of
from keepwell_deid.recognizers.name_shapes import extend_back, extend_name, name_finding
from keepwell_deid.recognizers.organisations import end_of_title, is_compound
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import PEOPLE, Finding, Kind
from keepwell_deid.tagger import Tagger, Window
from keepwell_deid.wordlists import terms
from keepwell_deid.words import STOP_WORDS, Sort

_BEFORE_THING = terms("clinical", "before a thing")
_LINKING_VERBS = terms("words", "linking verbs")
_CONTEXT_WORDS = 3
_CONTEXT_CHARACTERS = 30
_MOST_WORDS = 4
_ASKINGS = 2
_MEDICAL_REACH = 10  # words
# The chance, over all kinds, at which a word goes: lower where the lists already take it for a name.
_THRESHOLDS = {Sort.NAME: 0.02, Sort.UNKNOWN: 0.3, Sort.AMBIGUOUS: 0.6}
_PREPOSITIONS = terms("places", "prepositions")
_PERSON_VERBS = terms("words", "verbs after a person")


class TaggerRecognizer(Recognizer):
    def __init__(self, tagger: Tagger, gazetteer: Gazetteer) -> None:
        self._tagger = tagger
        self._gazetteer = gazetteer
        super().__init__(*PEOPLE, Kind.PLACE, Kind.CITY, Kind.ORGANISATION)

    def find(self, passage: Passage) -> Iterator[Finding]:
        asked: Counter[str] = Counter()
        found: dict[str, Kind] = {}
        reached = -1
        for first in passage.capitals:
            if first <= reached or not _is_doubtful(passage, first):
                continue
            reached = last = _run_end(passage, first)
            written = passage.written(first, last)
            asked[written] += 1
            if written not in found and asked[written] <= _ASKINGS and (kind := self._ask(passage, first, last)):
                found[written] = kind
            if written in found:
                yield self._finding(passage, found[written], first, last)

    def _ask(self, passage: Passage, first: int, last: int) -> Kind | None:
        verdicts = self._tagger.chances(window_on(passage, first, last))
        for index, chances in zip(range(first, last + 1), verdicts, strict=True):
            form = passage.form(index)
            kind = max(chances, key=chances.__getitem__)
            threshold = _THRESHOLDS.get(form.sort, 1) if form.text.isascii() else 0
            if sum(chances.values()) >= threshold and not _is_brand(passage, kind, first, last):
                return kind
        return None

    def _finding(self, passage: Passage, kind: Kind, first: int, last: int) -> Finding:
        if kind is Kind.PERSON:
            first, last = extend_back(passage, first), max(last, extend_name(passage, first))
            return name_finding(passage, role_of(passage, first, last), first, last)
        if kind is Kind.PLACE and self._gazetteer.town(passage.written(first, last)):
            return Finding(Kind.CITY, *passage.span(first, last))
        return Finding(kind, *passage.span(first, end_of_title(passage, last)))


def _run_end(passage: Passage, first: int) -> int:
    last = first
    while last - first < _MOST_WORDS - 1 and passage.is_spaced(last) and passage.is_free(last + 1):
        following = passage.form(last + 1)
        if not (following.capital and following.namelike) or following.acronym or is_clinical(passage, last + 1):
            break
        last += 1
    return last


def _is_doubtful(passage: Passage, index: int) -> bool:
    form = passage.form(index)
    if not form.namelike or form.acronym or len(form.key) < 3 or not passage.is_free(index):
        return False
    if passage.roster.kind_of(form) or _follows_determiner(passage, index):
        return False
    if _run_end(passage, index) == index and not _can_stand_alone(passage, index):
        return False
    pairs = (passage.written(at, at + 1) for at in (index - 1, index) if 0 <= at < len(passage.words) - 1)
    if any(place_key(pair) in regions() for pair in pairs):
        return False
    is_pair_of_strangers = form.sort is Sort.UNKNOWN and _run_end(passage, index) > index
    return not (passage.medical_term(index) if is_pair_of_strangers else is_clinical(passage, index))


def window_on(passage: Passage, first: int, last: int) -> Window:
    start, end = passage.span(first, last)
    left, right = first, last
    while (
        first - left < _CONTEXT_WORDS
        and left > 0
        and _is_near(passage, left - 1, start - passage.words[left - 1].start)
    ):
        left -= 1
    while (
        right - last < _CONTEXT_WORDS
        and right + 1 < len(passage.words)
        and _is_near(passage, right, passage.words[right + 1].end - end)
    ):
        right += 1
    offset, stop = passage.span(left, right)
    text = passage.text[offset:stop]
    # The tagger reads capitals poorly.
    if passage.form(first).upper and len(text.title()) == len(text):
        text = text.title()
    return Window(text, tuple(passage.words[index].start - offset for index in range(first, last + 1)))


def _is_near(passage: Passage, gap: int, distance: int) -> bool:
    between = passage.gap(gap)
    return distance <= _CONTEXT_CHARACTERS and not any(mark in between for mark in ".\n\f|")


def _is_brand(passage: Passage, kind: Kind, first: int, last: int) -> bool:
    """The tagger takes most brands for companies or towns, so a lone unlisted word needs support from its context."""
    if (
        kind is Kind.PERSON
        or last > first
        or passage.form(first).sort is Sort.NAME
        or not passage.form(first).text.isascii()
    ):
        return False
    heads_title = (
        passage.is_spaced(first) and passage.form(first + 1).text.istitle() and passage.form(first + 1).key.isalpha()
    )
    is_located = passage.form(first - 1).key in _PREPOSITIONS or passage.form(first + 1).key == "to"
    in_prose = passage.is_spaced(first - 1) and passage.form(first - 1).text.islower()
    return not (
        heads_title
        or is_located
        or (in_prose and (is_compound(passage.form(first).key) or not _is_among_medicine(passage, first)))
    )


def _is_among_medicine(passage: Passage, index: int) -> bool:
    near = range(max(0, index - _MEDICAL_REACH), min(len(passage.words), index + _MEDICAL_REACH + 1))
    return any(passage.medical_term(at) for at in near if passage.form(at).key not in STOP_WORDS)


def _follows_determiner(passage: Passage, index: int) -> bool:
    """`a Weitlaner`, `#10 Parker`, `curved Allis`: people are not counted or described in this way."""
    previous = passage.form(index - 1)
    is_size = previous.sort is Sort.NUMBER and (passage.gap(index - 2).endswith("#") or "-" in previous.key)
    return passage.is_spaced(index - 1) and passage.is_free(index - 1) and (previous.key in _BEFORE_THING or is_size)


def _can_stand_alone(passage: Passage, index: int) -> bool:
    form, previous, following = passage.form(index), passage.form(index - 1), passage.form(index + 1)
    if form.upper:
        return form.sort is Sort.NAME and len(form.key) >= 5
    if not is_english_word(form.key):
        return not (form.key in EPONYMS and form.sort is Sort.AMBIGUOUS)
    if passage.is_possessive(index) or (passage.is_spaced(index) and following.key in _PERSON_VERBS):
        return True
    in_heading = (following.capital and passage.is_spaced(index)) or (previous.capital and passage.is_spaced(index - 1))
    is_subject = following.key in _LINKING_VERBS and (following.key != "and" or passage.form(index + 2).capital)
    return is_subject or not (in_heading or passage.starts_sentence(index) or passage.gap(index).startswith(":"))
