"""What differs between SQLite and PostgreSQL: how to connect, and how to begin a transaction."""

import sqlite3
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from shiproom.store.errors import Unavailable

PATIENCE_SECONDS = 15
_SQLITE_PATIENCE_MS = 5000
# Any number will do that no other program on the same database locks.
_WRITER = 7_455_766
BEGIN_READ = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}
BEGIN_POSTGRES_WRITE = (
    # One writer at a time here too, so that all code can check and then write.
    "BEGIN ISOLATION LEVEL READ COMMITTED; "
    # A process that freezes must not keep that lock from the others.
    "SET LOCAL lock_timeout = '10s'; SET LOCAL idle_in_transaction_session_timeout = '30s'; "
    f"SELECT pg_advisory_xact_lock({_WRITER})"
)
_GIVE_UP = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


def place_from_url(url: str) -> Path | URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed and parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if not find_spec("psycopg"):
            raise Unavailable(
                "PostgreSQL takes an extra. In the checkout, run: pip install '.[postgres]'"
            )
        query = {**_GIVE_UP, **parsed.query}
        return parsed.set(drivername="postgresql+psycopg", query=query)
    if not parsed or parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise Unavailable(
            "The database URL must name a SQLite file, as in sqlite:///games.db, or a PostgreSQL "
            "database, as in postgresql://user@host/name."
        )
    return Path(parsed.database or "")


def described(place: Path | URL) -> str:
    """Without a password, which a URL's query can hold too."""
    if isinstance(place, Path):
        return str(place)
    return URL.create(
        "postgresql", host=place.host, port=place.port, database=place.database
    ).render_as_string()


def open_engine(place: Path | URL) -> Engine:
    """The engine begins no transactions. `Database` does, so that it can say of which kind."""
    local = isinstance(place, Path)
    engine = create_engine(
        URL.create("sqlite", database=str(place)) if isinstance(place, Path) else place,
        pool_size=8,
        # PostgreSQL allows about 100 connections for all processes together.
        max_overflow=-1 if local else 12,
        pool_timeout=PATIENCE_SECONDS,
        pool_use_lifo=True,
        # An idle connection may have been cut by a restart that is long over.
        pool_pre_ping=not local,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        connect_args={"check_same_thread": False} if local else {},
    )
    if local:
        event.listen(engine, "connect", lambda connection, _: configure(connection))
    return engine


def begin_sqlite_write(connection: sqlite3.Connection, wait: bool) -> bool:
    """Gives False if another program holds the write lock."""
    connection.execute(f"PRAGMA busy_timeout={_SQLITE_PATIENCE_MS if wait else 0}").fetchall()
    try:
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout={_SQLITE_PATIENCE_MS}").fetchall()
    return True


def configure(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain fsync stops at the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA secure_delete=ON")
    connection.execute("PRAGMA foreign_keys=ON")
