"""The cascade: cheap, sure recognizers first, the tagger for what they leave in doubt, then placeholders."""

import datetime
import re
import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from keepwell_deid.cast import Cast
from keepwell_deid.fields import Field, find_fields
from keepwell_deid.gazetteer import Gazetteer
from keepwell_deid.overlaps import separate
from keepwell_deid.passage import MedicalTerms, Passage
from keepwell_deid.placeholders import Anonymizer, Wording
from keepwell_deid.recognizers.addresses import AddressRecognizer
from keepwell_deid.recognizers.amounts import AmountRecognizer
from keepwell_deid.recognizers.calendar import AgeRecognizer, CalendarRecognizer
from keepwell_deid.recognizers.cued_names import IntroducedNameRecognizer, LabelledNameRecognizer
from keepwell_deid.recognizers.doubtful import TaggerRecognizer
from keepwell_deid.recognizers.echoes import EchoRecognizer
from keepwell_deid.recognizers.listed_names import ListedNameRecognizer
from keepwell_deid.recognizers.neighbours import NeighbourRecognizer
from keepwell_deid.recognizers.numbers import NumberRecognizer
from keepwell_deid.recognizers.organisations import CuedOrganisationRecognizer, OrganisationRecognizer
from keepwell_deid.recognizers.patterns import pattern_recognizers
from keepwell_deid.recognizers.places import PlaceRecognizer
from keepwell_deid.recognizers.plain_titles import PlainTitleRecognizer
from keepwell_deid.recognizers.stage import Stage
from keepwell_deid.results import PEOPLE, DeidentificationError, Deidentified, Finding, Kind
from keepwell_deid.roster import Roster
from keepwell_deid.tagger import Tagger

MOST_CHARACTERS = 50_000_000
PIECE = 20_000
_MARGIN = 400
SECONDS_A_PIECE = 300


@dataclass(frozen=True)
class _Piece:
    """A stretch of the text, read with a margin on both sides so that nothing is lost at a cut."""

    start: int

    @property
    def offset(self) -> int:
        return max(0, self.start - _MARGIN)

    @property
    def end(self) -> int:
        return self.start + PIECE + _MARGIN

    def cut(self, text: str) -> str:
        return text[self.offset : self.end]

    def own_fields(self, fields: list[Field]) -> list[Field]:
        first, last = (bisect_left(fields, at, key=lambda field: field.start) for at in (self.offset, self.end))
        inside = (field for field in fields[first:last] if field.end <= self.end)
        return [replace(field, start=field.start - self.offset, end=field.end - self.offset) for field in inside]

    def owns(self, finding: Finding) -> bool:
        return self.start < finding.end + self.offset and finding.start + self.offset < self.start + PIECE


class Deidentifier:
    """Make one and reuse it: loading takes a few seconds. Use it from one thread at a time.

    `models` holds the tagger and what `prepare` built. `medical_terms` gives the spans of medical terms in a text.
    """

    def __init__(self, models: Path, medical_terms: MedicalTerms | None = None, *, threads: int = 1) -> None:
        try:
            tagger = Tagger(models / "tagger", threads)
            self._gazetteer = Gazetteer(models)
        except Exception as error:
            raise DeidentificationError(
                f"The de-identification models in {models} are missing or damaged. Run `keepwell setup`."
            ) from error
        self._medical_terms = medical_terms
        self._cascade = (
            Stage(*pattern_recognizers(), CalendarRecognizer(), AgeRecognizer(), AmountRecognizer()),
            Stage(NumberRecognizer(), AddressRecognizer(self._gazetteer)),
            Stage(OrganisationRecognizer(self._gazetteer)),
            Stage(LabelledNameRecognizer(), IntroducedNameRecognizer()),
            Stage(PlaceRecognizer(self._gazetteer)),
            Stage(CuedOrganisationRecognizer()),
            Stage(ListedNameRecognizer()),
            Stage(TaggerRecognizer(tagger, self._gazetteer)),
            Stage(NeighbourRecognizer(), PlainTitleRecognizer(tagger)),
        )
        self._echoes = Stage(EchoRecognizer())
        self._anonymizer = Anonymizer()

    def deidentify(
        self,
        text: str,
        *,
        patient_names: Iterable[str] = (),
        known_names: Iterable[str] = (),
        always_remove: Iterable[str] = (),
        always_keep: Iterable[str] = (),
        today: datetime.date | None = None,
    ) -> Deidentified:
        """Replaces the identifiers in one whole document, or raises `DeidentificationError`: never a part-done text.

        `patient_names` are ways of writing the name of the person whom it is about; `known_names` are other people's.
        """
        if len(text) > MOST_CHARACTERS:
            raise DeidentificationError(f"The text is over {MOST_CHARACTERS:,} characters long. Split it into parts.")
        patient_names = tuple(patient_names)
        try:
            found = self._find(text, Roster((*patient_names, *known_names)))
            found += (Finding(Kind.REMOVED, *span) for span in _occurrences(text, always_remove))
            findings = separate(text, found, _occurrences(text, always_keep))
            mentions = ((each.kind, text[each.start : each.end]) for each in findings if each.kind in PEOPLE)
            wording = Wording(Cast(patient_names, mentions), self._gazetteer, today or datetime.date.today())
            return self._anonymizer.replace(text, findings, wording)
        except Exception as error:
            # The cause is dropped because its message may quote the text.
            raise DeidentificationError(
                f"De-identification failed ({type(error).__name__}), so the text was not used. Try again."
            ) from None

    def _find(self, text: str, roster: Roster) -> list[Finding]:
        # Found over the whole text, so that a table's headings reach its last row.
        fields = sorted(find_fields(text), key=lambda field: field.start)

        @lru_cache(maxsize=1)
        def read(piece: _Piece) -> Passage:
            return Passage(piece.cut(text), piece.own_fields(fields), roster, self._medical_terms)

        pieces = [_Piece(start) for start in range(0, len(text), PIECE)]
        found = [each for piece in pieces for each in _run(self._cascade, piece, read(piece), learning=True)]
        # Only now is the roster whole: a name from the last page may stand alone on the first.
        return found + [each for piece in pieces for each in _run((self._echoes,), piece, read(piece), learning=False)]


def _run(stages: Iterable[Stage], piece: _Piece, passage: Passage, *, learning: bool) -> Iterator[Finding]:
    deadline = time.process_time() + SECONDS_A_PIECE
    for stage in stages:
        for finding in stage.find(passage):
            passage.claim(finding)
            if piece.owns(finding):
                if learning:
                    passage.roster.add(finding.kind, passage.text[finding.start : finding.end])
                yield Finding(finding.kind, finding.start + piece.offset, finding.end + piece.offset)
        if time.process_time() > deadline:
            raise TimeoutError


def _occurrences(text: str, phrases: Iterable[str]) -> list[tuple[int, int]]:
    """Whole words, in any case and with any spacing."""
    patterns = (r"\s+".join(map(re.escape, phrase.split())) for phrase in phrases if phrase.strip())
    return [
        match.span()
        for pattern in patterns
        for match in re.finditer(rf"(?<![^\W_]){pattern}(?![^\W_])", text, re.IGNORECASE)
    ]
