"""Brings a database to today's revision, and refuses one that is not ours to change."""

import logging
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect

from shiproom.store.errors import Unusable

if TYPE_CHECKING:
    from shiproom.store.database import Database

REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006")
"""The migrations, listed so that a start needs no Alembic. A test holds the two together."""
_log = logging.getLogger(__name__)


def revision(db: Connection) -> str | None:
    """Gives None for an empty database."""
    names = inspect(db).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise Unusable("it belongs to another program")
    found = str(db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if found not in REVISIONS:
        raise Unusable("a newer Shiproom wrote it, so upgrade")
    return found


def bring_up_to_date(database: "Database", to: str = REVISIONS[-1], keep_copy: bool = True) -> None:
    with database.read() as db:
        found = revision(db)
    if isinstance(path := database.place, Path):
        if keep_copy and found not in (None, to):
            copy = beside(path, f"revision-{found}")
            copy_file(path, copy)
            _log.warning("Upgrading the database. A copy of it as it was is in %s.", copy)
        with database.engine.connect() as db:
            db.exec_driver_sql("PRAGMA journal_mode=WAL").close()
    if found == to:
        return
    # Imported late, because it takes a good part of a second.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "shiproom.store:migrations")
    # Under the write lock, so that of several processes that start at once only one migrates.
    with database.write() as db:
        config.attributes["connection"] = db
        command.upgrade(config, to)


def beside(path: Path, why: str) -> Path:
    """Gives a free name for a copy, in the same folder."""
    name, number = f"{path.name}.{why}.{time.strftime('%Y%m%d-%H%M%S')}", 1
    while (free := path.with_name(name if number == 1 else f"{name}-{number}")).exists():
        number += 1
    return free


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
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
    os.close(handle)
    try:
        yield Path(name)
        Path(name).replace(target)
    finally:
        for ending in ("", "-wal", "-shm", "-journal"):
            Path(name + ending).unlink(missing_ok=True)
