"""Feedback, changes to the prompt, and the weekly plan, as the command line and the window use them."""

from collections.abc import Mapping

from keepwell_profiler.answering.adviser import Adviser
from keepwell_profiler.answering.circumstances import Circumstances
from keepwell_profiler.answering.preferences import Change
from keepwell_profiler.coaching.check_in import Area, CheckIn, Done, Feeling
from keepwell_profiler.coaching.feedback import Proposal, change_of_reader, propose
from keepwell_profiler.coaching.plan import Plan, Planner, monday_of
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library.articles import Reader
from keepwell_storage.records import SafeText

LONGEST_COMMENT = 1000
_PROPOSED = "proposed_change"
_CHECK_INS = "check_ins"
_CHECK_INS_KEPT = 52


class Coach:
    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._settings = adviser.vault.settings

    def feedback(
        self,
        person: int,
        helpful: bool | None = None,
        comment: str = "",
        exchange: int | None = None,
        use_model: bool = True,
    ) -> Proposal:
        """On an answer in the history, by default the last. Nothing changes until the proposal is accepted."""
        adviser = self._adviser
        comment = _within_limit(comment)
        if helpful is None and not comment:
            raise KeepwellError("There is no feedback to go on. Give a rating or a comment.")
        found = [each for each in adviser.vault.history.of_person(person) if exchange in (None, each.id)]
        if not found:
            raise KeepwellError("There is no such answer in the history. Ask a question first.")
        chat = adviser.models.chat if use_model and adviser.models.has_chat else None
        proposal = propose(found[-1], helpful, adviser.deidentify(comment, person) if comment else SafeText(""), chat)
        if proposal.change and proposal.change.instruction in adviser.prompt(person):
            proposal = Proposal(f"Your prompt already says: {proposal.change.instruction}")
        self._settings.delete(_PROPOSED, person)
        if proposal.change:
            self._settings.set(_PROPOSED, Change, proposal.change, person)
        return proposal

    def proposed(self, person: int) -> Change | None:
        return self._settings.get(_PROPOSED, Change, person)

    def accept(self, person: int) -> Change:
        change = self.proposed(person)
        if change is None:
            raise KeepwellError("No change is waiting. `keepwell feedback` proposes one.")
        with self._adviser.vault.transaction():
            self._settings.delete(_PROPOSED, person)
            self._adviser.set_changes(person, (*self._adviser.changes(person), change))
        return change

    def undo(self, person: int) -> Change:
        """Take back the last accepted change."""
        changes = self._adviser.changes(person)
        if not changes:
            raise KeepwellError("The prompt has no changes to undo.")
        self._adviser.set_changes(person, changes[:-1])
        return changes[-1]

    def set_reader(self, person: int, reader: Reader) -> None:
        self._adviser.set_changes(person, (*self._adviser.changes(person), change_of_reader(reader)))

    def plan(self, person: int) -> Plan:
        """Made afresh each time, so it never holds a fact that was withdrawn."""
        adviser = self._adviser
        profile = adviser.profile(person)
        circumstances = Circumstances(profile, adviser.vocabulary, adviser.safety)
        return Planner(circumstances, adviser.shelf, adviser.vocabulary, self.check_ins(person)).plan()

    def check_ins(self, person: int) -> tuple[CheckIn, ...]:
        return self._settings.get(_CHECK_INS, tuple[CheckIn, ...], person) or ()

    def check_in(self, person: int, feeling: Feeling, done: Mapping[Area, Done], note: str = "") -> Plan:
        """A second in one week replaces the first. The note is checked for emergencies, and is not kept."""
        profile = self._adviser.profile(person)
        alerts = self._adviser.safety.emergencies(note, profile) if _within_limit(note) else []
        earlier = [each for each in self.check_ins(person) if monday_of(each.date) < monday_of(profile.today)]
        latest = CheckIn(profile.today, Feeling.WORSE if alerts else feeling, dict(done))
        self._settings.set(_CHECK_INS, tuple[CheckIn, ...], (*earlier, latest)[-_CHECK_INS_KEPT:], person)
        plan = self.plan(person)
        return Plan(plan.week, (), alerts=tuple(alerts)) if alerts else plan


def _within_limit(comment: str) -> str:
    if len(comment) > LONGEST_COMMENT:
        raise KeepwellError(f"A comment can be at most {LONGEST_COMMENT:,} characters long. Shorten it.")
    return comment.strip()
