import asyncio
import gc
from contextlib import ExitStack

import pytest
from starlette.websockets import WebSocketDisconnect

from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import expiry, lobby, practice
from shiproom.rooms.players import arrivals
from shiproom.service.errors import Conflict
from shiproom.tables.snapshots import TableSnapshot
from shiproom.web.live import sockets
from shiproom.web.live.updates import Update
from shiproom.web.rendering.renderer import HtmlRegion
from shiproom.web.security import new_rooms
from tests.debriefs.played import ended, solo
from tests.rooms.classroom import GAME, contents, gather, seated, sql
from tests.web.visitors import hear, listen

ROOM = {"game": GAME, "table_size": 2}
DAY = 86_400


def test_a_full_server_makes_no_more_rooms_or_solo_games(server):
    server.service.most_rooms = 1
    assert [server.api().post("/rooms", json=ROOM).status_code for _ in range(2)] == [201, 409]
    assert "as many rooms as it may" in server.browser().post(f"/games/{GAME}/solo").text


def test_one_address_makes_only_so_many_rooms_an_hour(server, monkeypatch):
    monkeypatch.setattr(new_rooms, "ROOMS_AN_HOUR", 2)
    one, other = server.browser(peer="192.0.2.1"), server.browser(peer="192.0.2.2")
    statuses = [
        browser.post(f"/games/{GAME}/solo").status_code for browser in (one, one, one, other)
    ]
    assert statuses == [200, 200, 429, 200]
    server.service.clock.now += 3600
    assert one.post(f"/games/{GAME}/solo").status_code == 200


@pytest.mark.parametrize("way", ["again", "play-on"])
def test_a_game_begun_from_a_finished_one_counts_as_a_new_room(server, monkeypatch, way):
    monkeypatch.setattr(new_rooms, "ROOMS_AN_HOUR", 1)
    table = ended(solo(server.service))
    browser, path = server.browser(table.host), f"/tables/{table.id}/{way}"
    statuses = [browser.post(path, data={"at": 0, "seat": 0}).status_code for _ in range(2)]
    assert statuses == [200, 429]


def test_a_room_takes_only_so_many_people(service, monkeypatch):
    monkeypatch.setattr(arrivals, "MOST_PLAYERS", 2)
    code, _, tokens = gather(service, 2)
    lobby.join(service, code, Caller.of(tokens[0]), "Again")
    with pytest.raises(Conflict, match="full"):
        lobby.join(service, code, Caller.of(new_token()), "Third")


@pytest.mark.parametrize("limit", ["MOST_SOCKETS", "MOST_FOR_A_BROWSER"])
def test_past_the_limit_on_sockets_a_page_can_still_poll(server, monkeypatch, limit):
    monkeypatch.setattr(sockets, limit, 2)
    table = seated(server.service)
    browser, path = server.browser(table.tokens[0]), f"/tables/{table.id}"
    with ExitStack() as stack:
        for _ in range(2):
            hear(stack.enter_context(listen(browser, path)))
        with pytest.raises(WebSocketDisconnect), listen(browser, path):
            pass
        assert browser.get(f"{path}/live").json()["regions"]
    with listen(browser, path) as socket:
        assert hear(socket)


@pytest.mark.parametrize(("depth", "too_deep"), [(15, False), (16, True)])
def test_nesting_is_limited(server, depth, too_deep):
    value = 1
    for _ in range(depth):
        value = {"rounds": value}
    answer = server.api().post("/rooms", json={**ROOM, "options": value})
    assert (answer.status_code, "nested too deeply" in answer.text) == (422, too_deep)


def test_an_unforeseen_error_has_the_security_headers(server, monkeypatch):
    monkeypatch.setattr(lobby, "make_room", None)
    answer = server.api(raise_server_exceptions=False).post("/rooms", json=ROOM)
    assert answer.status_code == 500 and "default-src" in answer.headers["content-security-policy"]


def test_only_rooms_that_nobody_has_used_expire(service):
    old, played, joined, practised = (seated(service) for _ in range(4))
    service.clock.now += 20 * DAY
    played.advance()
    lobby.join(service, joined.code, Caller.of(new_token()), "Late")
    practice.begin(service, practised.code, Caller.of(practised.tokens[0]))
    sql(service, "UPDATE rooms SET kind = 'solo' WHERE parent IS NOT NULL")
    service.clock.now += 11 * DAY
    assert expiry.expire(service, 30) == 1
    assert old.id not in "".join(contents(service))
    assert len(sql(service, "SELECT * FROM rooms")) == 4
    service.clock.now += 20 * DAY
    expiry.expire(service, 30)
    assert sql(service, "SELECT * FROM rooms") == sql(service, "SELECT * FROM moves") == []


def test_practices_and_rehearsals_expire_on_any_server(service):
    kept = seated(service)
    solo(service)
    practice.begin(service, kept.code, Caller.of(kept.tokens[0]))
    for _ in range(2):
        rehearsal = seated(service)
        sql(service, "UPDATE rooms SET kind = 'rehearsal' WHERE code = ?", rehearsal.code)

    def after(days):
        service.clock.now += days * DAY
        expiry.expire(service, None)
        return [kind for [kind] in sql(service, "SELECT kind FROM rooms ORDER BY kind")]

    assert after(0.9) == ["class", "practice", "rehearsal", "rehearsal", "solo"]
    assert after(10) == ["class", "rehearsal", "rehearsal", "solo"]
    rehearsal.advance()
    assert after(4) == ["class", "rehearsal", "solo"]
    assert after(1000) == ["class", "solo"]


def test_a_clock_that_is_set_back_locks_out_nobody_who_mistyped(server):
    code, *_ = gather(server.service, 0)
    browser = server.browser()
    assert browser.get("/join/AAAAAA").status_code == 404
    server.service.clock.now -= 3600
    assert browser.get(f"/join/{code}").status_code == 200


def test_a_table_that_nobody_watches_leaves_memory(server):
    def held():
        gc.collect()
        return [
            one
            for one in gc.get_objects()
            if isinstance(one, TableSnapshot) and one.table.row.id == table.id
        ]

    table = seated(server.service)
    with listen(server.browser(table.host), f"/tables/{table.id}") as socket:
        hear(socket)
        assert len(held()) == 1
    server.portal.call(asyncio.sleep, 0)
    assert (held(), server.hub.topics, server.hub.sockets) == ([], {}, {})


def test_a_client_that_takes_nothing_holds_nobody_up_and_then_skips_to_the_present(server):
    version = 0

    class Phone:
        def __init__(self, awake):
            self.cookies, self.got, self.awake = {}, [], awake

        async def accept(self):
            pass

        async def receive(self):
            await asyncio.Event().wait()

        async def send_text(self, text):
            await self.awake.wait()
            self.got.append(text)

    async def current():
        return Update("", "table", "room", HtmlRegion("a", str(version)), version=version)

    async def play():
        nonlocal version
        quick, slow = Phone(asyncio.Event()), Phone(asyncio.Event())
        quick.awake.set()
        tasks = [
            asyncio.create_task(sockets.stream_from(one, server.hub, current))
            for one in (slow, quick)
        ]
        while version < 20:
            while len(quick.got) <= version:
                await asyncio.sleep(0)
            version += 1
            server.hub.wake("table")
        slow.awake.set()
        while len(slow.got) < 2:
            await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        return slow.got

    assert '"version":20' in server.portal.call(asyncio.wait_for, play(), 60)[1]
