"""Finds concepts in text and looks them up by name or code: the core first, then the long tail."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import compress, count
from pathlib import Path

from keepwell_profiler.vocabulary.concepts import Concept, Kind, Match
from keepwell_profiler.vocabulary.core import Core, Term, listed
from keepwell_profiler.vocabulary.labs import Lab
from keepwell_profiler.vocabulary.long_tail import Entry, LongTail
from keepwell_profiler.vocabulary.spelling import SHORTEST, Speller
from keepwell_profiler.vocabulary.words import fold, inflections, key_of, tokens_of

_REMEMBERED = 1 << 16
_LONGEST_WORD = 40
Span = tuple[int, int]


@cache
def load_vocabulary(models: Path) -> "Vocabulary":
    return Vocabulary(Core(), LongTail(models))


class Vocabulary:
    def __init__(self, core: Core, long_tail: LongTail) -> None:
        self._core = core
        self._long_tail = long_tail
        self._salts = frozenset(listed(core.naming.salts))
        self._terms: dict[str, list[Term]] = defaultdict(list)
        for term in core.terms:
            self._terms[key_of(term.text)].append(term)
        self._follow = lru_cache(_REMEMBERED)(self._follow_key)
        self._begins_term = lru_cache(_REMEMBERED)(lambda word: any(self._follow(word)))
        self._spell = lru_cache(_REMEMBERED)(self._spell_token)

    @property
    def concepts(self) -> Sequence[Concept]:
        """The core's concepts."""
        return self._core.concepts

    def find(self, text: str) -> list[Match]:
        """The longest matches, in order. A span with several meanings gives a match for each."""
        tokens, spans = tokens_of(text)
        words = list(map(self._spell, tokens))
        matches: list[Match] = []
        resume = 0
        for first in compress(count(), map(self._begins_term, words)):
            if first < resume:
                continue
            last, terms = self._longest(text, words, spans, first)
            if not terms:
                continue
            misspelt = any(fold(tokens[i]) != words[i] for i in range(first, last + 1))
            if medicines := [term for term in terms if term.concept.kind is Kind.MEDICATION]:
                while self._salt_follows(text, words, spans, last):
                    last, terms = last + 1, medicines
            start, end = spans[first][0], spans[last][1]
            sure = {term.concept for term in terms if not _is_doubtful(term, text[start:end])}
            concepts = dict.fromkeys(term.concept for term in terms)
            matches += (Match(start, end, concept, concept not in sure, misspelt) for concept in concepts)
            resume = last + 1
        return matches

    def lookup(self, name: str, kind: Kind | None = None) -> Concept | None:
        """The concept with this name, brand, abbreviation or other term. Its own name outranks another's synonym."""
        key = key_of(name)
        terms = [term for term in self._terms.get(key, ()) if kind in (None, term.concept.kind)]
        terms = terms or [term for term in self._follow(key)[0] if kind in (None, term.concept.kind)]
        best = min(terms, key=lambda term: (term.concept.name != name, term.needs_context), default=None)
        return best.concept if best else None

    def by_code(self, code: str) -> Concept | None:
        """The concept for an ICD-10 or LOINC code, bare or as `icd10:E11.9`. The core's nearest category wins."""
        system, _, code = code.strip().upper().rpartition(":")
        if system not in ("", "ICD10", "LOINC") or len(code) < 3:
            return None
        if "-" in code:
            name = next((lab.name for lab in self._core.labs.values() if code in lab.loinc), None)
            return self.lookup(name, Kind.LAB) if name else None
        if concept := self._core_category(code):
            return concept
        entry = self._listed_code(code)
        return self._concept_of(entry) if entry else None

    def describe_code(self, code: str) -> str:
        """ICD-10-CM's own wording for the nearest listed code, or nothing."""
        entry = self._listed_code(code)
        return entry.name if entry else ""

    def lab(self, name: str) -> Lab | None:
        concept = self.lookup(name, Kind.LAB)
        return self._core.labs[concept.name] if concept else None

    def synonyms(self, concept: Concept) -> tuple[str, ...]:
        """Its name, then the brands, abbreviations, lay and expert terms that can mean nothing else."""
        return tuple(dict.fromkeys([concept.name, *self._synonyms.get(concept, ())]))

    def is_word(self, word: str, english_only: bool = False) -> bool:
        """Whether this is a real word, medical term or name. Before set-up there is no list, and every word is."""
        return not self._long_tail.built or self._long_tail.knows(fold(word), english_only)

    def _longest(self, text: str, words: list[str], spans: list[Span], first: int) -> tuple[int, list[Term]]:
        best: tuple[int, list[Term]] = (first, [])
        key = ""
        for last in range(first, len(words)):
            key = f"{key} {words[last]}" if key else words[last]
            terms, continues = self._follow(key)
            if terms and (fitting := [term for term in terms if _fits(term, text, spans[first][0], spans[last][1])]):
                best = (last, fitting)
            if not continues:
                break
        return best

    def _salt_follows(self, text: str, words: list[str], spans: list[Span], last: int) -> bool:
        """In "losartan potassium" there is no second medicine and no lab test."""
        following = last + 1
        if following == len(words) or words[following] not in self._salts:
            return False
        adjacent = text[spans[last][1] : spans[following][0]] == " "
        return adjacent and self._longest(text, words, spans, following)[0] == following

    def _follow_key(self, key: str) -> tuple[tuple[Term, ...], bool]:
        """The terms with this key, and whether a longer key begins with it."""
        entry, continues = self._long_tail.follow(key)
        terms = self._terms.get(key) or self._inflected.get(key, [])
        if entry and not terms:
            terms = [Term(entry.name, self._concept_of(entry), entry.doubtful, cased=False)]
        return tuple(terms), continues or key in self._beginnings

    def _spell_token(self, token: str) -> str:
        word = fold(token)
        if not SHORTEST <= len(word) <= _LONGEST_WORD or word.isdigit() or word in self._words or self.is_word(word):
            return word
        nearest = self._speller.nearest(word)
        meanings = {self.lookup(found) or found for found in nearest}
        return nearest[0] if len(meanings) == 1 and nearest[0] in self._words else word

    def _concept_of(self, entry: Entry) -> Concept:
        if entry.kind is Kind.MEDICATION:
            known = (term.concept for term in self._terms.get(key_of(entry.name), ()))
            medicine = next((concept for concept in known if concept.kind is Kind.MEDICATION), None)
            return medicine or Concept(entry.kind, entry.name, self._classes_by_stem(entry.name), core=False)
        category = self._core_category(entry.code)
        if category is None:
            broader = frozenset({"cancer"} if entry.code.startswith("C") else ())
        elif any(f" {key_of(term)} " in f" {key_of(entry.name)} " for term in self.synonyms(category)):
            return category
        else:
            broader = category.broader | {category.name}
        return Concept(entry.kind, entry.name, broader, (), entry.code, entry.chronic, core=False)

    def _classes_by_stem(self, name: str) -> frozenset[str]:
        stems = ((stem, family) for family, line in self._core.naming.stems.items() for stem in listed(line))
        fitting = [(len(stem), family) for stem, family in stems if name.endswith(stem)]
        family = self.lookup(max(fitting)[1], Kind.DRUG_CLASS) if fitting else None
        return family.broader | {family.name} if family else frozenset()

    def _listed_code(self, code: str) -> Entry | None:
        return next(filter(None, map(self._long_tail.by_code, _categories(code))), None)

    def _core_category(self, code: str) -> Concept | None:
        return next(filter(None, map(self._by_code.get, _categories(code))), None)

    @cached_property
    def _by_code(self) -> dict[str, Concept]:
        """Where concepts share a code, the broadest has it."""
        coded = [concept for concept in self.concepts if concept.icd10]
        return {concept.icd10: concept for concept in sorted(coded, key=lambda c: len(c.broader))[::-1]}

    @cached_property
    def _inflected(self) -> dict[str, list[Term]]:
        inflected = defaultdict(list)
        for term in self._core.terms:
            for key in inflections(term.text):
                inflected[key].append(term)
        return inflected

    @cached_property
    def _beginnings(self) -> frozenset[str]:
        keys = [*self._terms, *self._inflected]
        return frozenset(key[:i] for key in keys if " " in key for i, letter in enumerate(key) if letter == " ")

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(word for key in (*self._terms, *self._inflected) for word in key.split())

    @cached_property
    def _speller(self) -> Speller:
        """Rare medicines are among its words so that a slip for one is not taken for a common look-alike."""
        sure = (key for key, terms in self._terms.items() if not all(t.needs_context or t.cased for t in terms))
        return Speller({*(word for key in sure for word in key.split()), *self._long_tail.generics()})

    @cached_property
    def _synonyms(self) -> dict[Concept, list[str]]:
        synonyms = defaultdict(list)
        for term in self._core.terms:
            if not term.needs_context:
                synonyms[term.concept].append(term.text)
        return synonyms


def _categories(code: str) -> Iterator[str]:
    """The code, with or without its point, and each category above it."""
    code = f"{code[:3]}.{code[3:].lstrip('.')}".rstrip(".").upper()
    return (code[:length] for length in range(len(code), 2, -1))


def _fits(term: Term, text: str, start: int, end: int) -> bool:
    written = text[start:end]
    if term.cased and written.removesuffix("s") not in (term.text.removesuffix("s"), term.text.upper()):
        return False
    # A short term run together with digits is part of a code; a long one is "metformin500mg".
    return len(written) >= SHORTEST or not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum())


def _is_doubtful(term: Term, written: str) -> bool:
    """An acronym written as a name is written ("Gord") may well be one."""
    return term.needs_context or (
        term.text.isupper() and written.isalpha() and written.istitle() and written != term.text
    )
