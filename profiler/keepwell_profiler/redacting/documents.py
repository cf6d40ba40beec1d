"""Turns a sorted part of a file into what the vault stores: de-identified pages, and observations that quote them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from keepwell_deid import Deidentified, Replacement
from keepwell_profiler.observing import Hints, Mention, observe
from keepwell_profiler.reading.document import RawPage
from keepwell_profiler.redacting.names import name_words
from keepwell_profiler.redacting.text import redact
from keepwell_profiler.redacting.words import Known
from keepwell_profiler.sorting.portions import Portion
from keepwell_profiler.vocabulary import load_vocabulary
from keepwell_storage.claims import Claim, Domain, Status
from keepwell_storage.records import Page, SafeText, Statement

PAGE_BREAK = "\f"


def observe_portion(models: Path, portion: Portion) -> list[Mention]:
    sorted_as = portion.classification
    hints = Hints(name_words(*portion.clues.names), portion.clues.sex, sorted_as.domain, sorted_as.kind)
    mentions = observe(portion.document, load_vocabulary(models), sorted_as.date, hints)
    return [replace(seen, claim=_of_either(seen.claim)) for seen in mentions] if portion.clues.joint else mentions


def _of_either(claim: Claim) -> Claim:
    """A couple's booking or lease goes to both, but one traveller's diabetes must not become the other's."""
    if claim.domain is not Domain.HEALTH:
        return claim
    return replace(claim, status=Status.POSSIBLE, detail="in a joint document", measurement=None)


def digest(models: Path, portion: Portion, known: Known) -> tuple[tuple[Page, ...], tuple[Statement, ...]]:
    """The rules read the raw text, so that exact dates reach them; every word that leaves here is de-identified."""
    pages = portion.document.pages
    raw = PAGE_BREAK.join(page.text for page in pages)
    redacted = _Redacted(raw, redact(models, raw, portion.clues.names, known), pages)
    return tuple(map(redacted.page, pages)), tuple(redacted.statements(observe_portion(models, portion)))


class _Redacted:
    """A document's de-identified text, reached by offsets into its raw pages."""

    def __init__(self, raw: str, result: Deidentified, pages: Sequence[RawPage]) -> None:
        self._raw = raw
        self._result = result
        offsets = accumulate((len(page.text) + len(PAGE_BREAK) for page in pages), initial=0)
        self._offsets = {page.number: offset for page, offset in zip(pages, offsets, strict=False)}

    def _replacements(self, start: int, end: int) -> Sequence[Replacement]:
        every = self._result.replacements
        first = bisect_right(every, start, key=lambda replacement: replacement.source_end)
        return every[first : bisect_left(every, end, key=lambda replacement: replacement.source_start)]

    def page(self, page: RawPage) -> Page:
        start = self._offsets[page.number]
        end = start + len(page.text)
        inside = self._replacements(start, end)
        shift = inside[0].start - max(0, inside[0].source_start - start) if inside else 0
        spans = tuple((replacement.start - shift, replacement.end - shift) for replacement in inside)
        return Page(page.number, SafeText(self._result.excerpt(start, end)), spans)

    def statements(self, mentions: Sequence[Mention]) -> Iterator[Statement]:
        for mention in mentions:
            offset, claim = self._offsets[mention.page], mention.claim
            if not mention.verbatim and self._is_an_identifier(offset + mention.start, offset + mention.end):
                continue
            start, end = offset + mention.quote_start, offset + mention.quote_end
            removed = self._replacements(start, end)
            claim = replace(
                claim,
                value=self._without(removed, claim.value) if mention.verbatim else claim.value,
                detail=self._without(removed, claim.detail),
                reason=self._without(removed, claim.reason),
            )
            yield Statement(claim, SafeText(self._result.excerpt(start, end)), mention.page)

    def _is_an_identifier(self, start: int, end: int) -> bool:
        """Mr Parkinson is not a diagnosis, and a daughter called Allegra is not a medicine."""
        return any(
            replacement.is_name and replacement.source_start <= start and end <= replacement.source_end
            for replacement in self._replacements(start, end)
        )

    def _without(self, removed: Sequence[Replacement], field: str) -> str:
        for replacement in removed if field else ():
            identifier = self._raw[replacement.source_start : replacement.source_end]
            if identifier.casefold() in field.casefold():
                parts = re.split(rf"(?<!\w){re.escape(identifier)}(?!\w)", field, flags=re.IGNORECASE)
                field = self._result.text[replacement.start : replacement.end].join(parts)
        return field
