"""Opens and migrates the database, and hands out transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from shiproom.engine.errors import ShiproomError

FILE_NAME = "shiproom.sqlite3"


class Unavailable(ShiproomError):
    """The database cannot be opened, read or written."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)), pool_size=8, max_overflow=-1
        )
        event.listen(self._engine, "connect", _configure)
        # SQLite's own wait for the write lock sleeps in steps. This one wakes at once.
        self._writer = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._migrate()
        except (OSError, DBAPIError, Unavailable) as error:
            self.close()
            reason = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise Unavailable(f"Cannot use the database at {path}: {reason}.") from None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent picture, whatever is written meanwhile."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """The one writer. What it wrote is on the disk when the block has been left."""
        with self._writer, self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except OperationalError as error:
            raise Unavailable(
                f"The database did not answer ({error.orig}). Nothing was changed."
            ) from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "shiproom.store:migrations")
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self._engine.connect() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
            if found is None and inspect(connection).get_table_names():
                raise Unavailable("it belongs to another program")
            if found is not None and found not in known:
                raise Unavailable("a newer Shiproom wrote it, so upgrade")
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.commit()


def path_from_url(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if not parsed or parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise Unavailable("The database URL must name a SQLite file, as in sqlite:///games.db.")
    return Path(parsed.database or "")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The driver would otherwise begin transactions late, and never with IMMEDIATE.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
