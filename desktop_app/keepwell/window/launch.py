"""Opens the window."""

import importlib
import os
import signal
import sys

from keepwell_profiler.errors import KeepwellError


def launch(kiosk: bool = False) -> int:
    _require_desktop()
    if kiosk:
        from keepwell.window.kiosk.launch import launch_kiosk

        return launch_kiosk()

    from keepwell.window.application import start_application
    from keepwell.window.look.appearance import Appearance
    from keepwell.window.window import Window

    application = start_application()
    Appearance.load().apply()
    window = Window()
    signal.signal(signal.SIGINT, lambda *_: window.close())
    window.show()
    return application.exec()


def _require_desktop() -> None:
    """Left to Qt, these end in an abort or a traceback."""
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise KeepwellError("There is no desktop to open the window on. `keepwell --help` lists the commands.")
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise KeepwellError(f"The window needs a system library ({error}). Install it, and try again.") from None
