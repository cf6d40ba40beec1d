"""A page that gathers what it shows in the background, and only while it is in sight."""

from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from keepwell.window.jobs import Job
from keepwell.window.parts.layout import GAP, Columns, Line, Stack
from keepwell.window.parts.plain import Label
from keepwell.window.session import Session, Snapshot
from keepwell_profiler.workspace import Workspace

T = TypeVar("T")


class View(Stack, Generic[T]):
    """It serves the person shown when it was made. When the person changes, make a new one."""

    def __init__(self, session: Session) -> None:
        super().__init__(gap=GAP)
        self.session = session
        self.shown: T | None = None
        self._stale = True
        self._gathering: Job | None = None
        session.changed.connect(self.reload)

    def gather(self, workspace: Workspace, snapshot: Snapshot) -> T:
        """Runs in a job, so it must touch no widget."""
        raise NotImplementedError

    def present(self, gathered: T) -> None:
        """Called only when there is something new, so that a refresh does not disturb the reader."""
        raise NotImplementedError

    def reload(self) -> None:
        snapshot, shown = self.session.snapshot, self.shown
        self._stale = not (self.isVisible() and self.session.loaded)
        if self._gathering:
            self._gathering.cancel()
        if self._stale:
            return

        def gather(workspace: Workspace) -> T | None:
            gathered = self.gather(workspace, snapshot)
            return None if gathered == shown else gathered

        self._gathering = self.session.read(self, gather, self._arrive)

    def _arrive(self, gathered: T | None) -> None:
        if gathered is not None:
            self.shown = gathered
            self.present(gathered)
            self.pass_focus()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.reload()


def header(title: str, *actions: QWidget | None) -> QWidget:
    if not any(actions):
        return Label(title, "title")
    return Columns((Label(title, "title"), 1), (Line(*actions, grow=-1), 0), least=19)
