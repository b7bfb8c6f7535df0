"""The host's pages as a host uses them, what they never show, and whom each action wakes."""

import json
import re
import zlib
from random import Random

import msgspec
import pytest

from shiproom.debriefs import charts
from shiproom.engine.registry import find_game
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import links, players, practice, roster, rounds, seating_plan
from shiproom.rooms.roster.entries import Entry
from shiproom.tables import playing
from shiproom.web.pages import room as room_pages
from tests.rooms.classroom import sql
from tests.rooms.lecture import GAMES, LONG, Lecture, after, phases
from tests.tables.teams import TEAM_GAME
from tests.web.pages.test_pages import Inline
from tests.web.visitors import hear, host_room, listen, words


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Starting a room would otherwise load the charting library, which takes seconds."""
    monkeypatch.setattr(charts, "warm_up", lambda service: None)


def fields(page, form_id):
    form = page.text.partition(f'id="{form_id}"')[2].partition("</form>")[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))


@pytest.mark.parametrize("game", GAMES)
def test_nothing_on_the_console_the_projector_or_a_shared_screen_depends_on_a_secret(server, game):
    service = server.service
    room = Lecture(service, 3, game=game, options=LONG, seed="typed by the host")
    server.hub.present = lambda player: True
    room.arrange(phases(game)[-1].clone())
    match, screen = room.match(), f"/tables/{room.table()}/screen"
    never = [*sql(service, "SELECT seed FROM rooms")[0], match.chance.hidden, room.host]
    never += [one for (one,) in sql(service, "SELECT prompt FROM seats WHERE prompt NOT NULL")]

    def sent(token, path):
        browser = server.browser(token)
        with listen(browser, path) as socket:
            return browser.get(path).text + browser.get(f"{path}/live").text + str(hear(socket))

    def shown(state, chance):
        stored = zlib.compress(msgspec.json.encode({"chance": chance, "state": state}))
        sql(service, "UPDATE moves SET state = ?", stored)
        return [sent(room.host, path) for path in (room.path, f"{room.path}/projector", screen)]

    other = match.setup.rules.imagine(match.view(None), Random(1))
    imagined = shown(other, match.setup.start("a", "b")[0].chance)
    real = shown(match.state, match.chance)
    assert imagined == real
    assert [secret for secret in never if secret in "".join(real)] == []
    # One who is still to answer, and one who has.
    for seat in (match.waiting()[0], min({0, 1, 2} - set(match.waiting()))):
        assert sent(room.tokens[seat], screen) == real[-1]


def test_a_shared_screen_goes_on_to_the_table_s_next_game(server):
    room = Lecture(server.service, 3)
    with listen(server.browser(room.host), f"/tables/{room.table()}/screen") as socket:
        assert hear(socket)["goto"] is None
        room.do(rounds.next_round, 1, {})
        assert hear(socket, lambda one: one["goto"])["goto"] == f"/tables/{room.table()}/screen"


def test_the_console_s_own_forms_run_the_clock_and_a_second_round(server):
    host, ada = server.browser(), server.browser()
    # Its clock is past 2**31 seconds.
    server.service.clock.now *= 2
    code, _ = host_room(host, minutes="30", turn_seconds="60", luck="same")
    path = f"/rooms/{code}"
    ada.post(f"/join/{code}", data={"name": "Ada"})
    console = host.post(f"{path}/start")
    for _ in range(2):
        assert "35:00" in host.post(f"{path}/extend", data=fields(console, "extend-form")).text
    console = host.post(f"{path}/pause", data=fields(console, "pause-form"))
    assert "The host has paused" in ada.get(path).text
    host.post(f"{path}/pause", data=fields(console, "pause-form"))
    first = ada.get(path)
    assert "The host has paused" not in first.text
    server.browser().post(f"/join/{code}", data={"name": "Ben"})
    form = fields(host.get(f"{path}/next-round"), "unchanged")
    for _ in range(2):
        console = host.post(f"{path}/next-round", data=form | {"option": "rounds", "value": "9"})
    assert "Round 2:" in console.text and "30:00" in console.text
    assert "Round 1 of 9" in ada.get(path).text and "Go there" in ada.get(first.url).text
    assert host.post(f"{path}/delete", data={"code": code}).url.path == "/"
    assert ada.get(first.url).status_code == 401


def test_the_console_shows_whom_a_table_waits_for_and_the_projector_does_not(server):
    room = Lecture(server.service, 3)
    after(server.service, 75)
    host = server.browser(room.host)
    console = host.get(room.path).text
    [line] = [one for one in console.split("<li ") if "to move" in one]
    assert (
        f"Person {room.mover()}" in line
        and f'data-since="{round(server.service.clock()) - 75}"' in line
        and ">Bot<" in line
    )
    assert "to move" not in host.get(f"{room.path}/projector").text


def test_the_console_offers_the_game_s_host_moves(server):
    room = Lecture(server.service, 6, game=TEAM_GAME)
    host = server.browser(room.host)
    console = host.get(room.path)
    move = re.findall(r'<option id="offer-[^"]*" value="(.*?)">', words(console))[-1]
    host.post(f"{room.path}/host-move", data=fields(console, "host-moves") | {"move": move})
    stored = sql(server.service, "SELECT move FROM moves WHERE kind = 'host'")
    assert [json.loads(one) for (one,) in stored] == [json.loads(move)] * 2


def test_a_message_reaches_every_kind_of_page_as_text_until_it_is_taken_down(server):
    room, text = Lecture(server.service, 3), '<b>Stop</b> & "listen"'
    host, ada = server.browser(room.host), server.browser(room.tokens[0])
    watcher, table = server.browser(room.tokens[room.join()]), f"/tables/{room.table()}"

    def pages():
        found = [ada.get(table), ada.get(f"{table}/screen"), watcher.get(room.path)]
        return [*found, host.get(f"{room.path}/projector")]

    with listen(ada, table) as socket:
        hear(socket)
        host.post(f"{room.path}/message", data={"text": text})
        assert hear(socket, lambda message: "&lt;b&gt;Stop" in str(message))
    assert "&lt;b&gt;Stop" in ada.get(f"{room.path}/notice").text
    assert all(text in words(page) and text not in page.text for page in pages())
    host.post(f"{room.path}/message", data={"text": ""})
    assert not any("Stop</b>" in words(page) for page in pages())


def test_seating_by_hand_keeps_what_players_picked_while_the_form_was_open(server):
    room = Lecture(server.service, 2, start=False)
    host = server.browser(room.host)
    page = host.get(f"{room.path}/seating")
    form = dict(re.findall(r'name="((?:was|table)\.\d+)"[^>]*value="(\d*)"', page.text))
    ben = server.browser(room.tokens[1])
    assert "Sit at table 4" in ben.get(f"/join/{room.code}?table=4").text
    assert "table 4" in ben.post(f"/join/{room.code}", data={"table": "4"}).text
    host.post(f"{room.path}/seating", data=form | {f"table.{room.player(0)}": "4"})
    room.start()
    assert room.seating() == {4: [[0], [1], []]}
    assert f"/join/{room.code}?table=2" in host.get(f"{room.path}/table-cards?tables=2").text


@pytest.mark.parametrize("game", GAMES)
def test_in_a_rehearsal_the_host_sits_in_any_seat_and_bots_play_the_rest(server, game):
    service, host = server.service, server.browser()
    form = {"rehearsal": "on", "seats": "3", "option.rounds": "1", "bot": "random"}
    path = host.post(f"/games/{game}/room", data=form).url.path
    host.post(f"{path}/start")
    ids = [one for (one,) in sql(service, "SELECT id FROM tables ORDER BY number")]
    assert len(ids) == seating_plan.REHEARSAL_TABLES
    for table, seat in [(ids[0], 2), (ids[0], 1), (ids[3], 0)]:
        page = host.post(f"{path}/sit", data={"table": table, "seat": seat})
        assert page.url.path == f"/tables/{table}" and "Watching" not in page.text
        assert sql(service, "SELECT table_id, seat FROM seats WHERE bot IS NULL") == [(table, seat)]
    host.post(f"{path}/pace", data={"pace": "instant"})
    after(service, 1)
    assert sql(service, "SELECT min(version) FROM tables WHERE number < 4")[0][0] > 0
    console = host.post(f"{path}/next-round", data={"round": "1"})
    assert "4 tables playing" in console.text and "Your seat" in console.text


@pytest.mark.parametrize("game", GAMES)
def test_the_run_sheet_and_the_briefing_hold_all_of_the_game_s_material(server, game):
    sheet, browser = find_game(game).teaching.run_sheet, server.browser()
    page = browser.get(f"/games/{game}/run-sheet")
    texts = [*sheet.watch_for, *sheet.questions, *(one.how for one in sheet.timings)]
    assert all(text in words(page) for text in (*texts, *(one.why for one in sheet.changes)))
    link = f"/games/{game}/briefing?room=CCCCCC"
    for slide in sheet.briefing:
        assert Inline(page.text).found == []
        page = browser.get(link)
        assert all(text in words(page) for text in (slide.title, *slide.lines, "CCCCCC"))
        link = re.search(r'rel="next" href="([^"]*)"', words(page))[1]
    assert link == "/rooms/CCCCCC/projector"


def test_somebody_who_is_practising_is_not_away_and_is_called_to_the_class(server):
    room = Lecture(server.service, 1, start=False)
    ada, host = server.browser(room.tokens[0]), server.browser(room.host)
    with listen(ada, ada.post(f"{room.path}/practice").url.path) as socket:
        assert "Practice, 0 of" in str(hear(socket))
        assert "<small>away" not in host.get(room.path).text
        room.start()
        assert hear(socket, lambda one: f'data-summons href="/tables/{room.table()}"' in str(one))


def test_what_one_player_does_wakes_no_table_but_her_own(server):
    service, woken = server.service, []
    room = Lecture(service, 7)
    room.do(roster.save, [Entry("Late")])
    [link] = room.do(roster.make_links)[1]
    practice.begin(service, room.code, Caller.of(room.tokens[2]))
    watcher = server.api().post(f"/rooms/{room.code}/players", json={"name": "W"}).json()["token"]
    first, second, third = (room.table(number) for number in (1, 2, 3))
    service.publish = woken.append
    for action, topics in [
        (lambda: room.play(room.mover()), [first]),
        (
            lambda: playing.set_stand_in(service, first, Caller.of(room.tokens[0]), True),
            [first, room.code],
        ),
        (lambda: room.do(players.hand_to_bot, room.player(0), False), [room.code, first]),
        (lambda: players.sit(service, room.code, Caller.of(watcher), third, 2), [room.code, third]),
        (lambda: links.follow(service, link.secret, Caller.of(new_token())), [room.code, second]),
        (room.join, [room.code]),
    ]:
        woken.clear()
        action()
        assert woken == topics


def test_the_start_sends_a_player_to_her_table_without_rendering_the_room(server):
    room = Lecture(server.service, 3)
    update = server.browser(room.tokens[0]).get(f"{room.path}/live").json()
    assert (update["goto"], update["regions"]) == (f"/tables/{room.table()}", {})


def test_the_room_s_debrief_opens_when_watchers_have_got_a_table_in_round_two(server):
    room = Lecture(server.service, 3)
    room.join()
    room.do(rounds.next_round, 1, {})
    room.do(rounds.end_round, 2)
    host = server.browser(room.host)
    assert "Table 2" in host.get(f"{room.path}/debrief").text
    assert "Lee" in host.get(f"{room.path}/downloads/results.csv").text


def test_a_crowd_s_waiting_pages_rest_between_updates_and_list_only_the_newest(server, monkeypatch):
    room, renderings, real = Lecture(server.service, 60, start=False), [], room_pages.waiting_page

    def counting(context):
        renderings.append(len(context.view.players))
        return real(context)

    monkeypatch.setattr(room_pages, "waiting_page", counting)
    with listen(server.browser(room.tokens[0]), room.path) as socket:
        hear(socket)
        for _ in range(30):
            room.join()
        last = hear(socket, lambda message: "90 players" in str(message))
    assert 1 < len(renderings) < 15 and last["regions"]["people"].count("<li ") == 24
