"""Finds or installs a browser for the tests, and the font in which they judge legibility."""

import os
import shutil
import subprocess
import sys

from environment import PYTHON, say, succeeds
from system_packages import apt_install

VARIABLE = "SHIPROOM_BROWSER"
# The headless shell builds no window round each page, which saves much of a test's work.
_PACKAGES = ("chromium-headless-shell", "chromium")
_NAMES = (*_PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def provide_browser() -> bool:
    """Put the path of one of the system's browsers in VARIABLE, or leave that unset."""
    if path := os.environ.pop(VARIABLE, None) or _on_path() or _from_apt():
        os.environ[VARIABLE] = path
    return bool(path)


def provide_playwrights_browser() -> bool:
    say("Found no Chromium or Chrome. Using Playwright's own.")
    if subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]) == 0:
        return True
    say(f"There is no browser. Install Chromium, put its path in {VARIABLE}, or use --quick.")
    return False


def provide_font() -> bool:
    listed = ("fc-list", "--quiet", "DejaVu Sans")
    if not shutil.which("fc-list"):
        apt_install("fontconfig", "the legibility tests")
    if not succeeds(*listed):
        apt_install("fonts-dejavu-core", "the legibility tests")
    if not (found := succeeds(*listed)):
        say("Found no DejaVu Sans. The legibility tests take Verdana, or else a narrower font.")
    return found


def _on_path() -> str | None:
    for path in filter(None, map(shutil.which, _NAMES)):
        # Ubuntu's may be a stub for a snap that is not there. On Windows, asking opens a window.
        if sys.platform == "win32" or succeeds(path, "--version"):
            return path
    return None


def _from_apt() -> str | None:
    for package in _PACKAGES:
        apt_install(package, "the browser tests")
        if path := _on_path():
            return path
    return None
