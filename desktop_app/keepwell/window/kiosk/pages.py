"""A visitor's pages: a summary with questions to touch, and the ordinary window's own views."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from keepwell.window.look.theme import Tone
from keepwell.window.parts.layout import GAP, Card, Columns, Empty, Flow, Line, Scroll, Stack, discard
from keepwell.window.parts.plain import Act, Button, Choice, Label, capitalised
from keepwell.window.parts.tabs import Tabs
from keepwell.window.session import Session, Snapshot
from keepwell.window.views.ask import AskView
from keepwell.window.views.documents import DocumentsView
from keepwell.window.views.grounds import AlertCard
from keepwell.window.views.profile import ProfileView
from keepwell.window.views.trends import TrendsView
from keepwell.window.views.view import View
from keepwell_profiler.answering.answer import DISCLAIMER
from keepwell_profiler.exporting.sheets import Entry, Form, printout
from keepwell_profiler.profile.facts import Profile, Support
from keepwell_profiler.profile.naming import concept_of
from keepwell_profiler.safety.alerts import Alert
from keepwell_profiler.sorting.people import ME
from keepwell_profiler.workspace import Workspace
from keepwell_storage.claims import Status
from keepwell_storage.records import Person, State


def suggested_questions(profile: Profile, unchecked: Collection[str]) -> list[str]:
    """Questions are understood in English only, so these are not translated."""
    own = [fact for fact in profile.facts if fact.status is Status.CURRENT and not fact.hidden]
    own = [fact for fact in own if fact.value not in unchecked]
    own.sort(key=lambda fact: fact.support is Support.SINGLE)
    forms = {
        "medication": "What are the side effects of {0}?",
        "condition": "What should I know about {0}?",
        "lab": "What does my {0} result mean?",
    }
    first = {fact.attribute: fact.value for fact in reversed(own)}
    personal = [form.format(first[attribute]) for attribute, form in forms.items() if attribute in first]
    return ["Can I take ibuprofen?", *personal, "What should I eat?", "What exercise suits me?"]


@dataclass(frozen=True, slots=True)
class _Glance:
    profile: Profile | None
    people: tuple[Person, ...]
    alerts: tuple[Alert, ...]
    unchecked: tuple[str, ...]
    unread: int


class Summary(View[_Glance]):
    def __init__(self, session: Session, ask: Callable[[str], object], show_files: Act, start_questions: Act) -> None:
        super().__init__(session)
        self._ask, self._show_files, self._start_questions = ask, show_files, start_questions
        self._page = Scroll(self.tr("Summary"))
        self._reading = self._is_reading()
        self.add(self._page, stretch=1)
        session.scanning.moved.connect(self._follow_scan)

    def _is_reading(self) -> bool:
        return bool(self.session.scanning.progress) or self.session.scanning.paused

    def _follow_scan(self) -> None:
        if self._reading != self._is_reading():
            self._reading, self.shown = not self._reading, None

    def gather(self, workspace: Workspace, snapshot: Snapshot) -> _Glance:
        profile, counts = snapshot.profile, workspace.vault.documents.counts()
        unchecked = tuple(
            fact.value
            for fact in (profile.facts if profile else ())
            if fact.attribute in ("medication", "allergy", "condition") and fact.status is Status.CURRENT
            if not concept_of(fact.attribute, fact.value, workspace.vocabulary)
        )
        alerts = tuple(workspace.standing_alerts(profile)) if profile else ()
        return _Glance(profile, snapshot.people, alerts, unchecked, counts[State.NOT_READ] + counts[State.REVIEW])

    def present(self, gathered: _Glance) -> None:
        words = self.tr("Files that could not be read, or whose owner is unclear: {0:,}").format(gathered.unread)
        unread = Flow(Button(words, self._show_files, "link")) if gathered.unread else None
        if not (profile := gathered.profile):
            self._page.column.fill(self._nothing(), unread)
            return
        unchecked = self.tr("Not recognised, so not checked: {0}. Ask a pharmacist.").format(
            ", ".join(gathered.unchecked)
        )
        suggested = suggested_questions(profile, gathered.unchecked)
        questions = (Button(question, partial(self._ask, question)) for question in suggested)
        self._page.column.fill(
            self._whose(profile.person, gathered.people),
            *(AlertCard(self.session, alert) for alert in gathered.alerts),
            Card("", Label(unchecked), tone=Tone.CAUTION) if gathered.unchecked else None,
            unread,
            Columns(
                (Stack(Card("", *self._lists(profile))).packed(), 1),
                (Stack(Card(self.tr("Touch a question"), *questions)).packed(), 1),
                least=22,
            ),
            Label(DISCLAIMER, "small"),
        )

    def _nothing(self) -> Empty:
        if self._reading:
            return Empty("documents", self.tr("Reading your papers"), self.tr("Please leave the stick plugged in."))
        instead = Button(self.tr("Answer questions instead"), self._start_questions, "primary")
        words = self.tr("The Documents page says what became of each one.")
        return Empty("folder", self.tr("No health papers were found"), words, instead)

    def _whose(self, person: Person, people: tuple[Person, ...]) -> QWidget | None:
        if len(people) == 1:
            return None if person.label == ME else Label(person.label, "heading")
        options = [(each.label, each.id) for each in people]
        choice = Choice(self.tr("Person"), options, person.id, lambda chosen: self.session.prefer(person=chosen))
        return Line(Label(self.tr("These papers are about several people. Who are you?"), "strong"), choice, gap=GAP)

    def _lists(self, profile: Profile) -> Iterator[QWidget]:
        """The wallet list, which a visitor can copy or photograph."""

        def line(entry: Entry) -> str:
            doubt = entry.doubt if entry.doubt.startswith("seen once") else ""
            return ", ".join(filter(None, (capitalised(entry.name), entry.detail))) + (doubt and f" ({doubt})")

        for part in printout(Form.WALLET, profile, ()).parts:
            words = "\n".join(map(line, part.entries)) or self.tr("None recorded")
            yield Stack(Label(part.heading, "strong"), Label(words), gap=0)


class Pages(Stack):
    def __init__(self, session: Session, with_files: bool, start_questions: Act) -> None:
        super().__init__()
        self.pages: dict[str, QWidget] = {}
        self._makers: dict[str, Callable[[], QWidget]] = {
            "summary": lambda: Summary(session, self.ask, lambda: self.tabs.choose("files"), start_questions),
            "ask": lambda: AskView(session),
            "profile": lambda: ProfileView(session),
            "trends": lambda: TrendsView(session),
            "files": lambda: DocumentsView(session),
        }
        titles = [self.tr("Summary"), self.tr("Ask"), self.tr("Profile"), self.tr("Trends"), self.tr("Documents")]
        self.tabs = Tabs(zip(titles if with_files else titles[:3], self._makers, strict=False))
        self.tabs.chosen.connect(self._go)
        session.person_changed.connect(self._change_person)
        self._go("summary")

    def ask(self, question: str) -> None:
        self.tabs.choose("ask")
        if isinstance(view := self.pages["ask"], AskView):
            view.ask(question)

    def _go(self, page: str) -> None:
        if page not in self.pages:
            self.pages[page] = self._makers[page]()
            self.add(self.pages[page])
        for name, each in sorted(self.pages.items(), key=lambda item: item[0] == page):
            each.setVisible(name == page)
        self.pages[page].setFocus()

    def _change_person(self) -> None:
        for page in self.pages.keys() - {"files"}:
            discard(self.pages.pop(page))
        self._go(str(self.tabs.value))
