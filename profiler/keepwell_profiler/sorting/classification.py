"""Whether a document says anything about a particular person, and its domain, kind and date."""

import datetime
import re
from dataclasses import dataclass, replace

from keepwell_profiler.reading.document import RawDocument
from keepwell_profiler.sorting.cues import Genre, kinds, phrase_of, phrases_in, words_of
from keepwell_profiler.sorting.dating import dates_in, own_date
from keepwell_profiler.sorting.identity import Footing
from keepwell_profiler.sorting.language import foreign_language
from keepwell_profiler.sorting.notice import EXPORT_NOTICE
from keepwell_profiler.sorting.subjects import find_clues
from keepwell_storage.claims import Domain

STRUCTURED = frozenset({"ccda", "fhir", "apple_health", "blue_button"})

_SAMPLE = 20_000  # characters that show what a document is
_SAMPLE_PAGES = 12
_TITLE_LINES = 4
_LONGEST_TITLE = 14  # words
_TITLE_WEIGHT = 3
_ENOUGH = 5  # a title and two phrases, or five phrases
_LONG_PROSE = 150  # words
_DOSE = re.compile(r"\d ?(?:mg|mcg|µg|units|mmol|mmhg|mg/dl|iu)\b|\b\d{2,3}/\d{2,3}\b(?!/)", re.IGNORECASE)
_ALLERGY_LINE = re.compile(r"(?im)^\W{0,4}(?:drug |known )?allerg(?:y|ies|ic to) ?[:|-] *(?!_|contains|may)[a-z]")
_CODE = re.compile(
    r"[{}]\s*$|\);\s*$|^\s*(?:(?:def|class|function|import|from|const|let|var|return|public|void|SELECT|if|for) "
    r".*[(=:;]\S*\s*$|import \w+$|#include|#!/|//|</?\w+[ >]|[\w.\[\]]+ [+-]?= \S|\w+(?:\.\w+)*\(.*\)$)"
)


@dataclass(frozen=True, slots=True)
class Classification:
    """Text that is not English is not useful either, but it is to be listed as not read."""

    useful: bool
    reason: str = ""
    domain: Domain | None = None
    kind: str = ""
    date: datetime.date | None = None
    english: bool = True


def classify(document: RawDocument, *, useful: bool = False) -> Classification:
    """`useful` is the user's word that it is. Nothing makes a foreign text or our own export so."""
    pages = document.pages
    text = "\n".join(page.text[:_SAMPLE] for page in pages[:_SAMPLE_PAGES])[:_SAMPLE]
    if any(_is_export(page.text) for page in (*pages[:1], *pages[-1:])):
        return Classification(False, "It is one of Keepwell's own exports, so it is no new evidence.", kind="export")
    if document.format in STRUCTURED or any(page.entries for page in pages):
        return Classification(True, "", Domain.HEALTH, "health record", document.date)
    if not any(words_of(page.text[:_SAMPLE]) for page in pages):
        return Classification(False, "It holds no text.", kind="empty")
    if language := foreign_language(text):
        return Classification(False, f"It seems to be in {language}, and Keepwell reads only English.", english=False)
    phrases, title = phrases_in(text), phrases_in(_title(text))
    date = document.date or own_date(dates_in(text), len(text))
    found = Classification(True, "", _domain(text, phrases), _kind(document, phrases, title), date)
    if not useful and (impersonal := _impersonal(replace(document, pages=pages[:_SAMPLE_PAGES]), text, phrases, title)):
        rest = " ".join(page.text for page in pages) if len(text) == _SAMPLE or len(pages) > _SAMPLE_PAGES else ""
        if not _ALLERGY_LINE.search(rest):
            return replace(found, useful=False, kind=impersonal[0], reason=impersonal[1])
    return found


def _is_export(text: str) -> bool:
    notice = phrase_of(EXPORT_NOTICE).replace(" ", "")
    return notice in "".join(words_of(text[:_SAMPLE] + text[-_SAMPLE // 10 :]))


def _title(text: str) -> str:
    lines = [line for line in text[:2000].split("\n") if line.strip()][:_TITLE_LINES]
    return "\n".join(line for line in lines if len(words_of(line)) <= _LONGEST_TITLE)


def _domain(text: str, phrases: set[str]) -> Domain:
    scores = {domain: len(cues & phrases) for domain, cues in kinds().domains.items()}
    scores[Domain.HEALTH] += min(len(_DOSE.findall(text)), _TITLE_WEIGHT)
    best = max(scores, key=lambda domain: scores[domain])
    return best if scores[best] else Domain.LIFESTYLE


def _kind(document: RawDocument, phrases: set[str], title: set[str]) -> str:
    if document.format == "email":
        return "e-mail"
    scores = {kind: _score(cues, cues, phrases, title) for kind, cues in kinds().kinds.items()}
    if "dear" in phrases and scores["letter"] > 1:
        scores["letter"] += _TITLE_WEIGHT
    best = max(scores, key=lambda kind: scores[kind])
    return best if scores[best] > 1 else "note"


def _score(titles: frozenset[str], cues: frozenset[str], phrases: set[str], title: set[str]) -> int:
    return len((cues | titles) & phrases) + (_TITLE_WEIGHT - 1) * bool(titles & title)


def _impersonal(document: RawDocument, text: str, phrases: set[str], title: set[str]) -> tuple[str, str] | None:
    """The kind of writing that it is and why that is of no use, if it is about nobody."""
    cues = kinds()
    if _is_code(text) and not (document.format in ("json", "xml") and _domain(text, phrases) is Domain.HEALTH):
        return "code", "It is program code or a program's data."
    if cues.vital & phrases and not _only_asked(text):
        return None
    words = words_of(text)
    narration = _narration(text)
    if len(cues.animal.phrases & phrases) >= 3 and narration < 3:
        return "animal record", cues.animal.reason
    kind, genre, score = max(
        ((kind, genre, _genre_score(genre, phrases, title)) for kind, genre in cues.impersonal.items()),
        key=lambda scored: scored[2],
    )
    clinical = len(cues.clinical & phrases) + 3 * bool(_ALLERGY_LINE.search(text))
    if score < _ENOUGH:
        faceless = len(words) > _LONG_PROSE and not narration and not clinical and _is_prose(text, words, phrases)
        return ("article", cues.impersonal["leaflet"].reason) if faceless and not _named(document, text) else None
    if _named(document, text, kind):
        return None
    personal = 2 * clinical + (min(narration, 12) if kind != "recipe" else narration // 2)
    return (kind, genre.reason) if score > personal else None


def _genre_score(genre: Genre, phrases: set[str], title: set[str]) -> int:
    """Shop words alone also fill a statement or a booking, so other domains' words count against them."""
    score = _score(genre.title, genre.phrases, phrases, title)
    return score - len(genre.unless & phrases)


def _named(document: RawDocument, text: str, kind: str = "") -> bool:
    """Whether it is about someone. Having their name on it does not make a receipt or an advertisement so."""
    clues = find_clues(document)
    if any(subject.birth or subject.numbers for subject in clues.subjects):
        return kind != "teaching"
    if kind in ("receipt", "advertisement", "recipe", "manual"):
        return clues.footing is not Footing.GUESSED and kind == "receipt" and bool(_DOSE.search(text))
    titled_only = clues.footing is Footing.STATED and not clues.correspondent and not clues.joint
    return kind != "teaching" and clues.footing is not Footing.GUESSED and not (titled_only and kind)


def _narration(text: str) -> int:
    """How many statements are in the first person. A leaflet's `Can I drive?` is not one."""
    statements = re.findall(r"[^.?!\n]+[.?!\n]?", text)
    first_person = kinds().first_person
    return sum(not one.endswith("?") and not first_person.isdisjoint(words_of(one)) for one in statements)


def _only_asked(text: str) -> bool:
    statements = (one for one in re.findall(r"[^.?!\n]+[.?!\n]?", text) if not one.endswith("?"))
    asking = re.compile(r"(?i)\b(?:if|should|can|do|how|when|while|before) (?:i|you|my)\b")
    return not any(kinds().vital & phrases_in(one) and not asking.search(one) for one in statements)


def _is_prose(text: str, words: list[str], phrases: set[str]) -> bool:
    """Long sentences with hardly a figure, and nobody in them."""
    figures = sum(word.isdigit() for word in words)
    someone = phrases & {"he", "she", "his", "her", "we", "patient", "pt"} or _DOSE.search(text)
    return figures < len(words) / 25 and words.count("the") > len(words) / 25 and not someone


def _is_code(text: str) -> bool:
    lines = [line[:200] for line in text.split("\n") if line.strip()]
    coded = sum(bool(_CODE.search(line)) for line in lines)
    return coded >= 3 and coded > 0.4 * len(lines)
