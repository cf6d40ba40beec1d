"""The visitor's window, worked in the test's own process."""

import shutil
import string
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from keepwell.window.kiosk import visitor
from keepwell.window.kiosk.booth import Guard
from keepwell.window.kiosk.keyboard import Keyboard
from keepwell.window.kiosk.visits import Ending, Way
from keepwell_profiler.profile.facts import Support
from keepwell_storage.claims import Status
from keepwell_storage.records import Sex
from tests.kiosk.visitors import open_row
from tests.papers import MARIT, letter, write
from tests.window.driving import enter, in_sight, named, press, rows, settle, until, words

LEADING_OUT = ("folder", "Export", "Print", "PDF", "browser", "Save")


@pytest.fixture
def arrive(qapp, workspace, settings, media):
    windows, guard = [], Guard(qapp)
    qapp.installEventFilter(guard)

    def arrive(way, **changes):
        reports = []
        window = visitor.VisitorWindow(workspace, replace(settings, **changes), way, frozenset(), reports.append)
        window.reports = reports
        window.session.prefer(use_model=False)
        window.resize(1280, 720)
        window.show()
        windows.append(window)
        settle(window)
        return window

    yield arrive
    shutil.rmtree(media)
    for window in windows:
        until(lambda w=window: w.reports.count(Ending.STICK_PULLED) >= len(w._watched))
        settle(window)
        window.deleteLater()
    qapp.removeEventFilter(guard)
    guard.deleteLater()


def touch(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def test_the_questionnaire_gives_facts_that_raise_alerts(arrive, workspace):
    window = arrive(Way.QUESTIONS)
    enter(window, "Your age", "31")
    press(window, "Female", "Next")
    touch(next(button for button in in_sight(window, QAbstractButton) if button.text() == "Yes"))
    press(window, "Next", "Asthma", "Diabetes", "Remove Diabetes", "Next")
    enter(window, "Which medicines", "couma")
    settle(window)
    press(window, "(warfarin)")
    enter(window, "Which medicines", "<b>zorblax</b>")
    press(window, "Next")
    assert "Not recognised" in words(window)
    press(window, "Next", "I have no allergies")
    enter(window, "allergic to", "penicillin")  # typed, and never added
    press(window, "See my summary")

    profile = workspace.profile(workspace.people.find().id)
    assert (profile.person.birth_year, profile.person.sex) == (1995, Sex.FEMALE)
    assert {fact.value for fact in profile.facts} == {"pregnancy", "asthma", "warfarin", "<b>zorblax</b>", "penicillin"}
    assert {(fact.status, fact.support) for fact in profile.facts} == {(Status.CURRENT, Support.USER)}
    until(lambda: "Danger" in words(window))
    assert "not checked: <b>zorblax</b>" in words(window)
    assert "side effects of warfarin" in words(window)


def test_a_man_is_not_asked_about_pregnancy_and_skipping_claims_nothing(arrive, workspace):
    window = arrive(Way.QUESTIONS)
    press(window, "Male", "Next")
    assert "Which conditions" in words(window)
    press(window, "Next", "Next", "See my summary")
    assert workspace.profile(workspace.people.find().id).facts == ()


def test_only_the_stick_can_be_browsed_and_no_page_leads_out(arrive, media, tmp_path, workspace):
    window = arrive(Way.STICK)
    assert "Plug in your USB stick" in words(window)
    write(tmp_path, {"office/secret.txt": letter("She takes lithium.", patient=MARIT)})
    stick = write(tmp_path / "stick", {"<i>mine & co/a.txt": letter("She takes warfarin 5 mg daily."), "b.pdf": b"?"})
    (stick / "way out").symlink_to(tmp_path / "office")
    stick.rename(media / "sdb1")
    until(lambda: "Read the whole stick" in words(window))
    assert list(rows(window, "Folders and files")) == ["<i>mine & co", "b.pdf"]
    open_row(window, "<i>mine & co")
    press(window, "Back")
    assert "‹ Back" not in words(window)
    assert not in_sight(window, QLineEdit)

    press(window, "Read the whole stick")
    until(lambda: "Warfarin" in words(window))
    assert "could not be read, or whose owner is unclear: 1" in words(window)
    assert [person.label for person in workspace.people.all()] == ["Orla Wilson"]
    press(window, "Can I take ibuprofen?")
    assert "Danger" in words(window)
    for page in list(window.showing.tabs.buttons):
        window.showing.tabs.buttons[page].click()
        settle(window)
        offered = {button.accessibleName() for button in in_sight(window, QAbstractButton)}
        assert not [name for name in offered if name == "Copy" or any(map(name.__contains__, LEADING_OUT))]

    assert Ending.STICK_PULLED not in window.reports
    (media / "sdb1").rename(tmp_path / "pocket")
    until(lambda: Ending.STICK_PULLED in window.reports)
    assert words(window) == ""


def test_with_two_sticks_the_visitor_chooses_and_can_go_back(arrive, media):
    write(media, {"sdb1/first.txt": "a", "sdc1/second.txt": "b"})
    window = arrive(Way.STICK)
    open_row(window, "sdc1")
    assert list(rows(window, "Folders and files")) == ["second.txt"]
    press(window, "Back")
    assert list(rows(window, "Folders and files")) == ["sdb1", "sdc1"]


def test_idling_warns_and_then_ends_the_visit(arrive, monkeypatch):
    window = arrive(Way.QUESTIONS, idle_seconds=visitor.WARNING_SECONDS + 1)
    until(lambda: "Are you still there?" in words(window))
    press(window, "I am still here", wait=False)
    assert Ending.IDLE not in window.reports
    monkeypatch.setattr(visitor, "WARNING_SECONDS", 1)
    until(lambda: Ending.IDLE in window.reports)


def test_the_screen_keyboard_can_type_any_passphrase(arrive):
    window = arrive(Way.QUESTIONS)
    for _ in range(2):  # by touch, as a real key would keep the keyboard away
        touch(named(window, QAbstractButton, "Next"))
    touch(field := named(window, QLineEdit, "Which conditions"))
    keys = window.findChild(Keyboard).findChildren(QAbstractButton)

    def key(name):
        return next(key for key in keys if key.accessibleName() == name)

    characters = [key for key in keys if len(key.accessibleName()) == 1]
    for each in characters:
        for pressed in (each, key("Shift"), each, key("#+="), each):
            touch(pressed)
        touch(key("abc"))
    for name in ("Space", "x", "Delete"):
        touch(key(name))
    assert set(field.text()) >= set(string.ascii_letters + string.digits + string.punctuation)
    assert field.text().endswith(" ")


def test_there_is_no_context_menu_and_no_clipboard(arrive):
    window = arrive(Way.QUESTIONS)
    QApplication.clipboard().clear()
    field = named(window, QLineEdit, "Your age")
    field.setText("44")
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == ""
    QApplication.sendEvent(field, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(2, 2), QPoint(2, 2)))
    assert QApplication.activePopupWidget() is None
    field.copy()
    until(lambda: QApplication.clipboard().text() == "")
