"""Finds or installs PostgreSQL's programs. The tests start a server of their own with them."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from environment import say
from system_packages import apt_install

VARIABLE = "SHIPROOM_POSTGRES"


def provide_postgres() -> bool:
    """Put the folder that holds `initdb` in VARIABLE."""
    if os.environ.get(VARIABLE):
        return True
    if folder := _installed() or _from_apt() or _from_conda_forge():
        os.environ[VARIABLE] = str(folder)
        return True
    say(
        "Skipping the PostgreSQL tests: it is not installed, and there is no right to install it. "
        f"Install it, or put the folder that holds initdb in {VARIABLE}."
    )
    return False


def _installed() -> Path | None:
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    # Debian keeps the server's programs off the PATH.
    for initdb in (*on_path, *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1]):
        if shutil.which("postgres", path=initdb.parent):
            return initdb.parent
    return None


def _from_apt() -> Path | None:
    apt_install("postgresql", "the database tests")
    return _installed()


def _from_conda_forge() -> Path | None:
    if not (micromamba := shutil.which("micromamba")):
        return None
    say("Installing conda-forge's postgresql into a temporary folder, for the database tests.")
    # Not in the checkout: run as root, the server has to be another user, who may not get in there.
    prefix = Path(tempfile.mkdtemp(prefix="shiproom-postgres-"), "env")
    prefix.parent.chmod(0o755)
    create = ["create", "--yes", "--quiet", "--prefix", str(prefix), "--override-channels"]
    subprocess.call(
        [micromamba, *create, "-c", "conda-forge", "postgresql"], stdin=subprocess.DEVNULL
    )
    initdb = shutil.which(
        "initdb", path=os.pathsep.join(map(str, (prefix / "bin", prefix / "Library/bin")))
    )
    return Path(initdb).parent if initdb else None
