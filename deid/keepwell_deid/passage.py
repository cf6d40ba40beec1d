"""A piece of text under analysis: its words, and what earlier recognizers have claimed of it."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator

from keepwell_deid.fields import Field
from keepwell_deid.presidio import NlpArtifacts
from keepwell_deid.results import Finding
from keepwell_deid.roster import Roster
from keepwell_deid.stretches import stretches_around
from keepwell_deid.words import Form, form_of, split_words

MedicalTerms = Callable[[str], Iterable[tuple[int, int]]]

_NO_WORD = form_of("0")
_SENTENCE_BREAK = re.compile(r"[.!?:;\n\f|•*\"“]|  |\t| [-–—] ")
_SPACES = (" ", "  ", "\u00a0")
_TERM_REACH = 40


class Passage(NlpArtifacts):
    """Stands in for spaCy's analysis, which Presidio hands to each recognizer. Words are addressed by index."""

    def __init__(self, text: str, fields: list[Field], roster: Roster, medical_terms: MedicalTerms | None) -> None:
        self.text = text
        self.fields = fields
        self.roster = roster
        self.words = split_words(text)
        self.capitals = [index for index, word in enumerate(self.words) if word.form.capital]
        self.found: list[Finding] = []
        self._medical_terms = medical_terms
        self._terms: dict[int, tuple[int, int] | None] = {}
        self._stretches: dict[str, list[tuple[int, int]]] = {}
        self._claimed = bytearray(len(text))

    def around(self, anchor: str) -> list[tuple[int, int]]:
        """The stretches near a cheap pattern, to which dearer ones can be confined. They end between words."""
        if anchor not in self._stretches:
            self._stretches[anchor] = list(stretches_around(re.compile(anchor), self.text))
        return self._stretches[anchor]

    def index_at(self, offset: int) -> int:
        """The first word that starts here or later."""
        return bisect_left(self.words, offset, key=lambda word: word.start)

    def claim(self, finding: Finding) -> None:
        self.found.append(finding)
        self._claimed[finding.start : finding.end] = b"\1" * (finding.end - finding.start)

    def is_claimed(self, start: int, end: int) -> bool:
        return self._claimed.find(1, start, end) >= 0

    def is_free(self, index: int) -> bool:
        return 0 <= index < len(self.words) and not self._claimed[self.words[index].start]

    def form(self, index: int) -> Form:
        return self.words[index].form if 0 <= index < len(self.words) else _NO_WORD

    def gap(self, index: int) -> str:
        """What lies between a word and the next. The ends of the text count as line breaks."""
        if index < 0 or index >= len(self.words):
            return "\n"
        if index == len(self.words) - 1:
            return self.text[self.words[index].end :] + "\n"
        return self.text[self.words[index].end : self.words[index + 1].start]

    def is_spaced(self, index: int) -> bool:
        """Only a space parts this word from the next."""
        return self.gap(index) in _SPACES

    def is_possessive(self, index: int) -> bool:
        return self.gap(index).startswith(("'s", "’s", "'S", "’S", "' ", "’ "))

    def starts_sentence(self, index: int) -> bool:
        return bool(_SENTENCE_BREAK.search(self.gap(index - 1)))

    def before(self, index: int, reach: int = 60) -> str:
        start = self.words[index].start
        return self.text[max(0, start - reach) : start]

    def span(self, first: int, last: int) -> tuple[int, int]:
        return self.words[first].start, self.words[last].end

    def written(self, first: int, last: int) -> str:
        return self.text[slice(*self.span(first, last))]

    def with_keys(self, keys: frozenset[str]) -> Iterator[int]:
        return (index for index, word in enumerate(self.words) if word.form.key in keys)

    def medical_term(self, index: int) -> tuple[int, int] | None:
        """The longest term of the caller's vocabulary that covers a word. Only doubtful words are looked up."""
        if self._medical_terms is None:
            return None
        if index not in self._terms:
            word = self.words[index]
            offset = max(word.start - _TERM_REACH, self.words[max(0, index - 3)].start)
            stop = min(word.end + _TERM_REACH, self.words[min(len(self.words) - 1, index + 4)].end)
            spans = [(start + offset, end + offset) for start, end in self._medical_terms(self.text[offset:stop])]
            covering = [(start, end) for start, end in spans if start <= word.start and word.end <= end]
            self._terms[index] = max(covering, key=lambda span: span[1] - span[0], default=None)
        return self._terms[index]
