"""Runs the command line in real processes, as a user does."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager

SHIPROOM = (sys.executable, "-m", "shiproom")
# Only so that a hang ends the test.
PATIENCE = 600


def shiproom(*arguments):
    command = [*SHIPROOM, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def refusal(*arguments):
    """The message of a command that must refuse its input plainly."""
    done = shiproom(*arguments)
    assert "Traceback" not in done.stderr, done.stderr
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    return done.stderr


@contextmanager
def serving(*command, cwd):
    """Gives the process and the address that it printed. Its data goes into `cwd`/data."""
    with subprocess.Popen(
        [*command, "--port", "0", "--data", "data"],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            process.printed = ""
            for line in process.stdout:
                process.printed += line
                if "Ctrl-C" in line:
                    break
            address = re.search(r"Open (http://\S+)/", process.printed)
            assert address, process.printed
            yield process, address[1]
        finally:
            watchdog.cancel()
            process.kill()
