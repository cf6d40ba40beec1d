"""Reads people's names in the forms that paperwork gives them: `Mrs Ann Lee`, `LEE, ANN M`, `Ann & Tom Lee`."""

import re
from dataclasses import dataclass, replace
from functools import cache

from keepwell_deid.lexicon import (
    fold,
    is_given_name,
    is_ordinary_word,
    is_plain_surname,
    is_proper_noun,
    is_surname,
    nicknames_of,
)
from keepwell_profiler.sorting.cues import parties, phrase_of
from keepwell_storage.records import Sex

_LONGEST = 120
_MOST_WORDS = 6
_NICKNAME = re.compile(r" [\"“(]([A-Z][a-z]+)[\"”)](?= [A-Z])")
_END = re.compile(r"\||\t|  | [-–—·•] |[(<\[#–—]|(?<![^\W_])\d|(?<![^ ,;])[^ ,;]+ ?:|(?<=[a-z]{3})\.(?: |$)")
_TOKEN = re.compile(r"[^\W\d_][\w'’-]*|[^\s.]")
_JOINER = re.compile(r" (?:and|AND|&|/|\+) |; ")
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{2})(?<!Mac)(?=[A-Z])|(?<=^Mr)(?=[A-Z])|(?<=^Ms)(?=[A-Z])")
_MISREAD = str.maketrans("015", "ols")
_TICKET = re.compile(r"^([A-Z'-]{2,})/(?=[A-Z]{2})")


@dataclass(frozen=True, slots=True)
class Name:
    """Any part may be missing, and `given` may be an initial."""

    given: str = ""
    family: str = ""
    middle: tuple[str, ...] = ()
    generation: str = ""
    title: str = ""
    nickname: str = ""
    reversible: bool = False  # `LEE ANN` does not show which is the surname

    @property
    def full(self) -> bool:
        return len(self.given) > 1 and bool(self.family)

    @property
    def sex(self) -> Sex | None:
        return next((sex for sex in Sex if self.title in parties().titles[sex]), None)

    @property
    def label(self) -> str:
        words = " ".join(part for part in (self.given, self.family) if part).split()
        return " ".join([*(_capitalised(word) for word in words), self.generation]).strip()

    @property
    def written(self) -> str:
        return " ".join(part for part in (self.given, self.nickname, *self.middle, self.family) if part)

    @property
    def plausible(self) -> bool:
        """Whether it looks like a person's name even with no label to say so."""
        if self.title:
            return not _is_only_a_word(self.family)
        given = self.given.split("-")[0]
        if len(given) == 1:
            return bool(self.family) and not _is_only_a_word(self.family)
        if is_given_name(given) and not _is_only_a_word(self.family):
            return (
                not is_ordinary_word(given)
                or is_common_name(given)
                or (self.full and not is_ordinary_word(self.family))
            )
        return self.full and not is_ordinary_word(given) and not _is_only_a_word(self.family)


def is_common_name(word: str) -> bool:
    """The list of given names is generous. This is one that a dictionary knows too, as `Mark` is and `Gold` is not."""
    return is_given_name(word) and (is_proper_noun(word) or bool(nicknames_of(word)))


def spelling(word: str) -> str:
    """The letters alone, so that case, accents, apostrophes and spaces make no difference."""
    return "".join(filter(str.isalpha, fold(word).translate(_MISREAD)))


def read_names(text: str) -> list[Name]:
    """The one or more names that the text begins with."""
    names: list[Name] = []
    for part in _JOINER.split(text.strip(" *_\t")[:_LONGEST]):
        halves = [read_name(half) for half in part.split(", ")]
        if len(halves) > 1 and all(half and half.full and half.plausible for half in halves) and not part.isupper():
            names += filter(None, halves)
        elif name := read_name(part):
            names.append(name)
        elif phrase_of(part) in _titles():
            names.append(Name(title=phrase_of(part)))
        else:
            break
        if _END.search(re.sub(r" \([^)]*\)$", "", _NICKNAME.sub("", part))):
            break
    shared = names[-1].family if names else ""
    named = (name if name.full or not shared else _with_family(name, shared) for name in names)
    return [name for name in named if name.written]


def _with_family(name: Name, family: str) -> Name:
    """The first of `Ann and Tom Lee`, or of `Mr and Mrs Lee`."""
    return name if name.family else replace(name, family=family)


def read_name(text: str) -> Name | None:
    """The name that the text begins with."""
    text = text.strip(' *_\t"')[:_LONGEST]
    nickname = _NICKNAME.search(text)
    text = _TICKET.sub(r"\1, ", _END.split(_NICKNAME.sub("", text), maxsplit=1)[0]).strip()
    if " " not in text:
        text = _RUN_TOGETHER.sub(" ", text)
    groups, title, generation = _word_groups(text.title() if text.islower() else text)
    if not groups or sum(map(len, groups)) > _MOST_WORDS:
        return None
    name = _arranged(groups, title)
    return replace(name, title=title, generation=generation, nickname=nickname[1] if nickname else "")


def whole_name(text: str) -> Name | None:
    """The name, if the text holds nothing else."""
    name = read_name(text)
    if not name:
        return None
    own = set(phrase_of(f"{name.written} {name.title}").split())
    return name if set(phrase_of(text).split()) <= own | parties().generations.keys() else None


def _word_groups(text: str) -> tuple[list[list[str]], str, str]:
    """The name's words before and after a comma, its title, and its generation."""
    groups: list[list[str]] = [[]]
    title = generation = ""
    tokens = _TOKEN.findall(text)
    for token in tokens:
        word = token.rstrip("0123456789-'’")
        key = word.lower()
        if key in _titles() and not (groups[-1] and is_surname(word) and len(key) > 3):
            title = title or key
        elif key in parties().generations and groups[0]:
            generation = parties().generations[key]
        elif token == "," and len(groups) == 1 and groups[0]:
            groups.append([])
        elif _is_name_word(word) or (tokens[1:] == [word] and _is_surname_too(tokens[0], word)):
            groups[-1].append(word)
        elif key in parties().organisations and len(groups) == 1 and key not in parties().not_names and word.istitle():
            return [], "", ""
        else:
            break
    for group in groups:
        while group and group[-1].islower():
            group.pop()
    return [group for group in groups if group] if groups[0] else [], title, generation


def _is_name_word(word: str) -> bool:
    key = word.lower()
    if not word[:1].isalpha() or key.endswith(("'s", "’s")):
        return False
    if len(word) == 1:
        return word.isupper()
    return key not in _never_names() and (not word.islower() or fold(word) in parties().particles)


def _is_surname_too(before: str, word: str) -> bool:
    """`Guest` ends a name, unless it is all that follows a given name."""
    return word.istitle() and word.lower() in parties().not_names and is_surname(word) and is_common_name(before)


def _arranged(groups: list[list[str]], title: str) -> Name:
    words = groups[0]
    if len(groups) > 1 and (len(words) == 1 or words[0].isupper() or _surname_first(words, groups[1])):
        return Name(groups[1][0], " ".join(words), tuple(groups[1][1:]))
    if len(words) == 1:
        return Name(family=words[0]) if title else Name(given=words[0])
    capitals = [word for word in words if word.isupper() and len(word) > 2]
    if words[0] in capitals and not all(word.isupper() for word in words):
        rest = [word for word in words if word not in capitals]
        return Name(rest[0], " ".join(capitals), tuple(rest[1:]))
    if words[0] in capitals and not is_given_name(words[0]) and is_given_name(words[1]) and len(words[1]) > 1:
        return Name(words[1], words[0], tuple(words[2:]), reversible=True)
    start = next((at for at, word in enumerate(words) if at and fold(word) in parties().particles), len(words) - 1)
    if title and words[0].lower() in parties().particles and not is_given_name(words[0]):
        return Name(family=" ".join(words))
    if len(words[-1]) == 1 and len(words) > 2:  # a stray letter, such as the F of a banner
        return _arranged([words[:-1]], title)
    return Name(words[0], " ".join(words[start:]), tuple(words[1:start]), reversible=words[0].isupper())


def _surname_first(before: list[str], after: list[str]) -> bool:
    """`Garcia Lopez, Maria`, and not `Maria Lopez, Elm Street`."""
    if not is_given_name(before[0]):
        return True
    return is_surname(before[0]) and not nicknames_of(before[0]) and bool(nicknames_of(after[0]))


def _is_only_a_word(word: str) -> bool:
    return bool(word) and is_ordinary_word(word) and not (is_surname(word) or is_plain_surname(word))


def _capitalised(word: str) -> str:
    return re.sub(r"^Mc(.)", lambda rest: f"Mc{rest[1].upper()}", word.title()) if word.isupper() else word


@cache
def _titles() -> frozenset[str]:
    return frozenset().union(*parties().titles.values())


@cache
def _never_names() -> frozenset[str]:
    cues = parties()
    return cues.not_names | cues.roles | cues.organisations
