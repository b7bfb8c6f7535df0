import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby, table_views
from shiproom.tables import due_moves, playing
from shiproom.tables.snapshots import TableSnapshot
from shiproom.tables.stored import StoredTable
from shiproom.web import chores
from shiproom.web.live import hub, sockets
from shiproom.web.security.cookies import COOKIE
from tests.rooms.classroom import bots_to_move, contents, gather, ready_to_fire, seated, sql
from tests.web.visitors import Page, hear, listen


def away(expected):
    """Whether a console's message lists that many people as away."""
    return lambda message: (
        "people" in message["regions"] and str(message["regions"]).count("<small>away") == expected
    )


def test_a_socket_gets_every_region_and_then_only_those_that_changed(server):
    table = seated(server.service)
    host, path = server.browser(table.host), f"/tables/{table.id}"
    with listen(host, path) as socket:
        first = hear(socket)
        assert first == host.get(f"{path}/live").json()
        table.advance()
        second = hear(socket, lambda message: message["version"] == 1)
    assert set() < set(second["regions"]) < set(first["regions"])
    assert first["regions"] | second["regions"] == host.get(f"{path}/live").json()["regions"]


def test_a_quiet_socket_gets_a_heartbeat(server, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    table = seated(server.service)
    with listen(server.browser(table.host), f"/tables/{table.id}") as socket:
        hear(socket)
        assert socket.receive_json() == {}


def test_two_tabs_are_both_current_and_one_that_closes_leaves_the_player_present(server):
    table = seated(server.service)
    ada, path = server.browser(table.tokens[0]), f"/tables/{table.id}"
    player = table.see_table(0).member.player
    with listen(ada, path) as first:
        with listen(ada, path) as second:
            table.advance()
            for tab in (first, second):
                assert hear(tab, lambda message: message["version"] == 1)
        assert server.hub.present(player)
        table.advance()
        assert hear(first, lambda message: message["version"] == 2)
    assert not server.hub.present(player)


def test_the_host_s_lobby_sees_a_player_come_to_their_table_and_leave_it(server):
    table = seated(server.service, people=1)
    with listen(server.browser(table.host), f"/rooms/{table.code}") as lobby:
        assert hear(lobby, away(1))
        with listen(server.browser(table.tokens[0]), f"/tables/{table.id}"):
            assert hear(lobby, away(0))
        assert hear(lobby, away(1))


def test_the_host_s_lobby_sees_a_player_who_polls_come_and_go(server, monkeypatch):
    code, host, [token] = gather(server.service, 1)
    ada = server.browser(token)
    with listen(server.browser(host), f"/rooms/{code}") as lobby:
        assert hear(lobby, away(1))
        ada.get(f"/rooms/{code}/live")
        assert hear(lobby, away(0))
        monkeypatch.setattr(hub, "_POLL_PRESENCE_SECONDS", 0.01)
        ada.get(f"/rooms/{code}/live")
        assert hear(lobby, away(1))


def test_an_outsider_s_socket_is_refused(server):
    table = seated(server.service)
    for token in (None, gather(server.service, 0)[1]):
        for path in (f"/tables/{table.id}", f"/rooms/{table.code}", "/tables/unknown"):
            with pytest.raises(WebSocketDisconnect), listen(server.browser(token), path):
                pass


def test_a_socket_closes_when_its_table_can_no_longer_be_read(server):
    table = seated(server.service)
    with listen(server.browser(table.host), f"/tables/{table.id}") as socket:
        hear(socket)
        sql(server.service, "UPDATE moves SET state = x'00'")
        server.hub.publish(table.id)
        with pytest.raises(WebSocketDisconnect):
            hear(socket)


@pytest.mark.parametrize("origin", ["http://127.0.0.1:8001", "http://other.example", "null"])
def test_a_page_of_another_origin_cannot_use_the_player_s_cookie(server, origin):
    table = seated(server.service)
    prompt, move = table.choice(table.mover)
    ada, path = server.browser(table.tokens[table.mover]), f"/tables/{table.id}"
    ada.headers["Origin"] = origin
    before = contents(server.service)
    with pytest.raises(WebSocketDisconnect), listen(ada, path):
        pass
    refused = ada.post(f"{path}/moves", json={"prompt": prompt, "move": move})
    assert refused.status_code == 403 and "another site" in refused.json()["detail"]
    assert refused.headers["x-content-type-options"] == "nosniff"
    assert ada.post(f"/join/{table.code}", data={"name": "Eve"}).status_code == 403
    assert "access-control-allow-origin" not in ada.get(f"{path}/live").headers
    assert contents(server.service) == before


def test_a_post_without_an_origin_is_judged_by_where_the_browser_says_it_came_from(server):
    table = seated(server.service)
    host, path = server.browser(table.host), f"/tables/{table.id}/end"
    del host.headers["Origin"]
    assert host.post(path, headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
    assert host.post(path, headers={"Sec-Fetch-Site": "same-origin"}).status_code == 200


def test_the_running_application_moves_its_bots_even_after_a_sweep_has_failed(server, monkeypatch):
    table = bots_to_move(server.service)
    playing.set_pace(server.service, table.id, Caller.of(table.host), "instant")
    server.service.clock.now += 60
    before, faults, real = table.version, [ValueError("once")], due_moves.passed

    def failing_once(service):
        if faults:
            raise faults.pop()
        return real(service)

    monkeypatch.setattr(due_moves, "passed", failing_once)
    with (
        TestClient(server.app, cookies={COOKIE: table.host}) as host,
        listen(host, f"/tables/{table.id}") as socket,
    ):
        assert hear(socket, lambda message: message["version"] > before)
    assert not faults


def test_a_socket_s_log_follows_moves_and_undos_as_a_fresh_page_s_does(server):
    table, seat = ready_to_fire(server.service)
    browser, path, shown = server.browser(table.tokens[seat]), f"/tables/{table.id}", {}
    steps = [lambda: table.play(seat, "fire"), lambda: table.undo(seat), *[table.advance] * 110]
    with listen(browser, path) as socket:
        for number, step in enumerate(steps):
            step()
            while shown.get("version") != table.version:
                message = hear(socket)
                shown |= {"version": message["version"], **message["regions"]}
            if number < 3 or number % 15 == 0:
                fresh = browser.get(f"{path}/live").json()
                assert shown == {"version": fresh["version"], **fresh["regions"]}


def test_a_page_with_a_socket_gets_only_the_version_for_its_move(server):
    table = seated(server.service)
    body = dict(zip(("prompt", "move"), table.choice(table.mover), strict=True))
    browser, path = server.browser(table.tokens[table.mover]), f"/tables/{table.id}/moves"
    assert browser.post(f"{path}?live", json=body).json() == {"version": 1}
    assert browser.post(path, json=body).json()["regions"]


def test_the_running_application_puts_off_a_table_whose_bot_cannot_move(server):
    broken, sound = tables = [bots_to_move(server.service) for _ in range(2)]
    before = [table.made_by() for table in tables]
    sql(server.service, "UPDATE moves SET state = x'00' WHERE table_id = ?", broken.id)
    server.service.clock.now += 10
    server.portal.call(chores._sweep, server.app.state.site)
    assert broken.made_by() == before[0] and sound.made_by() > before[1]
    [[due_at]] = sql(server.service, "SELECT max(due_at) FROM seats WHERE table_id = ?", broken.id)
    assert due_at > server.service.clock.now + 30


def test_moves_from_pages_keep_every_socket_right_until_its_token_is_taken_away(server):
    table = seated(server.service)
    path, browsers = f"/tables/{table.id}", [server.browser(one) for one in table.tokens]
    page, ada = Page(), browsers[0]

    def move():
        prompt, move = table.choice(table.mover)
        sent = browsers[table.mover].post(
            f"{path}/moves?live", json={"prompt": prompt, "move": move}
        )
        return sent.json()["version"]

    with listen(ada, path) as socket:
        for _ in range(100):
            version = move()
            while page.version != version:
                page.take(hear(socket))
            assert page.regions == ada.get(f"{path}/live").json()["regions"]
        while table.mover == 0:
            version = move()
            while page.version != version:
                page.take(hear(socket))
        sql(
            server.service,
            "DELETE FROM credentials WHERE player = ?",
            table.see_table(0).member.player,
        )
        move()
        with pytest.raises(WebSocketDisconnect):
            hear(socket)


def test_a_seated_host_s_update_is_made_from_the_shared_snapshot_alone(service, monkeypatch):
    code, host, [guest] = gather(service, 1)
    lobby.join(service, code, Caller.of(host), "Ada")
    [table_id] = lobby.start(service, code, Caller.of(host))
    lobby.join(service, code, late := Caller.of(new_token()), "Lee")
    callers = [Caller.of(host), Caller.of(guest)]
    expected = [table_views.see_table(service, table_id, one) for one in callers]
    with service.database.read() as db:
        snapshot = TableSnapshot(StoredTable.by_id(service, db, table_id), log=True)
    monkeypatch.setattr(service, "database", None)
    assert [table_views.see_from_seat(snapshot, one) for one in callers] == expected
    assert [one.member.host for one in expected] == [True, False]
    assert table_views.see_from_seat(snapshot, late) is None


def test_a_move_that_is_cut_off_is_refused_quietly(server):
    table, sent = seated(server.service), []
    scope = {
        "type": "http", "method": "POST", "path": f"/tables/{table.id}/moves", "headers": [],
        "query_string": b"",
    }  # fmt: skip

    async def gone():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    server.portal.call(server.app, scope, gone, send)
    assert sent[0]["status"] == 400
