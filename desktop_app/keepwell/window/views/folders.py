"""Shows what a folder holds, by names alone, before the user lets it be read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from keepwell.window.jobs import Report
from keepwell.window.look.theme import Tone
from keepwell.window.parts.choosing import Chooser, Want, printable
from keepwell.window.parts.plain import Act, Label
from keepwell.window.parts.rows import Row, RowList
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session
from keepwell_profiler.scanning.walk import existing_folder, walk

_MOST_LISTED = 5000
_FILES_BETWEEN_REPORTS = 500


@dataclass(frozen=True, slots=True)
class _Survey:
    folders: list[Path]
    endings: Counter[str]
    passed_over: int
    rows: list[Row]


def choose_folder(parent: QWidget, session: Session, permitted: Act = lambda: None) -> None:
    title = QCoreApplication.translate("Folders", "Choose a folder to read")
    Chooser(parent, title, Want.FOLDER, lambda folder: FolderPreview(parent, session, [folder], permitted))


class FolderPreview(Sheet):
    """A file among the `places` stands for the folder that holds it."""

    def __init__(
        self, parent: QWidget, session: Session, places: Sequence[Path], permitted: Act = lambda: None
    ) -> None:
        super().__init__(parent, QCoreApplication.translate("FolderPreview", "Before anything is read"), tall=True)
        self._where, self._found = Label(role="strong"), Label(self.tr("Looking at the names of the files…"))
        self._rows = RowList(self.tr("What was found"))
        self._folders: list[Path] = []
        promise = self.tr("No file has been opened. Keepwell reads whole folders, and never changes what is in them.")
        self.content.add(self._where, self._found, Label(promise, "small"), self._rows)

        def permit() -> None:
            session.scanning.permit(self._folders)
            self.accept()
            permitted()

        self.ask(self.tr("Read these files"), permit)
        self.wait()
        badges = self.tr("Will be read"), self.tr("Passed over")
        session.follow(
            self, lambda _, report: _survey(places, badges, report), self._count, self._show, self.problem.say
        )

    def _count(self, files: int) -> None:
        self._found.setText(self.tr("Looking at the names of the files: {0:,} so far…").format(files))

    def _show(self, survey: _Survey) -> None:
        self._folders = survey.folders
        self._where.setText(", ".join(map(printable, survey.folders)))
        kinds = ", ".join(f"{count:,} {ending}" for ending, count in survey.endings.most_common(8))
        words = (
            self.tr("Files to read: {0:,} ({1}). Passed over: {2:,}.")
            if survey.endings
            else self.tr("There is nothing here that Keepwell can read yet. Files that you add later will be read.")
        )
        self._found.setText(words.format(survey.endings.total(), kinds, survey.passed_over))
        self._rows.fill(survey.rows, choose_first=False)
        self.refuse("")
        self.go.setFocus()


def _survey(places: Sequence[Path], badges: tuple[str, str], report: Report) -> _Survey:
    named = {existing_folder(place.parent if place.is_file() else place) for place in places}
    folders = sorted(folder for folder in named if named.isdisjoint(folder.parents))
    endings: Counter[str] = Counter()
    rows, count = [], 0
    for folder in folders:
        for found in walk(folder):
            count += 1
            if count % _FILES_BETWEEN_REPORTS == 0:
                report(count)
            if not found.state:
                endings[printable(found.path.suffix[1:].upper())] += 1
            if count <= _MOST_LISTED:
                note = found.reason or printable(found.path.parent.relative_to(folder.parent))
                badge, tone = (badges[1], Tone.PLAIN) if found.state else (badges[0], Tone.GOOD)
                rows.append(Row(count, printable(found.path.name), note, badge, tone))
    return _Survey(folders, endings, count - endings.total(), sorted(rows, key=lambda row: row.tone is Tone.PLAIN))
