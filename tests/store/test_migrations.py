from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import inspect, select

from shiproom.store import backups, schema, upgrading
from shiproom.store.database import Database
from shiproom.store.queries import rooms
from tests.store.test_backups import FIXTURES, unpacked

FLAGS = {
    "class": (False, None),
    "rehearsal": (False, "rehearsal"),
    "solo": (True, None),
    "practice": (True, "practice"),
}


@pytest.fixture
def flagged(tmp_path):
    """Gives a database of revision 0004 with each kind of room, and the kinds by room code."""
    path = unpacked(FIXTURES[3], tmp_path / "flagged")
    with closing(Database(path, upgrade=False)) as old, old.write() as db:
        codes = db.exec_driver_sql("SELECT code FROM rooms").scalars().all()
        kinds = dict.fromkeys(codes, "class") | dict(zip(codes, FLAGS, strict=False))
        for code, kind in kinds.items():
            change = "UPDATE rooms SET solo = ?, purpose = ? WHERE code = ?"
            db.exec_driver_sql(change, (*FLAGS[kind], code))
    assert set(kinds.values()) == set(FLAGS)
    return path, kinds


def columns_that_stay(path):
    """Gives those that the old database has and today's still has, by table."""
    with closing(Database(path, upgrade=False)) as old, old.read() as db:
        had = {name: inspect(db).get_columns(name) for name in inspect(db).get_table_names()}
    return {
        name: [table.c[one["name"]] for one in had[name] if one["name"] in table.c]
        for name, table in schema.metadata.tables.items()
        if name in had
    }


def rows(place, columns):
    with closing(Database(place, upgrade=False)) as database, database.read() as db:
        return {name: sorted(map(repr, db.execute(select(*own)))) for name, own in columns.items()}


def open_in_place(path, place):
    if isinstance(place, Path):
        place.parent.mkdir()
    with closing(Database(path, upgrade=False)) as old, closing(Database(place, False)) as copy:
        upgrading.bring_up_to_date(copy, "0004")
        with old.read() as source, copy.write() as target:
            backups._replace_rows(source, target)
    Database(place).close()


def restore(path, place):
    backups.restore(path, place, overwrite=False)


@pytest.mark.parametrize("upgrade", [open_in_place, restore])
def test_a_room_s_flags_become_its_kind_and_no_row_is_lost(flagged, place, upgrade):
    path, kinds = flagged
    columns = columns_that_stay(path)
    before = rows(path, columns)
    upgrade(path, place)
    assert rows(place, columns) == before and before["moves"]
    with closing(Database(place, upgrade=False)) as database, database.read() as db:
        assert {code: rooms.room(db, code).kind for code in kinds} == kinds
