"""The visitor's window, in a process of its own. It tidies nothing away: the supervisor ends the process."""

import os
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QDialog, QVBoxLayout, QWidget

from keepwell.window.entry.screens import Screen
from keepwell.window.idling import IdleWatch
from keepwell.window.kiosk.booth import Booth, cover, large, start_booth
from keepwell.window.kiosk.choosing import StickChooser
from keepwell.window.kiosk.pages import Pages
from keepwell.window.kiosk.questionnaire import Questionnaire
from keepwell.window.kiosk.settings import KioskSettings
from keepwell.window.kiosk.sticks import Stick
from keepwell.window.kiosk.visits import Ending, Way
from keepwell.window.look.theme import em
from keepwell.window.parts.layout import Columns, Line, Stack
from keepwell.window.parts.plain import Act, Button, Label
from keepwell.window.session import Session
from keepwell.window.strips import News, ScanStrip
from keepwell_profiler.workspace import Workspace

WARNING_SECONDS = 20
_PULSE_MS = 1000
_STICK_CHECK_SECONDS = 0.3


def receive_visitor(pipe: Connection, settings: KioskSettings) -> None:
    application, workspace = start_booth(), Workspace.in_memory()
    if settings.country:
        workspace.adviser.set_country(settings.country)
    workspace.warm_deidentifier()
    way, left_behind = pipe.recv()
    # The system's journal keeps what a service prints, and a library's warning may quote a document.
    silence = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(silence, stream)
    window = VisitorWindow(workspace, settings, way, left_behind, pipe.send)
    window.cover_screen()
    application.exec()


class VisitorWindow(Booth):
    _pulled = Signal()

    def __init__(
        self,
        workspace: Workspace,
        settings: KioskSettings,
        way: Way,
        left_behind: frozenset[Stick],
        report: Callable[[Ending | Stick | None], object],
    ) -> None:
        super().__init__()
        self.session = Session(workspace, self, leads_out=False)
        self.showing: QWidget | None = None
        self._report, self._watched = report, set[Stick]()
        self._heading, self._stage = Stack(), Stack()
        self._body = Stack(Line(self._heading, Button(self.tr("Finish and erase"), self._finish, "danger")))
        self._body.box.setContentsMargins(em(1), em(0.4), em(1), em(0.4))
        self._body.add(self._stage, stretch=1)
        self._body.add(News(self.session), ScanStrip(self.session))
        self._body.setMinimumSize(1, 1)
        self.add(self._body, stretch=1)
        self._pulled.connect(lambda: self._end(Ending.STICK_PULLED))
        pulse = QTimer(self, interval=_PULSE_MS)
        pulse.timeout.connect(lambda: report(None))
        pulse.start()
        IdleWatch(self, settings.idle_seconds - WARNING_SECONDS).idle.connect(self._warn)
        if way is Way.STICK:
            chooser = StickChooser(self.session, settings.locations, left_behind, self._ask_questions)
            chooser.opened.connect(self._watch)
            chooser.chosen.connect(self._read)
            self._show(chooser, chooser.title)
        else:
            self._ask_questions()

    def _show(self, stage: QWidget, heading: QWidget) -> None:
        self.showing = stage
        self._heading.fill(heading)
        self._stage.fill(stage)
        stage.setFocus()

    def _ask_questions(self) -> None:
        questionnaire = Questionnaire(self.session)
        questionnaire.finished.connect(lambda: self._open_pages(with_files=False))
        self._show(questionnaire, questionnaire.title)

    def _read(self, folder: Path) -> None:
        self.session.change(self, lambda workspace: workspace.papers.permit(folder), lambda _: self._start_reading())

    def _start_reading(self) -> None:
        self.session.scanning.start()
        self._open_pages(with_files=True)

    def _open_pages(self, with_files: bool) -> None:
        pages = Pages(self.session, with_files, self._ask_questions)
        self._show(pages, pages.tabs)

    def _watch(self, stick: Stick) -> None:
        def watch() -> None:
            while stick.is_present():
                time.sleep(_STICK_CHECK_SECONDS)
            self._pulled.emit()

        if stick not in self._watched:
            self._watched.add(stick)
            self._report(stick)
            threading.Thread(target=watch, daemon=True).start()

    def _warn(self) -> None:
        if not self.findChild(Countdown):
            if menu := QApplication.activePopupWidget():
                menu.close()
            Countdown(self, lambda: self._end(Ending.IDLE), self._finish)

    def _finish(self) -> None:
        self._end(Ending.FINISHED)

    def _end(self, ending: Ending) -> None:
        self._body.hide()
        self._report(ending)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self._finish()


class Countdown(QDialog):
    """It covers the screen, so that whoever comes next cannot read what a visitor has walked away from."""

    def __init__(self, parent: QWidget, run_out: Act, finish: Act) -> None:
        super().__init__(parent, Qt.WindowType.FramelessWindowHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        self._left, self._run_out, self._words = WARNING_SECONDS + 1, run_out, Label(role="lead")
        stay = large(self.tr("I am still here"), self.reject, "primary")
        buttons = Columns((stay, 1), (large(self.tr("Finish and erase"), finish, "danger"), 1), least=15)
        QVBoxLayout(self).addWidget(Screen(self.tr("Are you still there?"), self._words, buttons))
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self._tick()
        cover(self)
        stay.setFocus()

    def _tick(self) -> None:
        self._left -= 1
        self._words.setText(self.tr("Everything will be erased. Seconds left: {0}").format(self._left))
        if self._left == 0:
            self._timer.stop()
            self._run_out()
