"""Only one server or restore may have a SQLite file, since none would hear of another's writes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from shiproom.store.errors import Unavailable
from shiproom.store.sqlite import files

# A server that has just been killed may hold its lock for a moment.
_PATIENCE_SECONDS = 1
_REMEDY = "Give this user a folder that it can write to, with all its files, and name it in --data."


@contextmanager
def claimed(place: Path | URL, remedy: str) -> Iterator[None]:
    """`remedy` says what to do if the file is in use. The system frees a dead process's lock."""
    if not isinstance(place, Path):
        yield
        return
    try:
        lock = _acquire(place)
    except Timeout:
        raise Unavailable(f"Another Shiproom is using {place}. {remedy}") from None
    except OSError as error:
        reason = error.strerror or error
        raise Unavailable(f"Cannot use the database at {place}: {reason}. {_REMEDY}") from None
    try:
        yield
    finally:
        lock.release()


def _acquire(place: Path) -> FileLock:
    files.make_folder(place)
    real = place.resolve()
    for part in (real.parent, *files.parts(real)):
        # SQLite would open it to be read, and the first move would fail.
        if part.exists() and not os.access(part, os.W_OK):
            raise PermissionError(f"{part} is read-only")
    lock = FileLock(files.lock_of(real), timeout=_PATIENCE_SECONDS, mode=files.OWNER_ONLY)
    lock.acquire()
    return lock
