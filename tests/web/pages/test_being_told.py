"""Everybody is told where they stand."""

import re

import pytest

from shiproom.rooms import overview, questions
from shiproom.store.queries import rooms
from shiproom.web import addresses, invitation
from shiproom.web.pages import room as room_pages
from tests.rooms.lecture import GAMES
from tests.web.lecturer import Classroom
from tests.web.visitors import hear, links, listen, words


@pytest.fixture
def room(server):
    return Classroom(server, 5, start=True)


def notices(room, person):
    page = room.phone(person).get(room.path).text
    return dict(re.findall(r'id="notice-(\w+)"(.*?)</div>', page, re.S))


def test_a_removed_player_and_a_handed_over_phone_each_learn_what_happened(room):
    room.post(f"/players/{room.player(0)}/remove")
    room.phone().post(f"/link/{room.code_for('Person 2')}")
    for person, told in ((0, "has removed you"), (2, "moved to another device")):
        table = f"/tables/{room.table()}"
        assert told in room.phone(person).get(room.path).text
        assert told in room.phone(person).get(table).text
        refused = room.server.api(room.tokens[person]).get(table)
        assert refused.status_code == 401 and told in refused.json()["detail"]


def test_a_moved_player_is_told_so_and_not_that_she_was_late(room):
    room.post(f"/players/{room.player(0)}/seat", place=f"{room.table(2)}:2")
    assert "has moved you</b> to this seat at table 2" in notices(room, 0)["moved"]
    assert "late" not in notices(room, 0)
    room.post(f"/players/{room.player(0)}/seat", place="")
    for path in (room.path, f"/tables/{room.table(2)}"):
        assert "has moved you to a watching place" in room.phone(0).get(path).text


def test_a_new_round_says_what_changed(room):
    assert notices(room, 0) == {}
    room.post("/next-round", round=1, option="rounds", value="5")
    assert re.search(r"round 2 of your class.* has changed.*: 5\.</b>", notices(room, 0)["round"])
    room.post("/next-round", round=2)
    assert "the same as before" in notices(room, 0)["round"]


@pytest.mark.parametrize("stale", [{"option": "rounds", "value": "7"}, {}])
def test_a_form_that_a_co_host_has_overtaken_says_so(room, stale):
    for _ in range(2):
        room.post("/next-round", round=1, option="rounds", value="5")
    refused = room.console.post(f"{room.path}/next-round", data={"round": 1, **stale})
    assert refused.status_code == 409 and "Your choice was not used" in refused.text
    assert room.see_room().room.round == 2


def test_the_next_round_warns_of_those_who_have_left(room):
    with listen(room.phone(0), f"/tables/{room.table()}") as socket:
        hear(socket)
        warning = room.console.get(f"{room.path}/next-round").text.partition('id="away"')[2]
    assert "Person 1" in warning and "Person 0" not in warning


def test_the_same_message_again_is_a_new_notice(room):
    keys = set()
    for _ in range(2):
        room.service.clock.now += 1
        room.post("/message", text="Five minutes")
        keys.add(re.search(r'data-notice="(.*?)"', notices(room, 0)["message"])[1])
    assert len(keys) == 2


def test_a_pause_shows_on_every_page_and_ends_with_the_last_table(room):
    room.post(f"/players/{room.player(0)}/seat", place="")
    room.post("/pause", on="yes")
    for path in (room.path, f"{room.path}/notice"):
        assert "has paused the game" in room.phone(0).get(path).text
    for number in (1, 2):
        assert room.see_room().room.paused_at
        room.console.post(f"/tables/{room.table(number)}/end")
    assert "All tables have finished" in room.console.get(room.path).text
    assert room.see_room().room.paused_at is None


def test_a_question_on_the_projector_prompts_those_who_are_not_playing(room):
    room.end(1)
    asked = questions.of_room(room.see_room().room)[1].id
    with room.service.database.write() as db:
        rooms.change_room(db, room.code, asking=asked)
    link = f"{room.path}/questions#{asked}"
    assert link in notices(room, 0)["question"] and "question" not in notices(room, 1)
    assert link in room.phone(0).get(f"{room.path}/notice").text
    room.post("/next-round", round=1)
    assert room.see_room().room.asking is None


@pytest.mark.parametrize("game", GAMES)
def test_hidden_names_are_on_no_screen_of_the_room(server, game):
    room = Classroom(server, 2, game=game)
    room.post("/hide-names", on="yes")
    assert "Person" not in room.console.get(f"{room.path}/projector").text
    room.start()
    for _ in ("playing", "over"):
        table = f"/tables/{room.table()}"
        for path in (f"{room.path}/projector", table, f"{table}/screen"):
            assert not re.search(r"Person \d", room.console.get(path).text)
        room.end()
    assert "Person 0" in room.console.get(room.path).text
    room.post("/hide-names", on="no")
    assert "Person 0" in room.console.get(f"{room.path}/projector").text


def test_a_room_s_name_is_text_on_every_page(server):
    room = Classroom(server, 1, name="<i>Tuesday</i>")
    pages = [room.console.get(path) for path in ("/", room.path, f"{room.path}/projector")]
    for page in (*pages, room.phone(0).get(room.path), room.phone().get(f"/join/{room.code}")):
        assert "<i>Tuesday</i>" in words(page) and "<i>" not in page.text
    assert "Tuesday" not in room.post("/name", name=" ").text
    assert room.console.post(f"{room.path}/name", data={"name": "x" * 81}).status_code == 422


def test_a_new_address_is_announced_and_one_step_lets_everybody_back_in(serve, monkeypatch):
    found = [addresses.Address("192.0.2.5", "wlan0")]
    for module in (addresses, invitation, room_pages):
        monkeypatch.setattr(module, "lan_addresses", lambda: found.copy())
    room = Classroom(serve(lan=True), 3)
    room.server.browser(at="http://192.0.2.5:8000", peer="192.0.2.9").get(f"/join/{room.code}")
    assert "It works" in room.console.get(room.path).text
    found[0] = addresses.Address("192.0.2.77", "wlan0")
    page = room.console.get(room.path)
    assert "address has changed" in page.text and "It works" not in page.text
    assert f"http://192.0.2.77:8000/join/{room.code}" in links(page)

    room.start()
    with listen(room.phone(2), f"/tables/{room.table()}") as socket:
        hear(socket)
        assert "address has changed" not in room.post("/readmit").text
    assert "type the same name" in room.console.get(f"{room.path}/projector").text
    for name in ("person 1", "Person 0", "Person 0", "Person 2"):
        room.type_name(name)
    assert room.seating() == {1: [[4], [3], [2]]}


def test_the_console_sends_only_the_table_that_changed(room, monkeypatch):
    monkeypatch.setattr(room_pages, "_TABLES_EVERY", 0.02)
    looks, real = [], overview.see_own_page
    monkeypatch.setattr(overview, "see_own_page", lambda *given: looks.append(1) or real(*given))
    with listen(room.console, room.path) as socket:
        hear(socket)
        room.service.clock.now += 5
        before = len(looks)
        assert [socket.receive_json() for _ in range(4)] == [{}] * 4 and len(looks) == before
        room.play(room.mover(2), 2)
        assert set(hear(socket)["regions"]) == {"room-time", f"table-{room.table(2)}"}
        room.service.clock.now += 60
        assert 'class="sheet stuck"' in hear(socket)["regions"][f"table-{room.table(1)}"]
