"""How soon the window is up, and its longest stall during a scan, an answer, and with 5,000 documents listed.

    python benchmarks/window.py [FOLDER]

FOLDER is scanned into a throw-away vault; by default it is the sample household. A stall is the time between two
turns of the event loop. "Own" is the part of it that the window's thread spent on the processor, which a busy
machine does not inflate.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

PASSPHRASE = "a throw-away vault"
EMPTY = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([]); window = QWidget(); window.resize(1280, 800); window.show()
application.processEvents()
"""
KEEPWELL = """
import keepwell.cli.app, keepwell.window.window as module
shown = module.Window._show
def show(window, screen):
    shown(window, screen); window.repaint(); print(flush=True); __import__("os")._exit(0)
module.Window._show = show
from keepwell.window.launch import launch
launch()
"""


def seconds_to_start(code: str) -> float:
    times = []
    for _ in range(5):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def add_documents(workspace, count: int) -> None:
    from keepwell_storage.records import Basis, File, NewDocument, Page, State

    vault, person = workspace.vault, workspace.people.all()[0].id
    with vault.transaction():
        for number in range(count):
            file = vault.files.save(File(Path(f"/elsewhere/letter {number}.txt"), 1, 1))
            document = vault.documents.add(file, NewDocument(State.READ, kind="letter", pages=(Page(1, "A letter."),)))
            vault.documents.assign(document, [person], Basis.USER)


def stalls(folder: Path) -> None:
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from keepwell.window.application import start_application
    from keepwell.window.look.theme import apply_theme
    from keepwell.window.window import Window
    from keepwell_profiler.workspace import Workspace

    application = start_application()
    apply_theme()
    window = Window()
    window.show()

    def measure(name: str, *steps) -> None:
        """Each step is taken once the last has settled, or after two seconds of a scan."""
        waiting, gaps, loop = list(steps), [], QEventLoop()
        last = stepped = (time.perf_counter(), time.thread_time())

        def tick() -> None:
            nonlocal last, stepped
            now = time.perf_counter(), time.thread_time()
            gaps.append((now[0] - last[0], now[1] - last[1]))
            last, session = now, window.session
            busy = window.jobs.busy or (session and session.jobs.busy)
            if now[0] - stepped[0] < 0.2:
                return
            if waiting and (not busy or (session and session.scanning.progress and now[0] - stepped[0] > 2)):
                stepped = now
                waiting.pop(0)()
            elif not busy:
                loop.quit()

        timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        if name:
            wall, own = (1000 * max(column) for column in zip(*gaps, strict=True))
            print(f"{name}: longest stall {wall:.0f} ms, own {own:.0f} ms, over {len(gaps):,} turns", flush=True)

    def going(*pages: str) -> list:
        return [lambda page=page: window.showing.go(page) for page in pages]

    def documents():
        return window.showing.pages["documents"]

    Workspace.create(PASSPHRASE)[0].close()
    measure("", window._greet, lambda: window._then(lambda: Workspace.open(PASSPHRASE), window._enter))
    pages = going("documents", "profile", "trends", "library", "settings", "overview")
    measure("Scan, while turning pages", lambda: window.session.scanning.permit([folder]), *pages * 3)
    questions = ("Can I take ibuprofen?", "What should I have for dinner?")
    asking = [lambda each=each: window.showing.pages["ask"].ask(each) for each in questions]
    measure("Two answers", *going("ask"), *asking)
    add_documents(window.session._workspace, 5000)
    measure(
        "5,000 documents listed, scrolled and searched",
        window.session.refresh,
        *going("documents"),
        lambda: documents().documents.scrollToBottom(),
        lambda: documents()._search.setText("letter 4"),
        lambda: documents()._search.clear(),
    )
    window.close()
    application.quit()


def main() -> None:
    from keepwell.sample import FOLDER

    with TemporaryDirectory() as home:
        os.environ["KEEPWELL_HOME"] = home
        empty, ours = seconds_to_start(EMPTY), seconds_to_start(KEEPWELL)
        print(f"Empty PySide6 window: {empty:.2f} s. Keepwell, ready for input: {ours:.2f} s.", flush=True)
        stalls(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)


if __name__ == "__main__":
    main()
