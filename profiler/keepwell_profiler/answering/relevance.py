"""Decides which note a question is about, which of its sentences answer it, and whether they really do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from keepwell_profiler.answering.notes import Line, core_notes
from keepwell_profiler.answering.question import Question, Want, asking
from keepwell_profiler.answering.shelf import Subject
from keepwell_profiler.answering.terms import compiled, content, says, telling
from keepwell_profiler.safety.items import Item, Role
from keepwell_profiler.vocabulary import Kind

# Cosines between a question and a sentence of a note.
_SAME_MEANING = 0.66  # enough with no word in common
_NEAR = 0.5
_OFF_TOPIC = 0.3
_MOST_OWN_MEDICINES = 8


@dataclass(frozen=True, slots=True)
class Choice:
    subject: Subject
    lines: tuple[Line, ...]  # that answer the question
    more: tuple[Line, ...]  # worth adding
    firm: bool  # False if the lines are on the subject, but may not meet the question


def choose(question: Question, subjects: Sequence[Subject], nearness: Mapping[Line, float]) -> list[Choice]:
    """One choice, or one for each medicine that the question is about. None if no note will do."""
    asked = [s for s in subjects if not _is_background(question, s)] or list(subjects)
    medicines = list({s.name: s for s in asked if s.is_medicine}.values())
    if medicines and not _seeks_remedy(question, asked):
        return [_choice(question, s, subjects, nearness) for s in medicines[:_MOST_OWN_MEDICINES] if s.notes]
    noted = [subject for subject in subjects if subject.notes and not subject.is_medicine]
    unnoted = [s for s in asked if not s.notes and s.concept and s.concept.kind is not Kind.SYMPTOM]
    if not noted:
        return [] if unnoted else _by_meaning(question, nearness)
    choices = [_choice(question, subject, subjects, nearness) for subject in noted]
    best = max(choices, key=lambda choice: _rank(question, choice, choice.subject in asked, nearness))
    if unnoted and (best.subject not in asked or _is_vague(best.subject)):
        return []
    closest = max((nearness.get(line, 1) for line in best.subject.lines()), default=0)
    return [best] if best.firm or closest >= _OFF_TOPIC else []


def own_medicines(question: Question, subjects: Sequence[Subject], items: Sequence[Item]) -> list[Item]:
    """The person's medicines that "my statin" or "my tablets" stands for."""
    taken = [item for item in items if item.is_medicine and item.role is Role.PRESENT and item.fact]
    classes = [m.concept.name for m in question.medicines if says(question.text[: m.start], "ends_with_my")]
    if classes or any(subject.is_medicine for subject in subjects):
        return [item for item in taken if item.concept.broader.intersection(classes)]
    asks_of_medicines = any(want.medicine for want in question.wants)
    return taken if asks_of_medicines and says(question.text, "own_medicines") else []


def _is_background(question: Question, subject: Subject) -> bool:
    return says(question.text[max(0, subject.start - 60) : subject.start], "background")


def _is_vague(subject: Subject) -> bool:
    return subject.notes[0].broad or bool(subject.notes[0].general)


def _seeks_remedy(question: Question, asked: Sequence[Subject]) -> bool:
    """As in "Which painkiller for a headache?", where the medicine is only a kind."""
    vague = all(s.concept and s.concept.kind is Kind.DRUG_CLASS and not s.notes for s in asked if s.is_medicine)
    return vague and any(subject.notes and not subject.is_medicine for subject in asked)


def _rank(question: Question, choice: Choice, asked: bool, nearness: Mapping[Line, float]) -> float:
    subject = choice.subject
    near = max((nearness.get(line, 0) for line in choice.lines), default=0)
    in_point = question.text[subject.start : subject.end] in question.point
    return near + 0.2 * choice.firm + 0.08 * asked + 0.08 * in_point - 0.25 * _is_vague(subject)


def _choice(question: Question, subject: Subject, subjects: Sequence[Subject], near: Mapping[Line, float]) -> Choice:
    want, lines = _wanted(question, subject)
    met = bool(lines)
    if not met:
        want = asking().overview
        lines = list(subject.lines(*want.sections(subject.is_medicine)) or ()) or list(subject.lines())[:2]
    particular = _particular(question, subject, subjects)
    by_words = _by_words(subject, particular, lines, near)
    lines = list(dict.fromkeys([*by_words, *lines])) if met or not by_words else by_words
    said = content(" ".join([*(note.title for note in subject.notes), *(line.written for line in lines)]))
    unmet = particular - said
    closest = max((near.get(line, 0) for line in lines), default=0)
    if not unmet:
        firm = met or (bool(by_words) and closest >= _NEAR)
    else:
        # A story told around a plain request for advice does not make the advice miss.
        plain = not subject.is_medicine and not unmet & telling(question.point)
        firm = met and (plain or (closest >= _SAME_MEANING and not subject.is_medicine and len(unmet) == 1))
    more = [line for line in subject.lines(*want.then) if line not in lines] if want.then else []
    return Choice(subject, tuple(lines), tuple(more), firm and subject.exact)


def _wanted(question: Question, subject: Subject) -> tuple[Want, list[Line]]:
    """The sections that the question's kind calls for. Empty if the notes lack them."""
    medicine = subject.is_medicine
    wants = [want for want in question.wants if want.sections(medicine)]
    for want in wants[:2]:
        sections = want.sections(medicine)
        present = next((section for section in sections if any(subject.lines(section))), None)
        if present:
            return want, list(subject.lines(present))
    want = question.general_want
    # Everyday notes are advice through and through, so "how much coffee" is met by their care section.
    advises = not any(subject.lines("what")) or subject.notes[0].general
    if wants and not (advises and wants[0].aspect in ("", "diet", "prevention")):
        return want, []
    lines = list(subject.lines(*want.sections(medicine)))
    other = asking().advice if want is asking().overview else asking().overview
    if not lines:
        return other, list(subject.lines(*other.sections(medicine)))
    if any(line.section == "take" for line in lines):
        lines = [line for line in lines if line.section in ("care", "take")]
    return want, lines


def _particular(question: Question, subject: Subject, subjects: Sequence[Subject]) -> frozenset[str]:
    """The question's words that neither its subject, its kind nor the person's background accounts for."""
    text = question.text
    for other in subjects:
        shared = other is subject or (other.notes and (_is_vague(other) or other.notes[0] in subject.notes))
        alike = other.is_medicine and subject.is_medicine and not _asks(question, "mixing")
        if shared or alike or _is_background(question, other):
            text = text[: other.start] + " " * (other.end - other.start) + text[other.end :]
    for want in question.wants:
        text = compiled(tuple(cue for cue in want.cues if "~" not in cue)).sub(" ", text)
    return telling(text)


def _asks(question: Question, section: str) -> bool:
    return any(want.medicine[:1] == (section,) for want in question.wants)


def _by_words(subject: Subject, words: frozenset[str], wanted: list[Line], near: Mapping[Line, float]) -> list[Line]:
    """The one sentence of the subject's notes that says most of these words, if any says one."""
    every = [line for note in subject.notes for line in note.lines()]
    scored = [(len(words & content(line.written)), line in wanted, near.get(line, 0), line) for line in every]
    count, _, _, best = max(scored, key=lambda each: each[:3])
    return [best] if count and 2 * count >= len(words) else []


def _by_meaning(question: Question, nearness: Mapping[Line, float]) -> list[Choice]:
    """For a question that names no note. One on a kind of thing, such as any missed dose, has a general note."""
    for want in question.wants[:1]:
        general = next((note for note in core_notes() if note.general and note.general in want.other), None)
        if general and not telling(question.point) - content(" ".join(general.sections.values())):
            return [_choice(question, Subject(general.title, (general,)), (), nearness)]
    line = max((line for line in nearness if not line.note.on_medicine), key=nearness.__getitem__, default=None)
    if not line or nearness[line] < _NEAR:
        return []
    choice = _choice(question, Subject(line.note.title, (line.note,)), (), nearness)
    return [replace(choice, firm=nearness[line] >= _SAME_MEANING and line in choice.lines)]
