"""The words that a document is known to use as names, so that one found once is found everywhere."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from keepwell_deid.lexicon import is_english_word, nicknames_of
from keepwell_deid.results import NAMED, PEOPLE, Kind
from keepwell_deid.wordlists import terms
from keepwell_deid.words import STOP_WORDS, Form, Sort, form_of, split_words

_NOT_PARTS = terms("names", "particles") | terms("names", "suffixes") | terms("names", "titles") | STOP_WORDS
_MISREAD = str.maketrans("01i5", "olls")
_NUMBERS = (Kind.ID, Kind.HEALTH_ID, Kind.NATIONAL_ID, Kind.ACCOUNT, Kind.USERNAME)
_SHORTEST_MISSPELT = 6
_MOST_COMPARED = 500


def name_parts(name: str) -> list[str]:
    """The telling words of a person's name: no titles, initials or particles."""
    keys = [part for word in split_words(name) for part in word.form.key.split("-") if len(part) > 1]
    return [key for key in keys if key not in _NOT_PARTS] or keys


def _as_scanned(key: str) -> str:
    return key.replace("rn", "m").translate(_MISREAD)


class Roster:
    def __init__(self, known_names: Iterable[str]) -> None:
        self._kinds: dict[str, Kind] = {}
        self._scanned: set[str] = set()
        self._long_names: list[str] = []
        self._nicknames: set[str] = set()
        self.initials: set[str] = set()
        for name in known_names:
            self.add(Kind.PERSON, name)
            self._nicknames.update(*map(nicknames_of, name_parts(name)))

    def add(self, kind: Kind, written: str) -> None:
        if kind in PEOPLE:
            self._add_person(name_parts(written))
        elif kind in NAMED:
            for _, _, form in split_words(written):
                if form.sort in (Sort.NAME, Sort.UNKNOWN) and len(form.key) > 2:
                    self._kinds.setdefault(form.key, Kind.PLACE if kind is Kind.CITY else kind)
        elif kind in _NUMBERS and len(written) >= 5 and not written.endswith("00"):
            self._kinds.setdefault(form_of(written).key, kind)

    def _add_person(self, parts: list[str]) -> None:
        for part in parts:
            if self._kinds.get(part) is not Kind.PERSON and len(part) >= 4:
                self._scanned.add(_as_scanned(part))
                if len(part) >= _SHORTEST_MISSPELT and len(self._long_names) < _MOST_COMPARED:
                    self._long_names.append(part)
            self._kinds[part] = Kind.PERSON
        if len(parts) > 1:
            first, last = parts[0], parts[-1]
            self._nicknames.update(
                first[:length] for length in range(3, min(len(first), 6)) if not is_english_word(first[:length])
            )
            self.initials.add(first[0] + last[0])
            # Run together, as in a user name or a poor scan.
            for joined in (first + last, last + first, first[0] + last, last + first[0]):
                if form_of(joined).sort is Sort.UNKNOWN and len(joined) >= _SHORTEST_MISSPELT:
                    self._kinds.setdefault(joined, Kind.PERSON)

    def __bool__(self) -> bool:
        return bool(self._kinds)

    def kind_of(self, form: Form) -> Kind | None:
        """What a word names, allowing for nicknames, plurals, and slips of typing or scanning."""
        if form.key in self._kinds:
            return self._kinds[form.key]
        if form.key in self._nicknames and form.text.istitle() and (form.given or not is_english_word(form.key)):
            return Kind.PERSON
        is_unlisted = form.sort not in (Sort.ORDINARY, Sort.AMBIGUOUS)
        return Kind.PERSON if is_unlisted and self._resembles_name(form) else None

    def _resembles_name(self, form: Form) -> bool:
        bare = re.sub(r"^(?:dr|mrs?|ms)(?=...)|\d+$|e?s$", "", form.key)
        if _as_scanned(form.key) in self._scanned or (len(bare) > 3 and self._kinds.get(bare) is Kind.PERSON):
            return True
        is_comparable = form.capital and len(form.key) >= _SHORTEST_MISSPELT
        return is_comparable and bool(
            process.extractOne(form.key, self._long_names, scorer=OSA.distance, score_cutoff=1)
        )
