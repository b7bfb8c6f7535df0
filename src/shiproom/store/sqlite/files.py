"""The files that make up a SQLite database, and the copies that Shiproom leaves beside it."""

import logging
import os
import re
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

ENDINGS = ("", "-wal", "-shm", "-journal")
_COPY = r"\.(revision-\d{4}|replaced)\.\d{8}-\d{6}(-\d+)?"
_UNFINISHED = re.compile(r".*\.shiproom-(\d{1,9})-\w+\.partial(-\w+)?")
OWNER_ONLY = 0o600
_log = logging.getLogger(__name__)


def parts(path: Path) -> list[Path]:
    """Not all of them need exist."""
    return [Path(f"{path}{ending}") for ending in ENDINGS]


def lock_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def make_folder(path: Path) -> None:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)


def create(path: Path) -> None:
    """SQLite gives the log and its index the same mode as this file."""
    make_folder(path)
    with suppress(FileExistsError):
        path.touch(OWNER_ONLY, exist_ok=False)


def make_private(path: Path) -> None:
    """Takes the rights of everybody but the owner from the database and its copies."""
    for whole in (path.resolve(), *copies(path)):
        for part in parts(whole):
            try:
                if (mode := part.stat().st_mode) & 0o077:
                    part.chmod(mode & OWNER_ONLY)
            except FileNotFoundError:
                pass
            except OSError as error:
                _log.warning("Other users may be able to read %s: %s.", part, error.strerror)


def give_to_folder_s_owner(path: Path) -> None:
    """A server that runs as its own user could not open what root has made for it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        for whole in (path, lock_of(path), *copies(path)):
            for part in parts(whole):
                with suppress(FileNotFoundError):
                    if part.lstat().st_uid == 0:
                        os.lchown(part, folder.st_uid, folder.st_gid)


def beside(path: Path, why: str) -> Path:
    """Gives a free name for a copy, in the same folder."""
    name, number = f"{path.name}.{why}.{time.strftime('%Y%m%d-%H%M%S')}", 1
    while (free := path.with_name(name if number == 1 else f"{name}-{number}")).exists():
        number += 1
    return free


def copies(path: Path) -> list[Path]:
    """Gives those that upgrades and restores have left."""
    return _named(path.parent, re.escape(path.name) + _COPY)


def drop_unfinished_copies(path: Path) -> None:
    """A killed upgrade or restore leaves one, which holds names and is of no use."""
    for partial in _named(path.parent, rf"{re.escape(path.name)}{_COPY}\.[\w-]+\.partial(-\w+)?"):
        partial.unlink(missing_ok=True)


def copy_file(source: Path, target: Path) -> None:
    """Copies a SQLite database consistently, whoever is writing to it."""
    with (
        appearing(target) as partial,
        closing(sqlite3.connect(source)) as original,
        closing(sqlite3.connect(partial)) as copy,
    ):
        original.backup(copy)
        # So that the copy is one file, even on a disk that cannot be written.
        copy.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def appearing(target: Path) -> Iterator[Path]:
    """Gives a private file, which gets the target's name once it is whole."""
    _drop_abandoned(target.parent)
    prefix = f"{target.name}.shiproom-{os.getpid()}-"
    handle, name = tempfile.mkstemp(".partial", prefix, target.parent)
    os.close(handle)
    try:
        yield Path(name)
        Path(name).replace(target)
    finally:
        for part in parts(Path(name)):
            part.unlink(missing_ok=True)


def _drop_abandoned(folder: Path) -> None:
    """A process that is killed outright cannot remove its own unfinished file."""
    # The folder may be one that can be written to but not listed.
    with suppress(OSError):
        for one in folder.iterdir():
            if (found := _UNFINISHED.fullmatch(one.name)) and not psutil.pid_exists(int(found[1])):
                one.unlink()


def _named(folder: Path, pattern: str) -> list[Path]:
    return sorted(one for one in folder.iterdir() if re.fullmatch(pattern, one.name))
