"""Opens the database, and hands out transactions."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from shiproom.store import engines, files, upgrading
from shiproom.store.errors import BadValue, Busy, Unusable
from shiproom.store.errors import Unavailable as Unavailable
from shiproom.store.scrubber import Scrubber

T = TypeVar("T")

FILE_NAME = "shiproom.sqlite3"
_TOO_BUSY = "The database is too busy. Nothing was changed."
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, place: Path | URL, upgrade: bool = True) -> None:
        """Makes or upgrades it, unless `upgrade` is false. One that is not ours stays untouched."""
        self.place = place
        self.shared = not isinstance(place, Path)
        """Whether other processes may be serving it, over a network."""
        self.engine = engines.open_engine(place)
        self._driver = self.engine.dialect.loaded_dbapi
        # SQLite's own wait for the write lock sleeps in steps. This one wakes at once.
        self._writer = threading.Lock()
        self._failing = False
        self._scrubber = Scrubber(place, self._turn) if isinstance(place, Path) else None
        try:
            if upgrade:
                self._prepare()
        except (OSError, DBAPIError, self._driver.Error, Unavailable) as error:
            self.close()
            raise self.cannot_open(error) from None

    def _prepare(self) -> None:
        if isinstance(self.place, Path):
            files.create(self.place)
        upgrading.bring_up_to_date(self)
        if isinstance(self.place, Path) and self._scrubber:
            files.make_private(self.place)
            self._scrubber.start()

    def cannot_open(self, error: BaseException) -> Unavailable:
        while isinstance(error, Unavailable) and error.__cause__:
            error = error.__cause__
        error = getattr(error, "orig", None) or error
        damaged = isinstance(error, Unusable) or type(error) is self._driver.DatabaseError
        reason = " ".join(str(getattr(error, "strerror", None) or error).split()).rstrip(".")
        message = f"Cannot use the database at {engines.described(self.place)}: {reason}."
        return Unusable(message) if damaged else Unavailable(message)

    def read(self) -> AbstractContextManager[Connection]:
        """Sees the database as it was at one moment, whatever is written meanwhile."""
        return self._transaction(engines.BEGIN_READ[self.engine.name])

    @contextmanager
    def write(self, wait: bool = True) -> Iterator[Connection]:
        """The one writer. What it wrote is on the disk when the block has been left."""
        with self._turn(wait):
            with self._transaction(engines.BEGIN_WRITE[self.engine.name]) as connection:
                yield connection
            self._failing = False

    def scrub(self) -> None:
        """Takes what has been deleted or erased out of a SQLite database's files and copies.

        Call it after the commit, outside any transaction and off the event loop. It never fails.
        What a slow reader keeps it from doing within a second is left to `finish_scrub`.
        """
        if self._scrubber:
            self._scrubber.scrub()

    def finish_scrub(self) -> None:
        if self._scrubber:
            self._scrubber.finish()

    def each(
        self, db: Connection, jobs: Sequence[Callable[[Connection], T]]
    ) -> list[T | Exception]:
        """Runs jobs that will share one commit. One that fails leaves nothing, and gives why."""
        outcomes: list[T | Exception] = []
        for job in jobs:
            db.exec_driver_sql("SAVEPOINT job")
            try:
                outcomes.append(job(db))
            except Exception as error:
                if isinstance(plain := self._explained(error), Unavailable):
                    raise
                db.exec_driver_sql("ROLLBACK TO job")
                outcomes.append(plain or error)
            db.exec_driver_sql("RELEASE job")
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
        self.engine.dispose()

    @contextmanager
    def _turn(self, wait: bool = True) -> Iterator[None]:
        if not self._writer.acquire(timeout=engines.PATIENCE_SECONDS if wait else 0):
            raise Unavailable(_TOO_BUSY) if wait else Busy
        try:
            yield
        finally:
            self._writer.release()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        committing = False
        try:
            # Giving the connection back to the pool rolls back whatever was not committed.
            with self.engine.connect() as db:
                db.exec_driver_sql(begin)
                yield db
                committing = True
                db.exec_driver_sql("COMMIT")
        except PoolTimeout:
            raise Unavailable(_TOO_BUSY) from None
        except Exception as error:
            if plain := self._explained(error, committing):
                raise plain from error
            raise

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
