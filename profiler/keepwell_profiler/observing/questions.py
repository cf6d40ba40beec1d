"""Reads the concepts of a bare string, such as a question, in which "I" is the person."""

from keepwell_profiler.observing.appraisal import Appraisal, appraise
from keepwell_profiler.observing.meanings import meaning
from keepwell_profiler.observing.pieces import Target, targets_of
from keepwell_profiler.observing.reader import Reader
from keepwell_profiler.observing.sentence import Sentence
from keepwell_profiler.observing.sentences import paragraphs, split
from keepwell_profiler.observing.speakers import Speakers
from keepwell_profiler.observing.times import Calendar
from keepwell_profiler.vocabulary import Match, Vocabulary


def read_concepts(text: str, vocabulary: Vocabulary) -> list[Appraisal]:
    """Every concept, whoever it is said of. Where the sentence does not settle a word's meaning, each is given."""
    reader = Reader(vocabulary, Speakers(personal=True), asks=True)
    calendar = Calendar(text, None, None)
    targets = targets_of(vocabulary.find(text))
    read = [
        reader.read(calendar, span, paragraph, [t for t in targets if span.start <= t.start < span.end])
        for paragraph in paragraphs(text)
        for span in split(text, paragraph)
    ]
    return [
        appraise(text, sentence, target, match)
        for sentence in read
        for target in sentence.targets
        for match in _meanings(text, sentence, target)
    ]


def _meanings(text: str, sentence: Sentence, target: Target) -> tuple[Match, ...]:
    chosen = meaning(text, sentence, target)
    return (chosen,) if chosen else target.matches
