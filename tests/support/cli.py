"""Run the command line, in this process or in its own."""

import io
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from fourcures.cli import main

TESTS = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "fourcures"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def run(*arguments, typed=""):
    out, err = io.StringIO(), io.StringIO()
    piped = io.TextIOWrapper(io.BytesIO(typed if isinstance(typed, bytes) else typed.encode()))
    status = 0
    with redirect_stdout(out), redirect_stderr(err), mock.patch("sys.stdin", piped):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Ran(status, out.getvalue(), err.getvalue())


def refusal(*arguments, typed=""):
    """The error of a command that must fail cleanly."""
    ran = run(*arguments, typed=typed)
    assert ran.status != 0
    assert "Traceback" not in ran.err
    return ran.err


def environment(**extra):
    """One in which the bots of `support.lab_bots` can be imported."""
    paths = [*filter(None, [os.environ.get("PYTHONPATH")]), str(TESTS)]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)} | extra


def start(*arguments, **extra):
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        env=environment(**extra),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # Tests run in the background inherit an ignored Ctrl-C, which a user's terminal never has.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
