"""The words for people, and the voice in which a document is written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from keepwell_deid.dates import MONTH_NAME, MONTHS
from keepwell_deid.lexicon import is_clinical_word, is_given_name, is_ordinary_word, nicknames_of
from keepwell_profiler.datafiles import load_data
from keepwell_profiler.observing.cues import DATA
from keepwell_profiler.observing.phrases import Phrases, Word, word_set, words
from keepwell_profiler.observing.pieces import Target
from keepwell_storage.records import Sex

_TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx"})
_NOT_NAMES = _TITLES | {*MONTHS, *word_set("(mon|tues|wednes|thurs|fri|satur|sun|to|yester)day, christmas, easter")}


class Role(Enum):
    RELATIVE = auto()
    OTHER = auto()
    STRANGER = auto()
    CLINICIAN = auto()
    WRITER = auto()
    READER = auto()
    PRONOUN = auto()
    NAME = auto()
    INVENTED = auto()


@dataclass(frozen=True, slots=True)
class Figure:
    role: Role
    name: str = ""
    sex: Sex | None = None


class Reference(NamedTuple):
    """Words `first` up to `after` of a sentence refer to this figure."""

    first: int
    after: int
    figure: Figure


@dataclass(frozen=True)
class _Kin:
    name: str
    words: str
    sex: Sex | None = None


@dataclass(frozen=True)
class _People:
    relatives: list[_Kin]
    others: list[_Kin]
    strangers: list[_Kin]
    clinicians: str
    writer: str
    reader: str
    he: str
    she: str
    they: str
    telling: str
    doing: str
    invented: str


class _Lists(NamedTuple):
    figures: Phrases[Figure]
    telling: Phrases[bool]
    doing: Phrases[bool]


@cache
def _lists() -> _Lists:
    people = load_data(DATA / "people.yaml", _People)
    lists = _Lists(Phrases(), Phrases(), Phrases())
    for role, group in (
        (Role.RELATIVE, people.relatives),
        (Role.OTHER, people.others),
        (Role.STRANGER, people.strangers),
    ):
        for kin in group:
            lists.figures.add(kin.words, Figure(role, kin.name, kin.sex))
    lists.figures.add(people.clinicians, Figure(Role.CLINICIAN))
    lists.figures.add(people.writer, Figure(Role.WRITER))
    lists.figures.add(people.reader, Figure(Role.READER))
    lists.figures.add(people.he, Figure(Role.PRONOUN, sex=Sex.MALE))
    lists.figures.add(people.she, Figure(Role.PRONOUN, sex=Sex.FEMALE))
    lists.figures.add(people.they, Figure(Role.PRONOUN))
    lists.figures.add(people.invented, Figure(Role.INVENTED))
    lists.telling.add(people.telling, True)
    lists.doing.add(people.doing, True)
    return lists


def is_telling(said: Sequence[Word], at: int) -> bool:
    following = [word.text for word in said[at : at + 4]]
    if following[:1] in (["is"], ["was"], ["were"]) and following[2:] == ["to", "have"]:
        return False  # "was found to have"
    return any(_lists().telling.longest(said, index, len(said))[1] for index in range(at, min(at + 2, len(said))))


def is_doing(said: Sequence[Word], at: int) -> bool:
    return at < len(said) and bool(_lists().doing.longest(said, at, len(said))[1])


def names_relative(said: Sequence[Word]) -> bool:
    return any(figures[0].role is Role.RELATIVE for _, _, figures in _lists().figures.find(said))


def references(
    text: str, said: Sequence[Word], targets: Sequence[Target], own: frozenset[str], any_name: bool
) -> list[Reference]:
    """Each mention of a person, in order. Names other than the subject's `own` are sought only where they matter."""
    found = [Reference(first, after, figures[0]) for first, after, figures in _lists().figures.find(said)]
    any_name = any_name or any(
        reference.figure.name and reference.figure.role is not Role.STRANGER for reference in found
    )
    if any_name or (own and not own.isdisjoint(word.text for word in said)):
        taken = {index for reference in found for index in range(reference.first, reference.after)}
        found += (name for name in _names(text, said, own) if name.first not in taken)
        found.sort(key=lambda reference: reference.first)
    return [
        reference
        for reference in found
        if not any(target.start <= said[reference.first].start < target.end for target in targets)
        and not _is_numeral(said, reference.first)
    ]


def _is_numeral(said: Sequence[Word], at: int) -> bool:
    after = said[at + 1].text if at + 1 < len(said) else ""
    before = said[at - 1].text if at else ""
    return said[at].text == "i" and (after == "." or before in ("type", "stage", "grade", "class", "bipolar", "axis"))


def _names(text: str, said: Sequence[Word], own: frozenset[str]) -> Iterator[Reference]:
    after = 0
    for index, word in enumerate(said):
        if index < after or not text[word.start].isupper() or len(word.text) < 2:
            continue
        if word.text in own or (text[word.start + 1 : word.end].islower() and _is_name(said, index)):
            after = index + 1
            while after < min(len(said), index + 3) and text[said[after].start : said[after].end].istitle():
                if said[after].text == "i":
                    break
                after += 1
            yield Reference(index, after, Figure(Role.NAME, word.text))


def _is_name(said: Sequence[Word], index: int) -> bool:
    word = said[index].text
    before = [word.text for word in said[max(0, index - 2) : index] if word.text != "."][-1:]
    if word in _NOT_NAMES:
        return False
    if before and before[0] in _TITLES:
        return True
    opening = index == 0 or not said[index - 1].text[0].isalpha()
    possessive = index + 1 < len(said) and said[index + 1].text == "'s"
    doing = is_doing(said, index + 1)
    if not is_ordinary_word(word):
        return is_given_name(word) or (doing and not is_clinical_word(word))
    return is_given_name(word) and (possessive or not opening or (doing and bool(nicknames_of(word))))


_CLINICAL = re.compile(
    r"\b(?:patient\s*(?:name)?\s*:|the patient|this patient|DOB|date of birth|MRN|NHS (?:no|number)|HPI|presents"
    r"|dear colleague|yours (?:sincerely|faithfully)|(?:year|yr|month)s?[- ]old (?:wo)?m[ae]n"
    r"|y/o|assessment:|diagnos[ie]s:)",
    re.IGNORECASE,
)
_OWN = re.compile(r"\b(?:[Mm]y|me|myself)\b")
_WRITER = re.compile(r"(?<!ype )(?<!age )\bI(?=['’]| [a-z])")
_ENTRY = re.compile(
    rf"^[#* ]{{0,6}}(?:(?:mon|tue|wed|thu|fri|sat|sun)\w*,? )?"
    rf"(?:\d\d?\w{{0,2}} {MONTH_NAME}|{MONTH_NAME}\.? \d|\d\d?/\d\d?[ :])",
    re.IGNORECASE | re.MULTILINE,
)
_THIRD_PERSON = re.compile(r"\b(?:[Ss]he|[Hh]e)\b")
_SPOKEN_OF = re.compile(r"\b([A-Z][a-z]+) (?:has|had|is|was|takes|took|needs|got|woke|started|slept|saw|went|seems)\b")
_THEN_PRONOUN = re.compile(r"(?<=[a-z] )(?<!Dear )(?<!Hello )([A-Z][a-z]+) [a-z ]{0,40}\. +(?:He|She)\b")
_YOUR_KIN = re.compile(r"(?i)\byour (?:son|daughter|child|father|mother|mum|mom|dad|husband|wife|partner)\b")
_GUARDIAN = re.compile(r"(?i)\b(?:parents?|guardians?|carers?)(?:\(s\))? of\b|\bdear (?:parent|guardian|carer)")
_CLINICAL_KINDS = frozenset({"discharge summary", "lab report", "imaging report"})
_SAMPLE = 20_000


def is_personal(text: str, kind: str) -> bool:
    """Whether people wrote this about their own lives, as against a clinician about a patient."""
    if kind == "diary" or kind in _CLINICAL_KINDS:
        return kind == "diary"
    clinical, own, writer, third = (len(p.findall(text, 0, _SAMPLE)) for p in (_CLINICAL, _OWN, _WRITER, _THIRD_PERSON))
    # A diary drops its "I", but it has dated entries and no clinician's marks.
    entries = len(_ENTRY.findall(text, 0, _SAMPLE))
    if not clinical and own + writer and entries >= max(3, 2 * third):
        return True
    if not own:
        return writer > 4 * clinical and writer > 2 * (third + len(re.findall(r"\b(?:her|him)\b", text[:_SAMPLE])))
    return own + writer > 4 * clinical and 2 * (own + writer) >= third


def is_spoken_of(text: str, names: frozenset[str]) -> bool:
    """Whether the subject is written of by name, as people do not write of themselves."""
    found = (*_SPOKEN_OF.findall(text, 0, _SAMPLE), *_THEN_PRONOUN.findall(text, 0, _SAMPLE))
    return any(name.lower() in names for name in found)


def is_to_the_subject(text: str) -> bool:
    """Whether a message speaks to its reader, and not to a clinician about a patient."""
    return re.search(r"(?i)\b(?:you|your|please)\b", text) is not None and not _CLINICAL.search(text, 0, _SAMPLE)


def addressed_as_carer(text: str, names: frozenset[str]) -> str | None:
    """In a letter to a parent or carer, what the subject is to its reader: "your son"."""
    said = words(text, 0, min(len(text), _SAMPLE)) if _YOUR_KIN.search(text, 0, _SAMPLE) else []
    to_guardian = _GUARDIAN.search(text, 0, _SAMPLE) is not None
    for first, after, figures in _lists().figures.find(said):
        yours = said[first].text == "your" or (first > 0 and said[first - 1].text == "your")
        if yours and figures[0].role in (Role.RELATIVE, Role.OTHER) and figures[0].name != "family":
            beside = [word.text for word in said[after : after + 4] if word.text not in (",", "(", ".", *_TITLES)]
            if to_guardian or (beside and beside[0] in names and said[after].text != "."):
                return figures[0].name
    return None
