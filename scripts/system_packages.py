"""Installs a Debian package that the tests need, where that is allowed without a password."""

import os
import shutil
import subprocess

from environment import say, succeeds


def apt_install(package: str, purpose: str) -> None:
    if not shutil.which("apt-get"):
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        as_root = []
    elif succeeds("sudo", "-n", "true"):
        as_root = ["sudo", "-n"]
    else:
        return
    say(f"Installing the system's {package} package for {purpose}.")
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    for action in (["update"], ["install", "--yes", "--no-install-recommends", package]):
        subprocess.call([*apt, *action], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
