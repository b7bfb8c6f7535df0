"""One page of the SQLite file is overwritten, and the server is started again."""

import sqlite3
from contextlib import closing

import pytest

from shiproom.people.callers import Caller
from shiproom.rooms import expiry, lobby
from shiproom.store.database import Database
from shiproom.store.errors import Damaged
from shiproom.store.queries import tables
from shiproom.tables import playing
from tests.debriefs.played import play, room
from tests.debriefs.whole_rooms import csv_rows
from tests.rooms.classroom import sql
from tests.store.remains import holding
from tests.web.running import running, tick_until

PAGE = 4096


def version(table):
    [(found,)] = sql(table.service, "SELECT version FROM tables WHERE id = ?", table.id)
    return found


def overwrite_last_move(table):
    service, path = table.service, table.service.database.place
    with service.database.read() as db:
        state = tables.move(db, table.id, version(table)).state
    service.database.close()
    with path.open("r+b") as file:
        file.seek(file.read().rindex(state) // PAGE * PAGE)
        file.write(b"rubbish " * (PAGE // 8))
    with closing(sqlite3.connect(path)) as db, pytest.raises(sqlite3.DatabaseError):
        db.execute("SELECT state FROM moves").fetchall()
    service.database = Database(path)


@pytest.fixture(params=["a page in the middle", "the last page"])
def damaged(request, service):
    """Gives a damaged table, another of its room, and one of another room. Bots play at all."""
    broken, sibling = room(service, names=[f"Gonename {n}" for n in range(4)], size=2)
    [other] = room(service, names=["Cy"], size=2)
    for table in (broken, sibling, other):
        for token in table.tokens:
            playing.set_stand_in(service, table.id, Caller.of(token), True)
    # No table's last move shares a page with another's.
    last = request.param == "the last page"
    for table in (sibling, other, broken) if last else (broken, sibling, other):
        play(table, 25)
    overwrite_last_move(broken)
    return broken, sibling, other


def test_only_that_table_stops_and_the_operator_is_told(damaged, service, caplog):
    broken, *sound = damaged
    with running(service) as server:
        tick_until(server, lambda: min(map(version, sound)) > 40)
        health = server.api().get("http://127.0.0.1:8000/healthz")
        page = server.browser(broken.tokens[0]).get(f"/tables/{broken.id}")
        assert server.browser(broken.tokens[0]).get("/").status_code == 200
    assert health.status_code == 503 and "damaged" in health.text
    assert page.status_code == 500 and "database is damaged" in page.text
    named = [one.message for one in caplog.records if one.message.startswith("Table")]
    assert len(named) == 1 and broken.id in named[0] and "shiproom restore" in named[0]
    assert "Traceback" not in caplog.text


def test_its_room_can_be_ended_seen_and_deleted(damaged, service, serve, tmp_path):
    broken, sibling, other = damaged
    lobby.end_room(service, broken.code, Caller.of(broken.host))
    assert sibling.see_table().result
    host, path = serve().browser(broken.host), f"/rooms/{broken.code}"
    for page in ("", "/projector", "/debrief"):
        assert host.get(path + page).status_code == 200, page
    assert "The room has ended" in host.get(path).text
    people = csv_rows(host.get(f"{path}/downloads/participation.csv").content)
    assert [one["Own moves"] for one in people if one["Table"] == "1"] == ["", ""]
    record = host.get(f"{path}/downloads/record.json").json()
    assert record["tables"][0]["damaged"] and len(record["tables"]) == 2
    assert host.post(f"{path}/delete", data={"code": "wrong"}).status_code == 422
    assert host.post(f"{path}/delete", data={"code": broken.code}).status_code == 200
    assert sql(service, "SELECT code FROM rooms") == [(other.code,)]
    assert holding(tmp_path, "Gonename") == []
    assert play(other, 40).version == 65
    with service.database.write() as db:
        assert db.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1


@pytest.mark.parametrize("damaged", ["a page in the middle"], indirect=True)
def test_its_people_can_be_moved_and_no_latecomer_is_sent_there(damaged, service, serve):
    broken, sibling, _ = damaged
    host, path = serve().browser(broken.host), f"/rooms/{broken.code}"
    host.get(path)
    moved = host.post(f"{path}/players/1/seat", data={"place": f"{sibling.id}:0"})
    assert moved.status_code == 200 and len(sibling.see_table().occupants[0].people) == 2
    late = serve().browser().post(f"/join/{broken.code}", data={"name": "Lee"})
    assert "You have no seat" in late.text


@pytest.mark.parametrize("damaged", ["a page in the middle"], indirect=True)
def test_other_rooms_still_expire(damaged, service):
    broken, *_ = damaged
    with pytest.raises(Damaged):
        broken.match()
    [idle] = room(service)
    play(idle, 40)
    service.clock.now += 2 * 86_400
    assert expiry.expire(service, 1) == 2
    assert sql(service, "SELECT code FROM rooms") == [(broken.code,)]
