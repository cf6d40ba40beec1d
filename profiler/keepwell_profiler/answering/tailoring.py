"""Filters advice through all of a person's facts: withholds what clashes, and adds what their traits call for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from keepwell_profiler.answering.circumstances import Circumstances, Reason, Trait
from keepwell_profiler.answering.draft import Omission, Point
from keepwell_profiler.answering.notes import ADVICE, Line, Note
from keepwell_profiler.safety.items import MEDICINES
from keepwell_profiler.safety.wording import capitalised, joined
from keepwell_profiler.vocabulary import Vocabulary

_WORDED_AS_WRITTEN = ("help", "cautions", "mixing", "pregnancy", "alcohol", "stopping", "missed", "dose")


class Tailor:
    """Serves one answer, and remembers what it left out of it."""

    def __init__(self, circumstances: Circumstances, vocabulary: Vocabulary) -> None:
        self._circumstances = circumstances
        self._vocabulary = vocabulary
        self.omissions: list[Omission] = []
        self._medicines_left_out: dict[Reason, list[str]] = {}

    def fit(self, lines: Iterable[Line]) -> Iterator[tuple[Line, Point]]:
        """The lines that suit the person, each with the choices in it that do."""
        for line in lines:
            advises = line.section == "dose" or (line.section in ADVICE and not line.note.on_medicine)
            text = line.offering(self.suits) if "[" in line.written else line.text
            if text and (not advises or self.suits(text, line.note.title)):
                yield line, Point(text, line.note.source, wordable=line.section not in _WORDED_AS_WRITTEN)
            elif text and self.suits(lead := text.partition("; adults")[0] + ".", line.note.title):
                # Only the adult dose was in the way.
                yield line, Point(lead, line.note.source)

    def suits(self, advice: str, topic: str = "") -> bool:
        reasons = self._circumstances.against(advice)
        if reasons:
            medicines = [m for m in self._vocabulary.find(advice) if m.concept.kind in MEDICINES]
            alone = dict.fromkeys(advice[m.start : m.end].lower() for m in medicines if not m.needs_context)
            names = [name for name in alone if self._circumstances.against(f"Take {name}.")]
            if names:
                self._medicines_left_out.setdefault(reasons[0], []).extend(names)
            what = names or [f"some general advice on {topic.lower()}" if topic else advice]
            self.omissions += (Omission(each, reasons) for each in what)
        return not reasons

    def medicines_left_out(self) -> list[Point]:
        """Said in the answer itself, since people reach for these unasked."""
        return [
            Point(f"I have left out {joined(names)}, because {reason.clause}.", reasons=(reason,))
            for reason, names in self._medicines_left_out.items()
        ]

    def instead(self, note: Note) -> Point | None:
        """What replaces the note's advice for this person."""
        return next(self._because(note, {trait: note.instead.get(trait.name, "") for trait in self._traits}), None)

    def personal(self, notes: Sequence[Note], sections: Iterable[str], covered: Iterable[str] = ()) -> list[Point]:
        """The notes' own words for this person, then their traits' words on diet and activity.

        A trait that rests on a `covered` concept is what the notes are about, and needs no repeating.
        """
        points = [
            point
            for note in notes
            for point in self._because(note, {trait: note.personal.get(trait.name, "") for trait in self._traits})
        ]
        for section in sorted({"diet", "activity"} & set(sections)):
            clauses = {t: getattr(t, section) for t in self._traits if not set(covered) & set(t.when)}
            points += (replace(point, source=None) for point in self._because(notes[0], clauses))
        first_for_reason = {point.reasons[0]: point for point in reversed(points)}
        return [point for point in points if first_for_reason[point.reasons[0]] is point]

    @property
    def _traits(self) -> Iterable[Trait]:
        return self._circumstances.reasons

    def _because(self, note: Note, clauses: dict[Trait, str]) -> Iterator[Point]:
        for trait, clause in clauses.items():
            if clause:
                reasons = self._circumstances.reasons[trait][:1]
                yield Point(capitalised(f"because {reasons[0].clause}, {clause}"), note.source, reasons)
