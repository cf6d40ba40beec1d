"""Lets the user put their own words in the summary's place."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from keepwell.window.parts.layout import Flow
from keepwell.window.parts.plain import Button, Label, Text
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session
from keepwell_profiler.corroborating.summary import OwnWords
from keepwell_profiler.workspace import Workspace


class SummarySheet(Sheet):
    def __init__(self, parent: QWidget, session: Session, own: bool) -> None:
        super().__init__(parent, QCoreApplication.translate("SummarySheet", "Your summary"))
        self._session, self._person = session, session.snapshot.person
        profile = session.snapshot.profile
        self._text = Text(self.tr("Summary"), profile.summary if profile else "", editable=True, lines=8)
        words = self.tr(
            "Answers follow what you write here. Conditions, medicines and allergies that you name count for safety "
            "alerts. Your words stay as they are when new documents arrive."
        )
        reset = Button(self.tr("Go back to the summary made from my documents"), self._reset, "link")
        self.content.add(Label(words, "muted"), self._text, Flow(reset) if own else None)
        self.ask(self.tr("Save"), self._save)

    def _save(self) -> None:
        text, shown = self._text.toPlainText(), self._person

        def save(workspace: Workspace) -> OwnWords:
            person = workspace.people.find_or_start().id if shown is None else shown
            return workspace.summaries.edit(person, text, workspace.deidentify)

        self.wait()
        self._session.change(self, save, self._saved, self.refuse)

    def _saved(self, own: OwnWords) -> None:
        stated = ", ".join(claim.value for claim in own.claims)
        self._session.tell(
            self.tr("Saved. Safety checks will use: {0}.").format(stated) if stated else self.tr("Saved.")
        )
        self.accept()

    def _reset(self) -> None:
        person = self._person or 0
        self._session.change(
            self, lambda workspace: workspace.summaries.reset(person), lambda _: self.accept(), self.refuse
        )
