"""Hospitals, practices, employers and other bodies. Departments and kinds of clinic stay."""

import re
from collections.abc import Iterator

from keepwell_deid.clinical import EPONYMS, is_clinical, is_established_term
from keepwell_deid.fields import Holds
from keepwell_deid.gazetteer import Gazetteer, place_key, regions, states
from keepwell_deid.lexicon import is_english_word, nicknames_of
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.name_shapes import CREDENTIALS, TITLES
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import ORGANISATIONS, Finding, Kind
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import STOP_WORDS, Sort

_FACILITIES = terms("organisations", "facilities")
_WEAK_FACILITIES = terms("organisations", "facilities after a proper name")
_BODIES = terms("organisations", "bodies") | terms("organisations", "businesses")
_HEADS = _FACILITIES | _WEAK_FACILITIES | _BODIES | terms("organisations", "bodies after a proper name")
_GENERIC = terms("organisations", "generic words") | terms("words", "abbreviations")
_SCENERY = terms("organisations", "words that make a name")
_PUBLIC = terms("organisations", "public authorities")
_WELL_KNOWN = terms("organisations", "well known")
_SHORTENED = terms("organisations", "shortened words")
_CUES = terms("organisations", "just before a name")
_AFTER_INITIALS = terms("organisations", "after initials")
_COINED_ENDINGS = terms("organisations", "endings of coined names")
_SAINTS = ("st", "saint", "mt", "mount")
_NOT_IN_NAMES = STOP_WORDS | TITLES | CREDENTIALS | terms("organisations", "never in a name")
_CARE = re.compile(
    rf"\b(?:{any_of(terms('organisations', 'care'))}\b(?:[^\n.;]|(?<=Dr)\.|(?<= \w)\.){{0,40}}? (?:at|to|from|in|@)"
    r"|visited|attend(?:ed|s))(?: the| our)? $",
    re.IGNORECASE,
)
_WORK = re.compile(
    rf"\b(?<!blood )(?<!lab )(?<!not )(?<!it ){any_of(terms('organisations', 'work'))}\b(?![ -]up| better| well)"
    r"(?:[^\n.;]{0,40}? (?:at|for|by|with|from)| is)(?: the)? $",
    re.IGNORECASE,
)
_FIRM = re.compile(rf"\b{any_of(terms('organisations', 'phrases that make a name'))}\b|(?:ology|ics?) group", re.I)
_SPECIALTY = re.compile(r"(?:olog(?:y|ic|ical|ist)|iatr(?:y|ic|ics)|therapy|scopy|graphy|ectomy|plasty)$")
_FIELD_KINDS = {Holds.FACILITY: Kind.FACILITY, Holds.EMPLOYER: Kind.EMPLOYER, Holds.ORGANISATION: Kind.ORGANISATION}
_MOST_WORDS = 7
_ALSO_CLINICAL = terms("organisations", "also after an eponym")
_ESTABLISHMENTS = ("hospital", "center", "centre", "institute")
_PLAIN_STATES = states().keys() - terms("places", "codes with other meanings")


def can_be_part(passage: Passage, index: int) -> bool:
    form = passage.form(index)
    return form.capital and form.key not in _NOT_IN_NAMES and form.sort is not Sort.NUMBER and passage.is_free(index)


def _joins(passage: Passage, index: int) -> bool:
    gap = passage.gap(index)
    if gap.lower() in (" ", "\u00a0", " & ", "&", "'s ", "’s ", "' ", "’ ", "'s & ", "’s & "):
        return True
    if gap == ", ":
        return passage.form(index + 1).key in ("inc", "llc", "ltd", "llp")
    return gap in (". ", ".") and (passage.form(index).key in _SHORTENED or passage.form(index).initial)


def _step(passage: Passage, index: int, way: int, links: tuple[str, ...]) -> int | None:
    """The next word of a name in either direction, which may lie beyond an `of` or `and`."""
    for distance in (1, 2, 3):
        beyond = index + way * distance
        if not _joins(passage, min(beyond, beyond - way)):
            return None
        if can_be_part(passage, beyond):
            return beyond
        if passage.form(beyond).key not in (links if distance == 1 else ("the",)):
            return None
    return None


def _first_word(passage: Passage, head: int) -> int:
    first = head
    while head - first < _MOST_WORDS and (earlier := _step(passage, first, -1, ("of", "and"))) is not None:
        form = passage.form(earlier)
        is_verb = form.sort is Sort.ORDINARY and form.key.endswith(("ed", "ing")) and form.key not in _SCENERY
        # In "Ann Lee of Mercy Hospital" the name ends at the "of".
        opener = passage.form(earlier - 1)
        is_person = first - earlier > 1 and form.key not in _HEADS and (opener.given or opener.key in TITLES)
        if (is_verb and passage.starts_sentence(earlier)) or is_person:
            break
        first = earlier
    return first


def _last_word(passage: Passage, first: int) -> int:
    last = first
    while last - first < _MOST_WORDS:
        links = ("of", "for", "and") if passage.form(last).key in _HEADS else ()
        later = _step(passage, last, 1, links)
        if later is None or (passage.gap(later).startswith(":") and passage.form(later).key not in _HEADS):
            break
        if later > last + 1 and passage.form(later).given and passage.form(last + 1).key != "of":
            break
        last = later
    return last


def is_generic(passage: Passage, index: int) -> bool:
    form = passage.form(index)
    if all(part in _GENERIC or part in _HEADS or part in STOP_WORDS for part in form.key.split("-")):
        return form.key not in _SCENERY
    return form.initial or bool(_SPECIALTY.search(form.key) or passage.medical_term(index))


def is_proper_word(passage: Passage, index: int) -> bool:
    form = passage.form(index)
    if not form.capital:
        return False
    if _SCENERY.intersection(form.key.split("-")) or form.key in _WELL_KNOWN or form.key in regions():
        return True
    following = passage.form(index + 1)
    is_initials = form.acronym and following.text.istitle() and following.key in _AFTER_INITIALS
    if form.text in _PLAIN_STATES or (is_initials and not is_english_word(form.key)) or _is_coined(form.key):
        return True
    is_eponym = form.key in EPONYMS and following.key in _ALSO_CLINICAL
    return form.namelike and len(form.key) > 1 and not is_eponym and not passage.medical_term(index)


def _is_coined(key: str) -> bool:
    stems = (key.removesuffix(ending) for ending in _COINED_ENDINGS if key.endswith(ending))
    return any(len(stem) > 3 and stem not in _GENERIC and is_english_word(stem) for stem in stems)


def _finding(passage: Passage, kind: Kind, first: int, last: int) -> Finding:
    start, end = passage.span(first, last)
    if _WORK.search(passage.before(first)):
        kind = Kind.EMPLOYER
    return Finding(kind, start, end + 2 * passage.text.startswith(("'s", "’s"), end))


class OrganisationRecognizer(Recognizer):
    """Names built on a word such as Hospital, Pharmacy or Ltd."""

    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer
        super().__init__(*ORGANISATIONS)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for head in passage.with_keys(_HEADS):
            form = passage.form(head)
            if not passage.is_free(head) or not (form.capital or form.key in _FACILITIES):
                continue
            first = _first_word(passage, head)
            last = self._last_telling_word(passage, head) if form.capital else head
            if first < last and self._is_named(passage, head, first, last):
                keys = {passage.form(index).key for index in range(first, last + 1)}
                kind = Kind.FACILITY if keys & (_FACILITIES | _WEAK_FACILITIES) else Kind.ORGANISATION
                yield _finding(passage, kind, first, last)

    def _last_telling_word(self, passage: Passage, head: int) -> int:
        """Leaves out the rest of a heading, as in `Mercy Hospital Discharge Summary`."""
        last = _last_word(passage, head)
        for index in range(last, head, -1):
            form = passage.form(index)
            is_place = self._gazetteer.town(form.text) or place_key(passage.written(index - 1, index)) in regions()
            if form.key in _HEADS or (is_proper_word(passage, index) and not is_generic(passage, index)):
                return index
            if is_place and form.key not in _GENERIC:
                return index
        return head

    def _is_named(self, passage: Passage, head: int, first: int, last: int) -> bool:
        form = passage.form(head)
        if place_key(passage.written(first, last)).removeprefix("the ") in _PUBLIC:
            return False
        telling = [index for index in range(first, last + 1) if index != head and not is_generic(passage, index)]
        # "Dr Keane's clinic" names a person.
        if passage.form(first - 1).key in TITLES and not form.capital:
            return False
        is_firm = _FIRM.search(passage.text, passage.words[first].start, passage.words[head].end + len(" system"))
        if form.key in _FACILITIES or form.key in _BODIES or (is_firm and head > first):
            is_plain = not form.capital and (passage.starts_sentence(first) or passage.form(first).upper)
            return any(is_proper_word(passage, index) for index in telling) if is_plain else bool(telling)
        if head == first or (form.key in ("children", "women") and not passage.is_possessive(head)):
            return False
        # "Mr Hall" and "Sarah Church" are people.
        if form.listed and head == last and (passage.form(head - 1).given or passage.form(first - 1).key in TITLES):
            return False
        is_announced = len(telling) > 1 and passage.before(first, 4) in (" at ", "The ")
        return is_announced or any(is_proper_word(passage, index) for index in telling)


class CuedOrganisationRecognizer(Recognizer):
    """Names with no such word, shown by a label or by wording: `admitted to St Jude's`, `works for Acme`."""

    def __init__(self) -> None:
        super().__init__(*ORGANISATIONS)

    def find(self, passage: Passage) -> Iterator[Finding]:
        yield from _labelled(passage)
        for first in passage.capitals:
            form, previous = passage.form(first), passage.form(first - 1)
            is_cued = previous.key in _CUES or passage.gap(first - 1) == " @ "
            if (is_cued or form.key in _SAINTS or form.key in _WELL_KNOWN) and can_be_part(passage, first):
                last = _last_word(passage, first)
                if kind := _cued_kind(passage, first, last):
                    yield _finding(passage, kind, first, last)
            elif _opens_trade_name(passage, first):
                yield _finding(passage, Kind.ORGANISATION, first, end_of_title(passage, first))


def _cued_kind(passage: Passage, first: int, last: int) -> Kind | None:
    form, before = passage.form(first), passage.before(first, 72)
    telling = [index for index in range(first, last + 1) if not is_generic(passage, index)]
    is_at = before.lower().endswith((" at ", " @ ", " at the ", " at our "))
    is_prose = not passage.form(first - 1).capital
    if not telling:
        # Written with capitals in a sentence, "at the Cancer Center" is a name after all.
        is_named = is_at and is_prose and last > first and passage.form(last).key in _ESTABLISHMENTS
        return Kind.FACILITY if is_named else None
    if place_key(passage.written(first, last)) in regions():
        return None
    is_care = bool(_CARE.search(before))
    if is_established_term(passage, telling[-1]) if is_at or is_care else is_clinical(passage, telling[-1]):
        return None
    if form.key in _SAINTS and last > first:
        return None if form.upper and not passage.form(last).given else Kind.FACILITY
    if form.key in _WELL_KNOWN:
        return Kind.FACILITY if is_at else Kind.ORGANISATION
    is_proper = any(is_proper_word(passage, index) for index in telling)
    if form.given and not is_at and form.key not in _SCENERY:
        return None
    if (is_proper or is_prose) and _WORK.search(before):
        return Kind.EMPLOYER
    # "at the GE junction" is anatomy.
    if form.acronym and first == last and passage.form(first - 1).key == "the":
        return None
    is_short_form = form.upper and len(form.key) > 1 and not is_english_word(form.key)
    if is_care and (is_proper or is_short_form or (is_prose and is_at)):
        return Kind.FACILITY
    is_venue = before.endswith(" at ") and is_proper and not nicknames_of(form.key) and not form.acronym
    return Kind.FACILITY if is_venue else None


def _labelled(passage: Passage) -> Iterator[Finding]:
    for field in passage.fields:
        first = passage.index_at(field.start)
        first += passage.form(first).key == "the"
        if field.holds in _FIELD_KINDS and can_be_part(passage, first) and passage.words[first].start < field.end:
            words = range(first, _last_word(passage, first) + 1)
            # A firm may be called Apple, but a clinic named for a disease is only a kind of clinic.
            if field.holds is Holds.FACILITY:
                is_plain = all(is_generic(passage, index) for index in words)
            else:
                is_plain = all(passage.form(index).key in _GENERIC for index in words)
            if not is_plain:
                yield _finding(passage, _FIELD_KINDS[field.holds], first, words[-1])


def end_of_title(passage: Passage, index: int) -> int:
    """Carries a name that is known by one word over the telling capitalised words that follow it."""
    later = range(_last_word(passage, index), index, -1)
    return next((at for at in later if not is_generic(passage, at) or passage.form(at).key in _HEADS), index)


def is_compound(key: str) -> bool:
    return any(is_english_word(key[:cut]) and is_english_word(key[cut:]) for cut in range(3, len(key) - 3))


def _opens_trade_name(passage: Passage, index: int) -> bool:
    """Two words run together, then a plain word with a capital: `Brightwater Canoes`."""
    form, following = passage.form(index), passage.form(index + 1)
    if form.sort is not Sort.UNKNOWN or not (passage.is_spaced(index) and can_be_part(passage, index)):
        return False
    is_titled = (
        can_be_part(passage, index + 1) and is_english_word(following.key) and not is_generic(passage, index + 1)
    )
    return is_compound(form.key) and is_titled and not passage.form(index - 1).given and not is_clinical(passage, index)
