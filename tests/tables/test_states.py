"""States are stored against an earlier one, and every row still reads as it was written."""

import zlib

import pytest

from shiproom.engine.errors import BadSave
from shiproom.store.queries import tables
from shiproom.tables import branches, seating, states
from shiproom.tables.stored import StoredTable
from tests.debriefs.played import play, solo
from tests.rooms.classroom import sql


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch):
    monkeypatch.setattr(states, "MOST_KEPT", 0)
    monkeypatch.setattr(states, "_kept", {})


def texts(service, table_id):
    with service.database.read() as db:
        numbers = range(tables.table(db, table_id).version + 1)
        return [states.packed(db, table_id, number).json() for number in numbers]


def test_states_take_under_a_quarter_of_what_they_take_one_by_one(service):
    table = play(solo(service))
    [(stored,)] = sql(service, "SELECT sum(length(state)) FROM moves")
    assert stored < sum(len(zlib.compress(one, 1)) for one in texts(service, table.id)) / 4


def test_a_table_whose_states_were_stored_whole_plays_on(service):
    table = play(solo(service), 40)
    before = texts(service, table.id)
    for number, text in enumerate(before):
        sql(service, "UPDATE moves SET state = ? WHERE number = ?", zlib.compress(text, 1), number)
    assert texts(service, play(table, 30).id)[:41] == before and table.version == 70


def test_a_branch_that_leaves_rows_out_has_the_states_of_the_others(service):
    table, numbers = play(solo(service), 80), [0, *range(4, 75)]
    with service.database.write() as db:
        old = StoredTable.by_id(service, db, table.id)
        new = seating.add_table(service, db, old.room, 2, [[], [], []])
        branches.branch(old, new, numbers, old.match_at(tables.move(db, table.id, 74)), "asked")
    original = texts(service, table.id)
    assert texts(service, new.row.id)[:-1] == [original[number] for number in numbers]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET state = substr(state, 1, length(state) - 2) WHERE number = 40",
        "UPDATE moves SET state = (SELECT state FROM moves WHERE number = 0) WHERE number = 32",
        "DELETE FROM moves WHERE number = 32",
    ],
)
def test_a_state_that_is_cut_short_or_has_lost_its_base_is_reported(service, damage):
    table = play(solo(service), 40)
    sql(service, damage)
    with pytest.raises(BadSave, match="damaged"):
        table.match()
