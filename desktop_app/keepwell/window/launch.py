"""Opens the window."""

import signal


def launch(kiosk: bool = False) -> int:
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
    window.activateWindow()
    return application.exec()
