"""How the window looks, when it locks, and whose emergency numbers it gives."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QLocale, Signal
from PySide6.QtWidgets import QWidget

from keepwell.window.look.appearance import TEXT_SIZES, Appearance
from keepwell.window.look.theme import Scheme
from keepwell.window.parts.layout import Card, Columns, Flow, Stack
from keepwell.window.parts.plain import Choice, Label, Tick
from keepwell.window.session import Snapshot
from keepwell.window.views.view import View
from keepwell_profiler.safety.numbers import countries
from keepwell_profiler.workspace import Workspace

_IDLE_MINUTES = (2, 5, 15, 30, 60, 240)


@dataclass(frozen=True, slots=True)
class Countries:
    numbers: dict[str, str]
    chosen: str | None


def setting(control: QWidget, note: str = "") -> QWidget:
    words = Stack(Label(control.accessibleName()), Label(note, "small") if note else None, gap=2)
    return Columns((words, 3), (Stack(Flow(control)).packed(), 2), least=18)


class General(View[Countries]):
    resized = Signal()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self.resized.emit()

    def gather(self, workspace: Workspace, snapshot: Snapshot) -> Countries:
        return self.shown or Countries({c: n.emergency for c, n in countries().items()}, workspace.adviser.country)

    def present(self, gathered: Countries) -> None:
        self.fill(self._looks(), self._habits() if self.session.snapshot.on_disk else None, self._country(gathered))

    def _looks(self) -> Card:
        now = Appearance.load()
        schemes = (
            (self.tr("As the system"), Scheme.SYSTEM),
            (self.tr("Light"), Scheme.LIGHT),
            (self.tr("Dark"), Scheme.DARK),
        )
        theme = Choice(self.tr("Theme"), schemes, now.scheme, lambda to: replace(Appearance.load(), scheme=to).adopt())
        sizes = [(f"{size}%", size) for size in TEXT_SIZES]
        size = Choice(
            self.tr("Text size"), sizes, now.percent, lambda to: replace(Appearance.load(), percent=to).adopt()
        )
        self.resized.connect(lambda: size.fill(sizes, Appearance.load().percent))
        return Card(self.tr("Appearance"), setting(theme), setting(size, self.tr("Ctrl with + or − does the same.")))

    def _habits(self) -> Card:
        session, now = self.session, self.session.snapshot.preferences
        waits = [*((self.tr("After {0} minutes").format(each), each) for each in _IDLE_MINUTES), (self.tr("Never"), 0)]
        idle = Choice(self.tr("Lock when idle"), waits, now.idle_minutes, lambda to: session.prefer(idle_minutes=to))
        watch = Tick(
            self.tr("Read new and changed files as they arrive"), now.watch, lambda on: session.prefer(watch=on)
        )
        note = self.tr("Locking pauses a scan. It goes on when you unlock.")
        return Card(self.tr("While the vault is open"), setting(idle, note), watch)

    def _country(self, known: Countries) -> Card:
        def name(code: str) -> str:
            return f"{QLocale.territoryToString(QLocale.codeToTerritory(code))} ({known.numbers[code]})"

        def choose(code: str) -> None:
            if code:
                self.session.change(self, lambda workspace: workspace.adviser.set_country(code))

        options = [] if known.chosen else [(self.tr("As the system"), "")]
        options += sorted((name(code), code) for code in known.numbers)
        country = Choice(self.tr("Country"), options, known.chosen, choose)
        return Card(self.tr("Emergencies"), setting(country, self.tr("Emergency alerts give this country's numbers.")))
