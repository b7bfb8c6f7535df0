"""The drafted start, which is a rule of ours."""

import json

import pytest

from shiproom.engine.errors import BadSave
from shiproom.engine.match import Setup, loads
from shiproom.engine.packs import parse_pack
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.pages.members import Card
from shiproom.games.find_the_bug.state import Member
from tests.games.find_the_bug.arrange import Position, pack_files
from tests.games.find_the_bug.screens import on_desk, text_at

DEVELOPER, TESTER = m.Recruit("developer"), m.Recruit("tester")


def test_each_manager_picks_an_idle_developer_and_tester_and_the_last_seat_picks_first():
    game, seats = Position(4, start="team"), []
    while game.state.step == "team":
        seats.append(game.state.seat)
        game.play(game.moves()[0])
    assert seats == [3, 3, 2, 2, 1, 1, 0, 0]
    assert game.team == [("developer", False, False), ("tester", False, False)]
    assert game.events == [e.Drafted(0, Member(11, "tester")), e.RoundBegan(1, 3)]
    assert (game.now, game.state.round, game.state.supply["tester"]) == (("turn", [0]), 1, 8)
    game.work(game.player.team[1].id)
    assert game.taken() == (1, 0)


@pytest.mark.parametrize(("first", "second"), [(DEVELOPER, TESTER), (TESTER, DEVELOPER)])
def test_only_one_junior_of_each_kind_can_be_picked_in_either_order(first, second):
    game = Position(start="team")
    assert (game.moves(), game.moves(seat=0)) == ([DEVELOPER, TESTER], [])
    game.play(first)
    assert (game.now, game.moves()) == (("team", [2]), [second])


@pytest.mark.parametrize(
    ("developers", "testers", "sizes"), [(1, 2, [1, 2, 3]), (0, 3, [2, 2, 2]), (0, 0, [1, 1, 1])]
)
def test_managers_go_without_when_a_pack_has_too_few_cards(developers, testers, sizes):
    files = pack_files()
    for kind, copies in (("developer", developers), ("tester", testers)):
        files["members.csv"] = files["members.csv"].replace(f",{kind},12,", f",{kind},{copies},")
    match, play = Setup(parse_pack(files), 3, {"start": "team"}).start("", "")
    while match.state.step == "team":
        play = match.apply(match.state.seat, match.moves(match.state.seat)[0])
    order = match.setup.rules.turn_order(match.state)
    assert [len(match.state.players[seat].team) for seat in order] == sizes
    assert (match.waiting(), type(play.events[-1])) == (order[:1], e.RoundBegan)


def test_a_save_that_is_older_than_the_option_has_the_printed_start():
    saved = json.loads(Position().setup.start("", "")[0].dumps())
    del saved["options"]["start"]
    match = loads(json.dumps(saved))
    assert (match.view(0).options.start, match.state.step) == ("printed", "turn")


def test_a_save_that_waits_for_a_manager_who_has_picked_is_refused():
    game = Position(start="team")
    game.play(DEVELOPER, TESTER)
    game.state.seat = 2
    match = game.setup.start("", "")[0]
    match.state = game.state
    with pytest.raises(BadSave, match="nobody to pick"):
        loads(match.dumps())


def test_a_card_says_what_it_earns_and_uses_and_why_it_cannot_be_picked():
    game = Position(start="team")
    developer, _ = on_desk(game.match, Card)
    assert (developer.choice.move, developer.choice.why) == (None, "Wait for your turn to pick.")
    assert "Builds 1 part, and earns: 1 cost cube Uses 1 time." in text_at(game)
    game.play(*[DEVELOPER, TESTER] * 2, DEVELOPER)
    developer, tester = on_desk(game.match, Card)
    assert (developer.tag.value, developer.choice.why) == (
        "Yours",
        "You have picked your developer.",
    )
    assert (developer.choice.move, tester.choice.move) == (None, TESTER)
    assert "Now pick your tester" in text_at(game)
