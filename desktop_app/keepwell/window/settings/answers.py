"""How answers are worded for the person shown, and the two prompts that the model is given."""

from dataclasses import dataclass

from keepwell.window.parts.layout import Card, Flow
from keepwell.window.parts.plain import Button, Choice, Label
from keepwell.window.parts.sheets import show_text
from keepwell.window.session import Snapshot
from keepwell.window.settings.general import setting
from keepwell.window.views.view import View
from keepwell_profiler.corroborating.prompts import meta_prompt_text
from keepwell_profiler.library.articles import Reader
from keepwell_profiler.workspace import Workspace
from keepwell_storage.records import Person


@dataclass(frozen=True, slots=True)
class Prompts:
    comparing: str
    person: Person | None = None
    answering: str = ""
    reader: Reader = Reader.LAY
    changes: tuple[str, ...] = ()


class Answers(View[Prompts]):
    def gather(self, workspace: Workspace, snapshot: Snapshot) -> Prompts:
        if not (profile := snapshot.profile):
            return Prompts(meta_prompt_text())
        adviser, person = workspace.adviser, profile.person
        changes = tuple(change.instruction for change in adviser.changes(person.id))
        return Prompts(meta_prompt_text(), person, adviser.prompt(person.id), adviser.style(profile).reader, changes)

    def present(self, gathered: Prompts) -> None:
        title = self.tr("The prompt for comparing documents")
        words = self.tr("With it, the model finds what two documents have in common, and words the summary.")
        read = Button(self.tr("Read it"), lambda: show_text(self, title, words, gathered.comparing), name=title)
        self.fill(*self._personal(gathered, gathered.person) if gathered.person else ())
        self.add(Card(title, Label(words, "muted"), Flow(read)))

    def _personal(self, prompts: Prompts, person: Person) -> tuple[Card, Card]:
        def set_reader(reader: Reader) -> None:
            if reader is not prompts.reader:
                self.session.change(self, lambda workspace: workspace.coach.set_reader(person.id, reader))

        def undo() -> None:
            self.session.change(self, lambda workspace: workspace.coach.undo(person.id))

        readers = (self.tr("Everyday words"), Reader.LAY), (self.tr("Clinical terms"), Reader.CLINICIAN)
        wording = Card(
            self.tr("Answers for {0}").format(person.label),
            setting(Choice(self.tr("Wording"), readers, prompts.reader, set_reader)),
            *(Label(self.tr("You accepted: “{0}”").format(change), "muted") for change in prompts.changes),
            Flow(Button(self.tr("Take back the last change"), undo)) if prompts.changes else None,
        )
        words = Label(self.tr("It is made from confirmed facts. Alerts do not depend on it."), "muted")
        return wording, Card(self.tr("The prompt for answers"), words, Label(prompts.answering, "quote").selectable())
