"""The model's pass over one person's documents: choose passages, compare pairs, and record what stands."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from keepwell_profiler.datafiles import folders_digest
from keepwell_profiler.models import Models
from keepwell_profiler.vocabulary import load_vocabulary
from keepwell_storage.claims import Claim
from keepwell_storage.records import Finding
from keepwell_storage.vault import Vault

if TYPE_CHECKING:
    from keepwell_profiler.corroborating.passages import Chooser

_COMPARED = "compared"
_STEPS_PER_PAIR = 10  # a pair takes the model about as long as this many documents take the embedder


@dataclass(frozen=True, slots=True)
class Progress:
    done: int
    left: int  # an estimate


@dataclass(frozen=True, slots=True)
class _Compared:
    """The passages that the standing findings were gathered from."""

    outline: str
    complete: bool


@dataclass
class Corroborator:
    vault: Vault
    models: Models

    def corroborate(self, person: int) -> Iterator[Progress]:
        """Commits as it goes, so closing it loses at most one pair. With nothing new, it loads no model."""
        pages = self.vault.evidence.pages(person, unembedded=self._stamp)
        sources = self.vault.evidence.sources(person) if pages else {}
        if len({source.witness for source in sources.values()}) < 2:
            pages = []
        documents = [list(group) for _, group in groupby(pages, lambda page: page.source.document)]
        for done, document in enumerate(documents):
            yield Progress(done, len(documents) - done + 8 * _STEPS_PER_PAIR)
            self.vault.evidence.set_passages(document[0].source.document, self._stamp, self._chooser.choose(document))
        outline = _outline(self.vault, person)
        if self.vault.settings.get(_COMPARED, _Compared, person) != _Compared(outline, True):
            yield from self._compare(person, outline, len(documents))

    def _compare(self, person: int, outline: str, done: int) -> Iterator[Progress]:
        from keepwell_profiler.corroborating.gathering import Gathering
        from keepwell_profiler.corroborating.judging import Judge

        judge, verdicts = Judge(self.models, load_vocabulary(self.models.folder)), _verdicts(self.vault, person)
        gathering = Gathering(self.vault.evidence.passages(person), verdicts)
        try:
            for pair, left in gathering.unjudged():
                yield Progress(done, max(left, 1) * _STEPS_PER_PAIR)
                claim = verdicts[pair.first.id, pair.second.id] = judge.compare(pair)
                self.vault.evidence.add_finding(Finding(pair.first.id, pair.second.id, claim))
                done += _STEPS_PER_PAIR
        finally:
            _gather(self.vault, person, outline)

    @cached_property
    def _stamp(self) -> str:
        return f"{self.models.embedder.stamp} {self.models.chat.stamp} {folders_digest(Path(__file__).parent)}"

    @cached_property
    def _chooser(self) -> "Chooser":
        from keepwell_profiler.corroborating.passages import Chooser

        return Chooser(self.models, load_vocabulary(self.models.folder))


def recount(vault: Vault) -> None:
    """After documents are withdrawn or reassigned: let the findings already made stand or fall. It needs no model."""
    for person in vault.people.all():
        compared = vault.settings.get(_COMPARED, _Compared, person.id)
        if compared and compared.outline != (outline := _outline(vault, person.id)):
            _gather(vault, person.id, outline)


def _gather(vault: Vault, person: int, outline: str) -> None:
    from keepwell_profiler.corroborating.gathering import Gathering

    gathering = Gathering(vault.evidence.passages(person), _verdicts(vault, person))
    complete = not list(gathering.unjudged())
    with vault.transaction():
        vault.evidence.set_standing(person, gathering.standing())
        vault.settings.set(_COMPARED, _Compared, _Compared(outline, complete), person)


def _verdicts(vault: Vault, person: int) -> dict[tuple[int, int], Claim | None]:
    return {(finding.first, finding.second): finding.claim for finding in vault.evidence.findings(person)}


def _outline(vault: Vault, person: int) -> str:
    return hashlib.sha256(repr(vault.evidence.outline(person)).encode()).hexdigest()
