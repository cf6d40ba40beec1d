"""Names that the wording announces, with the role that it gives them."""

import re
from collections.abc import Iterator

from keepwell_deid.clinical import is_clinical
from keepwell_deid.fields import Field, Holds
from keepwell_deid.lexicon import is_english_word
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.name_shapes import ROLES, TITLES, Trust, is_credential, name_finding, read_name
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import PEOPLE, Finding, Kind
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import ABBREVIATIONS, HARMLESS, STOP_WORDS, Sort

_FIELD_ROLES = {
    Holds.PATIENT: Kind.PATIENT,
    Holds.CLINICIAN: Kind.CLINICIAN,
    Holds.RELATIVE: Kind.RELATIVE,
    Holds.PERSON: Kind.PERSON,
}
_SURE_TITLES = terms("names", "sure titles")
_INTRODUCTIONS = terms("names", "introductions")
_GREETINGS = terms("names", "greetings")
_SIGN_OFFS = terms("names", "sign-offs")
_PHRASE = re.compile(rf"\b{any_of(_INTRODUCTIONS | _GREETINGS | _SIGN_OFFS)}$", re.IGNORECASE)
_CUE_KEYS = (
    frozenset(ROLES)
    | TITLES
    | {phrase.split()[-1].replace("'", "") for phrase in _INTRODUCTIONS | _GREETINGS | _SIGN_OFFS}
)
_TITLE_GAP = re.compile(r"\.? {0,2}|\.? ?\r?\n ?|\u00a0")
_CUE_GAP = re.compile(r"[,:]? [(\"“]?| [-–] |['’]s ")
_SIGN_OFF_GAP = re.compile(r"[,!.]?\s{1,40}[-–]? ?")
_AGE_FOLLOWS = re.compile(
    r",? (?:is |was |who is )?(?:an? )?(?:very )?(?:pleasant )?\(?\d{1,3}[ -]?(?:year|yr|y/?o|y\.o|month-)"
    r"|[ ,.|(-]{1,6}(?:d\.?o\.?b|born|date of birth|birth date|mrn|nhs n)",
    re.IGNORECASE,
)
_ROLE_FOLLOWS = re.compile(
    rf"(?:,| \(| [-–]|\r?\n) ?(?:(?i:her|his|my|your|the|consultant|staff|senior) )?(?P<role>(?i:{any_of(ROLES)}))\b(?![:'’])"
)
_LIST_GAP = (", ", "; ", " & ", " / ", "/")
_AFTER_ABBREVIATION = terms("clinical", "after MR or MS")
_INITIALS = re.compile(r"[A-Z]{2,3}|[a-z]{2,3}")
_OWNERS = ("my", "her", "his", "our", "your", "their")


def role_of(passage: Passage, first: int, last: int, role: Kind = Kind.PERSON) -> Kind:
    """The role shown by what follows a name, if what came before showed none."""
    if role is not Kind.PERSON:
        return role
    end = name_finding(passage, role, first, last).end
    if passage.gap(last).strip(".") in (", ", " ", ",") and is_credential(passage, last + 1):
        return Kind.CLINICIAN
    if _AGE_FOLLOWS.match(passage.text, end):
        return Kind.PATIENT
    described = _ROLE_FOLLOWS.match(passage.text, end)
    if described and not (
        described[0].startswith(("\n", "\r")) and ROLES[described["role"].lower()] is not Kind.CLINICIAN
    ):
        return Kind.PERSON if described["role"].lower() in TITLES - {"nurse"} else ROLES[described["role"].lower()]
    return Kind.PERSON


def _names(passage: Passage, first: int, role: Kind, trust: Trust, *, inverted: bool = False) -> Iterator[Finding]:
    """The name here, and any that are listed with it."""
    for _ in range(8):
        last = read_name(passage, first, trust, inverted=inverted)
        if last is None:
            return
        yield name_finding(passage, role_of(passage, first, last, role), first, last)
        is_and = (
            passage.form(last + 1).key == "and" and passage.is_spaced(last + 1) and passage.gap(last) in (" ", ", ")
        )
        first, trust, inverted = last + 1 + is_and, Trust.LIKELY, False
        form = passage.form(first)
        if not (is_and or passage.gap(last) in _LIST_GAP) or not form.given or is_clinical(passage, first):
            return
        role = Kind.PERSON if role is Kind.PATIENT else role


class LabelledNameRecognizer(Recognizer):
    """`Patient: DOE, JANE`, `Signed by | J. Doe`, or a cell in a column of names."""

    def __init__(self) -> None:
        super().__init__(*PEOPLE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for field in passage.fields:
            if field.holds in _FIELD_ROLES:
                first = passage.index_at(field.start)
                while passage.form(first).key in TITLES and first < len(passage.words):
                    first += 1
                if first < len(passage.words) and passage.words[first].start < field.end:
                    yield from self._read(passage, field, first)

    def _read(self, passage: Passage, field: Field, first: int) -> Iterator[Finding]:
        form, role = passage.form(first), _FIELD_ROLES[field.holds]
        if field.label.endswith(("by", "initials")) and _INITIALS.fullmatch(passage.text, field.start, field.end):
            if not (
                (is_english_word(form.key) and len(form.key) > 2) or form.key in ABBREVIATIONS or form.key in STOP_WORDS
            ):
                yield Finding(role, field.start, field.end)
        is_explicit = field.label.endswith(("name", "names")) and field.label != "name"
        is_sure = is_explicit or (field.label == "name" and form.listed and not field.in_column)
        # "Name" may head a column of medicines, and "Mother:" may open her illnesses.
        expects_person = role in (Kind.PATIENT, Kind.CLINICIAN) and (form.listed or form.initial)
        if is_explicit or expects_person or form.given or not is_clinical(passage, first):
            is_label_beside = is_sure and not (field.in_column and not form.capital)
            yield from _names(passage, first, role, Trust.SURE if is_label_beside else Trust.LIKELY, inverted=True)


class IntroducedNameRecognizer(Recognizer):
    """`Dr Doe`, `her son Sam`, `my name is sam`, `Dear Sam`, `Regards, Sam`."""

    def __init__(self) -> None:
        super().__init__(*PEOPLE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for cue in passage.with_keys(_CUE_KEYS):
            following = passage.form(cue + 1)
            if (
                following.capital or following.sort is not Sort.ORDINARY or following.key in ("van", "de")
            ) and passage.is_free(cue):
                if trust := _trust(passage, cue):
                    yield from _names(passage, cue + 1, _role(passage, cue), trust)


def _role(passage: Passage, cue: int) -> Kind:
    key = passage.form(cue).key
    if key == "sister" and passage.form(cue).capital and not passage.starts_sentence(cue):
        return Kind.CLINICIAN
    for index in (cue, cue - 1):
        if passage.form(index).key in ROLES and (index == cue or passage.gap(index) in (" ", ", ", ": ", "'s ")):
            return ROLES[passage.form(index).key]
    return Kind.PERSON


def _trust(passage: Passage, cue: int) -> Trust | None:
    form, following, gap = passage.form(cue), passage.form(cue + 1), passage.gap(cue)
    if form.key in _SURE_TITLES and _TITLE_GAP.fullmatch(gap):
        return _title_trust(passage, cue)
    if not passage.is_free(cue + 1) or (
        not (following.given and form.key != "called") and is_clinical(passage, cue + 1)
    ):
        return None
    if form.key in TITLES or form.key in ROLES:
        is_joined = (_CUE_GAP.fullmatch(gap) and not passage.is_possessive(cue)) or (form.key in TITLES and gap == ". ")
        # In "my friend Comfort" the capital is enough.
        stands_out = gap == " " and following.text.istitle() and not form.capital and following.key not in HARMLESS
        if stands_out and passage.form(cue - 1).key in _OWNERS and ROLES.get(form.key) in (Kind.RELATIVE, Kind.PERSON):
            return Trust.SURE
        is_plain_word = not following.capital and following.sort is not Sort.NAME and form.key in ("patient", "pt")
        return Trust.LIKELY if is_joined and not is_plain_word else None
    return _phrase_trust(passage, cue)


def _phrase_trust(passage: Passage, cue: int) -> Trust | None:
    following, gap, end = passage.form(cue + 1), passage.gap(cue), passage.words[cue].end
    match = _PHRASE.search(passage.text[max(0, end - 30) : end].replace("’", "'"))
    phrase = match[0].lower() if match else ""
    if phrase in _SIGN_OFFS and _SIGN_OFF_GAP.fullmatch(gap):
        return Trust.LIKELY if passage.starts_sentence(cue - phrase.count(" ")) else None
    if phrase and _CUE_GAP.fullmatch(gap):
        if phrase.endswith(("name is", "name was")) or (phrase == "call me" and following.sort is Sort.UNKNOWN):
            return Trust.SURE
        return Trust.LIKELY if phrase in _GREETINGS or following.listed or following.initial else None
    return None


def _title_trust(passage: Passage, cue: int) -> Trust | None:
    """In capitals, MS, MR and DR are also diseases, scans and slow-release tablets; "ms" is also a unit."""
    form, following, gap = passage.form(cue), passage.form(cue + 1), passage.gap(cue)
    if "\n" in gap and not following.namelike:
        return None
    is_unit = form.text == "ms" and passage.form(cue - 1).key.isdigit()
    if form.key not in ("ms", "mr", "dr") or not (form.upper or is_unit):
        return Trust.SURE
    if following.key in _AFTER_ABBREVIATION or (not following.given and is_clinical(passage, cue + 1)):
        return None
    if following.upper and following.listed:
        return Trust.SURE
    return Trust.LIKELY if following.upper or following.sort is Sort.NAME or following.given else None
