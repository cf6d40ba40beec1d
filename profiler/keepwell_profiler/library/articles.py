"""Articles, from a publisher's file to a search result."""

from dataclasses import dataclass
from enum import StrEnum

from keepwell_profiler.citations import Citation

MEDLINEPLUS_FILES = "https://medlineplus.gov/xml.html"


class Reader(StrEnum):
    LAY = "lay"
    CLINICIAN = "clinician"


class Collection(StrEnum):
    MEDLINEPLUS = "MedlinePlus"
    MEDQUAD = "MedQuAD"
    DAILYMED = "DailyMed"
    HANDOUTS = "Handouts"


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    text: str
    aspect: str = ""  # one of data/aspects.yaml


@dataclass(frozen=True, slots=True)
class Draft:
    """An article as an importer gives it. One with the same key replaces it, unless its edition is older."""

    key: str
    collection: Collection
    title: str
    sections: tuple[Section, ...]
    url: str = ""
    publisher: str = ""
    aliases: tuple[str, ...] = ()
    edition: str = ""  # an ISO date
    rare: bool = False  # from a catalogue of rare diseases, so unlikely to be meant unless it is named


@dataclass(frozen=True, slots=True)
class Article:
    id: int
    key: str
    collection: Collection
    title: str
    url: str
    publisher: str
    aliases: tuple[str, ...]
    opening: str
    written_for: Reader
    rare: bool

    @property
    def is_narrow(self) -> bool:
        """What it says holds for one medicine or one rare disease, and would mislead about any other."""
        return self.rare or self.collection is Collection.DAILYMED

    @property
    def citation(self) -> Citation:
        return Citation(f"{self.title} ({self.publisher})" if self.publisher else self.title, self.url)


@dataclass(frozen=True, slots=True)
class Hit:
    article: Article
    score: float
    named: float  # from 0 to 1: how fully the query, or another name for it, names the article


@dataclass(frozen=True, slots=True)
class Results:
    hits: tuple[Hit, ...] = ()
    corrected: str = ""  # the query as it was respelled, if it was
    also: tuple[str, ...] = ()  # other terms that were searched for


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A few sentences of an article that bear on a question."""

    article: Article
    heading: str
    aspect: str
    text: str
    relevance: float

    @property
    def citation(self) -> Citation:
        return self.article.citation


class Strategy(StrEnum):
    """How the chat model is asked to describe articles for recommending, if at all."""

    NONE = "none"
    BASIC = "basic"
    RECOMMENDATION = "recommendation"
    ENGAGEMENT = "engagement"
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Recommendation:
    article: Article
    reason: str
