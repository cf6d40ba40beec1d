"""Respells a query, by letters and by sound, in the words of the library and the graph."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from jellyfish import metaphone
from rapidfuzz import fuzz, process

from keepwell_profiler.library.words import listed, stem, words
from keepwell_profiler.vocabulary import Vocabulary

# The likeness, from 0 to 1, that a correction needs. More is asked where the typed words are real ones.
BOLD = 0.74
CAREFUL = 0.87
_MEDICAL_WORD = 0.84
_REAL_WORDS = 0.86

_SHORTEST = 4
_LONGEST_PHRASE = 4
_LONGEST_ABBREVIATION = 7
_MOST_MENDED = 12
_CANDIDATES = 30
_RIVALS = 4
_RIVALS_WITHIN = 0.12
_SUBJECT_BONUS = 0.07

_LETTERS = re.compile(r"[^\W\d_]+(?:['’]s\b)?")
_OPPOSITES = re.compile(r"h[yi]p(?:er|o)|^(?:micro|macro|brady|tachy)")
_ALIKE = str.maketrans("X0", "ST", "WY")


class Spelling(NamedTuple):
    likeness: float
    text: str


class _Choices:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = sorted(set(texts))
        self._letters = [text.replace(" ", "") for text in self._texts]
        self._sounds = [_sound(letters) for letters in self._letters]

    def near(self, typed: str) -> list[Spelling]:
        letters = typed.replace(" ", "")
        sound = _sound(letters)
        places = {
            place
            for form, forms in ((letters, self._letters), (sound, self._sounds))
            for _, _, place in process.extract(form, forms, scorer=fuzz.ratio, limit=_CANDIDATES, score_cutoff=60)
        }
        return [
            Spelling(_likeness(letters, self._letters[n], sound, self._sounds[n]), self._texts[n])
            for n in places
            if not _reverses(letters, self._letters[n])
        ]


def _likeness(typed: str, other: str, typed_sound: str, other_sound: str) -> float:
    """A slip of the finger keeps nearly all the letters; spelling by ear keeps the sound."""
    letters, sound = fuzz.ratio(typed, other) / 100, fuzz.ratio(typed_sound, other_sound) / 100
    shuffled = sorted(typed) == sorted(other)
    return max(0.4 * letters + 0.6 * sound, letters - 0.08 * (not shuffled))


def _sound(letters: str) -> str:
    """Metaphone, with the sounds that are most often swapped made one."""
    spoken = re.sub(r"^p(?=[snt])|(?<=r)h|(?<=s)th(?=m)|(?<=s)c(?=[ei])", "", letters).replace("ch", "k")
    return re.sub(r"(.)\1", r"\1", re.sub(r"^[AEIOU]", "A", metaphone(spoken).translate(_ALIKE)))


def _reverses(typed: str, other: str) -> bool:
    """Hypo- is never mended to hyper-."""
    ours, theirs = _OPPOSITES.search(typed), _OPPOSITES.search(other)
    return bool(ours and theirs and ours[0].replace("y", "i") != theirs[0].replace("y", "i"))


class Respeller:
    def __init__(self, names: Iterable[str], used: Mapping[str, int], vocabulary: Vocabulary) -> None:
        """`names` are the subjects that people are likely to mean; `used` counts the articles that use each word."""
        self._names = {" ".join(words(name)) for name in names if not name.isupper()}
        self._name_words = {word for name in self._names for word in name.split()}
        self._name_stems = set(map(stem, self._name_words))
        self._used = used
        self._vocabulary = vocabulary

    def respell(self, query: str, least: float) -> list[Spelling]:
        """The likely spellings, best first; none if the query needs no mending."""
        # A medicine that the library lacks must not turn into a look-alike that it has.
        sure = {w for m in self._vocabulary.find(query) if not m.misspelt for w in words(query[m.start : m.end])}
        doubtful = [typed for typed in dict.fromkeys(_LETTERS.findall(query)) if self._is_doubtful(typed, sure)]
        # Among other words, an English one is taken as meant, unless the whole phrase is a slip for a subject.
        alone = len(words(query)) == 1
        slips = [typed for typed in doubtful if alone or not self._vocabulary.is_word(typed, english_only=True)]
        options = {typed: found for typed in slips[:_MOST_MENDED] if (found := self._mend(typed, least))}
        spellings = self._mend_phrase(query, sure, least if options else _REAL_WORDS, doubtful)
        for rival in range(max(map(len, options.values()), default=0)):
            chosen = {typed: found[min(rival, len(found) - 1)] for typed, found in options.items()}
            spellings.append(Spelling(min(chosen.values()).likeness, _with(query, chosen)))
        ranked = sorted(spellings, reverse=True)
        distinct = {tuple(map(stem, words(spelling.text))): spelling for spelling in reversed(ranked)}
        return _rivals(distinct.values())

    def _is_doubtful(self, typed: str, sure: set[str]) -> bool:
        word = "".join(words(typed))
        # Articles have their own slips, so a word that only one or two of them use must also be a real one.
        used = self._used.get(word, 0) > 2 or (word in self._used and self._vocabulary.is_word(word))
        known = used or word in sure or stem(word) in self._name_stems or word in listed("fillers")
        return not known and len(word) >= _SHORTEST + (2 if typed.isupper() else 0)

    def _mend(self, typed: str, least: float) -> list[Spelling]:
        word = "".join(words(typed))
        if typed.isupper() and len(word) <= _LONGEST_ABBREVIATION:
            least = max(least, CAREFUL)
        if self._vocabulary.is_word(word):
            least = max(least, _REAL_WORDS if self._vocabulary.is_word(word, english_only=True) else _MEDICAL_WORD)
        found = {
            text: likeness
            for likeness, text in self._words.near(word)
            if likeness >= max(least, CAREFUL) and text != word
        }
        found |= {text: likeness + _SUBJECT_BONUS for likeness, text in self._subjects.near(word) if likeness >= least}
        found |= {match.concept.name: 1 for match in self._vocabulary.find(word) if match.misspelt}
        return _rivals(Spelling(likeness, text) for text, likeness in found.items())

    def _mend_phrase(self, query: str, sure: set[str], least: float, doubtful: list[str]) -> list[Spelling]:
        """Real words can be wrong together, as in "prostrate cancer" and "gall stones"."""
        typed = words(query)
        whole = " ".join(typed)
        if whole in self._names or set(typed) <= sure or not 1 < len(typed) <= _LONGEST_PHRASE:
            return []
        kept = [word for word in typed if word in sure or len(word) < 3]
        return [
            Spelling(likeness + _SUBJECT_BONUS, name)
            for likeness, name in self._phrases.near(whole)
            if likeness >= max(least, CAREFUL if len(doubtful) < len(typed) else 0)
            and len(name.split()) <= len(typed)
            and all(word in name.replace(" ", "") for word in kept)
            and set(map(stem, name.split())) - set(map(stem, typed))
        ]

    @cached_property
    def _phrases(self) -> _Choices:
        return _Choices(self._names)

    @cached_property
    def _subjects(self) -> _Choices:
        return _Choices(name for name in self._names | self._name_words if len(name) >= _SHORTEST)

    @cached_property
    def _words(self) -> _Choices:
        return _Choices(word for word in self._used if len(word) >= _SHORTEST and word.isalpha())


def _with(query: str, chosen: Mapping[str, Spelling]) -> str:
    return _LETTERS.sub(lambda word: chosen[word[0]].text if word[0] in chosen else word[0], query)


def _rivals(spellings: Iterable[Spelling]) -> list[Spelling]:
    ranked = sorted(spellings, reverse=True)[:_RIVALS]
    return [spelling for spelling in ranked if spelling.likeness >= ranked[0].likeness - _RIVALS_WITHIN]
