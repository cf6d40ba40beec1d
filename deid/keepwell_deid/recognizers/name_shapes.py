"""Reads how far a person's name runs from a given word, in any of the ways in which names are written."""

import re
from enum import Enum, auto

from keepwell_deid.clinical import is_established_term
from keepwell_deid.lexicon import is_english_word, is_given_name, is_plain_surname
from keepwell_deid.passage import Passage
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import load, terms
from keepwell_deid.words import STOP_WORDS, Sort

TITLES = terms("names", "titles")
CREDENTIALS = terms("names", "credentials")
PARTICLES = terms("names", "particles")
_SUFFIXES = terms("names", "suffixes")
_NEVER = TITLES | terms("names", "never a name")
_SHORT_SURNAMES = terms("names", "surnames that are stop words")
_NICKNAME_GAP = re.compile(r" [\"“'‘(]|[\"”'’)] ")
_MOST_WORDS = 6
_WRAPPED_LINE = 50
_BIRTH_LABEL = re.compile(r"(?i:d\.? ?o\.? ?b\b)")
_INVERSIONS = (", ", ",", "^", "/")
_AUXILIARIES = ("will", "may")
BEFORE_LETTER = terms("clinical", "before a letter")
ROLES = {word: Kind(role) for role in load("names")["roles"] for word in terms("names", "roles", role)}


class Trust(Enum):
    SURE = auto()  # after "Mrs" or "Surname:", even an ordinary word is a name
    LIKELY = auto()  # after "her son" or "Dear", the word must look like one


def read_name(passage: Passage, first: int, trust: Trust, *, inverted: bool = False) -> int | None:
    """The last word of the name that starts at `first`, if one does. `inverted` allows `SURNAME, Given`."""
    form = passage.form(first)
    is_surname = inverted and form.capital and passage.gap(first) in _INVERSIONS and passage.form(first + 1).given
    if not _can_open(passage, first, Trust.SURE if is_surname and form.listed else trust):
        return None
    last = extend_name(passage, first, trust)
    is_full_name = last > first and form.given
    if (
        inverted
        and not is_full_name
        and last - first < 3
        and passage.gap(last) in _INVERSIONS
        and _is_forename(passage, last + 1, first)
    ):
        last = extend_name(passage, last + 1, trust)
    return last


def name_finding(passage: Passage, kind: Kind, first: int, last: int) -> Finding:
    start, end = passage.span(first, last)
    written = passage.text[start:end]
    unclosed = written.count("(") > written.count(")") and passage.text.startswith(")", end)
    # An initial's full stop goes with it, unless it also ends the sentence.
    stop = passage.form(last).initial and re.match(r"\.(?:[,;)?'’]| [a-z(])", passage.text[end : end + 3])
    return Finding(kind, start, end + bool(unclosed or stop))


def _can_open(passage: Passage, index: int, trust: Trust) -> bool:
    form = passage.form(index)
    if not passage.is_free(index) or form.key in _NEVER or (form.sort is Sort.NUMBER and not _is_misread(form.text)):
        return False
    if form.initial:
        return _can_open_with_initial(passage, index, trust)
    if form.key in PARTICLES and passage.is_spaced(index) and _after_particles(passage, index):
        return True
    if form.key in STOP_WORDS:
        return trust is Trust.SURE and form.capital and form.key in _SHORT_SURNAMES
    if not form.capital:
        is_word = form.key in _AUXILIARIES
        return form.namelike and not is_word and (trust is Trust.SURE or (form.given and len(form.key) > 2))
    if trust is Trust.SURE:
        return True
    if (form.acronym and not form.listed) or is_established_term(passage, index):
        return False
    return form.namelike or (form.listed and _continues(passage, index, trust))


def _is_misread(written: str) -> bool:
    """A scanned name with a digit for a letter, such as `Wi1son`."""
    return bool(re.fullmatch(r"[A-Z0][A-Za-z]*[015][A-Za-z]{2,}|0[a-z]{3,}", written))


def _after_particles(passage: Passage, index: int) -> int | None:
    for at in range(index, index + 3):
        following = passage.form(at + 1)
        if passage.form(at).key not in PARTICLES or not passage.is_spaced(at):
            return None
        if following.capital and following.key not in PARTICLES and (following.namelike or following.listed):
            return at + 1 if passage.is_free(at + 1) else None
    return None


def extend_name(passage: Passage, first: int, trust: Trust = Trust.LIKELY) -> int:
    last = first
    while last - first < _MOST_WORDS:
        if (passage.form(last).key in PARTICLES and (surname := _after_particles(passage, last))) or (
            _is_joined(passage, last) and (surname := _after_particles(passage, last + 1))
        ):
            last = surname
        elif _continues(passage, last, trust if last == first or passage.form(last).initial else Trust.LIKELY):
            last += 1
        else:
            break
    return last


def _is_joined(passage: Passage, index: int) -> bool:
    gap, form, following = passage.gap(index), passage.form(index), passage.form(index + 1)
    if passage.is_spaced(index) or gap == "_":
        return gap == " " or following.namelike
    if len(form.key) == 1 and gap in (".", ". "):
        previous = passage.form(index - 1)
        is_surname = following.listed and (
            previous.initial
            or previous.key in TITLES
            or not previous.capital
            or previous.given
            or is_credential(passage, index + 2)
        )
        return following.initial or following.namelike or is_surname or following.key in PARTICLES
    if gap == ", ":
        return following.key in ("jr", "sr") and not passage.form(index + 2).given
    if gap.strip(" \r") == "\n":
        is_wrapped = "\n" not in passage.before(index, _WRAPPED_LINE) and passage.words[index].start >= _WRAPPED_LINE
        return is_wrapped and form.given and following.namelike and not passage.gap(index + 1).startswith(":")
    if _NICKNAME_GAP.fullmatch(gap):
        return following.given if gap[0] == " " else bool(_NICKNAME_GAP.fullmatch(passage.gap(index - 1)))
    return False


def _continues(passage: Passage, index: int, trust: Trust) -> bool:
    """Whether the word after `index` belongs to the same name."""
    form, following, after = passage.form(index), passage.form(index + 1), passage.gap(index + 1)
    if not passage.is_free(index + 1) or not _is_joined(passage, index):
        return False
    if (following.key in _SUFFIXES and following.capital) or _is_misread(following.text):
        return True
    if following.key in _NEVER or is_credential(passage, index + 1):
        return False
    if following.initial:
        is_word = following.text in ("A", "I") and after == " " and not passage.form(index + 2).capital
        runs_on = after.startswith(("/", ":", "-")) or _BIRTH_LABEL.match(passage.text, passage.words[index + 1].start)
        return not (is_word or runs_on)
    if not following.capital:
        return not form.capital and _continues_in_lower_case(passage, index)
    if following.key in STOP_WORDS and (following.key not in _SHORT_SURNAMES or following.upper):
        return False
    if (following.acronym and not form.upper and not following.listed) or (
        not form.capital and is_english_word(form.key) and len(form.key) > 1
    ):
        return False
    if following.namelike:
        return not (after.startswith(":") and following.acronym)
    expects_surname = (
        form.given
        or form.initial
        or (form.sort in (Sort.NAME, Sort.UNKNOWN) and is_plain_surname(following.key) and not form.upper)
        or (form.listed and passage.form(index - 1).given)
        or (trust is Trust.SURE and is_given_name(form.key))
    )
    is_plausible = following.listed or following.key in _SHORT_SURNAMES or (trust is Trust.SURE and after[:1] != " ")
    is_label = after.startswith(":") and not (is_plain_surname(following.key) and passage.gap(index) == " ")
    return expects_surname and is_plausible and not is_label and (form.upper or not following.upper)


def _is_forename(passage: Passage, index: int, surname: int) -> bool:
    form = passage.form(index)
    if (
        not passage.is_free(index)
        or form.key in _NEVER
        or is_credential(passage, index)
        or passage.gap(index).startswith(":")
    ):
        return False
    if form.capital != passage.form(surname).capital:
        return False
    return form.initial or form.namelike or (is_given_name(form.key) and form.key not in STOP_WORDS)


def is_credential(passage: Passage, index: int) -> bool:
    """`RN`, `PhD`, or `M.D.` with its stops."""
    form = passage.form(index)
    if form.initial:
        dotted = re.match(
            r"(?:[A-Z]\. ?){1,3}[A-Z]\b", passage.text[passage.words[index].start : passage.words[index].start + 12]
        )
        return bool(dotted and re.sub(r"\W", "", dotted[0]).lower() in CREDENTIALS)
    return form.key in CREDENTIALS and sum(map(str.isupper, form.text)) > 1


def _can_open_with_initial(passage: Passage, index: int, trust: Trust) -> bool:
    form, is_dotted = passage.form(index), passage.gap(index).startswith(".")
    if is_credential(passage, index) or _BIRTH_LABEL.match(passage.text, passage.words[index].start):
        return False
    if trust is Trust.SURE:
        return is_dotted or form.text != "I"
    if form.text in ("A", "I") and not is_dotted:
        return False
    return (is_dotted and passage.form(index + 1).initial) or _continues(passage, index, trust)


def _continues_in_lower_case(passage: Passage, index: int) -> bool:
    form, following = passage.form(index), passage.form(index + 1)
    if len(following.key) == 1:
        is_initial = following.key not in "ai" or passage.gap(index + 1) == ". "
        return is_initial and form.given and passage.gap(index + 1) in (" ", ". ") and passage.form(index + 2).namelike
    expects_surname = form.given or len(form.key) == 1
    is_surname = following.sort in (Sort.NAME, Sort.UNKNOWN) or (following.namelike and expects_surname)
    return is_surname and following.key not in _AUXILIARIES and not passage.medical_term(index + 1)


def extend_back(passage: Passage, last: int) -> int:
    """The first word of a name, taking in the initials and given names written before a word known to be in it."""
    first = last
    while last - first < 3 and passage.is_free(first - 1):
        previous, gap = passage.form(first - 1), passage.gap(first - 1)
        if previous.initial:
            is_word = previous.text in ("A", "I") and gap == " "
            belongs = gap in (" ", ".", ". ") and not is_word and passage.form(first - 2).key not in BEFORE_LETTER
        elif previous.key in PARTICLES and not previous.capital:
            belongs = gap == " "
        else:
            is_given = previous.given or (previous.listed and is_given_name(previous.key) and not previous.upper)
            is_rare = previous.sort in (Sort.NAME, Sort.UNKNOWN) and not previous.acronym
            belongs = (
                gap == " "
                and previous.capital
                and previous.key not in _NEVER
                and previous.key not in ROLES
                and (is_given or is_rare)
            )
        if not belongs:
            break
        first -= 1
    return first
