"""Takes a rating or a comment on an answer, and offers the change to the prompt that it leads to."""

from keepwell.window.look.theme import Tone
from keepwell.window.parts.layout import Card, Flow, Stack, labelled
from keepwell.window.parts.plain import Button, Field, Label
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session
from keepwell_profiler.coaching.feedback import Proposal
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.workspace import Workspace


class Feedback(Stack):
    """It sits under the answer, and shows what was made of the feedback."""

    def __init__(self, session: Session, person: int, exchange: int) -> None:
        super().__init__()
        self._session, self._person, self._exchange = session, person, exchange
        self.hide()

    def buttons(self) -> tuple[Button, Button]:
        return Button(self.tr("Helpful"), lambda: self._send(True, "")), Button(self.tr("Not helpful"), self._ask_why)

    def _ask_why(self) -> None:
        comment = Field(self.tr("What would you like done differently?"), hint=self.tr("Shorter, simpler, as a list…"))
        note = self.tr("This is optional, and stays on this computer. Nothing changes until you agree.")
        sheet = Sheet(self, self.tr("Better answers"), labelled(comment, note))
        sheet.accepted.connect(lambda: self._send(False, comment.text()))
        sheet.ask(self.tr("Suggest a change"), sheet.accept)

    def _say(self, words: str) -> None:
        self.fill(Label(words, "muted"))
        self.show()

    def _send(self, helpful: bool, comment: str) -> None:
        given = self._person, helpful, comment, self._exchange, self._session.snapshot.use_model
        self._say(self.tr("Thinking it over…"))
        self._session.read(self, lambda workspace: workspace.coach.feedback(*given), self._propose, self._say)

    def _propose(self, proposal: Proposal) -> None:
        if not (change := proposal.change):
            self._say(proposal.reflection)
            return

        def accept(workspace: Workspace) -> None:
            # Feedback on another answer may since have put another change in its place.
            if workspace.coach.proposed(person) != change:
                raise KeepwellError(stale)
            workspace.coach.accept(person)

        person, stale = self._person, self.tr("A later suggestion has replaced this one. Give your feedback again.")
        done = self.tr("Later answers will follow it. You can take it back in Settings, under Answers.")
        yes = Button(
            self.tr("Accept"),
            lambda: self._session.change(self, accept, lambda _: self._say(done), self._say),
            "primary",
        )
        offer = Label(self.tr("Add this to your prompt? “{0}”").format(change.instruction), "strong")
        self.fill(
            Card(
                "",
                Label(proposal.reflection),
                offer,
                Flow(yes, Button(self.tr("No, thanks"), self.hide)),
                tone=Tone.GOOD,
            )
        )
