"""Finds or installs Firefox and WebKit, with the programs that Selenium drives them by."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from environment import ROOT, say
from system_packages import apt_install, conda_install

VARIABLE = "SHIPROOM_INSTALLING"
_GECKODRIVER = ROOT / ".venv-geckodriver"
_PURPOSE = "the tests in other browsers"


@contextmanager
def providing_other_browsers() -> Iterator[Future[bool]]:
    """Works beside the block, and its tests wait for as long as the file in VARIABLE exists."""
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(_GECKODRIVER / "bin")])
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as thread:
        (sign := Path(folder, "installing")).touch()
        os.environ[VARIABLE] = str(sign)
        found = thread.submit(lambda: all([_provide_firefox(), _provide_webkit()]))
        found.add_done_callback(lambda _: sign.unlink())
        yield found


def _provide_firefox() -> bool:
    if not _firefox():
        apt_install("firefox-esr", _PURPOSE)
    # Debian has no package of it.
    if _firefox() and not shutil.which("geckodriver"):
        conda_install("geckodriver", _PURPOSE, _GECKODRIVER)
    if not (found := bool(_firefox() and shutil.which("geckodriver"))):
        say("Skipping the tests in Firefox: they need it and geckodriver on the PATH.")
    return found


def _firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _provide_webkit() -> bool:
    packages = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
    for program, package in packages.items():
        if not shutil.which(program):
            apt_install(package, _PURPOSE)
    if not (found := all(map(shutil.which, packages))):
        say("Skipping the tests in WebKit: they need WebKitWebDriver and Xvfb on the PATH.")
    return found
