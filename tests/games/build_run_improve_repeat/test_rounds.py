"""Set-up, the order of a round, and the end of the game."""

import pytest

from shiproom.engine.errors import IllegalMove
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from tests.games.build_run_improve_repeat.arrange import (
    PLAN,
    Position,
)


def rollers(table):
    """Who makes each work roll from here to the incident roll."""
    seats = []
    while table.state.step == "roll":
        seats += table.match.waiting()
        table.turn(1)
    return seats


def test_the_team_starts_with_1000_credits_and_every_card_at_level_0():
    table = Position(3, begun=False)
    assert (table.state.wallets, table.state.levels) == ((1000,), (0,) * 20)
    assert table.now == (1, "setup", [0, 1, 2])


def test_play_begins_when_everybody_is_ready():
    table = Position(begun=False)
    table.play(m.Ready(), seat=1)
    assert table.now == (1, "setup", [0])
    table.play(m.Ready())
    assert table.now == (1, "roll", [0])


@pytest.mark.parametrize(
    ("players", "owners"),
    [(1, "00000000"), (2, "00001111"), (3, "00011122"), (8, "01234567")],
)
def test_the_stages_are_dealt_among_the_players(players, owners):
    assert "".join(map(str, Position(players).state.owners)) == owners


def test_stages_can_be_traded_at_set_up_only():
    table = Position(begun=False)
    assert m.Trade(7, 0) not in table.moves(seat=0)
    table.play(m.Trade(0, 7), seat=0)
    assert table.state.owners == (1, 0, 0, 0, 1, 1, 1, 0)
    table.all_ready()
    assert table.moves(m.Trade) == []


def test_a_team_enters_its_real_levels_free_of_charge():
    table = Position(begun=False, start_levels=True)
    assert table.moves(seat=1) == [m.Assess(0), m.Assess(1), m.Assess(2), m.Assess(3)]
    table.play(m.Assess(3), m.Assess(1), *[m.Assess(0)] * 18)
    assert table.state.levels == (3, 1, *[0] * 18)
    assert (table.state.step, table.state.balance) == ("setup", 1000)
    table.all_ready()
    table.turn(1)
    assert table.places == [[PLAN]]


def test_real_levels_heed_the_prerequisites():
    table = Position(begun=False, start_levels=True)
    table.play(*[m.Assess(2)] * 13)
    assert table.moves() == [m.Assess(0), m.Assess(1), m.Assess(2)]


def test_a_round_is_six_rolls_in_rotation_and_then_the_incident_roll():
    table = Position(4)
    assert rollers(table) == [0, 1, 2, 3, 0, 1]
    assert table.now == (1, "incident", [0])
    table.play(m.RollIncident())
    assert rollers(table) == [2, 3, 0, 1, 2, 3]
    assert table.now == (2, "incident", [1])


@pytest.mark.parametrize(
    ("work_dice", "seats"), [(1, [0]), (4, [0, 1, 2, 0]), ("per-player", [0, 1, 2])]
)
def test_the_host_sets_the_rolls_in_a_round(work_dice, seats):
    assert rollers(Position(3, work_dice=work_dice)) == seats


def test_only_the_player_in_turn_may_roll():
    table = Position()
    with pytest.raises(IllegalMove):
        table.play(m.Roll(), seat=1)


def test_the_game_ends_after_the_incident_roll_of_the_last_round():
    table = Position(rounds=2)
    table.release(4)
    table.incident(1, "bug")
    assert table.match.result() is None
    table.incident(4, "bug")
    result = table.match.result()
    assert (result.reason, result.rounds, table.state.balance) == ("round-limit", 2, 1320)
    assert (result.scores, result.winners) == ([4, 4], [0, 1])


def test_a_game_has_thirty_rounds_by_default():
    table = Position()
    while table.match.waiting():
        table.incident(1, "bug")
    assert table.match.result().rounds == 30


def test_the_game_ends_with_every_card_at_the_top_level():
    table = Position(levels=dict.fromkeys(ACTIVITIES, 3) | {"plan-team": 2})
    assert table.match.result() is None
    table.buy("plan-team")
    assert table.match.result().reason == "top-level"
    assert table.moves(seat=0) == table.match.host_moves() == []


def at_step(step):
    table = Position(
        begun=step not in ("assess", "setup"),
        start_levels=step == "assess",
        budget="divided" if step == "shortfall" else "shared",
        work_dice=1,
    )
    match step:
        case "spend":
            table.roll(3)
        case "incident":
            table.turn(1)
        case "accept":
            table.incident(2, "bug")
        case "shortfall":
            table.funds(0, 0, 0, 0, 500, 0, 0, 0)
            table.incident(6, "bug")
    assert table.state.step == step
    return table


STEPS = ["assess", "setup", "roll", "spend", "incident", "accept", "shortfall"]


@pytest.mark.parametrize("step", STEPS)
def test_the_host_can_end_the_game_in_any_step(step):
    match = at_step(step).match
    match.end()
    assert (match.waiting(), match.moves(0), match.result().reason) == ([], [], "ended")
    assert match.setup.rules.miscounts(match.state) == []


@pytest.mark.parametrize("step", STEPS)
def test_a_move_by_the_host_leaves_the_question_as_it_was(step):
    table = at_step(step)
    before = table.now, table.moves()[0]
    table.host(m.OfferRush(2))
    table.host(m.RequireImplementing())
    assert (table.now, table.moves()[0]) == before
    assert table.match.host_moves() == []


def test_during_a_vote_the_host_can_only_end_the_game():
    table = Position()
    table.play(table.proposal("plan-team"), m.CallForConsent())
    assert table.match.host_moves() == []
    table.match.end()
    assert (table.match.waiting(), table.state.balance) == ([], 1000)
