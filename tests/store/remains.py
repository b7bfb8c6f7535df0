"""Looks for what should be gone, on a SQLite that zeroes nothing unless it is told to."""

import sqlite3
from sqlite3 import dbapi2

import pytest


@pytest.fixture
def careless_sqlite(monkeypatch):
    """Debian's SQLite has `secure_delete` on by default, and most others have it off."""
    connect = sqlite3.connect

    def carelessly(*arguments, **details):
        db = connect(*arguments, **details)
        db.execute("PRAGMA secure_delete=OFF")
        return db

    for module in (sqlite3, dbapi2):
        monkeypatch.setattr(module, "connect", carelessly)


def holding(folder, *texts):
    """The names of the files that have any of the texts among their bytes."""
    # Closing the -shm file would drop this process's locks on it, and it holds only numbers.
    files = [one for one in folder.rglob("*") if one.is_file() and not one.name.endswith("-shm")]
    return sorted(
        one.name for one in files if any(text.encode() in one.read_bytes() for text in texts)
    )
