"""Which preset a class is told to pick, and the options that a room or a solo game comes to."""

import json
import re

import pytest

from shiproom.rooms import rounds
from tests.games.find_the_bug.arrange import GAME
from tests.rooms.classroom import sql
from tests.rooms.lecture import GAMES, Lecture
from tests.web.visitors import words


@pytest.mark.parametrize("game", GAMES)
def test_the_form_and_the_run_sheet_name_one_game_for_a_class_and_say_when_to_end_it(server, game):
    form, solo, sheet = (
        " ".join(words(server.browser().get(f"/games/{game}/{page}")).split())
        for page in ("room", "solo", "run-sheet")
    )
    [choice] = [one for one in form.split("<label") if "Pick this for a class of 90 minutes" in one]
    assert 'value="short" checked' in choice and "Short game, 30 minutes" in choice
    assert "Pick this" not in solo
    assert "a class of 90 minutes" in sheet and "pick “Short game, 30 minutes”" in sheet
    starts = re.findall(r"<tr><td>(\d:\d\d)</td><td>\d+</td><td><b>(?:Debrief at|Compare)", sheet)
    assert re.findall(r"At (\d:\d\d), end the games", sheet) == starts and len(starts) == 2


@pytest.mark.parametrize(
    ("mode", "form", "start"),
    [
        ("solo", {}, "team"),
        ("solo", {"preset": "full"}, "team"),
        ("solo", {"option.start": "printed"}, "printed"),
        ("room", {}, "team"),
        ("room", {"preset": "full"}, "printed"),
    ],
)
def test_solo_games_and_the_shortest_preset_start_with_a_team(server, mode, form, start):
    server.browser().post(f"/games/{GAME}/{mode}", data=form)
    [(options,)] = sql(server.service, "SELECT CAST(options AS TEXT) FROM rooms")
    assert json.loads(options)["start"] == start


def test_a_room_that_is_older_than_an_option_plays_on_with_its_default(server):
    room = Lecture(server.service, 3, game=GAME)
    room.start()
    for stored in ("rooms", "tables"):
        sql(server.service, f"""UPDATE {stored} SET options = '{{"goals":false,"rounds":40}}'""")
    page = server.browser(room.host).get(f"/rooms/{room.code}/next-round")
    assert "Now: Alone." in words(page)
    room.do(rounds.next_round, 1, {"rounds": 9})
    seen = room.see_table(0)
    assert (seen.room.changed, seen.table.options["start"]) == (["rounds"], "printed")


def test_a_game_that_ends_while_teams_are_picked_has_a_debrief_and_a_replay(server):
    browser = server.browser()
    table = browser.post(f"/games/{GAME}/solo").url.path
    assert "Picking teams" in words(browser.get(table))
    browser.post(f"{table}/end")
    for page in (browser.get(f"{table}/debrief"), browser.get(f"{table}/replay")):
        assert page.status_code == 200
