"""Chooses a folder or a file. Qt's dialog and the system's both write the choice to a list of recent places."""

import os
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QStorageInfo
from PySide6.QtWidgets import QWidget

from keepwell.window.jobs import Job, Jobs
from keepwell.window.parts.layout import Line, labelled
from keepwell.window.parts.plain import Button, Field
from keepwell.window.parts.rows import Row, RowList
from keepwell.window.parts.sheets import Sheet, confirm

_MOUNTED_UNDER = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


class Want(Enum):
    FOLDER = auto()
    FILE = auto()
    EITHER = auto()
    NEW_FILE = auto()


def _places() -> list[Path]:
    usual = QStandardPaths.StandardLocation
    kinds = usual.HomeLocation, usual.DocumentsLocation, usual.DesktopLocation, usual.DownloadLocation
    roots = [volume.rootPath() for volume in QStorageInfo.mountedVolumes()]
    drives = [root for root in roots if os.name == "nt" or root.startswith(_MOUNTED_UNDER)]
    return [path for path in map(Path, (*map(QStandardPaths.writableLocation, kinds), *drives)) if path.is_dir()]


def _listing(folder: Path, files: bool) -> list[Row]:
    with os.scandir(folder) as entries:
        found = [(not entry.is_dir(), entry.name) for entry in entries if not entry.name.startswith(".")]
    return [
        Row(name, printable(name), picture="documents" if is_file else "folder", item=folder / name)
        for is_file, name in sorted(found, key=lambda each: (each[0], each[1].casefold()))
        if files or not is_file
    ]


def printable(path: Path | str) -> str:
    return os.fsencode(path).decode(errors="replace")


class Chooser(Sheet):
    """Opens at once. A new file is offered under `name`."""

    def __init__(
        self, parent: QWidget, title: str, want: Want, chosen: Callable[[Path], object], name: str = ""
    ) -> None:
        super().__init__(parent, title, tall=True)
        self._want, self._chosen, self._folder = want, chosen, Path.home()
        self._listing: Job | None = None
        self._rows = RowList(self.tr("What this folder holds"), self.tr("There is nothing to open here."), lines=1)
        self._where, self._name = Field(self.tr("Location")), Field(self.tr("File name"), name)
        places = Button(self.tr("Places"))
        up = Button(self.tr("Up"), lambda: self._enter(self._folder.parent), name=self.tr("Go to the folder above"))
        self.content.add(Line(places, up, self._where, grow=2))
        self.content.add(labelled(self._name) if want is Want.NEW_FILE else None, self._rows)
        self._jobs = Jobs(self)
        self._jobs.run(self, _places, lambda found: self._offer(places, found))
        self._rows.opened.connect(self._open_row)
        self._where.textEdited.connect(lambda: self._enter(self._typed(), typing=True))
        verbs = {Want.FOLDER: self.tr("Choose this folder"), Want.NEW_FILE: self.tr("Save")}
        self.ask(verbs.get(want, self.tr("Choose")), self._choose)
        self._enter(self._folder)
        (self._name if want is Want.NEW_FILE else self._rows).setFocus()

    def _offer(self, button: Button, places: Sequence[Path]) -> None:
        def entering(place: Path) -> Callable[[], None]:
            return lambda: self._enter(place)

        button.offer((printable(place.name or place), entering(place)) for place in dict.fromkeys(places))

    def _typed(self) -> Path:
        """A path may be pasted with the quotes that a file manager puts round it."""
        typed = self._where.text().strip().strip('"')
        if (row := self._rows.current) and typed == printable(row.item):
            return Path(row.item)
        return self._folder if typed == printable(self._folder) else self._folder / os.path.expanduser(typed)  # noqa: PTH111

    def _enter(self, folder: Path, typing: bool = False) -> None:
        def show(rows: list[Row]) -> None:
            self._folder = folder
            self._rows.fill(rows, choose_first=False)
            self.problem.say("")

        if self._listing:
            self._listing.cancel()
        if not typing:
            self._where.setText(printable(folder))
        files = self._want is not Want.FOLDER
        failed = (lambda _: None) if typing else self.problem.say
        self._listing = self._jobs.run(self, lambda: _listing(folder, files), show, failed)

    def _open_row(self, path: Path) -> None:
        if (row := self._rows.current) and row.picture == "folder":
            self._enter(path)
        elif self._want is Want.NEW_FILE:
            self._name.setText(printable(path.name))
        else:
            self._where.setText(printable(path))
            self.go.setFocus()

    def _choose(self) -> None:
        path = self._typed() / self._name.text().strip() if self._want is Want.NEW_FILE else self._typed()
        self.wait()
        self._jobs.run(
            self,
            lambda: (path.is_dir(), path.exists(), path.parent.is_dir()),
            lambda it: self._judge(path, *it),
            self.refuse,
        )

    def _judge(self, path: Path, is_folder: bool, exists: bool, has_parent: bool) -> None:
        def finish() -> None:
            self.accept()
            self._chosen(path)

        self.refuse("")
        if not (exists or (self._want is Want.NEW_FILE and has_parent)):
            self.refuse(self.tr("There is no such place. Check its name, and that its drive is connected."))
        elif is_folder and self._want in (Want.FILE, Want.NEW_FILE):
            self.refuse(self.tr("That is a folder. Name a file."))
        elif not is_folder and self._want is Want.FOLDER:
            self.refuse(self.tr("That is a file. Choose the folder that holds it."))
        elif exists and self._want is Want.NEW_FILE:
            words = self.tr("{0} is already there.").format(printable(path.name))
            confirm(self, self.tr("Replace this file?"), words, self.tr("Replace"), finish)
        else:
            finish()
