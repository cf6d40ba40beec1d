"""One question with its answer, built up as the answer arrives."""

from PySide6.QtWidgets import QApplication, QWidget

from keepwell.window.parts.layout import Card, Flow, Stack, discard
from keepwell.window.parts.plain import Button, Label, Remark, announce
from keepwell.window.parts.sheets import show_text
from keepwell.window.problems import without_commands
from keepwell.window.session import Session
from keepwell.window.views.feedback import Feedback
from keepwell.window.views.grounds import AlertCard, fact_link
from keepwell.window.views.sources import source_link
from keepwell_profiler.answering.answer import Alerts, Answer, Event, Ground, Sentence, joined


class Reply(Stack):
    def __init__(self, session: Session, question: str, number: int) -> None:
        super().__init__(gap=10)
        self.number, self.ended = number, False
        self.exchange: int | None = None
        self._session = session
        self._alerted: set[str] = set()
        self._sentences: tuple[Sentence, ...] = ()
        self._alerts, self._words = Stack(), Remark("body")
        self._waiting = Label(self.tr("Checking your record…"), "muted")
        self._card = Card("", self._words.selectable(), self._waiting)
        self.add(Label(question, "question").selectable(), self._alerts, self._card)
        self._alerts.hide()
        self.box.setContentsMargins(0, 0, 0, 12)

    def take(self, event: Event) -> None:
        match event:
            case Alerts(alerts):
                self._alerted = {alert.text for alert in alerts}
                self._alerts.fill(*(AlertCard(self._session, alert) for alert in alerts))
                self._alerts.setVisible(bool(alerts))
                announce(self, " ".join(alert.text for alert in alerts))
                self._waiting.setText(self.tr("Writing…"))
            case Sentence(text) if text not in self._alerted:
                self._sentences += (event,)
                self._words.say(joined(self._sentences).replace("\n", "\n\n").replace("\n\n•", "\n•"))
            case Answer():
                self.exchange = event.exchange
                self._conclude(event)

    def end(self, problem: str) -> None:
        self.ended = True
        discard(self._waiting)
        if problem:
            self._card.add(Label(problem, "muted"))

    def _conclude(self, answer: Answer) -> None:
        announce(self, self._words.text())
        self._card.add(*(Label(without_commands(notice), "small") for notice in answer.notices))
        if answer.sources:
            links = Flow(*(source_link(self._session, source) for source in answer.sources), gap=14)
            self._card.add(Stack(Label(self.tr("Sources"), "small"), links, gap=0))
        why, toggle = self._why(answer), Button(self.tr("Why this answer?"))
        toggle.setCheckable(True)
        toggle.toggled.connect(why.setVisible)
        said = "\n".join(dict.fromkeys([*(alert.text for alert in answer.alerts), joined(self._sentences)]))
        copy = Button(self.tr("Copy"), lambda: QApplication.clipboard().setText(said.strip()))
        person = self._session.snapshot.person
        feedback = Feedback(self._session, person, answer.exchange) if person and answer.exchange else None
        rating = feedback.buttons() if feedback and answer.ground is not Ground.ALERT else ()
        self._card.add(Flow(toggle, copy if self._session.leads_out else None, *rating), why, feedback)
        why.hide()

    def _why(self, answer: Answer) -> QWidget:
        title, words = self.tr("The prompt"), self.tr("The model is given this, your question and one note.")
        written = " ".join(sentence.text for sentence in answer.sentences if sentence.by_model)
        author = (
            self.tr("The model worded this from a note, and it passed the checks: “{0}”").format(written)
            if written
            else self.tr("No part of this answer was written by the model.")
        )
        facts = Flow(*(fact_link(self._session, fact) for fact in answer.facts), gap=14)
        return Stack(
            Label(answer.why) if answer.why else None,
            Stack(Label(self.tr("Facts used"), "small"), facts, gap=0) if answer.facts else None,
            Label(author, "small"),
            Flow(Button(self.tr("Read the prompt"), lambda: show_text(self, title, words, answer.prompt), "link")),
        )
