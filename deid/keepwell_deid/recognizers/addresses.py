"""Postal addresses. A street, a flat, a postcode or a label gives a foothold, from which the rest is gathered."""

import re
from collections.abc import Iterator

from keepwell_deid.fields import Holds
from keepwell_deid.gazetteer import Gazetteer, place_key, regions, states
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import STOP_WORDS, Form, Sort, split_words


def _listed(key: str) -> str:
    return f"(?i:{any_of(terms('addresses', key))})"


_CAPITALISED = r"(?:[^\W\da-z_][\w'’-]{0,30}\.?|\d{1,3}(?:st|nd|rd|th))"
_NUMBER = r"(?<![\w.,/:$£€-])\d{1,6}[A-Za-z]?(?:[-/]\d{1,5}[A-Za-z]?)?"
_SURE_TYPES = terms("addresses", "street types")
_TYPES = _SURE_TYPES | terms("addresses", "street types that need a number")
_LINKS = terms("addresses", "linking words")
_NEVER_PARTS = terms("addresses", "never part of one") | terms("names", "titles")
_COMPASS = r"(?:,? (?:[NS][EW]?|[EW]|North|South|East|West)\b)?"
_STREETS = re.compile(
    rf"{_NUMBER},? (?:{_CAPITALISED} ){{1,4}}(?=[A-Z])(?i:{any_of(_TYPES)})\b{_COMPASS}"
    rf"|{_NUMBER} (?:[a-z]{{3,20}} ){{1,2}}{_listed('street types in lower case')}\b"
    rf"|{_NUMBER},? (?:[A-Z]\w{{1,10}} )?(?:Highway|Hwy|Route|Road|Rd|Concession) \d{{1,4}}\b"
    rf"|\b(?:{_listed('street words before the name')}) (?:(?:{any_of(_LINKS)}|{_CAPITALISED}) ){{1,5}}\d{{1,4}}\b"
    rf"|{_NUMBER},? {_listed('street words before the name')}(?: (?:{any_of(_LINKS)} ){{0,2}}{_CAPITALISED}){{1,4}}"
    rf"|\b(?:{_CAPITALISED} ){{0,2}}(?:[^\W\da-z_][\w-]{{1,30}}{_listed('street endings')}"
    rf"|{_CAPITALISED} {_listed('street words after the name')}) \d{{1,4}}\b"
)
_UNIT = re.compile(
    rf"\b(?:{_listed('parts of a building')}\.? ?#? ?[A-Z]?\d{{1,5}}[A-Za-z]?(?:/\d{{1,3}})?"
    r"|(?i:(?:p\.? ?o\.?|gpo|post office) box|locked bag|private bag|psc) \d{1,6}|Unit \d{1,5},? Box \d{1,5}"
    r"|(?:US(?:NS|NV|S|CGC) \w{2,20}\s{1,3})?[ADF]PO,? A[AEP] \d{5})\b(?!\.\d|/)"
)
_POSTCODE = re.compile(
    rf"(?<![\w-])(?:(?:{any_of(states())}|{any_of(states().values())})\.?,? {{1,2}}\d{{5}}(?:-\d{{4}})?"
    r"|(?:NSW|VIC|Vic|QLD|Qld|SA|WA|TAS|Tas|NT|ACT|Victoria|Queensland),? {1,2}\d{4}"
    r"|[A-Z]{1,2}\d[A-Z\d]? {0,2}\d[ABD-HJLNP-UW-Z]{2}|[ABCEGHJ-NPRSTVXY]\d[A-Z][ -]?\d[A-Z]\d"
    r"|(?:[AC-FHKNPRTV-Y]\d\d|D6W) ?(?=\d{0,3}[A-Z])[AC-FHKNPRTV-Y\d]{4}|Dublin \d\d?W?)(?![\w-])"
)
_SPINE = re.compile(r"[CTLS]\d ?[CTLS]?\d|(?:[A-Z]\d){3}$(?<=[NMAP]\d[MAPL]\d)|ID \d|(?:B12|D3|T[34]|K2) ")
_CUE = re.compile(
    r"(?i:\b(?:address(?:es)?(?: is| was| to| with| of)?|(?:lives?|lived|living|resides?|residing|located|is|are) (?:at|on)"
    r"|(?:send|sent|deliver|delivered|mail|mailed|post|ship|moved?)(?: \w{1,10}){0,3} to|corner of)):?\s{1,4}(?=\w)"
)
_PART = re.compile(
    r"(?:[ \t]{0,2}[,·•][ \t]{0,2}|\.?[ \t]{1,2}|[ \t]{0,3},?\r?\n(?:[ \t]{0,3}\r?\n)?[ \t>,]{0,40})(?=[\w#])"
)
_PART_END = re.compile(r"[,;:\n\r\f|()<>?!\"·•\t]|  | [-–—] |(?<=\w{4})\.(?!\w)|(?<=\d)\.(?!\w)|$")
_EARLIER_PART = re.compile(
    r"(?:^|(?<=[\n\f,:|])|(?<=  ))[ \t>]{0,40}([^\n\f,:|]{1,45}?)(,? {0,2}|,?\r?\n[ \t>,]{0,40})$"
)
_MOST_PARTS = 7


class AddressRecognizer(Recognizer):
    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer
        super().__init__(Kind.ADDRESS)

    def find(self, passage: Passage) -> Iterator[Finding]:
        reached = 0
        for start, end in sorted(self._footholds(passage)):
            if end > reached:
                reached = self._gather_after(passage, end)
                yield Finding(Kind.ADDRESS, start, reached)
            else:
                yield Finding(Kind.ADDRESS, start, end)

    def _footholds(self, passage: Passage) -> Iterator[tuple[int, int]]:
        text = passage.text
        for start, end in passage.around(r"\d(?:[A-Za-z]?,? [^\W\d]|(?<=[\w.] \d)|[A-Z])"):
            for street in _STREETS.finditer(text, start, end):
                if _is_street(street[0]) and not passage.is_claimed(street.start(), street.start() + 1):
                    yield _with_numbers_before(passage, street.start()), street.end()
            for match in (*_UNIT.finditer(text, start, end), *_POSTCODE.finditer(text, start, end)):
                if not _SPINE.match(match[0]) and not passage.is_claimed(match.start(), match.start() + 1):
                    yield self._gather_before(passage, match.start()), match.end()
        yield from _unnumbered_streets(passage)
        yield from self._introduced(passage)

    def _introduced(self, passage: Passage) -> Iterator[tuple[int, int]]:
        for field in passage.fields:
            if field.holds is Holds.ADDRESS and (end := _part_end(passage, field.start)) > field.start:
                if _is_telling(passage.text[field.start : end]):
                    yield field.start, end
        for start, stop in passage.around(r" (?:at|on|to|of|is|with) [^\W_a-z]"):
            for cue in _CUE.finditer(passage.text, start, stop):
                end = _part_end(passage, cue.end())
                forms = _forms(passage.text[cue.end() : end])
                has_name = any(form.capital and form.namelike for form in forms)
                if has_name and any(form.key.isdigit() for form in forms) and _is_street_like(forms):
                    yield cue.end(), end

    def _gather_after(self, passage: Passage, end: int) -> int:
        """Takes following parts up to the last one that is surely a place; a plain word between two such goes too."""
        at, doubtful = end, 0
        for _ in range(_MOST_PARTS):
            gap = _PART.match(passage.text, at)
            if not gap or (at := _part_end(passage, gap.end())) == gap.end():
                break
            part = passage.text[gap.end() : at]
            if self._is_place(part, on_new_line="\n" in gap[0] or gap[0].startswith(".")):
                end, doubtful = at, 0
            elif (doubtful := doubtful + 1) > 1:
                break
        return end

    def _gather_before(self, passage: Passage, start: int) -> int:
        for step in range(2):
            earlier = _EARLIER_PART.search(passage.text, max(0, start - 90), start)
            if earlier and _part_end(passage, earlier.start(1)) >= earlier.end(1):
                part = earlier[1]
                if not (self._is_town(part) or (step == 0 and ("\n" not in earlier[2] or re.search(r"\d", part)))):
                    break
                start = earlier.start(1)
            else:
                name = re.search(
                    r"(?:[^\W\da-z_][\w'’-]{1,20} ){0,2}[^\W\da-z_][\w'’-]{1,20},? $",
                    passage.text[max(0, start - 66) : start],
                )
                return start - len(name[0]) if name and step == 0 else start
        return start

    def _is_town(self, part: str) -> bool:
        return bool(self._gazetteer.town(part))

    def _is_place(self, part: str, *, on_new_line: bool) -> bool:
        if self._is_town(part) or place_key(part) in regions() or part in states() or _POSTCODE.search(part):
            return True
        forms = _forms(part)
        if _UNIT.match(part) or forms[-1].key in _TYPES or forms[0].key in ("co", "county"):
            return True
        if any(re.fullmatch(r"\d{3,6}(-\d{3,4})?", form.key) for form in forms):
            return not re.fullmatch(r"(19|20)\d\d", forms[-1].key) or not on_new_line
        if on_new_line:
            return all(form.namelike for form in forms) and not (forms[0].given and len(forms) > 1)
        return any(form.namelike for form in forms) or len(forms) == 1


def _forms(written: str) -> list[Form]:
    return [word.form for word in split_words(written)]


def _part_end(passage: Passage, start: int) -> int:
    """The end of the run of capitalised words and numbers that starts here; `start` if there is none."""
    boundary = _PART_END.search(passage.text, start, start + 80)
    stop = boundary.start() if boundary else start
    words = split_words(passage.text[start:stop])
    if passage.text[stop : stop + 1] == ":":
        return start
    end = start
    for position, (word_start, word_end, form) in enumerate(words):
        is_opening_the = position == 0 and form.text == "The" and len(words) <= 3
        is_foreign = form.sort is Sort.UNKNOWN or form.key in _LINKS or not form.text.isascii()
        if form.key in _NEVER_PARTS or passage.is_claimed(start + word_start, start + word_end):
            break
        if form.key in STOP_WORDS and not (is_opening_the or form.key in _LINKS or form.text in states()):
            break
        if form.capital or form.sort is Sort.NUMBER:
            end = start + word_end
        elif not is_foreign:
            break
    return end


def _is_street_like(forms: list[Form]) -> bool:
    """`12 Acacia Glade` or `Kerkplein 12`, but not `Lipitor 20`, `3 Tesla` or `Level 2`."""
    return len(forms) > 2 or any(form.sort is Sort.UNKNOWN or not form.text.isascii() for form in forms)


def _is_telling(part: str) -> bool:
    return any(form.sort is not Sort.ORDINARY or form.key in _TYPES for form in _forms(part)) or " " in part


def _is_street(written: str) -> bool:
    """Rules out `2 Minute Walk` and `10 Seen By Dr`."""
    names = _forms(written)[1:-1]
    return not any(
        form.key in _NEVER_PARTS or (form.key in STOP_WORDS and form.key not in _LINKS and len(form.key) > 1)
        for form in names
    )


def _with_numbers_before(passage: Passage, start: int) -> int:
    numbers = re.search(
        r"(?<![\w.,/:-])(?:(?i:unit|no\.?|#) ?\w{1,5},? |\d{1,6} ){1,2}$", passage.text[max(0, start - 24) : start]
    )
    earlier = start - len(numbers[0]) if numbers else start
    return start if passage.is_claimed(earlier, start) else earlier


def _unnumbered_streets(passage: Passage) -> Iterator[tuple[int, int]]:
    for last in passage.with_keys(_SURE_TYPES):
        first = last
        while last - first < 3 and passage.is_spaced(first - 1) and passage.is_free(first - 1):
            form = passage.form(first - 1)
            if not form.capital or form.key in STOP_WORDS or form.key in _NEVER_PARTS:
                break
            first -= 1
        runs_on = (
            passage.is_spaced(last) and passage.form(last + 1).capital and passage.form(last + 1).sort is Sort.ORDINARY
        )
        if first < last and passage.form(last).capital and not runs_on:
            yield passage.span(first, last)
