"""Fields for choosing a passphrase, and the recovery key as it is shown."""

from PySide6.QtWidgets import QLineEdit

from keepwell.window.jobs import Failed
from keepwell.window.parts.layout import Stack, labelled
from keepwell.window.parts.plain import Field, Label, Tick


class NewPassphrase(Stack):
    def __init__(self) -> None:
        super().__init__(gap=10)
        self.once, self.again = (
            Field(self.tr("New passphrase"), secret=True),
            Field(self.tr("Once more"), secret=True),
        )
        advice = self.tr("Four or five unrelated words are strong and easy to remember.")
        self.add(
            labelled(self.once, advice), labelled(self.again), Tick(self.tr("Show what I type"), changed=self._reveal)
        )

    def _reveal(self, shown: bool) -> None:
        for field in (self.once, self.again):
            field.setEchoMode(QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password)

    def chosen(self, refuse: Failed) -> str:
        """Empty, once `refuse` has been told why."""
        if not self.once.text():
            refuse(self.tr("Type a passphrase."))
        elif self.once.text() != self.again.text():
            refuse(self.tr("The two are not the same. Type them again."))
        else:
            return self.once.text()
        return ""


class RecoveryKey(Stack):
    def __init__(self, key: str) -> None:
        super().__init__(gap=10)
        words = self.tr(
            "Write this down and keep it away from this computer. If you forget your passphrase, only this key "
            "opens the vault. It is not shown again."
        )
        self.add(Label(words), Label(key, "key").selectable())
