"""Fills in what a follow-up question leaves unsaid, from the questions before it."""

from collections.abc import Sequence

from keepwell_profiler.answering.question import read_question
from keepwell_profiler.answering.shelf import NoteShelf, Subject
from keepwell_profiler.answering.terms import pattern, says, telling
from keepwell_profiler.vocabulary import Vocabulary

_REMEMBERED = 6
_SHORT = 8  # words


def in_context(question: str, earlier: Sequence[str], shelf: NoteShelf, vocabulary: Vocabulary) -> str:
    """The question as it would be asked alone. `earlier` is oldest first."""
    context = ""
    for text in (*earlier[-_REMEMBERED:], question):
        context = _filled(text, context, shelf, vocabulary) if context else text
    return context


def _filled(text: str, before: str, shelf: NoteShelf, vocabulary: Vocabulary) -> str:
    question = read_question(text, vocabulary)
    subjects = shelf.subjects(question)
    last = _main(shelf.subjects(read_question(before, vocabulary)))
    if last is None:
        return text
    before = " ".join(before.split())
    name = before[last.start : last.end]
    new = _main(subjects)
    if says(text, "wants_more") and not new:
        return f"{before} Tell me more."
    if new and says(text, "swaps_subject") and not question.wants and len(text.split()) <= _SHORT:
        named = question.text[new.start : new.end]
        if new.is_medicine and not last.is_medicine:
            return f"Can I take {named} for {name}?"
        if new.is_medicine == last.is_medicine:
            return before[: last.start] + named + before[last.end :]
    pronoun = pattern("pronoun").search(text)
    if pronoun and (not new or (last.is_medicine and not says(text[: pronoun.start()], "has_own_subject"))):
        named_first = new and new.is_medicine and new.start < pronoun.start() and not says(text, "joins")
        return text if named_first else text[: pronoun.start()] + name + text[pronoun.end() :]
    bare = not new or all(subject.is_vague for subject in subjects)
    leans = says(text, "swaps_subject") or (question.wants and not subjects and len(telling(text)) <= 1)
    if leans and (bare or last.is_medicine) and not says(text, "own_medicines"):
        return f"{text.rstrip('?. ')} with {name}?"
    return text


def _main(subjects: Sequence[Subject]) -> Subject | None:
    return min(subjects, key=lambda subject: (not subject.is_medicine, subject.is_vague), default=None)
