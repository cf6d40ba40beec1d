"""Says what a medicine is before the notes speak of it by its generic name or its class."""

from collections.abc import Iterator, Sequence

from keepwell_profiler.answering.draft import Point
from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.relevance import Choice
from keepwell_profiler.answering.shelf import Subject
from keepwell_profiler.safety.wording import capitalised, joined
from keepwell_profiler.vocabulary import Kind


def introduce(question: Question, subjects: Sequence[Subject], choices: Sequence[Choice]) -> Iterator[Point]:
    for concept, subject in {subject.concept: subject for subject in subjects}.items():
        if not concept or concept.kind is not Kind.MEDICATION:
            continue
        wording = question.text[subject.start : subject.end].lower()
        generic = joined(concept.ingredients or [concept.name])
        titles = " ".join(note.title for note in subject.notes).lower()
        is_brand = wording in map(str.lower, subject.names[1:]) and wording not in f"{generic.lower()} {titles}"
        shown = [choice.lines[0] for choice in choices if choice.subject.concept == concept]
        family = [line.note.title for line in shown if not _names(f"{line.note.title} {line.text}", subject)]
        under = f"comes under {_inline(family[0])}" if family else ""
        if is_brand:
            yield Point(f"{capitalised(wording)} is {generic}{under and f', which {under}'}.")
        elif under:
            yield Point(f"{capitalised(generic)} {under}.")


def _names(text: str, subject: Subject) -> bool:
    return any(name.lower() in text.lower() for name in subject.names)


def _inline(title: str) -> str:
    return title if title[:2].isupper() else title[0].lower() + title[1:]
