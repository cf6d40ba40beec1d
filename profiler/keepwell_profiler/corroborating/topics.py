"""The topics and word lists by which passages are chosen, paired and checked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.observing.phrases import Phrases, Word, word_set, words
from keepwell_storage.claims import Domain

DATA = Path(__file__).with_name("data")

# Placeholders become plain words, which the reader of pronouns, the embedder and the model all understand.
OWN_NAME, OTHER_NAME = "Robin", "Morgan"

_ENDING = re.compile(r"(?<=...)(?:ing|ers?|ists?|ed|ies|es|[eys])$")
_DOUBLED = re.compile(r"(?<=..)(.)\1$")


@dataclass(frozen=True)
class _Theme:
    like: str
    words: str = ""
    value: str = ""
    detail: str = ""
    ends: str = ""
    implied_by: str = ""
    several: bool = False


@dataclass(frozen=True, eq=False)
class Topic:
    attribute: str
    domain: Domain
    claim: str
    themes: tuple[_Theme, ...] = ()
    aliases: str = ""
    signs: str = ""
    kinds: str = ""
    qualifiers: str = ""
    denials: bool = False
    household: bool = False
    single: bool = False
    places: bool = False
    titles: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Theme(_Theme):
    name: str
    topic: Topic

    @cached_property
    def terms(self) -> frozenset[str]:
        """The stems in which a value of this theme may be worded."""
        return stems(f"{self.like} {self.words}")


@dataclass(frozen=True)
class Wording:
    unreal: str
    advice: str
    small_print: str
    orders: str
    denials: str
    own_voice: str
    hired: str
    things: str
    persons: str
    fillers: str
    empty_values: str
    not_attributes: str
    about_a_life: tuple[str, ...]
    about_other_things: tuple[str, ...]


@cache
def topics() -> tuple[Topic, ...]:
    return load_data(DATA / "topics.yaml", tuple[Topic, ...])


@cache
def themes() -> dict[str, Theme]:
    found = [
        Theme(**vars(theme), name=f"{topic.attribute} {number}", topic=topic)
        for topic in topics()
        for number, theme in enumerate(topic.themes, 1)
    ]
    return {theme.name: theme for theme in found}


@cache
def wording() -> Wording:
    return load_data(DATA / "wording.yaml", Wording)


@cache
def signs() -> Phrases[Topic | Theme]:
    """A topic with signs of its own leaves its theme open."""
    found: Phrases[Topic | Theme] = Phrases()
    for topic in topics():
        found.add(topic.signs, topic)
    for theme in themes().values():
        if not theme.topic.signs:
            found.add(theme.words, theme)
    return found


@cache
def theme_words(topic: Topic) -> Phrases[Theme]:
    """In one index, so that "trying to quit" hides the "quit" inside it."""
    found: Phrases[Theme] = Phrases()
    for theme in themes().values():
        if theme.topic is topic:
            found.add(theme.words, theme)
    return found


def topic_named(attribute: str) -> Topic:
    """The listed topic that goes by this name, or a new one."""
    for topic in topics():
        if attribute.replace("_", " ") in listed(f"{topic.attribute.replace('_', ' ')}, {topic.aliases}"):
            return topic
    return Topic(attribute.replace(" ", "_"), Domain.LIFESTYLE, f"The person's {attribute.replace('_', ' ')} is: {{}}.")


@cache
def listed(notation: str) -> frozenset[str]:
    return word_set(notation)


@cache
def _phrases(notation: str) -> Phrases[bool]:
    found: Phrases[bool] = Phrases()
    found.add(notation, True)
    return found


def places(notation: str, said: Sequence[Word]) -> Iterator[range]:
    """Where among the words each of these phrases stands."""
    return (range(first, after) for first, after, _ in _phrases(notation).find(said))


def holds(notation: str, said: Sequence[Word]) -> bool:
    return any(places(notation, said))


@lru_cache(maxsize=1 << 14)
def stems(text: str) -> frozenset[str]:
    """The telling words, cut so that "swims", "swimmer" and "swimming" are one."""
    telling = (word.text for word in words(text) if word.text.isalpha() and word.text not in listed(wording().fillers))
    return frozenset(_DOUBLED.sub(r"\1", _ENDING.sub("", word)) for word in telling)
