"""Opens a database that waits for no migration and no disk. Both have tests of their own."""

import secrets
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import event

from shiproom.store.database import Database
from shiproom.store.sqlite import files


def open_database(place):
    if isinstance(place, Path) and not place.exists():
        files.create(place)
        place.write_bytes(_empty())
        with closing(sqlite3.connect(place)) as db, db:
            db.execute("PRAGMA synchronous=OFF")
            db.execute("UPDATE server SET value = ? WHERE name = 'secret'", [secrets.token_hex(32)])
    database = Database(place)
    if isinstance(place, Path):
        # Only a power cut could tell the difference.
        event.listen(database.engine, "connect", lambda db, _: db.execute("PRAGMA synchronous=OFF"))
        database.engine.dispose()
    return database


@cache
def _empty():
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Database(path := Path(folder, "empty.sqlite3")).close()
        return path.read_bytes()
