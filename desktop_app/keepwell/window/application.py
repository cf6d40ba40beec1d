"""Starts Qt in the way that both the window and the kiosk need."""

import gc
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from keepwell.window.look.icons import GREEN, icon
from keepwell.window.problems import in_words
from keepwell_profiler.worker import Worker

TRANSLATIONS = Path(__file__).parent / "translations"
# Qt takes Python's lock many times in one repaint. At the usual 5 ms a turn, a busy job would freeze the window.
_TURN_SECONDS = 0.0002


def start_application() -> QApplication:
    sys.setswitchinterval(_TURN_SECONDS)
    Worker.give_way = True
    # A desktop session keeps standard error in a log, and a traceback can quote a document.
    sys.excepthook = lambda _, error, __: print(in_words(error), file=sys.stderr)
    threading.excepthook = lambda failure: print(in_words(failure.exc_value or Exception()), file=sys.stderr)
    application = QApplication(["keepwell"])
    _put_off_full_collections(application)
    application.setApplicationName("Keepwell")
    application.setStyle("Fusion")
    application.setWindowIcon(icon("keepwell", GREEN))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("keepwell", str(TRANSLATIONS))):
        translator = QTranslator(application)
        if translator.load(QLocale(), name, "_", folder):
            application.installTranslator(translator)
    return application


def _put_off_full_collections(application: QApplication) -> None:
    """One stops every thread for a tenth of a second, so it waits until the user looks away."""

    def collect(state: Qt.ApplicationState) -> None:
        if state is not Qt.ApplicationState.ApplicationActive:
            gc.collect()

    gc.set_threshold(*gc.get_threshold()[:2], 1_000_000)
    application.applicationStateChanged.connect(collect)
