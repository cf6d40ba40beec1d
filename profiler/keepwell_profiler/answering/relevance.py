"""Decides which note a question is about, which of its sentences answer it, and whether they really do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from keepwell_profiler.answering.meanings import Nearness
from keepwell_profiler.answering.notes import ADVICE, Line, core_notes
from keepwell_profiler.answering.question import Question, Want, asking
from keepwell_profiler.answering.shelf import Subject
from keepwell_profiler.answering.terms import compiled, content, says, telling
from keepwell_profiler.library.aspects import OVERVIEW, asked_aspects
from keepwell_profiler.vocabulary import Kind

# Cosines.
_SAME_KIND = 0.6  # the question, without its subject, says no more than an example of its kind
_LIKELY_KIND = 0.5
_SAME_MEANING = 0.62
_NEAR = 0.5
_OFF_TOPIC = 0.33
_MOST_MEDICINES = 12


@dataclass(frozen=True, slots=True)
class Choice:
    subject: Subject
    lines: tuple[Line, ...]  # that answer the question
    more: tuple[Line, ...]  # worth adding
    firm: bool  # False if the lines are on the subject, but may not meet the question


def without_subject(question: Question, subjects: Sequence[Subject]) -> str:
    """The part that asks, with "it" for what it asks about."""
    text = question.text
    medicines = [subject for subject in subjects if subject.is_medicine]
    named = medicines or [subject for subject in subjects if not subject.is_vague] or subjects
    point = question.point
    for wording in sorted({text[s.start : s.end] for s in named} - {""}, key=len, reverse=True):
        point = point.replace(wording, "it")
    return compiled(("(a|an|the|my|this|these) it",)).sub("it", point)


class Chooser:
    def __init__(self, question: Question, subjects: Sequence[Subject], nearness: Nearness) -> None:
        self._question = question
        self._subjects = subjects
        self._near = nearness
        self._asked = [subject for subject in subjects if not self._is_background(subject)] or list(subjects)

    def choices(self) -> list[Choice]:
        """One choice, or one for each medicine that the question is about. Empty if no note will do."""
        noted = [subject for subject in self._subjects if subject.notes and not subject.is_medicine]
        medicines = list({s.name: s for s in self._asked if s.is_medicine}.values())
        medicines = [s for s in medicines if not any(_falls_under(other, s) for other in medicines)]
        # In "Which painkiller for a headache?" the medicine is only a kind.
        named = [s for s in medicines if not (s.concept and s.concept.kind is Kind.DRUG_CLASS and not s.notes)]
        if named or (medicines and not noted):
            return [self._bridged(self._choice(s)) for s in medicines[:_MOST_MEDICINES] if s.notes]
        unnoted = any(not s.notes and s.concept and s.concept.kind is not Kind.SYMPTOM for s in self._asked)
        if not noted:
            return [] if unnoted or self._asked else self._by_meaning()
        if side_by_side := self._side_by_side(noted):
            return side_by_side
        choices = [self._bridged(self._choice(subject)) for subject in noted]
        particular = [
            c for c in choices if not c.subject.is_vague and c.subject in self._asked and _answers(c, choices)
        ]
        best = max(particular or choices, key=self._rank)
        subject = best.subject
        if (unnoted and not medicines and subject not in self._asked) or (subject.is_vague and not best.firm):
            return []
        return [best] if best.firm or self._closest(subject.lines()) >= _OFF_TOPIC else []

    def _side_by_side(self, noted: Sequence[Subject]) -> list[Choice]:
        """Asked how two things differ or are linked, say what each is."""
        question = self._question
        asked = {s.notes[0]: s for s in noted if s in self._asked and s.exact and not s.notes[0].on_living}
        named = [s for s in asked.values() if question.text[s.start : s.end] in question.point and not s.is_vague]
        compares = says(question.point, "compares")
        if len(named) < 2 or not (compares or (question.general_want is asking().overview and not question.wants)):
            return []
        choices = [Choice(subject, *_outline(subject, ()), compares) for subject in named]
        linked = [] if compares else [self._bridged(choice) for choice in choices if self._bridges(choice.subject)]
        return [max(linked, key=lambda choice: self._closest(choice.lines[:1]))] if linked else choices

    def _bridged(self, choice: Choice) -> Choice:
        """If the lines may miss, put first a sentence that speaks of two things in the question at once.

        The warnings on the other things are added, since any of them may be what matters.
        """
        if choice.firm:
            return choice
        subject = choice.subject
        outlined = choice.lines[0].section == "what" and not subject.is_medicine
        facts = (line for line in subject.lines() if outlined and line.section not in ADVICE)
        nearest = [line for line in self._by_nearness(facts) if self._closest([line]) >= _NEAR]
        bridges = self._bridges(subject)[:1] or nearest[:1]
        ailments = [other for other in self._others(subject) if other in self._asked and not other.is_medicine][:2]
        warnings = (line for other in ailments for line in other.lines("help"))
        lines = tuple(dict.fromkeys([*bridges, *choice.lines]))
        return replace(choice, lines=lines, more=_besides([*choice.more, *warnings], lines))

    def _others(self, subject: Subject) -> list[Subject]:
        return [s for s in self._subjects if s is not subject and not s.is_vague and s.notes[:1] != subject.notes[:1]]

    def _bridges(self, subject: Subject) -> list[Line]:
        others = self._others(subject)
        effects = (line for note in subject.notes for line in note.lines("effects"))  # its classes' count too
        own = [line for line in (*subject.lines(), *effects) for other in others if _is_said(other, [line])]
        theirs = [line for other in others for line in other.lines() if _is_said(subject, [line])]
        return self._by_nearness([*own, *theirs])

    def _by_nearness(self, lines: Iterable[Line]) -> list[Line]:
        """Without remedies and doses, which are not offered unasked."""
        told = (line for line in lines if line.section not in ("help", "take", "dose", "forms"))
        return sorted(told, key=lambda line: -self._closest([line]))

    def _is_background(self, subject: Subject) -> bool:
        return says(self._question.text[max(0, subject.start - 60) : subject.start], "background")

    def _closest(self, lines: Iterable[Line]) -> float:
        return max((self._near.to_lines.get(line, 0) for line in lines), default=0)

    def _rank(self, choice: Choice) -> float:
        subject = choice.subject
        in_point = self._question.text[subject.start : subject.end] in self._question.point
        standing = 0.2 * choice.firm + 0.08 * (subject in self._asked) + 0.08 * in_point - 0.25 * subject.is_vague
        return self._closest(choice.lines) + standing

    def _choice(self, subject: Subject) -> Choice:
        """A particular that the section overlooks is looked for in the rest of the notes."""
        choice = self._by_kind(subject)
        if says(self._question.point, "beyond_the_notes"):
            return replace(choice, firm=False)
        if not subject.is_medicine or self._question.asks_of_mixing:
            return choice
        for particular in self._question.overlooked_in(" ".join([subject.name, *(x.text for x in choice.lines)]))[:1]:
            storing = (line for note in core_notes() if note.general == "store" for line in note.lines())
            told = [*subject.lines(), *(storing if choice.lines[0].section == "store" else ())]
            said = [line for line in told if compiled(particular.said).search(line.text)][:1]
            lines = tuple(dict.fromkeys([*said, *choice.lines]))
            choice = Choice(subject, lines, _besides(choice.more, lines), False)
        return choice

    def _by_kind(self, subject: Subject) -> Choice:
        want, lines = self._wanted(subject)
        words = self._particular(subject)
        found = self._by_words(subject, words, lines)
        if not lines:
            return self._without_section(subject, want, words, found)
        if want.aspect == "interactions":
            found = [line for line in found if line.section != "what"]  # what it treats is not what it clashes with
        lines = [*(line for line in found if line not in lines), *lines]
        more = _besides(subject.lines(*want.then), lines) if want.then else ()
        unmet = words - _said(lines) - content(" ".join(note.title for note in subject.notes))
        others = [s for s in self._asked if s is not subject and not s.is_medicine and not s.is_vague]
        others = [s for s in others if self._words_of(s) & unmet and not _is_said(s, lines)]
        if subject.exact and self._is_met(subject, want, lines, unmet, others):
            return Choice(subject, tuple(lines), more, True)
        seeks_advice = says(self._question.point, "seeks_advice") or says(self._question.point, "permission")
        if want in asking().kinds or (seeks_advice and subject.exact):
            return Choice(subject, tuple(lines), more, False)
        # Remedies are not offered for a question that may be about something else.
        return Choice(subject, *_outline(subject, found), False)

    def _is_met(
        self, subject: Subject, want: Want, lines: Sequence[Line], unmet: frozenset[str], others: Sequence[Subject]
    ) -> bool:
        """The relevance test, for a question with words or subjects that the lines do not speak of."""
        asking_words = telling(self._question.point)
        if self._question.asks_of_mixing:
            return True  # the safety rules answer it
        if not unmet & asking_words:
            return not unmet or self._closest(subject.lines()) >= _OFF_TOPIC
        if any(self._words_of(other) & asking_words for other in others):
            return False
        is_plain = self._near.to_kinds.get(want, 0) >= _SAME_KIND
        is_near = len(unmet) <= 2 and self._closest(lines) >= _SAME_MEANING
        is_cued = want in self._question.wants and len(unmet) == 1 and not subject.is_vague and want.aspect != "uses"
        if subject.is_medicine:
            named = (self._question.text[match.start : match.end] for match in self._question.matches)
            return (is_plain or is_cued) and len(unmet & asking_words) == 1 and not unmet & content(" ".join(named))
        if want not in asking().kinds and says(self._question.point, "wonders_why"):
            return False
        note = subject.notes[0]
        seeks_advice = note.on_living or (want is asking().advice and says(self._question.point, "seeks_advice"))
        is_advised = seeks_advice and not note.broad and len(unmet) <= 2 - subject.is_vague
        return is_plain or is_near or is_cued or is_advised

    def _without_section(self, subject: Subject, want: Want, words: frozenset[str], found: list[Line]) -> Choice:
        """The note has no section of the kind asked for, but one of its sentences may say the thing."""
        if subject.is_medicine and self._question.asks_of_mixing:
            return Choice(subject, *_outline(subject, [*subject.lines("what", "cautions")]), True)
        said = [line for line in subject.lines() if line.section != "help" and compiled(want.said).search(line.text)]
        general = [note for note in core_notes() if note.general == "store" and want.medicine == ("store",)]
        found = [line for note in general for line in note.lines()] or found
        met = not words - _said(said) or self._near.to_kinds.get(want, 0) >= _SAME_KIND
        return Choice(subject, *_outline(subject, said[:1] or found), bool(said) and met and subject.exact)

    def _wanted(self, subject: Subject) -> tuple[Want, list[Line]]:
        """The question's kind, and the sections that it calls for. Empty if the notes lack them."""
        medicine, kinds = subject.is_medicine, self._near.to_kinds
        wants = [want for want in self._question.wants if want.sections(medicine)]
        likest = max((want for want in kinds if want.sections(medicine)), key=kinds.__getitem__, default=None)
        if likest and likest in wants and kinds[likest] >= _SAME_KIND:
            wants.sort(key=lambda want: want is not likest)
        defines = OVERVIEW in asked_aspects(self._question.point) or next(subject.lines()).section == "what"
        general = asking().advice if subject.notes[0].on_living and not defines else self._question.general_want
        if medicine and self._question.asks_of_mixing:
            wants = [want for want in asking().kinds if want.aspect == "interactions"]
        if not wants and likest and kinds[likest] >= _LIKELY_KIND and (self._particular(subject) or medicine):
            wants, general = ([likest], general) if likest in asking().kinds else ([], likest)
        for want in wants[:1] if medicine else wants[:2]:
            if present := next((section for section in want.sections(medicine) if any(subject.lines(section))), None):
                return want, list(subject.lines(present))
        # Everyday notes are advice through and through, so "how much coffee" is met by their care section.
        advises = subject.notes[0].on_living or not (medicine or any(subject.lines("what")))
        if wants and not (advises and wants[0].aspect in ("", "diet", "prevention")):
            return wants[0], []
        other = asking().advice if general is asking().overview else asking().overview
        for want in (general, other):
            if lines := list(subject.lines(*want.sections(medicine))):
                remedies = any(line.section == "take" for line in lines)
                return want, [line for line in lines if not remedies or line.section in ("care", "take")]
        return general, list(subject.lines())

    def _particular(self, subject: Subject) -> frozenset[str]:
        """The question's words that neither its subject, its kind nor the person's background accounts for."""
        text = self._question.text
        for other in self._subjects:
            alike = other.is_medicine and subject.is_medicine
            shared = other is subject or other.is_vague or any(note in subject.notes for note in other.notes[:1])
            if alike or shared or other not in self._asked:
                text = text[: other.start] + " " * (other.end - other.start) + text[other.end :]
        for want in (want for want in self._question.wants if want.sections(subject.is_medicine)):
            text = compiled(tuple(cue for cue in want.cues if "~" not in cue)).sub(" ", text)
        return telling(text)

    def _words_of(self, subject: Subject) -> frozenset[str]:
        return content(self._question.text[subject.start : subject.end])

    def _by_words(self, subject: Subject, words: frozenset[str], wanted: Sequence[Line]) -> list[Line]:
        """The one sentence of the subject's notes that says most of these words, if it says enough of them."""

        def merit(line: Line) -> tuple[int, bool, float]:
            counts = line.section != "forms" or line in wanted  # a list of forms names many things in passing
            return counts * len(words & content(line.written)), line in wanted, self._near.to_points.get(line, 0)

        best = max(subject.lines(), key=merit)
        said = merit(best)[0]
        return [best] if said and (2 * said >= len(words) or self._closest([best]) >= _SAME_MEANING) else []

    def _by_meaning(self) -> list[Choice]:
        """For a question that names no note. One on a kind of thing, such as any missed dose, has a general note."""
        words = telling(self._question.point)
        for want in self._question.wants[:1]:
            general = next((note for note in core_notes() if note.general and note.general in want.other), None)
            if general and not words - _said(general.lines()):
                return [self._choice(Subject(general.title, (general,)))]
        lines = self._near.to_lines
        line = max((line for line in lines if not line.note.on_medicine), key=lines.__getitem__, default=None)
        if not line or lines[line] < _NEAR or not (words & _said(line.note.lines()) or lines[line] >= _SAME_MEANING):
            return []
        choice = self._choice(Subject(line.note.title, (line.note,)))
        is_sure = lines[line] >= _SAME_MEANING or not words - _said([line])
        return [replace(choice, firm=is_sure and (choice.firm or line.note.on_living))]


def _answers(choice: Choice, rivals: Sequence[Choice]) -> bool:
    """Whether it is firm, or is the particular form of a general rival, as a diet for gout is of healthy eating."""
    return choice.firm or any(rival.subject.notes[0].general == choice.lines[0].section for rival in rivals)


def _falls_under(member: Subject, family: Subject) -> bool:
    return bool(member.concept and family.concept and family.concept.name in member.concept.broader)


def _said(lines: Iterable[Line]) -> frozenset[str]:
    return content(" ".join(line.written for line in lines))


def _besides(more: Iterable[Line], lines: Sequence[Line]) -> tuple[Line, ...]:
    return tuple(line for line in more if line not in lines)


def _is_said(subject: Subject, lines: Sequence[Line]) -> bool:
    said = _said(lines)
    return any(content(name) <= said for name in subject.names)


def _outline(subject: Subject, first: Sequence[Line]) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """These lines, then what the subject is and when to seek help."""
    about = [*subject.lines("what", "signs", "causes", "cautions")] or [*subject.lines("care")] or [*subject.lines()]
    lines = tuple(first or about[:1])
    return lines, _besides([*about[:2], *subject.lines("help")], lines)
