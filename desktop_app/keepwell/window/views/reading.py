"""Articles that fit the profile, each with the reason why."""

from PySide6.QtWidgets import QWidget

from keepwell.window.parts.layout import Card, Flow, Stack
from keepwell.window.parts.plain import Button, Label
from keepwell.window.session import Snapshot
from keepwell.window.views.sources import open_article
from keepwell.window.views.view import View
from keepwell_profiler.library.articles import Recommendation
from keepwell_profiler.workspace import Workspace

_ON_THE_OVERVIEW = 4


def recommended(workspace: Workspace, snapshot: Snapshot, limit: int) -> list[Recommendation]:
    if not (profile := snapshot.profile):
        return []
    return workspace.recommender.recommend(profile, workspace.adviser.style(profile).reader, limit)


class ReadingCard(View[tuple[bool, list[Recommendation]]]):
    def gather(self, workspace: Workspace, snapshot: Snapshot) -> tuple[bool, list[Recommendation]]:
        return workspace.library.is_empty, recommended(workspace, snapshot, _ON_THE_OVERVIEW)

    def present(self, gathered: tuple[bool, list[Recommendation]]) -> None:
        empty, found = gathered
        none = self.tr("The library is empty.") if empty else self.tr("Nothing in the library fits this profile yet.")
        more = Button(self.tr("Open the library"), lambda: self.session.went.emit("library", None))
        self.fill(
            Card(self.tr("Recommended reading"), *list(map(self._line, found)) or [Label(none, "muted")], Flow(more))
        )

    def _line(self, each: Recommendation) -> QWidget:
        link = Button(each.article.title, lambda: open_article(self, self.session, each.article), "link")
        return Stack(Flow(link), Label(each.reason, "small"), gap=0)
