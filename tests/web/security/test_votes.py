"""Until the last vote of a go/no-go meeting is in, nothing that is sent shows another's vote."""

import sqlite3
from contextlib import closing

import pytest

import shiproom
from shiproom.games.find_the_bug import moves as m
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby
from tests.games.find_the_bug.arrange import GAME, TOP, Position
from tests.rooms.classroom import seated
from tests.web.visitors import hear, listen

CALLER, VOTER, LAST, BYSTANDER = range(4)


@pytest.fixture
def table(server):
    """Four people, of whom one has just called a meeting at which two others vote."""
    table = seated(server.service, people=4, size=4, game=GAME, options={})
    game = Position(4)
    game.setup = shiproom.new_match(GAME, 4, 1).setup
    game.state = game.setup.start("", "")[0].state
    game.turn_of(CALLER)
    game.give("T", 0)
    game.surround(TOP, CALLER, VOTER, LAST)
    game.play(m.Report())
    match = table.match()
    match.state = game.state
    table.arrange(match)
    table.play(CALLER, "call")
    return table


def vote(server, table, seat, go):
    body = {"prompt": table.see_table(seat).prompt, "move": {"type": "vote", "go": go}}
    answer = server.api(table.tokens[seat]).post(f"/tables/{table.id}/moves", json=body)
    assert answer.is_success


def sent(server, table, token):
    browser, api, path = server.browser(token), server.api(token), f"/tables/{table.id}"
    answers = [api.get(path), api.get("/me"), browser.get(path), browser.get(f"{path}/live")]
    if token == table.host:
        answers.append(browser.get(f"/rooms/{table.code}"))
    assert {one.status_code for one in answers} == {200}
    with listen(browser, path) as socket:
        return [hear(socket), *(one.text for one in answers)]


def after_either_vote(server, table, then=lambda: None):
    """Who is sent something else after a go than after a no-go, from the same position."""
    tokens = {**dict(enumerate(table.tokens)), "host": table.host, "spectator": new_token()}
    lobby.join(server.service, table.code, Caller.of(tokens["spectator"]), "Latecomer")
    # Who is shown as away depends on who was asked last, which would tell the two runs apart.
    server.hub.present = lambda player: True
    found = []
    with (
        closing(sqlite3.connect(server.service.database.place)) as db,
        closing(sqlite3.connect(":memory:")) as before,
    ):
        db.backup(before)
        for go in (True, False):
            before.backup(db)
            vote(server, table, VOTER, go)
            then()
            found.append({who: sent(server, table, token) for who, token in tokens.items()})
    return {who for who in tokens if found[0][who] != found[1][who]}


def test_only_the_voter_is_sent_anything_that_depends_on_her_vote(server, table):
    assert after_either_vote(server, table) == {VOTER}
    assert table.see_table().waiting == [LAST]


def test_a_vote_stays_secret_if_the_host_ends_the_game_before_the_last_is_in(server, table):
    def end():
        assert server.browser(table.host).post(f"/tables/{table.id}/end", json={}).is_success

    assert after_either_vote(server, table, end) == set()
    assert table.see_table().result.reason == "ended"


def test_everybody_sees_the_votes_once_the_last_is_in(server, table):
    vote(server, table, VOTER, False)
    vote(server, table, LAST, False)
    for seat in (None, CALLER, VOTER, LAST, BYSTANDER):
        count = table.see_table(seat, log=True).told[-1].event
        assert (count.yes, count.no, count.go) == ((CALLER,), (VOTER, LAST), False)


def test_neither_a_vote_nor_the_call_before_it_can_be_taken_back(server, table):
    vote(server, table, VOTER, True)
    assert [table.see_table(seat).can_undo for seat in (CALLER, VOTER)] == [False, False]
