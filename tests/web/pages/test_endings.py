"""Every page and file says what really ended a game."""

import pytest

import shiproom
from shiproom.engine.endings import ending
from shiproom.engine.registry import find_game
from shiproom.engine.result import Result
from shiproom.rooms.sweep import end_timed_rounds
from tests.debriefs.whole_rooms import Class, csv_rows
from tests.rooms.classroom import GAME, sql
from tests.web.visitors import words

pytestmark = pytest.mark.usefixtures("no_drawing_or_reruns")


def said(browser, code, table):
    """Gives the pages that have a whole sentence, and those that have a few words."""
    path, room = f"/tables/{table}", f"/rooms/{code}"
    whole = (path, f"{path}/screen", f"{path}/replay?at=1")
    short = (
        f"{path}/debrief",
        f"{room}/debrief",
        f"{room}/projector",
        f"{room}/downloads/results.csv",
    )
    return [[words(browser.get(one).raise_for_status()) for one in some] for some in (whole, short)]


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_the_time_limit_and_the_host_are_told_apart(server, game):
    timed, stopped = (Class(server.service, 3, game, minutes=minutes) for minutes in (5, 50))
    server.service.clock.now += 301
    end_timed_rounds(server.service)
    server.browser(stopped.host).post(f"{stopped.path}/end-round", data={"round": 1})
    by_host = find_game(game).teaching.reasons["ended"]
    for room, sentence, label, wrong in (
        (timed, "Time ran out in round", "Time ran out", ("host stopped", by_host)),
        (stopped, "The host stopped the game in round", by_host, ("Time ran out",)),
    ):
        host = server.browser(room.host)
        whole, short = said(host, room.code, room.ids[0])
        short.append(words(host.get(room.path)))
        assert [sentence in page for page in whole] == [True] * 3
        assert [label in page for page in short] == [True] * 5
        assert [one for one in wrong for page in whole + short if one in page] == []
        rows = csv_rows(host.get(f"{room.path}/downloads/results.csv").content)
        assert {row["Outcome"] for row in rows} == {label}


@pytest.mark.parametrize("game", shiproom.game_ids())
def test_a_solo_player_stops_her_own_game(server, game):
    browser = server.browser()
    browser.post(browser.post(f"/games/{game}/solo").url.path + "/end")
    [(table, code)] = sql(server.service, "SELECT id, room FROM tables")
    whole, short = said(browser, code, table)
    assert ["You stopped the game in round" in page for page in whole] == [True] * 3
    assert ["Stopped by the player" in page for page in short] == [True] * 4


@pytest.mark.parametrize(
    ("reasons", "reason", "expected"),
    [
        (
            find_game(GAME).teaching.reasons,
            "delivered",
            find_game(GAME).teaching.reasons["delivered"],
        ),
        ({"halted": "The host halted it"}, "halted", "Time ran out"),
    ],
)
def test_a_game_keeps_its_own_reason_only_if_that_is_not_the_stop(reasons, reason, expected):
    assert ending(reasons, Result([0], [], 3, reason), "timer") == expected
