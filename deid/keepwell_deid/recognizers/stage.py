"""Joins our recognizers to Presidio's analyzer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from keepwell_deid.passage import Passage
from keepwell_deid.presidio import (
    AnalyzerEngine,
    ContextAwareEnhancer,
    EntityRecognizer,
    NlpArtifacts,
    NoOpNlpEngine,
    RecognizerRegistry,
    RecognizerResult,
)
from keepwell_deid.results import Finding, Kind


class Recognizer(EntityRecognizer, ABC):
    """Weighs its own context and reports only what should go, so every result has the full score.

    Presidio finds its own recognizers by class name, so a subclass must not share a name with one of them.
    """

    def __init__(self, *kinds: Kind, name: str = "") -> None:
        super().__init__([kind.value for kind in kinds], name=name or type(self).__name__)

    @abstractmethod
    def find(self, passage: Passage) -> Iterable[Finding]: ...

    def load(self) -> None:
        """Everything is loaded on construction."""

    def analyze(self, text: str, entities: list[str], nlp_artifacts: NlpArtifacts) -> list[RecognizerResult]:
        assert isinstance(nlp_artifacts, Passage)
        return [
            RecognizerResult(each.kind.value, each.start, each.end, self.MAX_SCORE) for each in self.find(nlp_artifacts)
        ]


class _NoEnhancer(ContextAwareEnhancer):
    def enhance_using_context(
        self,
        text: str,
        raw_results: list[RecognizerResult],
        nlp_artifacts: NlpArtifacts,
        recognizers: list[EntityRecognizer],
        context: list[str] | None = None,
    ) -> list[RecognizerResult]:
        return raw_results


class Stage:
    """Recognizers that run side by side, and see what earlier stages have claimed."""

    def __init__(self, *recognizers: Recognizer) -> None:
        self._engine = AnalyzerEngine(
            registry=RecognizerRegistry(list(recognizers)),
            nlp_engine=NoOpNlpEngine([{"lang_code": "en", "model_name": "none"}]),
            context_aware_enhancer=_NoEnhancer(0, 0, 0, 0),
        )

    def find(self, passage: Passage) -> list[Finding]:
        results = self._engine.analyze(passage.text, "en", score_threshold=0, nlp_artifacts=passage)
        return [Finding(Kind(result.entity_type), result.start, result.end) for result in results]
