"""Finds or installs PostgreSQL's programs. The tests start a server of their own with them."""

import os
import shutil
from pathlib import Path

from environment import say
from system_packages import apt_install, conda_install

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
    path = conda_install("postgresql", "the database tests")
    initdb = shutil.which("initdb", path=path)
    return Path(initdb).parent if initdb else None
