"""A wallet for each stage. With two players, seat 0 owns Plan, Code, Build and Test."""

import pytest

from shiproom.engine.match import loads, new_match
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from tests.games.build_run_improve_repeat.arrange import (
    GAME,
    Position,
)


def divided(players, *wallets):
    table = Position(players, budget="divided")
    if wallets:
        table.funds(*wallets)
    return table


def test_each_stage_gets_an_eighth_of_the_start_money_and_of_revenue():
    table = divided(2)
    assert table.state.wallets == (125,) * 8
    table.release(4)
    assert table.state.wallets == (175,) * 8


def test_odd_credits_even_out():
    table = divided(2)
    table.release(1)
    assert sorted(table.state.wallets) == [137] * 4 + [138] * 4
    table.release(1)
    assert table.state.wallets == (150,) * 8


def test_owners_buy_alone_at_any_time_and_for_their_own_stages_only():
    table = divided(8)
    assert table.moves((m.Buy, m.Propose), seat=7) == [m.Buy("monitor-approach")]
    table.play(m.Buy("monitor-approach"), seat=7)
    assert (table.state.wallets[7], table.state.level("monitor-approach")) == (115, 1)


def test_an_owner_pools_their_own_stages():
    table = divided(2, 4, 6, 0, 0, 9, 0, 0, 0)
    assert table.moves(m.Buy, seat=1) == []
    table.play(m.Buy("plan-team"))
    assert table.state.wallets == (0, 0, 0, 0, 9, 0, 0, 0)


def test_an_owner_may_give_what_they_have_to_anothers_stage():
    table = divided(8)
    assert m.Give(0, 200) not in table.moves(seat=3)
    table.play(m.Give(0, 50), seat=3)
    assert table.state.wallets == (175, 125, 125, 75, 125, 125, 125, 125)


def test_each_stage_pays_for_its_own_cards():
    table = divided(8)
    table.incident(6, "bug")
    assert table.state.wallets == (125, 25, 125, 65, 125, 125, 125, 125)


def test_a_stage_that_is_short_draws_on_its_owners_other_stages_first():
    table = divided(2)
    table.incident(6, "breach")
    assert (table.state.purse(0), table.state.purse(1), table.state.step) == (300, 500, "roll")


def test_a_shortfall_stops_play_and_shopping_until_gifts_cover_it():
    table = divided(4, 10, 10, 50, 50, 500, 0, 0, 0)
    table.incident(6, "breach")
    assert table.now == (1, "shortfall", [1, 2])
    assert table.moves(seat=1) == [m.Cover(), m.Give(1, 10), m.Give(1, 50), m.Refuse()]
    assert table.moves(seat=0) == []
    table.play(m.Cover(), seat=1)
    table.play(m.Give(1, 50), m.Cover(), seat=2)
    assert (table.state.wallets, table.state.step) == ((0, 0, 0, 0, 420, 0, 0, 0), "roll")


def test_the_team_is_bankrupt_if_the_gifts_fall_short():
    table = divided(4, 10, 10, 50, 50, 500, 0, 0, 0)
    table.incident(6, "breach")
    table.play(m.Cover(), m.Refuse())
    assert table.match.result().reason == "bankrupt"


def test_nobody_is_asked_when_all_wallets_together_are_too_little():
    table = divided(2, 0, 0, 0, 0, 199, 0, 0, 0)
    table.incident(6, "breach")
    assert table.match.result().reason == "bankrupt"


def test_a_low_incident_is_paid_for_before_it_can_be_accepted():
    table = divided(2, 0, 0, 0, 0, 100, 0, 0, 0)
    table.incident(2, "bug")
    assert table.now == (1, "shortfall", [1])
    table.play(m.Cover())
    assert (table.now, table.state.balance) == ((1, "accept", [0]), 84)


def test_a_player_who_refused_once_is_asked_again_the_next_time():
    table = divided(4, 0, 0, 500, 0, 500, 0, 0, 0)
    table.incident(4, "breach")
    table.play(m.Refuse(), m.Cover())
    table.incident(4, "breach")
    assert table.match.waiting() == [1, 2]


def test_a_trade_stops_play_until_the_other_owner_answers_however_long_that_takes():
    table = Position(4, begun=False, budget="divided")
    table.play(m.Ready(), seat=3)
    owners = table.state.owners
    table.play(m.Trade(0, 7), seat=0)
    assert (table.state.owners, table.match.waiting()) == (owners, [3])
    answers = [m.DeclineTrade(), m.AcceptTrade()]
    assert [table.moves(seat=seat) for seat in range(4)] == [[], [], [], answers]
    assert table.setup.rules.question(table.state, 3).countdown is None


@pytest.mark.parametrize(
    ("answer", "owners", "event"),
    [
        (m.AcceptTrade(), (1, 0, 0, 0, 1, 1, 1, 0), e.Traded(0, 1, 0, 7)),
        (m.DeclineTrade(), (0, 0, 0, 0, 1, 1, 1, 1), e.TradeDeclined(1)),
    ],
)
def test_the_other_owner_decides_on_a_trade(answer, owners, event):
    table = Position(begun=False, budget="divided")
    table.play(m.Trade(0, 7), answer)
    assert (table.state.owners, table.events, table.now) == (owners, [event], (1, "setup", [0, 1]))


def test_a_match_can_be_saved_while_a_trade_is_asked_for():
    match = new_match(GAME, 2, 1, {"budget": "divided"})
    match.play(0, next(move for move in match.moves(0) if isinstance(move, m.Trade)))
    assert loads(match.dumps()).moves(1) == [m.DeclineTrade(), m.AcceptTrade()]
