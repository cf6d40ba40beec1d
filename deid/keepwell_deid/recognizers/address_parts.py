"""Gathers the rest of an address from a foothold in it, part by part, across commas and lines."""

import re

from keepwell_deid.gazetteer import Gazetteer, place_key, regions, states
from keepwell_deid.lexicon import is_english_word
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.name_shapes import TITLES
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import STOP_WORDS, Form, Sort, split_words

TYPES = terms("addresses", "street types") | terms("addresses", "street types that need a number")
LINKS = terms("addresses", "linking words")
NEVER_PARTS = terms("addresses", "never part of one") | TITLES
UNIT = re.compile(
    rf"\b(?:(?i:{any_of(terms('addresses', 'parts of a building'))})\.? ?#? ?[A-Z]?\d{{1,5}}"
    r"(?:-?[A-Za-z])?(?:/\d{1,3})?"
    r"|(?i:bldg|building|block)\.? [A-Z\d]{1,2},? #\d{1,5}(?:-?[A-Z])?"
    r"|(?i:(?:p\.? ?o\.?|gpo|post office) box|locked bag|private bag|(?:psc|unit) \d{1,5},? box) \d{1,6}"
    r"|(?i:(?:us(?:ns|nv|s|cgc) \w{2,20}\s{1,3})?[adf]po,? a[aep] \d{5}))\b(?!\.\d|/)"
)
POSTCODE = re.compile(
    rf"(?<![\w-])(?:(?:{any_of(states())}|{any_of(states().values())})\.?,? {{1,2}}\d{{5}}(?:-\d{{4}})?"
    r"|(?:NSW|VIC|Vic|QLD|Qld|SA|WA|TAS|Tas|NT|ACT|Victoria|Queensland),? {1,2}\d{4}"
    r"|[A-Z]{1,2}\d[A-Z\d]? {0,2}\d[ABD-HJLNP-UW-Z]{2}"
    r"|[a-z]{1,2}\d\d? \d(?!mg|st|nd|rd|th|hr|lb|oz|ft|wk|yr)[abd-hjlnp-uw-z]{2}"
    r"|[ABCEGHJ-NPRSTVXY]\d[A-Z][ -]?\d[A-Z]\d"
    r"|(?:[AC-FHKNPRTV-Y]\d\d|D6W) ?(?=\d{0,3}[A-Z])[AC-FHKNPRTV-Y\d]{4}|Dublin \d\d?W?)(?![\w-])"
)
_COUNTY = ("co", "county")
_HOUSES = terms("addresses", "kinds of house")
_BETWEEN = re.compile(
    r"(?:\.?[ \t]{0,2}[,·•][ \t]{0,2}|\.?[ \t]{1,2}\(?|\),? "
    r"|[.)]?[ \t]{0,3},?\r?\n(?:[ \t>]{0,3}\r?\n)?[ \t>,]{0,40})(?=[\w#])"
)
_PART_END = re.compile(r"[,;:\n\r\f|()<>?!\"·•\t]|  | [-–—] |(?<=\w{5})\.(?!\w)|(?<=\d)\.(?!\w)|$")
_BREAK_BEFORE = re.compile(r"(?:,? {0,2}|\.? ?,?\r?\n[ \t>,]{0,40})\Z")
_PART_START = re.compile(r"[^,;:\n\f|()<>?!\"·•\t]*\Z")
_STRAY = re.compile(r"\w{1,4}(?=\r?\n|,| \d)")
_MOST_PARTS = 8
_LONGEST_PART = 60


def forms_in(written: str) -> list[Form]:
    return [word.form for word in split_words(written)]


def _fits(form: Form, *, lower_case: bool) -> bool:
    if form.key in NEVER_PARTS or (
        form.key in STOP_WORDS and form.key not in LINKS and not (form.upper and len(form.key) == 2)
    ):
        return False
    is_foreign = form.sort is Sort.UNKNOWN or form.key in LINKS or len(form.key) == 1 or not form.text.isascii()
    return _is_solid(form, lower_case=lower_case) or is_foreign or form.key in TYPES


def _is_solid(form: Form, *, lower_case: bool) -> bool:
    """It can open or close a part."""
    if lower_case and (form.namelike or form.key in TYPES or form.key in regions()):
        return True
    return form.capital or form.sort is Sort.NUMBER


def part_end(passage: Passage, start: int, *, lower_case: bool = False) -> int:
    """The end of the run of names and numbers that starts here; `start` if there is none."""
    boundary = _PART_END.search(passage.text, start, start + _LONGEST_PART)
    stop = boundary.start() if boundary else start
    if passage.text.startswith(":", stop) and not re.search(r"\d", passage.text[start:stop]):
        return start
    end = start
    words = split_words(passage.text[start:stop])
    # Before a street type any name will do: "Lord Street", "Day Road".
    street_type = next((word.start for word in words[1:4] if word.form.key in TYPES), 0)
    for word in words:
        names_street = (
            word.form.capital
            and word.start < street_type
            and word.form.key not in STOP_WORDS
            and word.form.key not in ("dr", "mr", "mrs", "ms")
        )
        if word.start and word.form.text in ("In", "On", "Of"):  # "Stow On The Wold"
            continue
        if not (names_street or _fits(word.form, lower_case=lower_case)) or passage.is_claimed(
            start + word.start, start + word.end
        ):
            break
        if _is_solid(word.form, lower_case=lower_case):
            end = start + word.end
    return end


def _part_start(passage: Passage, end: int, *, lower_case: bool) -> int:
    """The start of the run of names and numbers that ends here; `end` if there is none."""
    reach = _PART_START.search(passage.text, max(0, end - _LONGEST_PART), end)
    offset = reach.start() if reach else end
    start = later = end
    for word in reversed(split_words(passage.text[offset:end])):
        gap = passage.text[offset + word.end : later]
        is_joined = gap in ("", " ", "'s ", "’s ", "/") or (gap in (". ", ".") and len(word.form.key) <= 3)
        later = offset + word.start
        if not (is_joined and _fits(word.form, lower_case=lower_case)) or passage.is_claimed(later, offset + word.end):
            break
        if _is_solid(word.form, lower_case=lower_case) and word.form.key not in STOP_WORDS:
            start = later
    return start


class Gatherer:
    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer

    def is_town(self, written: str, street: str) -> bool:
        """A town that is also a plain word, as Normal and Reading are, needs a proper name in the street before it."""
        is_proper = not is_english_word(written.strip()) or any(form.sort is Sort.UNKNOWN for form in forms_in(street))
        return written[0].isupper() and is_proper and bool(self._gazetteer.town(written))

    def after(self, passage: Passage, start: int, end: int) -> int:
        """Takes parts up to the last that is surely a place; a doubtful part between two such goes too."""
        text, at, doubtful = passage.text, end, 0
        lower_case = text[start:end].islower()
        for _ in range(_MOST_PARTS):
            if not (gap := _BETWEEN.match(text, at)):
                break
            at = part_end(passage, gap.end(), lower_case=lower_case)
            if at > gap.end() and self._is_place(text[gap.end() : at], apart=bool(re.match(r"\.|.*\n", gap[0]))):
                end, doubtful = at + (text.startswith(")", at) and "(" in gap[0]), 0
                continue
            doubtful += 1
            stray = _STRAY.match(text, at)
            if at == gap.end() and stray and stray[0].lower() not in STOP_WORDS | NEVER_PARTS:
                at = stray.end()
            if doubtful > 2 or at == gap.end():
                break
        return end

    def before(self, passage: Passage, start: int, end: int, *, parts: int) -> int:
        """Takes up to `parts` earlier parts on trust, and further ones while they look like a town, street or house."""
        text = passage.text
        lower_case = text[start:end].islower()
        for step in range(_MOST_PARTS):
            gap = _BREAK_BEFORE.search(text, max(0, start - _LONGEST_PART), start)
            stop = gap.start() if gap else start
            earlier = _part_start(passage, stop, lower_case=lower_case)
            forms = forms_in(text[earlier:stop])
            is_person = passage.form(passage.index_at(earlier) - 1).key in TITLES
            if not forms or is_person:
                break
            in_line = "\n" not in text[stop:start]
            is_numbered = any(form.key.isdigit() for form in forms) and (len(forms) > 1 or stop + 1 == start)
            is_locality = forms[0].key in _COUNTY or (any(form.namelike for form in forms) and not forms[0].given)
            is_place = parts and (is_locality or self._gazetteer.town(text[earlier:stop]))
            if not (is_numbered or is_place or forms[-1].key in _HOUSES or (step < parts and in_line)):
                break
            start, parts = earlier, 0 if is_numbered or forms[-1].key in TYPES else parts
        return start

    def _is_place(self, part: str, *, apart: bool) -> bool:
        """`apart` is for a part on a line or in a sentence of its own, which needs more to show for itself."""
        if self._gazetteer.town(part) or place_key(part) in regions() or part in states() or POSTCODE.search(part):
            return True
        forms = forms_in(part)
        if UNIT.match(part) or forms[-1].key in TYPES or forms[0].key in _COUNTY:
            return True
        if any(re.fullmatch(r"([a-z]-)?\d{3,6}(-\d{3,4})?", form.key) for form in forms):
            return not (apart and re.fullmatch(r"(19|20)\d\d", forms[-1].key))
        if apart:
            return all(form.namelike for form in forms) and not (forms[0].given and len(forms) > 1)
        return any(form.namelike for form in forms) or len(forms) == 1
