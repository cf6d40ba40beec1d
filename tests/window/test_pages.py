import os
import signal
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from keepwell.window.parts.rows import RowList
from keepwell.window.views.charts import Chart, Timeline
from tests.papers import write
from tests.window.conftest import MARKUP
from tests.window.driving import ask, choose, enter, in_sight, named, pick, press, reached_by_tab, rows, settle, words

PAGES = (
    "Overview",
    "Profile",
    "Trends",
    "Timeline",
    "Documents",
    "Ask",
    "Library",
    "Settings",
    "People",
    "Answers",
    "Privacy",
    "Models",
)


def test_a_fact_opens_its_quote_and_can_be_changed_and_undone(window):
    assert "Potassium" in words(window) and "Was due about" in words(window)
    press(window, "Profile")
    assert window.focusWidget().accessibleName() == "Facts"
    assert [rows(window, "Facts")[name].badge for name in ("Warfarin", "Gout")] == ["✓ Confirmed", "○ Seen once"]
    pick(window, "Facts", "Warfarin")
    press(window, "march.txt")
    marked = [each.cursor.selectedText() for each in in_sight(window, QPlainTextEdit)[0].extraSelections()]
    assert "warfarin 5 mg" in marked[0] and "[PATIENT]" in marked
    press(window, "Close", "Change")
    enter(window, "Dose or detail", "3 mg daily")
    press(window, "Save")
    warfarin = rows(window, "Facts")["Warfarin"]
    assert (warfarin.note, warfarin.badge) == ("3 mg daily", "◆ From you")
    press(window, "Undo")
    assert "5 mg" in rows(window, "Facts")["Warfarin"].note

    press(window, "Add a fact", "Add")
    assert "needs both" in words(window)
    enter(window, "Name", "fish oil")
    press(window, "Add")
    added = set(rows(window, "Facts"))
    press(window, "Your edits", "Undo this edit", "Close")
    assert len(added - set(rows(window, "Facts"))) == 1


def test_a_withdrawal_takes_its_facts_and_the_answers_that_used_them(window):
    press(window, "Ask")
    assert window.focusWidget().accessibleName() == "Your question"
    ask(window, "Do I have gout?")
    assert "Do I have gout?" in words(window)
    press(window, "Documents")
    pick(window, "Documents", "september.txt")
    press(window, "Withdraw", "Cancel")
    assert "september.txt" in rows(window, "Documents")
    press(window, "Withdraw", "Withdraw")
    assert "september.txt" not in rows(window, "Documents")
    press(window, "Profile")
    assert "Gout" not in rows(window, "Facts") and rows(window, "Facts")["Warfarin"].badge == "○ Seen once"
    press(window, "Ask")
    assert "gout" not in words(window)
    press(window, "Undo", "Profile")
    assert "Gout" in rows(window, "Facts")


def test_the_review_list_takes_an_owner_and_a_locked_file_its_password(window):
    press(window, "Documents that need your review")
    assert list(rows(window, "Documents")) == ["unsigned.txt"]
    press(window, "Whose is it?", "Orla Wilson", "Save", "Not read", "Give its password")
    enter(window, "The file's password", "moth")
    press(window, "Read it", "Profile")
    assert {"Sertraline", "Hypothyroidism"} <= set(rows(window, "Facts"))


def test_nothing_of_one_person_shows_under_another(window):
    press(window, "Ask")
    ask(window, "Do I take warfarin?", wait=False)
    switcher = named(window, QComboBox, "Whose profile")
    switcher.setCurrentText("Marit Quillfeather")
    switcher.activated.emit(switcher.currentIndex())
    settle(window)
    for page in ("Ask", "Profile", "Overview"):
        assert "warfarin" not in words(window).lower()
        press(window, page)

    press(window, "Settings", "People")
    pick(window, "People", "Marit Quillfeather")
    press(window, "Rename")
    enter(window, "Full name", "Marit Holm")
    press(window, "Save", "Erase")
    assert "Erase Marit Holm?" in words(window)
    press(window, "Erase", "Overview")
    assert "Orla Wilson" in words(window) and "Marit" not in words(window)


def test_an_answer_can_be_stopped_and_a_dead_model_is_survived(window):
    window.session.prefer(use_model=True)
    press(window, "Ask")
    ask(window, "How can I sleep better?", wait=False)
    press(window, "Stop")
    assert "Stopped" in words(window)

    chat = window.session._workspace.models.chat
    stream = chat.stream

    def dying(*args, **options):
        for piece in stream(*args, **options):
            os.kill(chat._worker._child[0].pid, signal.SIGILL)
            yield piece

    chat.stream = dying
    press(window, "Start afresh")
    ask(window, "How can I sleep better?")
    assert "stopped unexpectedly" in words(window) and "bed" in words(window)
    ask(window, "Can I take ibuprofen?")
    press(window, "Why this answer?")
    assert "Danger" in words(window) and "The alert rests on" in words(window)
    press(window, "History")
    assert len(rows(window, "Past questions")) == 2
    press(window, "Delete all", "Delete them all", "Close")
    assert "ibuprofen can" not in words(window).lower()


def test_markup_shows_as_text_and_every_control_has_a_name_and_takes_the_keyboard(window):
    seen = ""
    press(window, "Ask")
    ask(window, f"What is {MARKUP}?")
    for page in PAGES:
        press(window, page)
        if page == "Profile":
            pick(window, "Facts", "Eczema")
            assert MARKUP in words(window) and "<i>R&&D" in named(window, QAbstractButton, "<i>R&D notes.txt").text()
        if page == "Documents":
            pick(window, "Documents", "<i>R&D notes.txt")
            assert MARKUP in named(window, QPlainTextEdit, "The de-identified text").toPlainText()
        seen += words(window)
        reached = reached_by_tab(window)
        for widget in in_sight(window, QWidget):
            assert "<" not in widget.toolTip() + widget.windowTitle()
            if isinstance(widget, QLabel) and widget.text():
                assert widget.textFormat() is Qt.TextFormat.PlainText
            if isinstance(widget, QAbstractButton | QLineEdit | QComboBox | QPlainTextEdit | RowList):
                assert widget.accessibleName(), (page, widget)
                assert widget in reached or not widget.isEnabled(), (page, widget.accessibleName())
    assert f"What is {MARKUP}?" in seen


def test_every_page_fits_the_smallest_window(window):
    window.resize(640, 360)
    for page in PAGES:
        press(window, page)
        assert not window.grab().isNull()
        for button in in_sight(window, QAbstractButton):
            assert button.mapTo(window, button.rect().topRight()).x() <= 640, (page, button.accessibleName())


def test_trends_draw_results_and_end_a_stopped_medicine(window):
    press(window, "Trends")
    assert "falling" in named(window, Chart, "Chart of eGFR").accessibleName() and "usual range" in words(window)
    press(window, "Timeline")
    assert (
        "Lisinopril: 3 Mar 2026 – 9 Sep 2026" in named(window, Timeline, "Warfarin: 3 Mar 2026 – now").accessibleName()
    )


def test_own_words_replace_the_summary_and_reach_the_prompt_and_the_export(window, tmp_path):
    press(window, "Edit the summary")
    named(window, QPlainTextEdit, "Summary").setPlainText("I row every morning and I am allergic to latex.")
    press(window, "Save")
    assert "In your own words" in words(window) and "Safety checks will use: latex" in words(window)
    press(window, "Settings", "Answers")
    assert "I row every morning" in words(window)
    press(window, "Profile")
    named(window, QAbstractButton, "Export").menu().actions()[0].trigger()
    choose(window, tmp_path, "Save")
    assert "latex" in (tmp_path / "profile.md").read_text().lower()


def test_feedback_changes_the_prompt_only_once_it_is_accepted(window):
    press(window, "Ask")
    ask(window, "What medicines do I take?")
    press(window, "Not helpful")
    enter(window, "What would you like done differently?", "Please make it shorter")
    press(window, "Suggest a change", "Settings", "Answers")
    assert "You accepted" not in words(window)
    press(window, "Ask", "Accept", "Settings")
    assert "You accepted" in words(window)
    press(window, "Take back the last change")
    assert "You accepted" not in words(window)


def test_an_emergency_in_a_check_in_is_shown_at_once(window):
    assert "Your plan for the week of 28 December" in words(window)
    press(window, "Check in")
    enter(window, "Anything else", "I have crushing chest pain right now")
    press(window, "Adapt my plan")
    assert "Emergency" in words(window)


def test_the_library_takes_a_handout_and_recommends_it(window, tmp_path):
    text = "# Atrial fibrillation\n\nAtrial fibrillation is an uneven heartbeat. It raises the risk of a <b>stroke</b>."
    handouts = write(tmp_path / "handouts", {"af.md": text})
    press(window, "Library", "Add from a file or folder")
    choose(window, handouts)
    assert "Atrial fibrillation" in rows(window, "Articles") and "uneven heartbeat" in words(window)
    press(window, "More like this")
    assert rows(window, "Articles")["Atrial fibrillation"].badge == "Liked"


def test_a_long_document_is_shown_a_stretch_at_a_time(window, monkeypatch):
    monkeypatch.setattr("keepwell.window.views.pages.STRETCH", 100)
    press(window, "Documents")
    pick(window, "Documents", "march.txt")
    text = named(window, QPlainTextEdit, "The de-identified text")
    read = text.toPlainText()
    while named(window, QAbstractButton, "Later").isEnabled():
        press(window, "Later")
        read += text.toPlainText()
    assert (
        len(read) > 100
        and read == window.session._workspace.papers.pages(rows(window, "Documents")["march.txt"].item)[0].text
    )


def test_a_download_that_fails_is_explained(window, monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        monkeypatch.setattr(
            "keepwell.window.views.stocking.MEDLINEPLUS_FILES", f"http://127.0.0.1:{server.server_port}/"
        )
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.handle_request, daemon=True).start()
        press(window, "Library", "Download MedlinePlus")
    assert "lists no file of health topics. You can also add articles from a file." in words(window)
