"""The process that lasts: it shows the welcome screen, and starts and ends visits. It opens no vault and no file."""

import time

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from keepwell.window.entry.screens import Screen
from keepwell.window.idling import IdleWatch
from keepwell.window.jobs import Jobs
from keepwell.window.kiosk.booth import Booth, large
from keepwell.window.kiosk.settings import KioskSettings
from keepwell.window.kiosk.sticks import Stick
from keepwell.window.kiosk.visits import Ending, Visit, Way
from keepwell.window.look.theme import Tone
from keepwell.window.parts.layout import Card, Columns, Line, Stack, labelled
from keepwell.window.parts.plain import Button, Field, Label
from keepwell_profiler.safety.numbers import numbers_for

_LISTEN_MS = 100
_NOTE_MS = 20_000
_STICK_CHECK_MS = 1000
_OPERATOR_IDLE_SECONDS = 60
_FREE_TRIES, _LONGEST_WAIT_SECONDS = 3, 60


class Supervisor(Booth):
    left = Signal()  # the operator gave the passphrase

    def __init__(self, settings: KioskSettings) -> None:
        super().__init__()
        self.visit = Visit(settings)
        self._settings, self._jobs, self._stage = settings, Jobs(self), Stack()
        self._left_behind: frozenset[Stick] = frozenset()
        self._wrong, self._barred_until = 0, 0.0
        self.add(self._stage, stretch=1)
        self._listening = QTimer(self, interval=_LISTEN_MS)
        self._listening.timeout.connect(self._listen)
        self._fading = QTimer(self, singleShot=True, interval=_NOTE_MS)
        self._fading.timeout.connect(self._welcome)
        self._idling = IdleWatch(self)
        self._idling.idle.connect(self._welcome)
        self._welcome()

    def _show(self, screen: QWidget) -> None:
        self._fading.stop()
        self._idling.allow(0)
        self._stage.fill(screen)
        screen.setFocus()

    def _welcome(self, note: str = "") -> None:
        stick = large(self.tr("Read my USB stick"), lambda: self.begin(Way.STICK), "primary")
        questions = large(self.tr("Answer a few questions"), lambda: self.begin(Way.QUESTIONS), "primary")
        ways = [(stick, 1), (questions, 1)] if self._settings.locations else [(questions, 1)]
        forgotten = Card("", Label(self.tr("A USB stick is still plugged in. Please take it out.")), tone=Tone.CAUTION)
        lead = self.tr("Check your medicines, and get answers that fit your own health.")
        promise = self.tr("Nothing is saved and nothing is sent anywhere. When you finish, all of it is erased.")
        emergency = self.tr("In an emergency, tell the staff or call {0}.")
        screen = Screen(
            self.tr("Welcome to Keepwell"),
            Card("", Label(note, "strong"), tone=Tone.GOOD) if note else Label(lead, "lead"),
            forgotten,
            Columns(*ways, least=17),
            Label(promise),
            Line(
                Label(emergency.format(numbers_for(self._settings.country).emergency), "muted"),
                Button(self.tr("Operator"), self._ask_passphrase, "link"),
            ),
            widest=46,
        )
        forgotten.hide()
        screen.setFocusProxy(ways[0][0])
        self._show(screen)
        self._watch_left_behind(forgotten)
        if note:
            self._fading.start()

    def _watch_left_behind(self, reminder: QWidget) -> None:
        """Until it has been taken out, the last visitor's stick is closed to the next."""

        def found(present: frozenset[Stick]) -> None:
            self._left_behind = present
            reminder.setVisible(bool(present))
            QTimer.singleShot(_STICK_CHECK_MS, reminder, lambda: self._watch_left_behind(reminder))

        if sticks := self._left_behind:
            self._jobs.run(reminder, lambda: frozenset(filter(Stick.is_present, sticks)), found)

    def begin(self, way: Way) -> None:
        # This window stays up behind the visitor's, so that a crash never bares the desktop.
        self._show(Screen(self.tr("One moment…")))
        self.visit.begin(way, self._left_behind)
        self._listening.start()

    def _listen(self) -> None:
        if not (ending := self.visit.ending()):
            return
        self._listening.stop()
        self.visit.end()
        self._left_behind |= self.visit.sticks
        self.visit = Visit(self._settings)
        notes = {
            Ending.FINISHED: self.tr("Thank you. Everything from your visit is erased."),
            Ending.IDLE: self.tr("Nobody touched the screen for a while, so everything is erased."),
            Ending.STICK_PULLED: self.tr("The stick was taken out, so everything is erased."),
            Ending.FAILED: self.tr("Sorry, something went wrong. Everything is erased. Please start again."),
        }
        self._welcome(notes[ending])
        self.cover_screen()

    def _ask_passphrase(self) -> None:
        field = Field(self.tr("The operator's passphrase"), secret=True)
        screen = Screen(self.tr("Leave kiosk mode"), labelled(field))

        def judged(admitted: bool) -> None:
            if admitted:
                self.left.emit()
            else:
                screen.refuse(self.tr("That is not the passphrase."))

        def submit() -> None:
            typed = field.text()
            field.clear()
            if (wait := self._barred_until - time.monotonic()) > 0:
                screen.refuse(self.tr("Too many tries. Wait {0} seconds.").format(int(wait) + 1))
                return
            self._wrong += 1
            if self._wrong >= _FREE_TRIES:
                self._barred_until = time.monotonic() + min(5 * (self._wrong - _FREE_TRIES + 1), _LONGEST_WAIT_SECONDS)
            screen.wait()
            self._jobs.run(screen, lambda: self._settings.admits(typed), judged, screen.refuse)

        screen.offer(self.tr("Leave"), submit, Button(self.tr("Back"), self._welcome), fields=(field,))
        self._show(screen)
        self._idling.allow(_OPERATOR_IDLE_SECONDS)
