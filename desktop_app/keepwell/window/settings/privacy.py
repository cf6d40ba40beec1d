"""The privacy page: what may be read, what is stored, and which words are always removed or kept."""

from dataclasses import dataclass
from pathlib import Path

from keepwell.window.parts.choosing import Chooser, Want, printable
from keepwell.window.parts.layout import Card, Flow, Line, Stack, labelled
from keepwell.window.parts.plain import Button, Label, Text, Tick
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session, Snapshot
from keepwell.window.settings.safekeeping import Safekeeping
from keepwell.window.views.folders import choose_folder
from keepwell.window.views.view import View
from keepwell_profiler.redacting.words import WordLists, save_word_lists, word_lists
from keepwell_profiler.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Holdings:
    folders: dict[Path, bool]  # whether each is there
    home: Path | None
    people: int
    texts: int
    questions: int
    words: WordLists


class Privacy(View[Holdings]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cards = Stack(gap=self.box.spacing())
        self.add(self._cards, Safekeeping(session) if session.snapshot.on_disk else None)

    def gather(self, workspace: Workspace, snapshot: Snapshot) -> Holdings:
        vault = workspace.vault
        return Holdings(
            {folder: folder.is_dir() for folder in workspace.papers.folders()},
            vault.folder,
            len(snapshot.people),
            sum(count for state, count in vault.documents.counts().items() if state.holds_text),
            sum(len(vault.history.of_person(person.id)) for person in snapshot.people),
            word_lists(vault),
        )

    def present(self, gathered: Holdings) -> None:
        self._cards.fill(self._folders(gathered) if gathered.home else None, self._stored(gathered))

    def _folders(self, held: Holdings) -> Card:
        def line(folder: Path, present: bool) -> Line:
            name = self.tr("Stop reading {0}").format(printable(folder))
            where = printable(folder) if present else self.tr("{0} is not there now.").format(printable(folder))
            about = Stack(Label(printable(folder.name), "strong"), Label(where, "small"), gap=0)
            return Line(about, Button(self.tr("Stop reading"), lambda: self._forbid(folder), name=name))

        title = self.tr("Bring back a withdrawn file")
        return Card(
            self.tr("Permitted folders"),
            Label(self.tr("Keepwell reads only these, and changes nothing in them."), "muted"),
            *(line(*each) for each in held.folders.items()),
            Flow(
                Button(self.tr("Add a folder"), lambda: choose_folder(self, self.session)),
                Button(title, lambda: Chooser(self, title, Want.FILE, self._readmit)),
            ),
        )

    def _forbid(self, folder: Path) -> None:
        session, forget = self.session, Tick(self.tr("Also delete all that was learnt from it"))
        sheet = Sheet(self, self.tr("Stop reading {0}?").format(printable(folder.name)), forget)

        def forbid() -> None:
            wanted = forget.isChecked()
            session.revise(session, lambda w: w.papers.forbid(folder, wanted), lambda _: session.scanning.rewatch())
            sheet.accept()

        sheet.ask(self.tr("Stop reading"), forbid, "danger")

    def _readmit(self, path: Path) -> None:
        self.session.revise(
            self, lambda workspace: workspace.papers.readmit(path), lambda _: self.session.scanning.start()
        )

    def _stored(self, held: Holdings) -> Card:
        counts = self.tr("People: {0:,}. Documents with text: {1:,}. Questions: {2:,}.")
        inside = self.tr(
            "Encrypted in the vault: each document's text with identifiers replaced, the facts and their dates, your "
            "edits, ratings and questions, the paths and passwords of files, your word lists, and each person's name, "
            "year of birth and sex."
        )
        outside = self.tr(
            "Not encrypted: the models, the public library, your choice of theme and text size, and what you export "
            "or print. Your own files stay as they are."
        )
        where = self.tr("The vault is in {0}") if held.home else self.tr("This vault is in memory, and is not saved.")
        return Card(
            self.tr("What is stored"),
            Label(counts.format(held.people, held.texts, held.questions), "strong"),
            Label(inside),
            Label(outside),
            Label(where.format(printable(held.home or "")), "small").selectable(),
            Flow(Button(self.tr("Words to always remove or keep"), lambda: self._edit_words(held.words))),
        )

    def _edit_words(self, lists: WordLists) -> None:
        session = self.session
        remove = Text(self.tr("Always remove"), "\n".join(lists.remove), editable=True)
        keep = Text(self.tr("Always keep"), "\n".join(lists.keep), editable=True)
        words = Label(self.tr("One word or phrase on each line. Saving has every file read again."), "muted")
        sheet = Sheet(self, self.tr("Words to always remove or keep"), words, labelled(remove), labelled(keep))

        def save() -> None:
            removed = WordLists().changed(remove=tuple(remove.toPlainText().splitlines()))
            # A word typed in both lists is removed, which is the safer mistake.
            chosen = WordLists().changed(keep=tuple(keep.toPlainText().splitlines())).changed(remove=removed.remove)
            if chosen != lists:
                session.revise(session, lambda w: save_word_lists(w.vault, chosen), lambda _: session.scanning.start())
            sheet.accept()

        sheet.ask(self.tr("Save"), save)
