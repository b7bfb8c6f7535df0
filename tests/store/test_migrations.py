from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from shiproom.store import backups, rooms, schema, upgrading
from shiproom.store.database import Database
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


def rows_apart_from_kinds(place):
    with closing(Database(place, upgrade=False)) as database, database.read() as db:
        rows = {}
        for name, table in schema.metadata.tables.items():
            columns = [one for one in table.c if one is not schema.rooms.c.kind]
            rows[name] = sorted(map(repr, db.execute(select(*columns))))
        return rows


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
    before = rows_apart_from_kinds(path)
    upgrade(path, place)
    assert rows_apart_from_kinds(place) == before and before["moves"]
    with closing(Database(place, upgrade=False)) as database, database.read() as db:
        assert {code: rooms.room(db, code).kind for code in kinds} == kinds
