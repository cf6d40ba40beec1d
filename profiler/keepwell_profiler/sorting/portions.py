"""Sorts a document into portions: each about one person, or about nobody, and each stored on its own."""

from dataclasses import dataclass, field, replace

from keepwell_profiler.reading.document import RawDocument
from keepwell_profiler.sorting.classification import STRUCTURED, Classification, classify
from keepwell_profiler.sorting.division import Piece, by_person, by_voice
from keepwell_profiler.sorting.fingerprints import ANCHOR, fingerprint
from keepwell_profiler.sorting.identity import Clues, Trait, clue_marks, digest
from keepwell_profiler.sorting.language import is_plainly_english
from keepwell_profiler.sorting.subjects import find_clues
from keepwell_storage.claims import Domain
from keepwell_storage.records import Mark

_ENCLOSURES = ("leaflet", "advertisement", "export")


@dataclass(frozen=True, slots=True)
class Portion:
    document: RawDocument
    classification: Classification
    clues: Clues = field(default_factory=Clues)
    fingerprint: bytes = b""
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, slots=True)
class Sorted:
    classification: Classification
    portions: tuple[Portion, ...]


def sort(document: RawDocument, key: bytes, *, useful: bool = False) -> Sorted:
    """`useful` is the user's word that the document is, whatever the rules say."""
    whole = classify(document, useful=useful)
    kept, enclosed = _without_enclosures(document, whole, useful=useful)
    if enclosed:
        whole = classify(kept, useful=True)
    if not whole.useful:
        return Sorted(whole, (Portion(document, whole),))
    pieces = _pieces(kept, whole)
    if len(pieces) + len(enclosed) == 1:
        return Sorted(whole, (_portion(pieces[0].document, whole, pieces[0].clues, key),))
    portions = []
    for piece in pieces:
        # A few lines cut from a document show its domain, date and language less well than the whole does.
        own = classify(piece.document, useful=True)
        found = replace(own, date=own.date or whole.date) if piece.standalone and own.useful else whole
        found = replace(found, date=own.date) if piece.quoted and own.date else found
        portions.append(_portion(_as_part(piece.document, piece.name), found, piece.clues, key))
    return Sorted(whole, (*portions, *enclosed))


def _without_enclosures(
    document: RawDocument, whole: Classification, *, useful: bool
) -> tuple[RawDocument, list[Portion]]:
    """Sets aside the pages that are a leaflet, or in another language, so that they neither hide nor taint the rest."""
    if len(document.pages) < 2 or document.format in STRUCTURED or whole.kind == "export":
        return document, []
    judged = [(page, classify(replace(document, pages=(page,)), useful=useful, within=True)) for page in document.pages]
    aside = [(page, found) for page, found in judged if not found.english or found.kind in _ENCLOSURES]
    numbers = {page.number for page, _ in aside}
    kept = replace(document, pages=tuple(page for page in document.pages if page.number not in numbers))
    if not aside or not classify(kept, useful=useful).useful:
        return document, []
    # Otherwise what is left is only a title page, or a table that shows no language.
    english = whole.english or is_plainly_english("\n".join(page.text for page in kept.pages))
    if not english or (whole.english and not whole.useful and not find_clues(kept).names):
        return document, []
    return kept, [
        Portion(_as_part(replace(document, pages=(page,)), f"page {page.number}"), found) for page, found in aside
    ]


def _pieces(document: RawDocument, whole: Classification) -> list[Piece]:
    if document.format in STRUCTURED:
        return [Piece(document, find_clues(document, whole.date))]
    pieces = by_voice(document, whole.date)
    if len(pieces) > 1:
        return pieces
    return by_person(document, pieces[0].clues, whole.date, medical=whole.domain is Domain.HEALTH)


def _as_part(document: RawDocument, name: str) -> RawDocument:
    """The portions of one document are one witness."""
    part = ", ".join(filter(None, (document.part, name)))
    return replace(document, part=part, group=document.group or f"all of {document.part}")


def _portion(document: RawDocument, found: Classification, clues: Clues, key: bytes) -> Portion:
    sketch, anchors = fingerprint(document, found.date, key, structured=document.format in STRUCTURED)
    marks = clue_marks(clues, key)
    if found.domain is Domain.HEALTH and sketch.own_date:
        visits = (f"{sketch.own_date} {mark.digest.hex()}" for mark in marks if mark.kind == Trait.NAME)
        anchors |= {Mark(ANCHOR, digest(visit, key)) for visit in visits}
    ordered = sorted(marks | anchors, key=lambda mark: (mark.kind, mark.digest))
    return Portion(document, found, clues, sketch.packed(), tuple(ordered))
