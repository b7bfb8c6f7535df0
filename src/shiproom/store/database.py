"""Opens the database, and hands out transactions."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from shiproom.store import engines, upgrading
from shiproom.store.errors import BadValue, Busy, Unusable
from shiproom.store.errors import Unavailable as Unavailable
from shiproom.store.prepared import command

T = TypeVar("T")

FILE_NAME = "shiproom.sqlite3"
_MOST_IDLE = 8
_MOST_CONNECTIONS = 20
"""To PostgreSQL, which allows about 100 for all processes together."""
_PATIENCE_SECONDS = 15
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, place: Path | URL, upgrade: bool = True) -> None:
        """Makes or upgrades it, unless `upgrade` is false. One that is not ours stays untouched."""
        self.place = place
        self.shared = not isinstance(place, Path)
        """Whether other processes may be serving it, over a network."""
        self.engine = engines.open_engine(place)
        self._driver = self.engine.dialect.loaded_dbapi
        self._idle: dict[bool, list[Connection]] = {False: [], True: []}
        """By whether they write. SQLite drops a connection's cache once another has written."""
        self._slots = threading.Semaphore(_MOST_CONNECTIONS) if self.shared else None
        # SQLite's own wait for the write lock sleeps in steps. This one wakes at once.
        self._writer = threading.Lock()
        self._failing = False
        try:
            if upgrade:
                if isinstance(place, Path):
                    place.parent.mkdir(parents=True, exist_ok=True)
                upgrading.bring_up_to_date(self)
        except (OSError, DBAPIError, self._driver.Error, Unavailable) as error:
            self.close()
            raise self.cannot_open(error) from None

    def cannot_open(self, error: BaseException) -> Unavailable:
        while isinstance(error, Unavailable) and error.__cause__:
            error = error.__cause__
        error = getattr(error, "orig", None) or error
        damaged = isinstance(error, Unusable) or type(error) is self._driver.DatabaseError
        reason = " ".join(str(getattr(error, "strerror", None) or error).split()).rstrip(".")
        message = f"Cannot use the database at {engines.described(self.place)}: {reason}."
        return Unusable(message) if damaged else Unavailable(message)

    def read(self) -> "_Transaction":
        """One consistent picture, whatever is written meanwhile."""
        return _Transaction(self, writes=False)

    @contextmanager
    def write(self, wait: bool = True) -> Iterator[Connection]:
        """The one writer. What it wrote is on the disk when the block has been left."""
        if not self._writer.acquire(timeout=_PATIENCE_SECONDS if wait else 0):
            raise Unavailable("The database is too busy. Nothing was changed.") if wait else Busy
        try:
            with _Transaction(self, writes=True) as connection:
                yield connection
            self._failing = False
        finally:
            self._writer.release()

    def each(
        self, db: Connection, jobs: Sequence[Callable[[Connection], T]]
    ) -> list[T | Exception]:
        """Runs jobs that will share one commit. One that fails leaves nothing, and gives why."""
        outcomes: list[T | Exception] = []
        for job in jobs:
            command(db, "SAVEPOINT job")
            try:
                outcomes.append(job(db))
            except Exception as error:
                if isinstance(plain := self._explained(error), Unavailable):
                    raise
                command(db, "ROLLBACK TO job")
                outcomes.append(plain or error)
            command(db, "RELEASE job")
        return outcomes

    def is_well(self) -> bool:
        """After a failure it tries to write, since a full disk can still be read."""
        try:
            with self.write() if self._failing else self.read() as db:
                db.exec_driver_sql("SELECT count(*) FROM server").scalar()
                if self._failing:
                    db.exec_driver_sql("INSERT INTO server VALUES ('probe', '')")
                    db.exec_driver_sql("DELETE FROM server WHERE name = 'probe'")
        except Unavailable:
            return False
        return True

    def close(self) -> None:
        idle, self._idle = self._idle, {False: [], True: []}
        for connection in (*idle[False], *idle[True]):
            _discard(connection)

    def _begin(self, writes: bool) -> Connection:
        begin = (engines.BEGIN_WRITE if writes else engines.BEGIN_READ)[self.engine.name]
        if self._slots and not self._slots.acquire(timeout=_PATIENCE_SECONDS):
            raise Unavailable("The database is too busy. Nothing was changed.")
        while True:
            connection, used = None, False
            try:
                with suppress(IndexError):
                    connection, used = self._idle[writes].pop(), True
                connection = connection or self.engine.connect()
                command(connection, begin)
                return connection
            except BaseException as error:
                # One that was idle may have been cut by a restart that is long over.
                cut = used and connection and getattr(_raw(connection), "broken", False)
                if connection:
                    _discard(connection)
                if not cut:
                    if self._slots:
                        self._slots.release()
                    raise self._explained(error) or error from error

    def _end(self, connection: Connection, writes: bool, error: BaseException | None) -> None:
        sound = False
        try:
            command(connection, "ROLLBACK" if error else "COMMIT")
            sound = len(self._idle[writes]) < (_MOST_CONNECTIONS if self.shared else _MOST_IDLE)
        except (SQLAlchemyError, self._driver.Error) as failure:
            if error is None:
                raise self._explained(failure, committing=True) or failure from failure
        finally:
            if self._slots:
                self._slots.release()
            if sound:
                self._idle[writes].append(connection)
            else:
                _discard(connection)
        if error and (plain := self._explained(error)):
            raise plain from error

    def _explained(self, error: BaseException, committing: bool = False) -> Exception | None:
        """In words for a player, if the error is the database's and no fault of our code."""
        cause, driver = getattr(error, "orig", None) or error, self._driver
        if isinstance(cause, (driver.DataError, UnicodeEncodeError, OverflowError)):
            return BadValue("That holds a character or a number that cannot be stored.")
        failed = (driver.OperationalError, driver.InterfaceError, driver.InternalError)
        if not isinstance(cause, failed) and type(cause) is not driver.DatabaseError:
            return None
        if not self._failing:
            _log.warning("The database has failed: %s", " ".join(str(cause).split()))
        self._failing = True
        if not self.shared:
            return Unavailable(
                f"The server cannot use its disk ({cause}). Nothing was changed. Try again shortly."
            )
        # A connection that is lost at the commit leaves it open whether that was made.
        outcome = "" if committing else " Nothing was changed."
        return Unavailable(f"The server cannot reach its database.{outcome} Try again shortly.")


class _Transaction:
    __slots__ = ("_connection", "_database", "_writes")

    def __init__(self, database: Database, writes: bool) -> None:
        self._database, self._writes = database, writes

    def __enter__(self) -> Connection:
        self._connection = self._database._begin(self._writes)
        return self._connection

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._database._end(self._connection, self._writes, error)


def _raw(connection: Connection) -> Any:
    return connection.connection.dbapi_connection


def _discard(connection: Connection) -> None:
    """Closing rolls back whatever is still open."""
    connection.invalidate()
    connection.close()
