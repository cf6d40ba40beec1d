"""A row of choices of which one is on. Unlike a tab bar, it wraps."""

from collections.abc import Hashable, Iterable

from PySide6.QtCore import Signal

from keepwell.window.parts.layout import Flow
from keepwell.window.parts.plain import Button


class Tabs(Flow):
    chosen = Signal(object)

    def __init__(self, options: Iterable[tuple[str, Hashable]]) -> None:
        self.buttons = {value: self._button(words, value) for words, value in options}
        super().__init__(*self.buttons.values(), gap=4)
        self.choose(next(iter(self.buttons)))

    def _button(self, words: str, value: Hashable) -> Button:
        button = Button(words, lambda: self.choose(value), "tab")
        button.setCheckable(True)
        return button

    def choose(self, value: Hashable) -> None:
        self.value = value
        for each, button in self.buttons.items():
            button.setChecked(each == value)
        self.chosen.emit(value)
