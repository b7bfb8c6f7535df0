import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, inspect
from sqlalchemy.exc import IntegrityError

from shiproom.store import schema, upgrading
from shiproom.store.database import Database, Unavailable
from shiproom.store.engines import place_from_url
from shiproom.store.errors import BadValue
from shiproom.store.queries import packs, rooms
from shiproom.store.records import Credential
from tests.postgres import PASSWORD


def digests(db):
    return list(db.scalars(schema.packs.select()))


def test_the_migrations_give_exactly_the_schema(database):
    with database.read() as db, create_engine("sqlite://").begin() as direct:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        # Alembic does not compare primary keys.
        schema.metadata.create_all(direct)
        for name in schema.metadata.tables:
            found, wanted = (inspect(one).get_pk_constraint(name) for one in (db, direct))
            assert found["constrained_columns"] == wanted["constrained_columns"]
    direct.engine.dispose()


def test_the_list_of_revisions_is_that_of_the_migrations():
    config = Config()
    config.set_main_option("script_location", "shiproom.store:migrations")
    scripts = ScriptDirectory.from_config(config).walk_revisions()
    assert [script.revision for script in scripts][::-1] == list(upgrading.REVISIONS)


def test_every_sqlite_connection_is_durable(tmp_path):
    with (
        closing(Database(tmp_path / "a")) as database,
        database.read() as first,
        database.read() as second,
        database.write() as writer,
    ):
        for db in (first, second, writer):
            digests(db)  # A connection learns the file's journal mode when it reads.
            names = ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
            found = [db.exec_driver_sql(f"PRAGMA {one}").scalar() for one in names]
            assert found == ["wal", 2, 1, 1]


def test_references_are_checked(database):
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


def test_jobs_that_share_a_commit_fail_alone(database):
    def job(name, fault=None):
        def run(db):
            packs.keep(db, name, {})
            return rooms.room(db, fault) if fault else name

        return run

    def broken(db):
        packs.keep(db, "b", {})
        rooms.add_credential(db, Credential("hash", "NOROOM", "host", None))

    with database.write() as db:
        outcomes = database.each(db, [job("a"), broken, job("c", "\ud800"), job("d")])
    assert [type(one) for one in outcomes] == [str, IntegrityError, BadValue, str]
    with database.read() as db:
        assert sorted(digests(db)) == ["a", "d"]


def test_writers_in_two_processes_take_turns(place, database):
    def count_on(own):
        for _ in range(30):
            with own.write() as db:
                packs.keep(db, str(len(digests(db))), {})

    with closing(Database(place)) as other, ThreadPoolExecutor(2) as threads:
        list(threads.map(count_on, (database, other)))
    with database.read() as db:
        assert len(digests(db)) == 60


def test_a_migration_that_fails_leaves_the_database_as_it_was(place):
    if isinstance(place, Path):
        place.parent.mkdir()
    with closing(Database(place, upgrade=False)) as old:
        upgrading.bring_up_to_date(old, "0002")
        with old.write() as db:
            db.exec_driver_sql("CREATE TABLE checks (in_the_way INTEGER)")
        with pytest.raises(Unavailable, match="already exists"):
            Database(place)
        with old.read() as db:
            assert upgrading.revision(db) == "0002" and "links" not in inspect(db).get_table_names()


def test_a_sqlite_file_is_copied_before_it_is_migrated(tmp_path):
    with closing(Database(tmp_path / "old", upgrade=False)) as old:
        upgrading.bring_up_to_date(old, "0002")
        with old.write() as db:
            packs.keep(db, "ours", {})
    for _ in range(2):
        Database(tmp_path / "old").close()
    [copy] = tmp_path.glob("old.*")
    with closing(Database(copy, upgrade=False)) as kept, kept.read() as db:
        assert (upgrading.revision(db), digests(db)) == ("0002", ["ours"])


def test_a_full_disk_is_a_plain_refusal(tmp_path, request):
    database = Database(tmp_path / "a")
    request.addfinalizer(database.close)
    with pytest.raises(Unavailable, match=r"full.*Nothing was changed"), database.write() as db:
        db.exec_driver_sql("PRAGMA max_page_count=1")
        packs.keep(db, "large", {"file": "x" * 100_000})
    with database.read() as db:
        assert digests(db) == []


def test_a_database_from_a_newer_release_is_refused(place, database):
    with database.write() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unavailable, match="newer Shiproom") as caught:
        Database(place)
    assert PASSWORD not in str(caught.value)


def test_a_refused_file_is_untouched(tmp_path):
    database = Database(tmp_path / "a")
    database.close()
    with closing(sqlite3.connect(database.place)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = database.place.read_bytes()
    with pytest.raises(Unavailable, match="newer Shiproom"):
        Database(database.place)
    assert database.place.read_bytes() == before
    assert list(database.place.parent.iterdir()) == [database.place]


def test_a_url_names_a_sqlite_file():
    assert place_from_url("sqlite:///data/games.db").parts == ("data", "games.db")


@pytest.mark.parametrize("url", ["", "games.db", "sqlite://", "sqlite:///:memory:", "mysql:///x"])
def test_any_other_url_is_refused(url):
    with pytest.raises(Unavailable, match="must name a SQLite file"):
        place_from_url(url)
