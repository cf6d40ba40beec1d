"""Starts the kiosk's supervisor."""

import signal

from keepwell.window.kiosk.settings import load_settings
from keepwell_profiler.environment import models_folder
from keepwell_profiler.errors import KeepwellError


def launch_kiosk() -> int:
    """Returns 0 only when the operator has left with the passphrase."""
    settings = load_settings()

    from keepwell.window.kiosk.booth import start_booth
    from keepwell.window.kiosk.supervisor import Supervisor
    from keepwell_profiler.models.folder import Part

    if not all(part.is_in(models_folder()) for part in (Part.TAGGER, Part.EMBEDDER)):
        raise KeepwellError("The kiosk's models are missing. Run `keepwell setup`.")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = start_booth()
    supervisor = Supervisor(settings)
    supervisor.left.connect(lambda: application.exit(0))
    try:
        supervisor.cover_screen()
        return application.exec()
    finally:
        supervisor.visit.end()
