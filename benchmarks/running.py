"""Times a whole command, and watches the memory of all its processes together."""

import contextlib
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

KEEPWELL = (sys.executable, "-m", "keepwell")


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # at the peak, with each shared page counted once

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(home: Path, *command: object) -> Cost:
    env = os.environ | {"KEEPWELL_HOME": str(home), "KEEPWELL_PASSPHRASE": "only a benchmark"}
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(list(map(str, command)), env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    while True:
        try:
            status = process.wait(0.3)
            break
        except psutil.TimeoutExpired:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, sum(one.memory_full_info().pss for one in (process, *process.children(True))))
    if status not in (0, 1):
        sys.exit(f"{command} exited with {status}")
    return Cost(time.perf_counter() - started, peak / 1e6)
