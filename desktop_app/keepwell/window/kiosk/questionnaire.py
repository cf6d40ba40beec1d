"""A few questions, one to a screen, for a visitor who has brought no papers. Any of them can be skipped."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator

from keepwell.window.kiosk.answers import Told, names_to_suggest, record, suggest, understand
from keepwell.window.parts.layout import Flow, Line, Scroll, Stack, labelled
from keepwell.window.parts.plain import Act, Button, Field, Label, Remark, capitalised
from keepwell.window.parts.tabs import Tabs
from keepwell.window.session import Session
from keepwell.window.views.editing import status_names
from keepwell_profiler.profile.facts import ANY_MEDICINE, ANYTHING, PREGNANCY
from keepwell_profiler.steering import LONGEST_FIELD
from keepwell_storage.claims import Status
from keepwell_storage.records import Sex

_CHILDBEARING = range(11, 61)
_NO_ALLERGIES = Told("allergy", ANYTHING, status=Status.ABSENT)
# The vocabulary is English, so these are not translated.
_COMMON = {
    "condition": "high blood pressure, diabetes, asthma, heart failure, kidney disease, stomach ulcer, depression",
    "medication": "aspirin, metformin, atorvastatin, amlodipine, omeprazole, levothyroxine, warfarin, ibuprofen",
    "allergy": "penicillin, sulfa drugs, aspirin, latex, peanuts, shellfish",
}


class _Options(Tabs):
    """Tabs drawn as buttons, to be seen as things to press. The first is chosen to begin with."""

    def __init__(self, *options: tuple[str, str]) -> None:
        super().__init__(options)
        for button in self.buttons.values():
            button.setProperty("kind", "plain")


class Listing(Stack):
    """A list that the visitor fills by typing or by touching suggestions."""

    def __init__(self, session: Session, attribute: str, question: str, hint: str) -> None:
        super().__init__(gap=10)
        self.told: list[Told] = []
        self._session, self._attribute = session, attribute
        self._names: Sequence[tuple[str, str]] = ()
        self.field = Field(question, hint=hint)
        self.field.setMaxLength(LONGEST_FIELD)
        self.field.textChanged.connect(self._suggest)
        self.field.returnPressed.connect(self.take)
        self._suggestions, self._chosen = Stack(), Stack(gap=4)
        self.add(Line(self.field, Button(self.tr("Add"), self.take)), self._suggestions, self._chosen)
        self.setFocusProxy(self.field)
        session.read(self, lambda workspace: names_to_suggest(attribute, workspace.vocabulary), self._learn)
        self._suggest()

    def _learn(self, names: Sequence[tuple[str, str]]) -> None:
        common = _COMMON[self._attribute].split(", ")
        self._names = sorted(names, key=lambda each: each[0] not in common)
        self._suggest()

    def _suggest(self) -> None:
        typed = self.field.text().strip()
        offered = suggest(typed, self._names) if typed else [(w, w) for w in _COMMON[self._attribute].split(", ")]
        buttons = [
            Button(capitalised(term if term == name else f"{term} ({name})"), partial(self._add, name))
            for term, name in offered
        ]
        if self._attribute == "allergy" and not typed and not self.told:
            buttons.append(Button(self.tr("I have no allergies"), lambda: self._keep([_NO_ALLERGIES])))
        self._suggestions.fill(Flow(*buttons))

    def take(self, then: Act = lambda: None) -> None:
        """Add what is in the field."""
        self._add(self.field.text(), then)

    def _add(self, typed: str, then: Act = lambda: None) -> None:
        def keep(found: list[Told]) -> None:
            self._keep(found)
            if all(told.known for told in found):  # or they would not see that it cannot be checked
                then()

        self.field.clear()
        self._session.change(self, lambda workspace: understand(self._attribute, typed, workspace.vocabulary), keep)

    def _keep(self, found: list[Told]) -> None:
        replaced = {ANYTHING, *(told.value for told in found)} if found else set()
        self._list([*found, *(told for told in self.told if told.value not in replaced)])

    def _list(self, told: list[Told]) -> None:
        self.told = told
        self._chosen.fill(Label(self.tr("Your list"), "small") if told else None, *map(self._line, told))
        self._suggest()

    def _line(self, told: Told) -> Line:
        status = status_names()[told.status] if told.status is not Status.CURRENT else ""
        words = ", ".join(filter(None, (capitalised(told.value), told.detail, status.lower())))
        denials = {ANYTHING: self.tr("No allergies"), ANY_MEDICINE: self.tr("No allergies to medicines")}
        words = denials.get(told.value, words)
        unknown = Label(self.tr("Not recognised, so it cannot be checked. Try another spelling."), "problem")
        remove = Button(
            self.tr("Remove"),
            lambda: self._list([each for each in self.told if each != told]),
            "link",
            self.tr("Remove {0}").format(words),
        )
        return Line(Stack(Label(words, "strong"), None if told.known else unknown, gap=0), remove)


class Questionnaire(Stack):
    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._at = session, 0
        self.title, self._count, self._problem = Label(role="heading"), Label(role="muted"), Remark()
        self.age = Field(self.tr("Your age in years"), hint=self.tr("Touch here to type"))
        self.age.setValidator(QRegularExpressionValidator(QRegularExpression("(1[01][0-9]|[0-9]{1,2})?"), self))
        self.age.returnPressed.connect(self.age.clearFocus)
        unsaid = (self.tr("Rather not say"), "")
        self._sex = _Options(unsaid, (self.tr("Female"), Sex.FEMALE.value), (self.tr("Male"), Sex.MALE.value))
        self._pregnant = _Options(
            unsaid, (self.tr("No"), "absent"), (self.tr("Yes"), "current"), (self.tr("I might be"), "possible")
        )
        self._nursing = _Options(unsaid, (self.tr("No"), "absent"), (self.tr("Yes"), "current"))
        about = Stack(labelled(self.age), Label(self.tr("Your sex at birth"), "strong"), self._sex)
        about.setFocusProxy(self.age)
        self._pregnancy = Stack(
            Label(self.tr("Are you pregnant?"), "strong"),
            self._pregnant,
            Label(self.tr("Are you breastfeeding?"), "strong"),
            self._nursing,
        )
        lists = (
            ("condition", self.tr("Which conditions do you have?"), self.tr("Type a condition, or touch one below")),
            ("medication", self.tr("Which medicines do you take?"), self.tr("Include any bought without prescription")),
            ("allergy", self.tr("What are you allergic to?"), self.tr("A medicine, a food or anything else")),
        )
        self.listings = [Listing(session, *each) for each in lists]
        self._titles: dict[Stack, str] = {about: self.tr("About you"), self._pregnancy: self.tr("Pregnancy")}
        self._titles |= {listing: listing.field.accessibleName() for listing in self.listings}
        self._back, self._next = Button(self.tr("‹ Back"), lambda: self._go(-1)), Button("", self._on, "primary")
        self._scroll = Scroll(self.tr("Questions"), *self._titles)
        self.add(self._scroll, stretch=1)
        self.add(self._problem, Line(self._back, self._count, self._next, grow=1, gap=16))
        self.setFocusProxy(about)
        self._go(0)

    def _years(self) -> int | None:
        return int(self.age.text()) if self.age.text() else None

    def _steps(self) -> list[Stack]:
        could_be_pregnant = self._sex.value != Sex.MALE and self._years() in (None, *_CHILDBEARING)
        return [step for step in self._titles if step is not self._pregnancy or could_be_pregnant]

    def _go(self, by: int) -> None:
        steps = self._steps()
        self._at = min(self._at + by, len(steps) - 1)
        for step in sorted(self._titles, key=lambda each: each is steps[self._at]):
            step.setVisible(step is steps[self._at])
        steps[self._at].setFocus()
        self._scroll.verticalScrollBar().setValue(0)
        self.title.setText(self._titles[steps[self._at]])
        self._count.setText(self.tr("Step {0} of {1}. You may skip it.").format(self._at + 1, len(steps)))
        self._back.setVisible(self._at > 0)
        self._next.relabel(self.tr("See my summary") if self._at == len(steps) - 1 else self.tr("Next ›"))

    def _on(self) -> None:
        steps, at = self._steps(), self._at
        move: Callable[[], None] = self._save if at == len(steps) - 1 else partial(self._go, 1)
        if isinstance(step := steps[at], Listing):
            step.take(lambda: move() if self._at == at and self.isEnabled() else None)
        else:
            move()

    def _save(self) -> None:
        facts = [told for listing in self.listings for told in listing.told]
        if self._pregnancy in self._steps():
            states = ((PREGNANCY, self._pregnant.value), ("breastfeeding", self._nursing.value))
            facts[:0] = [Told("condition", name, status=Status(str(said))) for name, said in states if said]
        age, sex = self._years(), Sex(str(self._sex.value)) if self._sex.value else None

        def saved(person: int) -> None:
            self._session.prefer(person=person)
            self.finished.emit()

        def failed(problem: str) -> None:
            self.setEnabled(True)
            self._problem.say(problem)

        self.setEnabled(False)
        self._session.change(self, lambda workspace: record(workspace, age, sex, facts), saved, failed)
