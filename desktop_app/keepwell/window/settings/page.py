"""The Settings page, which holds the sections."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from keepwell.window.parts.layout import GAP, Scroll, Stack
from keepwell.window.parts.tabs import Tabs
from keepwell.window.session import Session
from keepwell.window.settings.answers import Answers
from keepwell.window.settings.general import General
from keepwell.window.settings.models import ModelSettings
from keepwell.window.settings.people import People
from keepwell.window.settings.privacy import Privacy
from keepwell.window.views.view import header


class SettingsPage(Stack):
    def __init__(self, session: Session) -> None:
        super().__init__(gap=GAP)
        self._session = session
        self._made: dict[Callable[[Session], QWidget], Scroll] = {}
        self.tabs = Tabs(
            (
                (self.tr("General"), General),
                (self.tr("People"), People),
                (self.tr("Answers"), Answers),
                (self.tr("Privacy"), Privacy),
                (self.tr("Models"), ModelSettings),
            )
        )
        self.add(header(self.tr("Settings")), self.tabs)
        self.tabs.chosen.connect(self._show)
        self._show(General)

    def _show(self, section: Callable[[Session], QWidget]) -> None:
        if section not in self._made:
            self._made[section] = Scroll(self.tabs.buttons[section].accessibleName(), section(self._session))
            self.add(self._made[section], stretch=1)
        for each, scroll in self._made.items():
            scroll.setVisible(each is section)
