import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine, inspect
from sqlalchemy.exc import IntegrityError

from shiproom.store import packs, rooms, schema
from shiproom.store.database import Database, Unavailable, path_from_url
from shiproom.store.records import Credential


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "new folder" / "tëst 100%?.sqlite3")) as opened:
        yield opened


def digests(db):
    return list(db.scalars(schema.packs.select()))


def test_the_migrations_give_exactly_the_schema(database):
    with database.read() as db, create_engine("sqlite://").begin() as direct:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        # Alembic does not compare primary keys.
        schema.metadata.create_all(direct)
        for name in schema.metadata.tables:
            assert inspect(db).get_pk_constraint(name) == inspect(direct).get_pk_constraint(name)
    direct.engine.dispose()


def test_every_connection_is_durable_and_checks_references(database):
    with database.read() as first, database.read() as second:
        for db in (first, second):
            names = ("journal_mode", "synchronous", "foreign_keys")
            assert [db.exec_driver_sql(f"PRAGMA {one}").scalar() for one in names] == ["wal", 2, 1]
    with pytest.raises(IntegrityError), database.write() as db:
        rooms.add_credential(db, Credential("hash", "NOROOM", "host", None))


def test_each_database_has_a_secret_of_its_own_and_keeps_it(tmp_path):
    found = []
    for name in ("a", "a", "b"):
        with closing(Database(tmp_path / name)) as database, database.read() as db:
            found.append(rooms.secret(db))
    assert found[0] == found[1] != found[2]


def test_a_write_that_fails_leaves_nothing_and_frees_the_writer(database):
    with pytest.raises(KeyError), database.write() as db:
        packs.keep(db, "lost", {})
        raise KeyError
    with database.write() as db:
        assert digests(db) == []


def test_a_reader_keeps_one_picture_while_another_writes(database):
    with database.read() as reader:
        assert digests(reader) == []
        with database.write() as db:
            packs.keep(db, "new", {})
        assert digests(reader) == []
    with database.read() as reader:
        assert digests(reader) == ["new"]


def test_a_full_disk_is_a_plain_refusal(database):
    with pytest.raises(Unavailable, match=r"full.*Nothing was changed"), database.write() as db:
        db.exec_driver_sql("PRAGMA max_page_count=1")
        packs.keep(db, "large", {"file": "x" * 100_000})
    with database.read() as db:
        assert digests(db) == []


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    database.close()
    with closing(sqlite3.connect(database.path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = database.path.read_bytes()
    with pytest.raises(Unavailable, match="newer Shiproom"):
        Database(database.path)
    assert database.path.read_bytes() == before
    assert list(database.path.parent.iterdir()) == [database.path]


def test_a_url_names_a_sqlite_file():
    assert path_from_url("sqlite:///data/games.db").parts == ("data", "games.db")


@pytest.mark.parametrize("url", ["", "games.db", "sqlite://", "sqlite:///:memory:", "mysql:///x"])
def test_any_other_url_is_refused(url):
    with pytest.raises(Unavailable, match="must name a SQLite file"):
        path_from_url(url)
