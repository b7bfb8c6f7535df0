"""Finds or installs a browser for the tests."""

import os
import shutil
import subprocess
import sys

from environment import PYTHON, say, succeeds
from system_packages import apt_install

VARIABLE = "SHIPROOM_BROWSER"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def provide_browser() -> bool:
    """Put a browser's path in VARIABLE, or leave that unset for Playwright's own."""
    if os.environ.get(VARIABLE):
        return True
    os.environ.pop(VARIABLE, None)
    if path := _on_path() or _from_apt():
        os.environ[VARIABLE] = path
        return True
    say("Found no Chromium or Chrome. Using Playwright's own.")
    if subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]) == 0:
        return True
    say(f"There is no browser. Install Chromium, put its path in {VARIABLE}, or use --quick.")
    return False


def _on_path() -> str | None:
    for path in filter(None, map(shutil.which, _NAMES)):
        # Ubuntu's may be a stub for a snap that is not there. On Windows, asking opens a window.
        if sys.platform == "win32" or succeeds(path, "--version"):
            return path
    return None


def _from_apt() -> str | None:
    apt_install("chromium", "the browser tests")
    return _on_path()
