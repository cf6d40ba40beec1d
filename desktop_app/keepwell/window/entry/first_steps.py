"""The steps of the first run that follow the making of the vault: the recovery key, the library and the folders."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal

from keepwell.window.entry.screens import Screen
from keepwell.window.entry.secrets import RecoveryKey
from keepwell.window.parts.layout import Empty, Stack
from keepwell.window.parts.plain import Button, Label, Tick
from keepwell.window.session import Session
from keepwell.window.views.folders import FolderPreview, choose_folder
from keepwell.window.views.stocking import Stocking


class FirstSteps(Stack):
    finished = Signal()

    def __init__(self, session: Session, recovery_key: str, dropped: Sequence[Path]) -> None:
        super().__init__()
        self._session, self._dropped, self._wants_folder = session, dropped, False
        screen = Screen(self.tr("Your recovery key"), RecoveryKey(recovery_key), step=self.tr("Step 2 of 4"))
        written = Tick(self.tr("I have written it down"), changed=lambda ticked: screen.go.setEnabled(ticked))
        screen.body.add(written)
        screen.offer(self.tr("Continue"), self._library)
        screen.go.setEnabled(False)
        screen.first = written
        self._show(screen)

    def _show(self, screen: Screen) -> None:
        self.first = screen
        self.turn_to(screen)

    def _library(self) -> None:
        words = Label(self.tr("This is optional. Articles give fuller answers, and reading that fits you."))
        stocking = Stocking(self._session)
        screen = Screen(self.tr("A library of articles"), words, stocking, step=self.tr("Step 3 of 4"))
        screen.offer(self.tr("Skip for now"), self._folders)
        stocking.stocked.connect(lambda: screen.go.relabel(self.tr("Continue")))
        self._show(screen)

    def _folders(self) -> None:
        words = self.tr("Letters, results, scans, photos of labels, e-mails. You see what is in it before it is read.")
        drop = Empty("folder", self.tr("Drop a folder here"), words)
        screen = Screen(self.tr("Your documents"), drop, step=self.tr("Step 4 of 4"))
        later = Button(self.tr("Later"), self.finished.emit)
        screen.offer(self.tr("Choose a folder"), lambda: choose_folder(self, self._session, self.finished.emit), later)
        self._show(screen)
        self._wants_folder = True
        self.take_drop(self._dropped)

    def take_drop(self, places: Sequence[Path]) -> None:
        self._dropped = places
        if places and self._wants_folder:
            FolderPreview(self, self._session, places, self.finished.emit)
