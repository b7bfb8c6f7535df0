"""The example game, installed where only a test's own subprocesses find it."""

import os
import subprocess
import sys
from pathlib import Path

from tests.cli.commands import PATIENCE

GAME = "merge-or-ship"
EXAMPLE = Path(__file__).parents[2] / "examples" / GAME


def python(*arguments, cwd=None):
    """What a command prints, which must succeed."""
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, monkeypatch):
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check")
    python("-m", "pip", "install", *offline, "--no-cache-dir", "--target", folder, EXAMPLE)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
