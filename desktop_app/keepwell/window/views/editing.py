"""Forms that add or correct a fact, and the list of edits, each of which can be undone."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from keepwell.window.jobs import Failed
from keepwell.window.parts.layout import Flow, Stack, labelled
from keepwell.window.parts.plain import Act, Button, Choice, Field, Remark, capitalised
from keepwell.window.parts.rows import Row, RowList
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session
from keepwell_profiler.profile.facts import Fact
from keepwell_profiler.steering import Steering
from keepwell_profiler.workspace import Workspace
from keepwell_storage.claims import Action, Domain, Edit, Status


def status_names() -> dict[Status, str]:
    return {
        Status.CURRENT: QCoreApplication.translate("Editing", "Current"),
        Status.PAST: QCoreApplication.translate("Editing", "Past"),
        Status.POSSIBLE: QCoreApplication.translate("Editing", "Possible"),
        Status.FAMILY: QCoreApplication.translate("Editing", "In the family"),
        Status.ABSENT: QCoreApplication.translate("Editing", "Denied or ruled out"),
    }


def _status_choice(status: Status) -> Choice:
    options = [(words, each) for each, words in status_names().items()]
    return Choice(QCoreApplication.translate("Editing", "Status"), options, status)


def save_edit(
    session: Session,
    edit: Callable[[Steering, int], int],
    words: str,
    done: Act = lambda: None,
    failed: Failed | None = None,
    owner: QWidget | None = None,
) -> None:
    """Make the edit for the person shown, and offer to undo it. An empty vault gains its first person."""
    shown = session.snapshot.person

    def work(workspace: Workspace) -> tuple[int, int]:
        person = workspace.people.find_or_start().id if shown is None else shown
        return person, edit(workspace.steering, person)

    def saved(made: tuple[int, int]) -> None:
        done()
        session.tell(words, lambda: session.change(session, lambda workspace: workspace.steering.undo(*made)))

    session.change(owner or session, work, saved, failed)


class Correction(Stack):
    def __init__(self, session: Session, fact: Fact, close: Act) -> None:
        super().__init__()
        self.value, detail = Field(self.tr("Name"), fact.value), Field(self.tr("Dose or detail"), fact.detail)
        status, problem = _status_choice(fact.status), Remark()

        def save() -> None:
            typed = self.value.text(), detail.text(), status.value
            words = self.tr("Changed: {0}.").format(typed[0] or fact.value)
            save_edit(
                session, lambda steering, who: steering.correct(who, fact, *typed), words, close, problem.say, self
            )

        self.value.returnPressed.connect(save)
        detail.returnPressed.connect(save)
        buttons = Flow(Button(self.tr("Save"), save, "primary"), Button(self.tr("Cancel"), close))
        self.add(labelled(self.value), labelled(detail), labelled(status), problem, buttons)


class AddFact(Sheet):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, QCoreApplication.translate("AddFact", "Add a fact"))
        kinds = (
            (self.tr("Medicine or supplement"), ("medication", Domain.HEALTH)),
            (self.tr("Allergy"), ("allergy", Domain.HEALTH)),
            (self.tr("Condition"), ("condition", Domain.HEALTH)),
            (self.tr("Symptom"), ("symptom", Domain.HEALTH)),
            (self.tr("Operation or procedure"), ("procedure", Domain.HEALTH)),
            (self.tr("Diet"), ("diet", Domain.LIFESTYLE)),
            (self.tr("Exercise"), ("exercise", Domain.LIFESTYLE)),
            (self.tr("Smoking"), ("smoking", Domain.LIFESTYLE)),
            (self.tr("Alcohol"), ("alcohol", Domain.LIFESTYLE)),
            (self.tr("Occupation"), ("occupation", Domain.WORK)),
            (self.tr("Something else"), ("", Domain.LIFESTYLE)),
        )
        other = Field(self.tr("What kind of fact?"), hint=self.tr("For instance: hobby"))
        naming = labelled(other)
        kind = Choice(self.tr("Kind"), kinds, chosen=lambda value: naming.setVisible(not value[0]))
        value, detail = Field(self.tr("Name")), Field(self.tr("Dose or detail"), hint=self.tr("Optional"))
        status = _status_choice(Status.CURRENT)

        def save() -> None:
            typed = kind.value[0] or other.text(), value.text(), detail.text(), status.value, kind.value[1]
            words = self.tr("Added: {0}.").format(value.text())
            self.wait()
            save_edit(session, lambda steering, who: steering.add(who, *typed), words, self.accept, self.refuse, self)

        self.content.add(labelled(kind), naming, labelled(value), labelled(detail), labelled(status))
        naming.hide()
        self.ask(self.tr("Add"), save)


class Edits(Sheet):
    def __init__(self, parent: QWidget, session: Session, person: int) -> None:
        super().__init__(parent, QCoreApplication.translate("Edits", "Your edits"), tall=True)
        self._session, self._person = session, person
        self._rows = RowList(self.tr("Edits"), self.tr("What you add, confirm, change, hide or remove is listed here."))
        undo = Button(self.tr("Undo this edit"), self._undo)
        self._rows.chosen.connect(lambda edit: undo.setEnabled(edit is not None))
        self.content.add(self._rows)
        self.tell(undo)
        session.read(self, lambda workspace: workspace.steering.edits(person), self._show)

    def _show(self, edits: dict[int, Edit]) -> None:
        verbs = {
            Action.ADD: self.tr("Added"),
            Action.CONFIRM: self.tr("Confirmed"),
            Action.CORRECT: self.tr("Changed"),
            Action.REJECT: self.tr("Removed"),
            Action.HIDE: self.tr("Hidden"),
        }
        rows = []
        for number, edit in reversed(edits.items()):
            now = f"{edit.claim.value} {edit.claim.detail}".strip() if edit.claim else ""
            note = " · ".join(
                filter(None, (str(edit.made), edit.attribute.replace("_", " "), "" if now == edit.value else now))
            )
            rows.append(Row(number, capitalised(edit.value), note, verbs[edit.action], item=number))
        self._rows.fill(rows)

    def _undo(self) -> None:
        number, person = self._rows.item, self._person

        def undo(workspace: Workspace) -> dict[int, Edit]:
            workspace.steering.undo(person, number)
            return workspace.steering.edits(person)

        self._session.change(self, undo, self._show, self.problem.say)
