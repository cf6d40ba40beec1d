"""The Ask page: a conversation, with alerts first and the grounds of each answer a click away."""

from collections.abc import Generator
from dataclasses import dataclass

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent

from keepwell.window.jobs import Job, Report, relay
from keepwell.window.look.theme import em
from keepwell.window.parts.layout import Empty, Line, Scroll, discard
from keepwell.window.parts.plain import Button, Field, Label
from keepwell.window.session import Session, Snapshot
from keepwell.window.views.history import History
from keepwell.window.views.reply import Reply
from keepwell.window.views.view import View, header
from keepwell_profiler.answering.answer import DISCLAIMER, Event
from keepwell_profiler.answering.conversation import Conversation
from keepwell_profiler.workspace import Workspace

_WIDEST = 62  # ems; longer lines are hard to read


@dataclass(frozen=True, slots=True)
class Kept:
    exchanges: frozenset[int]
    newest: int  # the last reply that had ended when these were read


class _Talk:
    """The conversation in hand. It is made by the first job that needs it."""

    def __init__(self, person: int | None, use_model: bool) -> None:
        self.person, self.use_model = person, use_model
        self._conversation: Conversation | None = None

    def begin(self, workspace: Workspace) -> Conversation:
        if self._conversation is None:
            person = workspace.people.find_or_start().id if self.person is None else self.person
            self._conversation = workspace.adviser.conversation(person, self.use_model)
        return self._conversation

    def ask(self, workspace: Workspace, question: str) -> Generator[Event, None, None]:
        return self.begin(workspace).ask(question)

    def stop(self) -> None:
        if self._conversation:
            self._conversation.stop()


class AskView(View[Kept]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.replies: list[Reply] = []
        self._ended = 0
        self._talk: _Talk | None = None
        self._job: Job | None = None
        self._transcript = Scroll(self.tr("The conversation"))
        self._transcript.verticalScrollBar().rangeChanged.connect(
            lambda: QTimer.singleShot(0, self, self._keep_in_sight)
        )
        self._transcript.verticalScrollBar().actionTriggered.connect(self._let_go)
        self._following = False
        self.question = Field(self.tr("Your question"), hint=self.tr("Ask about your medicines, results or habits"))
        self.question.returnPressed.connect(lambda: self.ask(self.question.text()))
        self._send = Button(self.tr("Ask"), self._send_or_stop, "primary")
        history = Button(self.tr("History"), lambda: History(self, session))
        profile = session.snapshot.profile
        named = profile and len(session.snapshot.people) > 1
        title = self.tr("Ask for {0}").format(profile.person.label) if profile and named else self.tr("Ask")
        self.add(header(title, history, Button(self.tr("Start afresh"), self._start_afresh)))
        self.add(self._transcript, stretch=1)
        self.add(Line(self.question, self._send), Label(DISCLAIMER, "small"))
        self.first = self.question
        self._invite()

    def _invite(self) -> None:
        def example(question: str) -> Button:
            return Button(question, lambda: self.ask(question))

        # Questions are understood in English only, so these are not translated.
        examples = ("What medicines do I take?", "Can I take ibuprofen?", "What should I have for dinner?")
        words = self.tr("Answers come from your profile, the safety rules and published notes, all on this computer.")
        self._transcript.column.fill(
            Empty("ask", self.tr("What would you like to know?"), words, *map(example, examples))
        )

    def gather(self, workspace: Workspace, snapshot: Snapshot) -> Kept:
        newest = self._ended
        history = workspace.vault.history.of_person(snapshot.person) if snapshot.person else []
        return Kept(frozenset(exchange.id for exchange in history), newest)

    def present(self, gathered: Kept) -> None:
        """An answer leaves the page when it leaves the history, as when a file that it drew on is withdrawn."""
        gone = [
            r
            for r in self.replies
            if r.exchange and r.number <= gathered.newest and r.exchange not in gathered.exchanges
        ]
        for reply in gone:
            self.replies.remove(reply)
            discard(reply)
        if gone and not self.replies:
            self._invite()
        if self._talk is None and self.session.snapshot.person is not None:
            talk = self._current_talk()
            self._job = self.session.read(self, lambda workspace: talk.begin(workspace).warm(), lambda _: None)

    def _current_talk(self) -> _Talk:
        snapshot = self.session.snapshot
        if self._talk is None or self._talk.use_model != snapshot.use_model:
            self._talk = _Talk(snapshot.person, snapshot.use_model)
        return self._talk

    @property
    def answering(self) -> bool:
        return bool(self.replies) and not self.replies[-1].ended

    def ask(self, question: str) -> None:
        if not question.strip():
            return
        self.stop()
        if not self.replies:
            self._transcript.column.fill()
        talk, reply = self._current_talk(), Reply(self.session, question.strip(), self._ended + 1)
        self.replies.append(reply)
        self._transcript.column.add(reply)
        self._following = True
        self.question.clear()
        self.question.setFocus()
        self._send.relabel(self.tr("Stop"))

        def work(workspace: Workspace, report: Report) -> None:
            relay(talk.ask(workspace, question), report)

        self._job = self.session.follow(
            self, work, reply.take, lambda _: self._end(), self._end, after=self._job, interrupt=talk.stop
        )

    def stop(self) -> None:
        if self.answering and self._job:
            self._job.cancel()
            self._end(self.tr("Stopped. This answer is not complete."))

    def _end(self, problem: str = "") -> None:
        self.replies[-1].end(problem)
        self._ended = self.replies[-1].number
        self._send.relabel(self.tr("Ask"))

    def _send_or_stop(self) -> None:
        if self.answering:
            self.stop()
        else:
            self.ask(self.question.text())

    def _start_afresh(self) -> None:
        self.stop()
        self.replies.clear()
        self._talk = None
        self._invite()

    def _keep_in_sight(self) -> None:
        """Scrolls no further than the newest question, so that its alerts stay on the screen."""
        if self._following and self.replies:
            self._transcript.verticalScrollBar().setValue(self.replies[-1].y())

    def _let_go(self) -> None:
        self._following = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, self.width() - em(_WIDEST)) // 2
        self.box.setContentsMargins(side, 0, side, 0)
