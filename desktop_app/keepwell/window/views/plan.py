"""The week's plan, and the check-in that adapts it."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from keepwell.window.parts.layout import Card, Flow, Line, Stack, labelled
from keepwell.window.parts.plain import Button, Choice, Field, Label, day
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session, Snapshot
from keepwell.window.views.grounds import AlertCard
from keepwell.window.views.sources import source_link
from keepwell.window.views.view import View
from keepwell_profiler.coaching.check_in import Area, Done, Feeling
from keepwell_profiler.coaching.plan import Plan
from keepwell_profiler.workspace import Workspace


def _area_names() -> dict[Area, str]:
    return {
        Area.MEDICINES: QCoreApplication.translate("Plan", "Medicines"),
        Area.MONITORING: QCoreApplication.translate("Plan", "Checks"),
        Area.FOOD: QCoreApplication.translate("Plan", "Food"),
        Area.ACTIVITY: QCoreApplication.translate("Plan", "Activity"),
        Area.APPOINTMENTS: QCoreApplication.translate("Plan", "Appointments"),
    }


def _point(words: str) -> QWidget:
    return Line(Label("•", "muted", wrap=False), Label(words).selectable(), grow=1, top=True)


class PlanCard(View[Plan]):
    def gather(self, workspace: Workspace, snapshot: Snapshot) -> Plan:
        return workspace.coach.plan(snapshot.person or 0)

    def present(self, gathered: Plan) -> None:
        title = self.tr("Your plan for the week of {0}").format(day(gathered.week, "d MMMM"))
        tasks = {
            name: [task.text for task in gathered.tasks if task.area is area] for area, name in _area_names().items()
        }
        parts = {self.tr("Since your check-in"): list(gathered.adapted)} | tasks
        more = Button(self.tr("When to seek help, and sources"), lambda: self._show_grounds(gathered))
        self.fill(
            Card(
                title,
                *(AlertCard(self.session, alert) for alert in gathered.alerts),
                *(Stack(Label(name, "strong"), *map(_point, lines), gap=4) for name, lines in parts.items() if lines),
                Flow(Button(self.tr("Check in"), lambda: CheckIn(self, self.session, gathered)), more),
            )
        )

    def _show_grounds(self, plan: Plan) -> None:
        sources = dict.fromkeys(task.source for task in plan.tasks if task.source)
        title, always = self.tr("When to seek help"), self.tr("If you feel very unwell, call your emergency number.")
        links = Flow(*(source_link(self.session, source) for source in sources), gap=14)
        points = Stack(*map(_point, (*plan.watch, always)), Label(self.tr("Sources of the plan"), "heading"), links)
        Sheet(self, title, points).tell()


class CheckIn(Sheet):
    def __init__(self, parent: QWidget, session: Session, plan: Plan) -> None:
        super().__init__(parent, QCoreApplication.translate("CheckIn", "How did the week go?"))
        feelings = (
            (self.tr("About the same"), Feeling.SAME),
            (self.tr("Better"), Feeling.BETTER),
            (self.tr("Worse"), Feeling.WORSE),
        )
        kept = (
            (self.tr("No answer"), None),
            (self.tr("Mostly kept to it"), Done.MOSTLY),
            (self.tr("Partly"), Done.PARTLY),
            (self.tr("Hardly"), Done.HARDLY),
        )
        planned = {task.area for task in plan.tasks} - {Area.APPOINTMENTS}
        feeling, note = Choice(self.tr("How you feel"), feelings), Field(self.tr("Anything else"))
        areas = {area: Choice(name, kept) for area, name in _area_names().items() if area in planned}
        self.content.add(*(Line(Label(each.accessibleName()), each) for each in (feeling, *areas.values())))
        self.content.add(labelled(note, self.tr("It is checked for signs of an emergency, and is not kept.")))

        def send() -> None:
            done = {area: choice.value for area, choice in areas.items() if choice.value}
            given = session.snapshot.person or 0, feeling.value, done, note.text()
            # Its alerts must be seen, so they go to the page and not to this sheet.
            session.change(parent, lambda w: w.coach.check_in(*given), lambda new: _heed(parent, session, new))
            self.accept()

        self.ask(self.tr("Adapt my plan"), send)


def _heed(parent: QWidget, session: Session, plan: Plan) -> None:
    if plan.alerts:
        title = QCoreApplication.translate("Plan", "Please read this now")
        Sheet(parent, title, *(AlertCard(session, alert) for alert in plan.alerts)).tell()
    else:
        session.tell(
            " ".join(plan.adapted) or QCoreApplication.translate("Plan", "Checked in. The plan stays as it is.")
        )
