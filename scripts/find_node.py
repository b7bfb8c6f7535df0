"""Finds or installs Node, and with it the pins in package.json. Only the checks need them."""

import os
import shutil
import subprocess

from environment import ROOT, say
from system_packages import apt_install, conda_install

PACKAGES = ROOT / "node_modules"
_STAMP = PACKAGES / "shiproom-installed"
_PURPOSE = "the JavaScript checks"


def provide_javascript_tools() -> bool:
    """Put Node on the PATH, and Biome and TypeScript in PACKAGES."""
    if not (npm := _on_path() or _from_apt() or _from_conda_forge()):
        say("Biome and tsc need Node.js and npm. Install both, then run this again.")
        return False
    pins = (ROOT / "package.json").read_bytes()
    if _STAMP.exists() and _STAMP.read_bytes() == pins:
        return True
    say(f"Installing package.json for {_PURPOSE}.")
    # Both packages pin all that they depend on, so a lock file would add nothing.
    flags = ["--no-package-lock", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.call([npm, "install", *flags], cwd=ROOT, stdin=subprocess.DEVNULL):
        say("The install failed: see npm's message above. Are you online? Run this again.")
        return False
    _STAMP.write_bytes(pins)
    return True


def _on_path() -> str | None:
    return shutil.which("node") and shutil.which("npm")


def _from_apt() -> str | None:
    apt_install("npm", _PURPOSE)
    return _on_path()


def _from_conda_forge() -> str | None:
    if path := conda_install("nodejs", _PURPOSE):
        os.environ["PATH"] = os.pathsep.join([path, *os.get_exec_path()])
    return _on_path()
