"""Visitors who work the real kiosk from inside its process, and write what they saw to a file for the test."""

import json
import os
from pathlib import Path

import psutil
from PySide6.QtCore import QTimer

from keepwell.window.kiosk import visitor, visits
from keepwell.window.parts.rows import RowList
from tests.window.driving import ask, enter, named, press, rows, settle, until, words

OPERATOR = "Open <sesame> 7!"
FOLDER = "Quillfeather xylograph papers"
QUESTION = "Can I take ibuprofen before the zeugmatic festival?"


def open_row(window, title):
    named(window, RowList, "Folders and files").opened.emit(rows(window, "Folders and files")[title].item)
    settle(window)


def with_stick(window):
    until(lambda: FOLDER in words(window))
    open_row(window, FOLDER)
    press(window, "Read this folder")
    until(lambda: "Touch a question" in words(window))
    seen = words(window)
    press(window, "Ask")
    ask(window, QUESTION)
    return seen + words(window)


def next_in_line(window):
    until(lambda: "Take out the stick" in words(window))
    seen = words(window)
    press(window, "Answer questions instead", "Next", "Next", "Next")
    enter(window, "Which medicines do you take?", "brillozine")
    press(window, "Add", "Next", "See my summary")
    for page in ("Profile", "Ask", "History"):
        seen += words(window)
        press(window, page)
    seen += words(window)
    press(window, "Close")
    return seen


def serve(pipe, settings):
    """Stands where `visits.serve` does, and calls it."""
    seen = Path(os.environ["SEEN"])

    class Visited(visitor.VisitorWindow):
        def cover_screen(self):
            super().cover_screen()
            self.session.prefer(use_model=False)
            QTimer.singleShot(0, self.act)

        def act(self):
            script = seen.with_name("script").read_text()
            try:
                saw = {"words": globals()[script](self) if script else ""}
            except Exception as error:
                saw = {"error": repr(error)}
            saw["workers"] = [child.pid for child in psutil.Process().children(recursive=True)]
            seen.with_name("partial").write_text(json.dumps(saw))
            seen.with_name("partial").rename(seen)
            if script:
                press(self, "Finish and erase", wait=False)

    visitor.VisitorWindow = Visited
    visits.serve(pipe, settings)
