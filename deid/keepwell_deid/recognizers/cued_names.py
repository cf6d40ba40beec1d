"""Names that the wording announces, with the role that it gives them."""

import re
from collections.abc import Iterator

from keepwell_deid.clinical import is_clinical
from keepwell_deid.fields import Field, Holds
from keepwell_deid.lexicon import is_english_word, is_proper_noun
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.name_shapes import (
    PARTICLES,
    ROLES,
    TITLES,
    Trust,
    is_credential,
    name_finding,
    read_name,
)
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import PEOPLE, Finding, Kind
from keepwell_deid.wordlists import any_of, terms
from keepwell_deid.words import ABBREVIATIONS, HARMLESS, STOP_WORDS, Form, Sort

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
_CUE_GAP = re.compile(r"[,:]? [(\"“]?| [-–] ")
_SIGN_OFF_GAP = re.compile(r"[,!.]?\s{1,40}[-–]? ?")
_AGE_FOLLOWS = re.compile(
    r",? (?:is |was |who is )?(?:an? )?(?:very )?(?:pleasant )?\(?\d{1,3}[ -]?(?:year|yr|y/?o|y\.o|month-)"
    r"|[ ,.|(-]{1,6}(?:d\.?o\.?b|born|date of birth|birth date|mrn|nhs n)",
    re.IGNORECASE,
)
_ROLE_FOLLOWS = re.compile(
    r"(?:,| \(| [-–]|\r?\n) ?(?:(?i:her|his|my|your|the|consultant|staff|senior) )?"
    rf"(?P<role>(?i:{any_of(ROLES)}))\b(?![:'’])"
)
_LIST_GAP = (", ", "; ", " & ", " / ", "/")
_AFTER_ABBREVIATION = terms("clinical", "after MR or MS")
_INITIALS = re.compile(r"[A-Z]{2,3}|[a-z]{2,3}")
_OWNERS = ("my", "her", "his", "our", "your", "their")
_LONGEST_LIST = 8


def role_of(passage: Passage, first: int, last: int) -> Kind:
    """The role shown by what follows a name."""
    end = name_finding(passage, Kind.PERSON, first, last).end
    if passage.gap(last).strip(".") in (", ", " ", ",") and is_credential(passage, last + 1):
        return Kind.CLINICIAN
    if _AGE_FOLLOWS.match(passage.text, end):
        return Kind.PATIENT
    described = _ROLE_FOLLOWS.match(passage.text, end)
    word = described["role"].lower() if described else ""
    # ", Dr" opens the next name, and only a job title is written on the line below.
    if not described or word in _SURE_TITLES or ("\n" in described[0] and ROLES.get(word) is not Kind.CLINICIAN):
        return Kind.PERSON
    role = ROLES.get(word, Kind.PERSON)
    # "Member Services" is a department.
    return Kind.PERSON if role is Kind.PATIENT and passage.text.startswith(" ", described.end()) else role


def _names(passage: Passage, first: int, role: Kind, trust: Trust, *, inverted: bool = False) -> Iterator[Finding]:
    """The name here, and any that are listed with it."""
    for _ in range(_LONGEST_LIST):
        last = read_name(passage, first, trust, inverted=inverted)
        if last is None:
            return
        yield name_finding(passage, role_of(passage, first, last) if role is Kind.PERSON else role, first, last)
        is_and = passage.form(last + 1).key == "and" and passage.gap(last) in (" ", ", ")
        first, trust, inverted = last + 1 + is_and, Trust.LIKELY, False
        is_listed = passage.is_spaced(first - 1) if is_and else passage.gap(last) in _LIST_GAP
        if not (is_listed and passage.form(first).given) or is_clinical(passage, first):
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
        if _is_initialled(passage, field, form):
            yield Finding(role, field.start, field.end)
        is_explicit = field.label.endswith(("name", "names")) and field.label != "name"
        # "Name" may head a column of medicines, and "Mother:" may open her illnesses.
        is_sure = is_explicit or (field.label == "name" and form.listed and not field.in_column)
        if is_sure and (whole := _whole_value(passage, field, first)):
            yield name_finding(passage, role, first, whole)
        expects_person = role in (Kind.PATIENT, Kind.CLINICIAN) and (form.listed or form.initial)
        is_given = form.given and role is not Kind.RELATIVE
        is_signed = form.initial and passage.gap(first).startswith(".")
        if is_explicit or expects_person or is_given or is_signed or not is_clinical(passage, first):
            yield from _names(passage, first, role, Trust.SURE if is_sure else Trust.LIKELY, inverted=True)


class IntroducedNameRecognizer(Recognizer):
    """`Dr Doe`, `her son Sam`, `my name is sam`, `Dear Sam`, `Regards, Sam`."""

    def __init__(self) -> None:
        super().__init__(*PEOPLE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        for cue in passage.with_keys(_CUE_KEYS):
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
    form, following = passage.form(cue), passage.form(cue + 1)
    could_be_name = following.capital or following.sort is not Sort.ORDINARY or following.key in PARTICLES
    if not (could_be_name and passage.is_free(cue) and passage.is_free(cue + 1)):
        return None
    if form.key in _SURE_TITLES and _TITLE_GAP.fullmatch(passage.gap(cue)):
        return _title_trust(passage, cue)
    trust = _role_trust(passage, cue) if form.key in TITLES or form.key in ROLES else _phrase_trust(passage, cue)
    # Medicines are "called" something too, and some have girls' names.
    is_owned = trust is Trust.SURE and form.key in ROLES and following.text.istitle()
    is_plainly_person = (following.given or is_owned) and form.key != "called"
    return trust if trust and (is_plainly_person or not is_clinical(passage, cue + 1)) else None


def _phrase_trust(passage: Passage, cue: int) -> Trust | None:
    following, gap, end = passage.form(cue + 1), passage.gap(cue), passage.words[cue].end
    match = _PHRASE.search(passage.text[max(0, end - 30) : end].replace("’", "'"))
    phrase = match[0].lower() if match else ""
    if phrase in _SIGN_OFFS and _SIGN_OFF_GAP.fullmatch(gap):
        return Trust.LIKELY if passage.starts_sentence(cue - phrase.count(" ")) else None
    if phrase and _CUE_GAP.fullmatch(gap):
        if phrase.endswith(("name is", "name was")) or (phrase == "call me" and _is_nickname(following)):
            return Trust.SURE
        return Trust.LIKELY if phrase in _GREETINGS or following.listed or following.initial else None
    return None


def _is_nickname(form: Form) -> bool:
    return form.sort is Sort.UNKNOWN or (form.text.istitle() and form.key not in HARMLESS)


def _title_trust(passage: Passage, cue: int) -> Trust | None:
    """In capitals, MS, MR and DR are also diseases, scans and slow-release tablets; "ms" is also a unit."""
    form, following, gap = passage.form(cue), passage.form(cue + 1), passage.gap(cue)
    if "\n" in gap and not following.namelike:
        return None
    # "I saw the Dr. He said..."
    if gap.startswith(".") and passage.form(cue - 1).key in (*_OWNERS, "the", "a") and passage.is_spaced(cue - 1):
        return Trust.LIKELY
    is_unit = form.text == "ms" and passage.form(cue - 1).key.isdigit()
    if form.key not in ("ms", "mr", "dr") or not (form.upper or is_unit):
        return Trust.SURE
    if following.key in _AFTER_ABBREVIATION or (not following.given and is_clinical(passage, cue + 1)):
        return None
    if following.upper and following.listed:
        return Trust.SURE
    return Trust.LIKELY if following.upper or following.sort is Sort.NAME or following.given else None


def _is_initialled(passage: Passage, field: Field, form: Form) -> bool:
    """`Checked by: JS`."""
    if not (field.label.endswith(("by", "initials")) and _INITIALS.fullmatch(passage.text, field.start, field.end)):
        return False
    return not (
        form.key in ABBREVIATIONS or form.key in STOP_WORDS or (len(form.key) > 2 and is_english_word(form.key))
    )


def _role_trust(passage: Passage, cue: int) -> Trust | None:
    form, following, gap = passage.form(cue), passage.form(cue + 1), passage.gap(cue)
    # In "my friend Comfort" the capital is enough.
    stands_out = gap == " " and following.text.istitle() and not form.capital and following.key not in HARMLESS
    is_private = ROLES.get(form.key) in (Kind.RELATIVE, Kind.PERSON)
    if stands_out and passage.form(cue - 1).key in _OWNERS and (is_private or not is_english_word(following.key)):
        return Trust.SURE
    is_titled = form.key in TITLES and form.text.istitle() and gap == " " and not passage.starts_sentence(cue)
    if is_titled and following.text.istitle() and following.listed and is_proper_noun(following.key):
        return Trust.SURE
    if form.key in ("patient", "pt") and not following.capital and following.sort is not Sort.NAME:
        return None
    is_joined = _CUE_GAP.fullmatch(gap) or (form.key in TITLES and gap == ". ")
    return Trust.LIKELY if is_joined else None


def _whole_value(passage: Passage, field: Field, first: int) -> int | None:
    """The last word of a value that is nothing but a few capitalised words, whatever the lists make of them."""
    last = passage.index_at(field.end) - 1
    words = range(first, last + 1)
    if not 1 < len(words) <= 3 or passage.words[last].end != field.end or passage.form(last).key in HARMLESS:
        return None
    is_joined = all(
        passage.gap(at) == " " or (passage.form(at).initial and passage.gap(at) == ". ") for at in words[:-1]
    )
    is_plain = all(passage.form(at).capital and passage.is_free(at) and not is_credential(passage, at) for at in words)
    return last if is_joined and is_plain and read_name(passage, first, Trust.SURE) is not None else None
