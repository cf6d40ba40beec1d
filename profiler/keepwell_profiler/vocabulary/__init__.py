"""The medical terms that Keepwell knows, and where they stand in a text."""

from keepwell_profiler.vocabulary.concepts import Concept, Kind, Match
from keepwell_profiler.vocabulary.labs import Lab
from keepwell_profiler.vocabulary.long_tail import has_long_tail
from keepwell_profiler.vocabulary.long_tail_sources import build_long_tail
from keepwell_profiler.vocabulary.vocabulary import Vocabulary, load_vocabulary

__all__ = ["Concept", "Kind", "Lab", "Match", "Vocabulary", "build_long_tail", "has_long_tail", "load_vocabulary"]
