"""Installs a program that the tests need, where that is allowed without a password."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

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


def conda_install(package: str, purpose: str) -> str:
    """Gives the folders to look for its programs in, as a PATH. It is empty without micromamba."""
    if not (micromamba := shutil.which("micromamba")):
        return ""
    say(f"Installing conda-forge's {package} into a temporary folder, for {purpose}.")
    # Not in the checkout: as root, PostgreSQL has to be another user, who may not get in there.
    prefix = Path(tempfile.mkdtemp(prefix=f"shiproom-{package}-"), "env")
    prefix.parent.chmod(0o755)
    create = ["create", "--yes", "--quiet", "--prefix", str(prefix), "--override-channels"]
    subprocess.call([micromamba, *create, "-c", "conda-forge", package], stdin=subprocess.DEVNULL)
    return os.pathsep.join(map(str, (prefix / "bin", prefix / "Library/bin", prefix)))
