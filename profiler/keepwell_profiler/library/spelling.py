"""Respells a query, by letters and by sound, in the words of the library and the graph."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from jellyfish import metaphone
from rapidfuzz import fuzz, process

from keepwell_profiler.library.words import listed, stem, words
from keepwell_profiler.vocabulary import Vocabulary

# Likeness, out of 100, that a correction needs. More is asked where the typed words are real ones.
BOLD = 70
CAREFUL = 84
_REAL_WORDS = 88

_SHORTEST = 4
_LONGEST_PHRASE = 4
_CANDIDATES = 25
_NAME_BONUS = 7
_OPPOSITES = re.compile(r"h[yi]p(?:er|o)|^(?:micro|macro|brady|tachy)")


class _Choices:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = sorted(set(texts))
        self._letters = [text.replace(" ", "") for text in self._texts]
        self._sounds = [_sound(letters) for letters in self._letters]

    def nearest(self, typed: str) -> tuple[float, str]:
        letters = typed.replace(" ", "")
        sound = _sound(letters)
        places = {
            place
            for form, forms in ((letters, self._letters), (sound, self._sounds))
            for _, _, place in process.extract(form, forms, scorer=fuzz.ratio, limit=_CANDIDATES, score_cutoff=60)
        }
        scored = (
            ((fuzz.ratio(letters, self._letters[n]) + fuzz.ratio(sound, self._sounds[n])) / 2, self._texts[n])
            for n in places
            if not _reverses(letters, self._letters[n])
        )
        return max(scored, default=(0, typed))


def _sound(letters: str) -> str:
    """Metaphone, with the sounds that are most often swapped made one."""
    code = metaphone(re.sub(r"^p(?=[snt])|(?<=r)h", "", letters).replace("ch", "k"))
    return re.sub(r"(.)\1", r"\1", re.sub(r"^[AEIOU]", "A", code.translate(str.maketrans("X0", "ST", "WY"))))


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

    def respell(self, query: str, likeness: float) -> str:
        """The query itself if nothing in it needs mending."""
        matches = self._vocabulary.find(query)
        # A medicine that the library lacks must not turn into a look-alike that it has.
        sure = {word for match in matches if not match.misspelt for word in words(query[match.start : match.end])}
        by_word = re.sub(r"[^\W\d_]+(?:['’]s\b)?", lambda word: self._word(word[0], sure, likeness), query)
        typed = words(query)
        whole = " ".join(typed)
        if whole in self._names or set(typed) <= sure or not 1 < len(typed) <= _LONGEST_PHRASE:
            return by_word
        score, name = self._phrases.nearest(whole)
        keeps = all(word in name.replace(" ", "") for word in typed if word in sure or len(word) < 3)
        enough = _REAL_WORDS if by_word == query else max(likeness, self._likeness(whole, by_word) - _NAME_BONUS)
        fresh = set(map(stem, name.split())) - set(map(stem, typed))
        return name if score >= enough and keeps and fresh and len(name.split()) <= len(typed) else by_word

    def _likeness(self, typed: str, mended: str) -> float:
        return _Choices([" ".join(words(mended))]).nearest(typed)[0]

    def _word(self, typed: str, sure: set[str], likeness: float) -> str:
        word = "".join(words(typed))
        known = word in sure or word in self._used or stem(word) in self._name_stems or word in listed("fillers")
        if known or len(word) < _SHORTEST or (typed.isupper() and len(word) <= _SHORTEST + 1):
            return typed
        if self._vocabulary.is_word(word, english_only=True):
            likeness = _REAL_WORDS
        elif mended := next((match for match in self._vocabulary.find(word) if match.misspelt), None):
            return mended.concept.name
        score, name = self._subjects.nearest(word)
        other_score, other = self._words.nearest(word)
        score, best = (score, name) if score + _NAME_BONUS >= other_score else (other_score, other)
        return best if score >= likeness else typed

    @cached_property
    def _phrases(self) -> _Choices:
        return _Choices(self._names)

    @cached_property
    def _subjects(self) -> _Choices:
        return _Choices(name for name in self._names | self._name_words if len(name) >= _SHORTEST)

    @cached_property
    def _words(self) -> _Choices:
        return _Choices(word for word in self._used if len(word) >= _SHORTEST and word.isalpha())
