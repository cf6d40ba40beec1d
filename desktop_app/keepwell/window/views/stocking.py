"""Fills the library, by a download or from files, and takes collections out of it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal

from keepwell.window.jobs import Job, Report
from keepwell.window.parts.choosing import Chooser, Want
from keepwell.window.parts.layout import Flow, Line, Stack
from keepwell.window.parts.plain import Button, Label, Remark
from keepwell.window.parts.sheets import Progress, confirm
from keepwell.window.session import Session, Snapshot
from keepwell.window.views.view import View
from keepwell_profiler.library.adding import Addition, OnProgress
from keepwell_profiler.library.articles import MEDLINEPLUS_FILES, Collection
from keepwell_profiler.library.library import Library
from keepwell_profiler.workspace import Workspace

_MOST_NAMED = 20


class Stocking(Stack):
    stocked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(gap=10)
        self._session = session
        self._job: Job | None = None
        self._progress, self._outcome = Progress(self._stop), Remark("body")
        words = self.tr(
            "MedlinePlus, from the US National Library of Medicine, is downloaded whole, so the request says nothing "
            "about you. You can also add MedQuAD, DailyMed labels or a clinic's handouts. The library is not "
            "encrypted: put no personal files in it."
        )
        self._buttons = Flow(
            Button(self.tr("Download MedlinePlus"), self._fetch),
            Button(
                self.tr("Add from a file or folder"), lambda: Chooser(self, self.tr("Articles"), Want.EITHER, self._add)
            ),
        )
        self.add(Label(words, "muted"), self._buttons, self._progress, self._outcome)

    def _fetch(self) -> None:
        self._run(lambda library, tell: library.fetch(MEDLINEPLUS_FILES, tell))

    def _add(self, path: Path) -> None:
        self._run(lambda library, tell: library.add(path, on_progress=tell))

    def _run(self, stock: Callable[[Library, OnProgress], Addition]) -> None:
        def work(workspace: Workspace, report: Report) -> Addition:
            return stock(workspace.library, lambda *step: report(step))

        self._buttons.hide()
        self._outcome.say("")
        self._progress.tell(self.tr("Starting…"))
        self._job = self._session.follow(
            self, work, lambda step: self._progress.tell(*step), self._finish, self._end, after=self._job
        )

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._end(self.tr("Stopped. What was added so far stays."))

    def _finish(self, addition: Addition) -> None:
        words = self.tr("Articles added: {0:,}. Updated: {1:,}. Unchanged: {2:,}. Files not read: {3:,}.")
        counts = words.format(addition.added, addition.updated, addition.unchanged, len(addition.not_read))
        self._end("\n".join([counts, *(f"{each.file}: {each.reason}" for each in addition.not_read[:_MOST_NAMED])]))
        self._session.tell(counts)
        self.stocked.emit()

    def _end(self, words: str) -> None:
        self._progress.hide()
        self._buttons.show()
        self._outcome.say(words)
        self._session.refresh()


class Collections(View[dict[Collection, int]]):
    def gather(self, workspace: Workspace, snapshot: Snapshot) -> dict[Collection, int]:
        return workspace.library.collections()

    def present(self, gathered: dict[Collection, int]) -> None:
        self.fill(*(self._line(collection, count) for collection, count in gathered.items()))

    def _line(self, collection: Collection, count: int) -> Line:
        def remove() -> None:
            self.session.change(self, lambda w: w.library.remove(w.library.articles(collection)))

        title = self.tr("Remove {0}?").format(collection)
        words = self.tr("The files that its articles came from are not touched.")
        button = Button(
            self.tr("Remove"), lambda: confirm(self, title, words, self.tr("Remove"), remove), "danger", title
        )
        return Line(Label(self.tr("{0}. Articles: {1:,}").format(collection, count), "strong"), button)
