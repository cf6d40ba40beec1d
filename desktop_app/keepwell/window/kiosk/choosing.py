"""Chooses a folder on a stick. There is no way to type a path, and none to go above the stick."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal

from keepwell.window.jobs import Job
from keepwell.window.kiosk.sticks import Stick, contents, find_sticks
from keepwell.window.parts.choosing import printable
from keepwell.window.parts.layout import Line, Stack
from keepwell.window.parts.plain import Act, Button, Label, Remark
from keepwell.window.parts.rows import Row, RowList
from keepwell.window.session import Session

_LOOK_MS = 700


class StickChooser(Stack):
    opened = Signal(object)  # a Stick, before any name on it is shown
    chosen = Signal(object)  # a folder

    def __init__(
        self, session: Session, locations: Sequence[Path], left_behind: frozenset[Stick], ask_instead: Act
    ) -> None:
        super().__init__()
        self._session, self._locations, self._left_behind = session, locations, left_behind
        self._at: tuple[Stick, Path] | None = None
        self._job: Job | None = None
        self._listed: list[Stick] | None = None
        self.title, self._words, self._problem = Label(role="heading"), Label(role="muted"), Remark()
        self.rows = RowList(self.tr("Folders and files"), lines=1)
        self._up = Button(self.tr("‹ Back"), self._go_up)
        self._read = Button("", self._choose, "primary")
        instead = Button(self.tr("Answer questions instead"), ask_instead, "link")
        self.add(self._words)
        self.add(self.rows, stretch=1)
        self.add(self._problem, Line(self._up, instead, Label(), self._read, grow=2))
        self.setFocusProxy(self.rows)
        self.rows.opened.connect(self._open)
        self._go_up()

    def _look(self) -> None:
        locations, left_behind = self._locations, self._left_behind

        def look() -> tuple[list[Stick], frozenset[Stick]]:
            return find_sticks(locations), frozenset(filter(Stick.is_present, left_behind))

        if self._at is None:
            self._job = self._session.jobs.run(self, look, lambda found: self._offer(*found), self._problem.say)

    def _offer(self, sticks: list[Stick], left_behind: frozenset[Stick]) -> None:
        self._left_behind = left_behind
        sticks = [stick for stick in sticks if stick not in left_behind]
        self._problem.say(self.tr("Take out the stick that is plugged in, then put in your own.") * bool(left_behind))
        if len(sticks) == 1:
            self._enter(sticks[0], sticks[0].top)
            return
        self.title.setText(self.tr("Which stick is yours?") if sticks else self.tr("Plug in your USB stick"))
        self._words.setText(self.tr("It is only read, never changed. Taking it out erases your visit."))
        if sticks != self._listed:
            self._listed, self.rows.when_empty = sticks, self.tr("Waiting for a stick with files on it…")
            rows = [Row(s, printable(s.top.name or s.top), picture="folder", item=(s, s.top)) for s in sticks]
            self.rows.fill(rows, choose_first=False)
        QTimer.singleShot(_LOOK_MS, self, self._look)

    def _open(self, place: tuple[Stick, Path] | None) -> None:
        if place:
            self._enter(*place)

    def _go_up(self) -> None:
        if self._at and self._at[1] != self._at[0].top:
            self._enter(self._at[0], self._at[1].parent)
        else:
            self._at = self._listed = None
            self._up.hide()
            self._read.hide()
            self._look()

    def _enter(self, stick: Stick, folder: Path) -> None:
        def listing() -> list[Row]:
            found = sorted(contents(stick.inside(folder)), key=lambda each: not each[1])
            return [
                Row(path, printable(path.name), picture="folder", item=(stick, path))
                if is_folder
                else Row(path, printable(path.name), picture="documents")
                for path, is_folder in found
            ]

        if self._job:
            self._job.cancel()
        self._at = self._at or (stick, stick.top)
        self.opened.emit(stick)
        self._job = self._session.jobs.run(
            self, listing, lambda rows: self._list(stick, folder, rows), self._problem.say
        )

    def _list(self, stick: Stick, folder: Path, rows: list[Row]) -> None:
        self._at, at_top = (stick, folder), folder == stick.top
        self.title.setText(self.tr("Your USB stick") if at_top else printable(folder.name))
        self._words.setText(self.tr("Open the folder with your health papers, or read them all. Nothing is changed."))
        self.rows.when_empty = self.tr("This folder is empty.")
        self.rows.fill(rows, choose_first=False)
        self._problem.say("")
        self._up.setVisible(not at_top or len(self._listed or ()) > 1)
        self._read.relabel(self.tr("Read the whole stick") if at_top else self.tr("Read this folder"))
        self._read.show()

    def _choose(self) -> None:
        if self._at:
            stick, folder = self._at
            self._session.jobs.run(self, lambda: stick.inside(folder), self.chosen.emit, self._problem.say)
