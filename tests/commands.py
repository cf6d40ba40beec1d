"""Runs the `keepwell` command in a process of its own."""

import json
import os
import subprocess
import sys


def keepwell(*arguments, stdin="", under=(), **env):
    """`under` is a command to run it with, such as strace."""
    command = [*under, sys.executable, "-m", "keepwell", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, env=os.environ | env, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr, done.stderr
    return done


def rows(done):
    assert done.returncode in (0, 1), done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
