"""The strips below the page: how a scan is going, and the latest news with its Undo."""

from PySide6.QtCore import QTimer

from keepwell.window.look.theme import Tone
from keepwell.window.parts.choosing import printable
from keepwell.window.parts.layout import Card, Line, Stack
from keepwell.window.parts.plain import Act, Button, Label, announce
from keepwell.window.parts.sheets import Progress
from keepwell.window.session import Session
from keepwell_profiler.scanning.progress import ScanProgress, Stage

_NEWS_MS = 20_000
_QUIET_SCAN_MS = 600


class News(Stack):
    """Good news fades. A warning stays until it is dismissed or other news comes."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._fading = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._fading.timeout.connect(self.hide)
        self.hide()
        session.told.connect(self._tell)
        session.warned.connect(self._warn)

    def _tell(self, words: str, undo: Act | None) -> None:
        self._show(words, undo, Tone.GOOD)
        self._fading.start()

    def _warn(self, words: str) -> None:
        self._show(words, None, Tone.CAUTION)
        self._fading.stop()

    def _show(self, words: str, undo: Act | None, tone: Tone) -> None:
        button = Button(self.tr("Undo"), undo) if undo else None
        if button:
            button.clicked.connect(self.hide)
        card = Card("", Line(Label(words), button, Button(self.tr("Dismiss"), self.hide, "link"), gap=14), tone=tone)
        card.box.setContentsMargins(16, 8, 16, 8)
        self.fill(card)
        self.show()
        announce(self, words)


class ScanStrip(Card):
    """It appears after a moment, so that a scan which finds nothing new passes unseen."""

    def __init__(self, session: Session) -> None:
        super().__init__("")
        self.box.setContentsMargins(16, 8, 10, 10)
        self._scanning = session.scanning
        self._progress, self._button = Progress(), Button(self.tr("Pause"), self._toggle)
        self._progress.words.setWordWrap(False)  # or the strip would jump with the length of each name
        self._paused = Label(self.tr("The scan is paused. What has been read so far can be used."), "muted")
        self.add(Line(Line(self._progress, self._paused, grow=-1), self._button, gap=16))
        self._delay = QTimer(self, singleShot=True, interval=_QUIET_SCAN_MS)
        self._delay.timeout.connect(self.show)
        self._scanning.moved.connect(self._update)
        self._update()

    def _toggle(self) -> None:
        if self._scanning.paused:
            self._scanning.start()
        else:
            self._scanning.pause()

    def _update(self) -> None:
        progress, paused = self._scanning.progress, self._scanning.paused
        self._button.relabel(self.tr("Resume") if paused else self.tr("Pause"))
        self._paused.setVisible(paused)
        self._progress.setVisible(not paused)
        if progress:
            self._progress.tell(self._in_words(progress), progress.done, progress.total)
            if self.isHidden() and not self._delay.isActive():
                self._delay.start()
        else:
            self._delay.stop()
            self.setVisible(paused)

    def _in_words(self, progress: ScanProgress) -> str:
        stage = {
            Stage.LOOKING: self.tr("Looking for new files"),
            Stage.READING: self.tr("Read {0:,} of {1:,} files"),
            Stage.COMPARING: self.tr("Comparing documents. You can already use the profile"),
        }[progress.stage].format(progress.done, progress.total)
        left = ""
        if (seconds := progress.seconds_left) is not None:
            minutes = self.tr("about {0} minutes left").format(round(seconds / 60))
            left = minutes if seconds >= 90 else self.tr("a minute or less left")
        return " · ".join(filter(None, (stage, left, printable(progress.subject) * (progress.stage is Stage.READING))))
