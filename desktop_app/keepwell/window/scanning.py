"""Starts, pauses and resumes a session's scans, and starts one when a watched folder changes."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from keepwell.window.jobs import Job, Report
from keepwell.window.problems import without_commands
from keepwell_profiler.scanning.progress import ScanProgress, ScanSummary, Stage
from keepwell_profiler.scanning.watching import Watcher
from keepwell_profiler.workspace import Workspace

if TYPE_CHECKING:
    from keepwell.window.session import Session

_REPORT_SECONDS = 0.1
_REFRESH_SECONDS = 10


class Scanning(QObject):
    moved = Signal()  # `progress` or `paused` has changed
    finished = Signal(object)  # a ScanSummary
    _stirred = Signal()
    _unwatched = Signal(str)

    def __init__(self, session: "Session", workspace: Workspace) -> None:
        super().__init__(session)
        self.progress: ScanProgress | None = None
        self.paused = False
        self.notices: tuple[str, ...] = ()
        self._session, self._workspace = session, workspace
        self._job: Job | None = None
        self._rewatching: Job | None = None
        self._watchers: list[Watcher] = []
        self._again = self._asked_for = False
        self._refreshed = 0.0
        self._stirred.connect(self.catch_up)
        self._unwatched.connect(self._explain_unwatched)

    def permit(self, folders: Sequence[Path]) -> None:
        def permitted(_: object) -> None:
            self.rewatch()
            self.start()

        self._session.change(self, lambda workspace: list(map(workspace.papers.permit, folders)), permitted)

    def start(self) -> None:
        """At the user's wish: it ends a pause, and reports even if nothing has changed."""
        self.paused, self._asked_for = False, True
        self._run()

    def catch_up(self) -> None:
        if self.progress:
            self._again = True
        elif not self.paused:
            self._run()

    def pause(self) -> None:
        self.stand_aside()
        self.paused, self.progress = True, None
        self.moved.emit()
        self._session.refresh()

    def stand_aside(self) -> Job | None:
        """Stop after the file in hand. Returns the job to wait for."""
        if self._job:
            self._job.cancel()
        return self._job

    def carry_on(self, after: Job | None) -> None:
        if self.progress:
            self._run(after)

    def rewatch(self) -> None:
        """Watch the folders that are permitted now, if the user wants them watched."""
        wanted = self._session.snapshot.preferences.watch
        self._rewatching = self._session.jobs.run(self, lambda: self._watch(wanted), after=self._rewatching)

    def end(self) -> Callable[[], None]:
        self.blockSignals(True)
        return lambda: self._watch(False)

    def _watch(self, wanted: bool) -> None:
        while self._watchers:
            self._watchers.pop().close()
        if wanted and (folders := self._workspace.papers.folders()):
            own = [path.resolve() for path in (self._workspace.vault.folder, self._workspace.models.folder) if path]
            self._watchers.append(
                Watcher(folders, self._stirred.emit, lambda folder, _: self._unwatched.emit(folder.name), own)
            )

    def _explain_unwatched(self, name: str) -> None:
        self._session.warned.emit(self.tr("{0} cannot be watched. When it changes, choose Scan now.").format(name))

    def _run(self, after: Job | None = None) -> None:
        earlier, use_model = self.stand_aside(), self._session.snapshot.use_model

        def scan(workspace: Workspace, report: Report) -> ScanSummary | None:
            if earlier:
                earlier.ended.wait()
            report(ScanProgress(Stage.LOOKING, 0))
            return _scan(workspace, use_model, report)

        self._again, self._refreshed = False, time.monotonic()
        self._job = self._session.follow(self, scan, self._advance, self._finish, self._fail, after)
        self._advance(ScanProgress(Stage.LOOKING, 0))

    def _advance(self, progress: ScanProgress) -> None:
        usable = progress.stage is Stage.COMPARING and self.progress and self.progress.stage is not Stage.COMPARING
        if usable or time.monotonic() - self._refreshed > _REFRESH_SECONDS:
            self._refreshed = time.monotonic()
            self._session.refresh()
        self.progress = progress
        self.moved.emit()

    def _finish(self, summary: ScanSummary | None) -> None:
        asked_for, self._asked_for, self.progress = self._asked_for, False, None
        self.moved.emit()
        self._session.refresh()
        if summary:
            notices, self.notices = self.notices, tuple(map(without_commands, summary.notices))
            if asked_for or summary.opened or set(self.notices) - set(notices):
                tell = self._session.warned.emit if self.notices or summary.not_read else self._session.tell
                tell(" ".join((self._in_words(summary), *self.notices)))
            self.finished.emit(summary)
        elif asked_for:
            self._session.tell(self.tr("No folder is permitted yet. Add one first."))
        if self._again:
            self._run()

    def _fail(self, problem: str) -> None:
        self.pause()
        self._session.warned.emit(problem)

    def _in_words(self, summary: ScanSummary) -> str:
        words = self.tr("Scan finished. Files found: {0:,}. New or changed: {1:,}.").format(
            summary.found, summary.opened
        )
        if summary.not_read:
            words += " " + self.tr("Could not be read: {0:,}; Documents says why.").format(len(summary.not_read))
        return words


def _scan(workspace: Workspace, use_model: bool, report: Report) -> ScanSummary | None:
    if not workspace.papers.folders():
        return None
    stage, reported = None, 0.0
    with closing(workspace.scan(use_model=use_model)) as events:
        for event in events:
            if isinstance(event, ScanSummary):
                return event
            if event.stage is not stage or time.monotonic() - reported > _REPORT_SECONDS:
                stage, reported = event.stage, time.monotonic()
                report(event)
    return None
