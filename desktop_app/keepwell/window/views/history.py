"""Past questions and their answers, which can be deleted."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from keepwell.window.parts.layout import Split
from keepwell.window.parts.plain import Button, Label, Text
from keepwell.window.parts.rows import Row, RowList
from keepwell.window.parts.sheets import Sheet, confirm
from keepwell.window.session import Session
from keepwell_profiler.workspace import Workspace
from keepwell_storage.records import Exchange


class History(Sheet):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, QCoreApplication.translate("History", "History"), tall=True)
        self._session, self._person = session, session.snapshot.person or 0
        self._rows = RowList(self.tr("Past questions"), self.tr("No questions yet."))
        self._answer = Text(self.tr("The answer"))
        split = Split(self._rows, self._answer, least=36)
        self._buttons = (
            Button(self.tr("Delete this one"), lambda: self._delete(self._rows.item.id), "danger"),
            Button(self.tr("Delete all"), self._delete_all, "danger"),
        )
        self._rows.chosen.connect(self._show_answer)
        self._rows.opened.connect(lambda: split.open())
        self.content.add(
            Label(self.tr("Questions are kept in the vault, without names or other identifiers."), "muted")
        )
        self.content.add(split)
        self.tell(*self._buttons)
        session.read(self, lambda workspace: workspace.vault.history.of_person(self._person), self._show)

    def _show(self, exchanges: list[Exchange]) -> None:
        self._rows.fill([Row(each.id, each.question, str(each.asked), item=each) for each in reversed(exchanges)])

    def _show_answer(self, exchange: Exchange | None) -> None:
        self._answer.setPlainText(f"{exchange.question}\n\n{exchange.answer}" if exchange else "")
        for button in self._buttons:
            button.setEnabled(exchange is not None)

    def _delete_all(self) -> None:
        title, words = self.tr("Delete every question and answer?"), self.tr("This cannot be undone.")
        confirm(self, title, words, self.tr("Delete them all"), lambda: self._delete(None))

    def _delete(self, exchange: int | None) -> None:
        person = self._person

        def delete(workspace: Workspace) -> list[Exchange]:
            with workspace.vault.erasing():
                workspace.vault.history.delete(person, exchange)
            return workspace.vault.history.of_person(person)

        self._session.change(self, delete, self._show, self.problem.say)
