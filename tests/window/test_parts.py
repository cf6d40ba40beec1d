import inspect
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject, QTranslator
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QPushButton

from keepwell.window.entry.screens import Unlock
from keepwell.window.jobs import Jobs
from keepwell.window.look.appearance import Appearance
from keepwell.window.look.theme import DARK, LIGHT, Scheme, Tone, colours, em
from keepwell.window.parts.plain import Text
from keepwell.window.problems import in_words
from keepwell.window.views.charts import round_steps
from keepwell_profiler.errors import KeepwellError
from tests.window.driving import turn, until


def test_a_result_is_dropped_once_cancelled_or_orphaned(qapp):
    parent, owner, go, heard = QObject(), QObject(), threading.Event(), []
    jobs = Jobs(parent)
    jobs.run(parent, lambda: go.wait() and "cancelled", heard.append).cancel()
    jobs.run(owner, lambda: go.wait() and "orphaned", heard.append)
    first = jobs.run(parent, lambda: go.wait() and "first", heard.append)
    jobs.run(parent, lambda: "second", heard.append, after=first)
    owner.deleteLater()
    turn()
    go.set()
    until(lambda: not jobs.busy)
    assert heard == ["first", "second"]


def test_an_error_names_no_command_and_quotes_no_document(qapp):
    missing = KeepwellError("The chat model is missing (/m/model.gguf). Run `keepwell setup`.")
    assert (
        in_words(missing) == "The chat model is missing (/m/model.gguf). You can mend this in Settings, under Models."
    )
    assert "warfarin" not in in_words(KeyError("warfarin")) and "KeyError" in in_words(KeyError("warfarin"))


@given(st.text("a😀é\n ", max_size=20), st.text("a😀é", min_size=1, max_size=5))
def test_a_mark_covers_its_own_words(qapp, before, marked):
    text = Text("text")
    text.mark(f"{before}\r\n{marked} after", [(len(before) + 2, len(before) + 2 + len(marked), Tone.GOOD)])
    assert [each.cursor.selectedText() for each in text.extraSelections()] == [marked]


@given(st.lists(st.floats(-100, 1e6).map(lambda value: round(value, 3)), min_size=1))
def test_an_axis_encloses_its_values_in_a_few_steps(values):
    steps = round_steps(min(values), max(values))
    assert steps[0] <= min(values) and max(values) <= steps[-1] and 2 <= len(set(steps)) <= 8


def luminance(colour):
    parts = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    grounds = (theme.ground, theme.side, theme.card, theme.accent_soft, theme.caution_soft, theme.danger_soft)
    pairs = [(words, ground) for words in (theme.ink, theme.muted, theme.accent) for ground in grounds]
    for pair in (*pairs, *map(theme.of, Tone), (theme.on_accent, theme.accent)):
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_the_theme_and_text_size_are_applied_and_remembered(themed):
    usual = em(10)
    Appearance(Scheme.DARK).stepped(99).adopt()
    try:
        assert (colours(), em(10), Appearance.load()) == (DARK, 2 * usual, Appearance(Scheme.DARK, 200))
    finally:
        Appearance().apply()


def test_qts_tools_find_the_strings_and_a_translation_shows(qapp, tmp_path):
    tools, source, compiled = Path(sys.executable).parent, tmp_path / "de.ts", tmp_path / "de.qm"
    screens = Path(inspect.getfile(Unlock))
    subprocess.run([tools / "pyside6-lupdate", screens, "-ts", source], check=True, capture_output=True)
    messages = ElementTree.parse(source)
    for message in messages.iter("message"):
        message.find("translation").text = "¡" + message.find("source").text
    messages.write(source)
    subprocess.run([tools / "pyside6-lrelease", source, "-qm", compiled], check=True, capture_output=True)
    translator = QTranslator()
    assert translator.load(str(compiled)) and qapp.installTranslator(translator)
    screen = Unlock(print, print, print)
    qapp.removeTranslator(translator)
    texts = [each.text() for each in (*screen.findChildren(QLabel), *screen.findChildren(QPushButton)) if each.text()]
    assert len(texts) >= 5 and all(text.startswith("¡") for text in texts)
