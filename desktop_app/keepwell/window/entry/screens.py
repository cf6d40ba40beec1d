"""The screens shown while no vault is open."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from keepwell.window.entry.secrets import NewPassphrase
from keepwell.window.look.icons import GREEN, icon
from keepwell.window.parts.layout import MARGIN, Card, Flow, Line, Scroll, Stack, labelled
from keepwell.window.parts.plain import Act, Button, Field, Label, Picture, Remark, announce


class Screen(Stack):
    """A title and a few widgets in the middle of the window. `step` is a line above the title."""

    def __init__(self, title: str, *widgets: QWidget | None, step: str = "", widest: float = 38) -> None:
        super().__init__(margin=MARGIN)
        self.problem = Remark()
        heading = Stack(Label(step, "small") if step else None, Label(title, "title"), gap=0)
        self._scroll = Scroll(
            title, Line(Picture(icon("keepwell", GREEN), 3), heading, grow=1, gap=12), widest=widest, middle=True
        )
        self.body = self._scroll.column
        self.body.add(*widgets)
        self.add(self._scroll)

    def offer(self, verb: str, act: Act, *others: Button | None, fields: tuple[Field, ...] = ()) -> None:
        """Enter in the last of the `fields` presses the main button, and in the others moves on."""
        self.go = Button(verb, act, "primary")
        self.body.add(self.problem, Flow(self.go, *others, gap=12))
        for field, following in pairwise(fields):
            field.returnPressed.connect(following.setFocus)
        if fields:
            fields[-1].returnPressed.connect(self.go.click)
        self.first = fields[0] if fields else self.go

    def wait(self) -> None:
        self.problem.say("")
        self.body.setEnabled(False)

    def refuse(self, problem: str) -> None:
        self.body.setEnabled(True)
        self.problem.say(problem)
        announce(self, problem)
        self.setFocus()
        if isinstance(field := self.first, Field):
            field.selectAll()


class Welcome(Screen):
    def __init__(self, begin: Act, sample: Act, restore: Act, note: str = "") -> None:
        super().__init__(QCoreApplication.translate("Welcome", "Welcome to Keepwell"), widest=44)
        lead = self.tr("It reads the health papers that you permit, builds your profile, and answers your questions.")
        promises = (
            (
                "computer",
                self.tr("Nothing leaves this computer"),
                self.tr("Only a download that you ask for uses the internet."),
            ),
            (
                "lock",
                self.tr("Nothing personal is saved unencrypted"),
                self.tr("Unless you export or print it yourself."),
            ),
            ("quote", self.tr("Every fact shows its evidence"), self.tr("Warnings come from rules and named sources.")),
            ("tick", self.tr("Nothing is skipped in silence"), self.tr("You see what became of every file.")),
        )
        lines = (
            Line(
                Picture(icon(picture, GREEN), 1.8),
                Stack(Label(title, "strong"), Label(words, "muted"), gap=0),
                grow=1,
                gap=14,
            )
            for picture, title, words in promises
        )
        card = Card("", *lines)
        card.box.setSpacing(14)
        caveat = self.tr("Keepwell is no substitute for a clinician. Its rules and notes have had no clinical review.")
        self.body.add(Label(note, "strong") if note else None, Label(lead, "lead"), card, Label(caveat, "muted"))
        others = Button(self.tr("Try the sample"), sample), Button(self.tr("Restore a backup"), restore, "link")
        self.offer(self.tr("Get started"), begin, *others)


class Unlock(Screen):
    def __init__(self, unlock: Callable[[str], object], forgot: Act, restore: Act, note: str = "") -> None:
        super().__init__(QCoreApplication.translate("Unlock", "Keepwell is locked"), widest=33)
        passphrase = Field(self.tr("Passphrase"), secret=True)
        self.body.add(Label(note, "muted") if note else None, labelled(passphrase))
        others = Button(self.tr("I forgot it"), forgot, "link"), Button(self.tr("Restore a backup"), restore, "link")
        self.offer(self.tr("Unlock"), lambda: unlock(passphrase.text()), *others, fields=(passphrase,))


class Recover(Screen):
    def __init__(self, recover: Callable[[str, str], object], back: Act) -> None:
        super().__init__(QCoreApplication.translate("Recover", "Use your recovery key"))
        key, new = Field(self.tr("Recovery key"), hint="XXXX-XXXX-XXXX-XXXX-XXXX-XXXX-XXXX-XXXX"), NewPassphrase()
        self.body.add(labelled(key, self.tr("You wrote it down when you made the vault.")), new)

        def go() -> None:
            if chosen := new.chosen(self.problem.say):
                recover(key.text(), chosen)

        self.offer(self.tr("Set it and unlock"), go, Button(self.tr("Back"), back), fields=(key, new.once, new.again))


class Restore(Screen):
    def __init__(self, name: str, restore: Callable[[str], object], back: Act) -> None:
        super().__init__(QCoreApplication.translate("Restore", "Restore a backup"))
        secret = Field(self.tr("The backup's passphrase or recovery key"), secret=True)
        words = self.tr("{0} will become your vault. A vault that is already here is set aside, not deleted.")
        self.body.add(Label(words.format(name)), labelled(secret))
        self.offer(self.tr("Restore"), lambda: restore(secret.text()), Button(self.tr("Back"), back), fields=(secret,))


class Create(Screen):
    def __init__(self, step: str, create: Callable[[str], object], back: Act) -> None:
        super().__init__(QCoreApplication.translate("Create", "Choose a passphrase"), step=step)
        new = NewPassphrase()
        self.body.add(Label(self.tr("It encrypts all that Keepwell learns. Nobody can reset it for you.")), new)

        def go() -> None:
            if chosen := new.chosen(self.problem.say):
                create(chosen)

        self.offer(self.tr("Make my vault"), go, Button(self.tr("Back"), back), fields=(new.once, new.again))
