"""Recognises writing that is about nobody. In doubt a document is kept: a missed allergy is the worse fault."""

import re
from dataclasses import dataclass

from keepwell_profiler.reading.document import RawDocument
from keepwell_profiler.sorting.cues import DOSE, Genre, kinds, phrases_in, words_of
from keepwell_profiler.sorting.identity import Footing
from keepwell_profiler.sorting.subjects import find_clues, sections
from keepwell_storage.claims import Domain

TITLE_WEIGHT = 3

_ENOUGH = 5  # a title and two phrases, or five phrases
_ENOUGH_IF_FACELESS = 3
_LONG_PROSE = 100  # words
_MERELY_SENT = ("receipt", "advertisement", "recipe", "manual")
_STATEMENT = re.compile(r"[^.?!\n]+[.?!\n]?")
_SUPPOSING = re.compile(r"(?i)\b(?:if|should|can|do|how|when|while|before|whether) (?:i|you|my)\b")
_TOLD = re.compile(r"\s*You (?:have|had|were|take|are taking|are allergic)\b(?! (?:to|the right|a right))")
_RECORD_HEADING = re.compile(
    r"(?im)^\W{0,4}(diagnos[ie]s|problems|problem list|conditions|medications|medicines|history):"
)
_DEFINITION = re.compile(
    r"(?m)(?:^|\. )(?!This|It|There|The)[A-Z][\w' -]{2,30} (?:is|are) (?:an?|the) (?:[\w-]+,? ){0,3}"
    r"(?:condition|disease|disorder|infection|illness|medicine|medication|drug|treatment|procedure|operation|virus)\b"
)
_COURSE = re.compile(r"\W*(?:[A-Z]{2,5} ?\d{3,4}\b[^\n]{0,20}?)?\b(?i:lecture|chapter) (?i:\d|one|two|notes)")
_PRICED = re.compile(r"(?m)\d\.\d\d$")
_PAID = re.compile(r"(?im)^\W*(?:card|cash|visa|debit|eftpos|change)\b")
_ALLERGY = re.compile(
    r"(?im)^[^\w\n]{0,4}(?:drug |known )?allerg(?:(?:y|ies) ?[:|-]|ic to) *"
    r"(?![^\n]{0,80}\b(?:contains?|may|can|if|you|your|people|some)\b)[a-z]"
)
_CODE = re.compile(
    r"[{}\[]\s*$|\);\s*$|^\s*(?:(?:def|class|function|import|from|const|let|var|return|public|void|SELECT|if|for) "
    r".*[(=:;]\S*\s*$|import \w+$|#include|#!/|//|</?\w+[ >]|[\w.\[\]]+ [+-]?= \S|\w+(?:\.\w+)*\(.*\)$|\"\w+\": )"
)


@dataclass(frozen=True, slots=True)
class Sample:
    """The opening of a document, and what has been worked out from it."""

    document: RawDocument
    text: str
    phrases: set[str]
    title: set[str]
    domain: Domain
    is_log: bool
    within: bool  # a page of something longer, and so not to be set aside on slight grounds


def impersonal(sample: Sample) -> tuple[str, str] | None:
    """The kind of writing that it is and why that is of no use, if it is about nobody."""
    cues = kinds()
    if _is_code(sample):
        return "code", "It is program code or a program's data."
    statements = [one for one in _STATEMENT.findall(sample.text) if not one.endswith("?")]
    if cues.vital & sample.phrases and any(cues.vital & phrases_in(s) and not _SUPPOSING.search(s) for s in statements):
        return None
    narration = sum(not cues.first_person.isdisjoint(words_of(one)) for one in statements)
    if len(cues.animal.phrases & sample.phrases) >= 3 and narration < 3:
        return "animal record", cues.animal.reason
    kind = max(cues.impersonal, key=lambda kind: _genre_score(cues.impersonal[kind], sample))
    genre = cues.impersonal[kind]
    clinical = len(cues.clinical & sample.phrases) + sum(bool(_TOLD.match(one)) for one in statements)
    clinical += len(set(_RECORD_HEADING.findall(sample.text)))
    personal = (1 if kind == "teaching" else 2) * clinical + (narration // 2 if kind == "recipe" else narration)
    points = _genre_score(genre, sample)
    if points >= _ENOUGH:
        return (kind, genre.reason) if points > personal and not _is_named(sample.document, kind) else None
    if kind == "teaching" and _COURSE.match(sample.text) and not narration and not _is_named(sample.document, kind):
        return kind, genre.reason
    if personal or sample.within or sample.is_log:
        return None
    # A title alone does not condemn a note on health: "Pre-op instructions" may be somebody's own.
    dosed = DOSE.search(sample.text) is not None
    someone = bool(cues.someone & sample.phrases)
    if _generality(sample) >= 2 + dosed + 2 * someone:
        kind, genre = "leaflet", cues.impersonal["leaflet"]
    elif dosed or someone or points < _ENOUGH_IF_FACELESS or sample.domain is Domain.HEALTH:
        kind, genre = "article", cues.impersonal["leaflet"]
        if dosed or someone or not _is_prose(sample):
            return None
    return None if _is_named(sample.document, kind) else (kind, genre.reason)


def _generality(sample: Sample) -> int:
    """Advice to "you" is as much a patient's own instructions as a leaflet, so it counts only beside something else."""
    phrases = kinds().impersonal["leaflet"].phrases & sample.phrases
    defines = bool(_DEFINITION.search(sample.text))
    general = sample.domain in (Domain.HEALTH, Domain.LIFESTYLE) and (
        defines or any("you" not in phrase for phrase in phrases)
    )
    return len(phrases) + 2 * defines if general else 0


def score(titles: frozenset[str], cues: frozenset[str], phrases: set[str], title: set[str]) -> int:
    return len((cues | titles) & phrases) + (TITLE_WEIGHT - 1) * bool(titles & title)


def states_allergy(text: str) -> bool:
    return _ALLERGY.search(text) is not None


def _genre_score(genre: Genre, sample: Sample) -> int:
    against = len(genre.unless & sample.phrases)
    priced = genre is kinds().impersonal["receipt"] and not against and len(_PRICED.findall(sample.text)) >= 3
    from_a_till = priced and _PAID.search(sample.text) is not None
    return score(genre.title, genre.phrases, sample.phrases, sample.title) + 4 * from_a_till - 2 * against


def _is_named(document: RawDocument, kind: str) -> bool:
    """Whether it is about someone. Being sent to them does not make an advertisement or a recipe so."""
    clues = find_clues(document)
    if any(subject.birth or subject.numbers for subject in clues.subjects):
        return True
    if kind == "teaching":
        return False
    addressed = clues.correspondent is not None or clues.footing is Footing.FIRM
    return (addressed and kind not in _MERELY_SENT) or bool(sections(document, None))


def _is_prose(sample: Sample) -> bool:
    """Many sentences with hardly a figure. An examination reads so too, so health needs a leaflet's phrase."""
    words = words_of(sample.text)
    figures = sum(word.isdigit() for word in words)
    general = sample.domain is not Domain.HEALTH or _generality(sample)
    return bool(general) and len(words) > _LONG_PROSE and figures < len(words) / 20 < words.count("the") * 1.5


def _is_code(sample: Sample) -> bool:
    if sample.document.format in ("json", "xml"):
        return not (sample.domain is Domain.HEALTH or sample.is_log or _is_named(sample.document, "code"))
    lines = [line[:200] for line in sample.text.split("\n") if line.strip()]
    coded = sum(bool(_CODE.search(line)) for line in lines)
    return coded >= 3 and coded > 0.4 * len(lines)
