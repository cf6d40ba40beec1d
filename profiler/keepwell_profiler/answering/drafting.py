"""Drafts an answer from the core notes and the library, to suit the person."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse

from keepwell_profiler.answering.answer import Ground
from keepwell_profiler.answering.circumstances import Circumstances, reason_of
from keepwell_profiler.answering.draft import Draft, Point
from keepwell_profiler.answering.identifying import identify
from keepwell_profiler.answering.introducing import introduce
from keepwell_profiler.answering.meanings import Meanings, Nearness
from keepwell_profiler.answering.notes import ADVICE, Line, Note
from keepwell_profiler.answering.passages import from_library, is_open_to_doubt
from keepwell_profiler.answering.preferences import Length, Style
from keepwell_profiler.answering.question import Question
from keepwell_profiler.answering.record import due_point
from keepwell_profiler.answering.relevance import Choice, Chooser, without_subject
from keepwell_profiler.answering.shelf import NoteShelf, Subject
from keepwell_profiler.answering.tailoring import Tailor
from keepwell_profiler.answering.terms import says
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library.library import Library
from keepwell_profiler.safety.items import Item, Role
from keepwell_profiler.safety.wording import capitalised, joined
from keepwell_profiler.vocabulary import Kind, Vocabulary

_GENERAL_POINTS = {Length.BRIEF: 2, Length.USUAL: 4, Length.FULL: 10}
_PERSONAL_POINTS = {Length.BRIEF: 3, Length.USUAL: 4, Length.FULL: 8}
_MOST_DUE = 3
_HEDGE = "My notes may not answer that exactly, so ask a pharmacist or doctor. Here is what they do say."
_OWN_LABEL = "Doses are set for each person, so go by your own prescription."
_FEWEST_WORDS = 40


class Drafter:
    def __init__(self, vocabulary: Vocabulary, shelf: NoteShelf, meanings: Meanings, library: Library | None) -> None:
        self._vocabulary = vocabulary
        self._shelf = shelf
        self._meanings = meanings
        self._library = library

    def draft(self, question: Question, person: Circumstances, style: Style, notices: list[str]) -> Draft:
        """From the core notes if they answer the question; else from the library; else what the notes do say."""
        subjects = self._shelf.subjects(question)
        if identified := identify(question, subjects, self._vocabulary):
            return identified
        try:
            nearness = self._meanings.nearness(question.text, without_subject(question, subjects))
        except KeepwellError as error:
            nearness = Nearness()
            notices.append(f"The notes were searched by their words only. {error}")
        own = _own_medicines(question, subjects, person.items)
        if own:
            span = next(((s.start, s.end) for s in subjects if s.is_medicine), (0, 0))
            others = [subject for subject in subjects if not subject.is_medicine]
            subjects = [*(self._shelf.subject_of(item.concept, *span) for item in own), *others]
        choices = Chooser(question, [part for s in subjects for part in self._shelf.parts_of(s)], nearness).choices()
        noted = self._from_notes(choices, subjects, person, style) if choices else Draft(Ground.NOTHING, ())
        read = Draft(Ground.NOTHING, ())
        if self._library and not (own or notices or noted.ground is Ground.NOTES):
            read = from_library(question, subjects, self._library, Tailor(person, self._vocabulary), style)
        declining = not (noted.points or read.points)
        introductions = list(introduce(question, subjects, choices, declining)) if len(own) < 2 else []
        if declining:
            return Draft(Ground.NOTHING, (*introductions, Point(self._declining(subjects))))
        # A passage that answers goes first. Notes on a wider subject add nothing to one on the subject itself.
        first, second = (read, noted) if read.ground is Ground.NOTES or not noted.points else (noted, read)
        if read.ground is Ground.NOTES and is_open_to_doubt(question):
            first = read = replace(read, ground=Ground.RELATED)
        if read.points and not all(choice.subject.exact for choice in choices):
            first, second = read, Draft(Ground.NOTHING, ())
        hedge = [Point(_HEDGE)] if first.ground is Ground.RELATED else []
        points = (*hedge, *introductions, *first.points, *_paragraph(second.points[:1]), *second.points[1:])
        facts = tuple(item.fact for item in own if item.fact)
        return Draft(first.ground, points, first.omissions + second.omissions, facts)

    def _from_notes(
        self, choices: Sequence[Choice], subjects: Sequence[Subject], person: Circumstances, style: Style
    ) -> Draft:
        tailor = Tailor(person, self._vocabulary)
        firm = all(choice.firm for choice in choices)
        if len({choice.lines[:2] for choice in choices}) > 1:
            points = [*_on_several(choices, tailor), *_paragraph(tailor.medicines_left_out())]
        else:
            points = self._on_one(choices[0], subjects, person, tailor, style)
        named = (s for s in subjects if s.is_medicine and s.concept and s.concept.kind is Kind.MEDICATION)
        if unnoted := [subject.name for subject in named if not subject.notes]:
            points.append(Point(f"I have no note on {joined(unnoted)}.", opens_paragraph=True))
        points = [replace(point, wordable=point.wordable and firm) for point in points]
        return Draft(Ground.NOTES if firm else Ground.RELATED, tuple(points), tuple(tailor.omissions))

    def _on_one(
        self, choice: Choice, subjects: Sequence[Subject], person: Circumstances, tailor: Tailor, style: Style
    ) -> list[Point]:
        subject = choice.subject
        lines, most = [*choice.lines, *filterfalse(_is_prescribed, choice.more)], _GENERAL_POINTS[style.length]
        if not choice.firm and not all(each.is_medicine for each in subjects):
            lines = list(filterfalse(_is_prescribed, lines))  # the dose for another illness may be far lower
        sections = {line.section for line in choice.lines}
        general = [s.notes[0] for s in subjects if s.is_vague and s.notes[0] not in subject.notes]
        general = [note for note in general if note.general in sections and not subject.is_medicine]
        lines[len(choice.lines) : len(choice.lines)] = (line for n in general[:1] for line in n.lines(n.general))
        if sum(len(line.text.split()) for line in lines) < _FEWEST_WORDS:
            lines = list(dict.fromkeys([*lines, *subject.lines("what", "effects", "help")]))
        if style.length is Length.FULL:
            lines = list(dict.fromkeys([*lines, *subject.lines()]))
        if style.self_care_first:
            lines.sort(key=lambda line: line.section in ("take", "treatment"))
        advises = bool(sections & {*ADVICE, "treatment", "dose", "prevention"}) or subject.is_medicine
        instead = tailor.instead(subject.notes[0]) if advises else None
        fitted = list(tailor.fit(line for line in lines if not (instead and line.section in ADVICE)))
        wanted = most + (style.length is Length.USUAL and len(choice.lines) > most)
        body = [(line, point) for line, point in fitted if line.section != "help" or line in choice.lines][:wanted]
        if body and subject.is_medicine and body[0][1].text.startswith("It "):
            line, point = body[0]
            body[0] = line, replace(point, text=capitalised(subject.name) + point.text.removeprefix("It"))
        warnings = list(
            {p.text: p for line, p in fitted if line.section == "help" and line not in choice.lines}.values()
        )
        personal: list[Point] = []
        if advises and not (instead and subject.notes[0].personal):
            covered = [name for note in subject.notes for name in self._concept_names(note)]
            tailored = () if subject.is_medicine else sections & {line.section for line, _ in body}
            personal = tailor.personal(subject.notes, tailored, covered)[: _PERSONAL_POINTS[style.length]]
        prescribed = any(_is_prescribed(line) for line, _ in body)
        own_use = list(_own_use(subject, person)) or [Point(_OWN_LABEL)] * prescribed
        return [
            *filter(None, [instead]),
            *(point for _, point in body),
            *_paragraph([*tailor.medicines_left_out(), *personal, *own_use]),
            *_paragraph([due_point(due) for due in person.profile.due[:_MOST_DUE] if subject.notes[0].lists_due]),
            *_paragraph(warnings),
        ]

    def _concept_names(self, note: Note) -> Iterator[str]:
        for concept in filter(None, map(self._vocabulary.lookup, note.about)):
            yield from (concept.name, f"ever {concept.name}")

    def _declining(self, subjects: Sequence[Subject]) -> str:
        unnoted = [subject.name for subject in subjects if not subject.notes][:3]
        lacking = f"I have no notes on {joined(unnoted)}" if unnoted else "I have no notes that answer this"
        bare = not self._library or self._library.is_empty
        more = " A library (`keepwell library fetch`) would let me answer more." if bare else ""
        return f"{lacking}, and I will not guess. A pharmacist or doctor can help.{more}"


def _own_medicines(question: Question, subjects: Sequence[Subject], items: Sequence[Item]) -> list[Item]:
    """The person's medicines that "my statin" or "my tablets" stands for."""
    taken = [item for item in items if item.is_medicine and item.role is Role.PRESENT and item.fact]
    classes = [m.concept.name for m in question.medicines if says(question.text[: m.start], "ends_with_my")]
    if any(subject.is_medicine for subject in subjects):
        return [item for item in taken if item.concept.broader.intersection(classes)]
    asks_of_medicines = any(want.medicine for want in question.wants)
    return taken if asks_of_medicines and says(question.text, "own_medicines") else []


def _on_several(choices: Sequence[Choice], tailor: Tailor) -> Iterator[Point]:
    """A short paragraph for each medicine; those with the same sentences share one."""
    for lines in dict.fromkeys(choice.lines[:2] for choice in choices):
        names = joined(choice.subject.name for choice in choices if choice.lines[:2] == lines)
        if said := " ".join(point.text for _, point in tailor.fit(lines)):
            yield Point(f"{capitalised(names)}: {said}", lines[0].note.source, opens_paragraph=True)


def _is_prescribed(line: Line) -> bool:
    """Such a dose is given only when asked for, lest it be taken for an instruction."""
    return line.section == "dose" and "prescribed" in line.text


def _paragraph(points: Sequence[Point]) -> list[Point]:
    return [replace(point, opens_paragraph=place == 0) for place, point in enumerate(points)]


def _own_use(subject: Subject, person: Circumstances) -> Iterator[Point]:
    """General doses must not be mistaken for the person's own."""
    for item in person.items:
        fact = item.fact
        if fact and item.is_medicine and item.concept == subject.concept and fact.detail and not fact.hidden:
            text = f"Your record has {fact.value} {fact.detail}; go by your own prescription."
            yield Point(text, reasons=(reason_of(item),))
