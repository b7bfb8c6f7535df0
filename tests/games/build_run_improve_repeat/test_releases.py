"""Releases: revenue, aging, refactoring, change failure and the rush offer."""

import pytest

from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from tests.games.build_run_improve_repeat.arrange import (
    CASH,
    CODE,
    GATE,
    QUEUE,
    Position,
)

FLOW = {"plan-approach": 3, "deploy-frequency": 3}


def release_rolls(table):
    return len(table.told((e.Spared, e.IncidentStruck)))


def test_a_batch_pays_when_its_last_feature_arrives():
    table = Position()
    table.batch(*[GATE] * 4)
    table.roll(3)
    table.play(*table.moves(m.Spend))
    assert (table.state.balance, table.state.features) == (1000, 0)
    table.turn(1)
    assert (table.state.balance, table.state.features, table.places) == (1400, 4, [])


def test_spending_stops_at_a_release_so_that_the_revenue_can_be_invested():
    table = Position()
    table.batch(CASH - 1)
    table.turn(6)
    assert (table.now, table.state.pips) == ((1, "spend", [0]), 5)


@pytest.mark.parametrize(
    ("before", "rolls"), [(8, 0), (9, 1), (12, 1), (15, 1), (20, 0), (28, 0), (29, 1), (49, 1)]
)
def test_a_release_of_four_is_rolled_for_once_the_system_has_aged(before, rolls):
    table = Position()
    table.state.features = before
    table.release(4)
    assert release_rolls(table) == rolls


def test_the_host_can_have_every_release_rolled_for():
    table = Position(change_failure="always")
    table.release(1)
    assert release_rolls(table) == 1


def test_a_release_with_no_feature_is_never_rolled_for():
    table = Position(change_failure="always")
    table.batch(CASH - 1, debt="bug")
    table.turn(1)
    assert (len(table.told(e.Released)), release_rolls(table)) == (1, 0)


def test_the_vulnerability_symbol_is_a_success_at_a_release():
    table = Position(change_failure="always")
    table.dice("release", 6, "vulnerability")
    table.release(1)
    assert (table.state.balance, table.loose) == (1100, [])


def test_the_revenue_is_in_before_a_failed_change_is_paid_for():
    table = Position(change_failure="always")
    table.funds(60)
    table.dice("release", 6, "bug")
    table.release(1)
    assert (table.state.balance, table.now) == (0, (1, "roll", [1]))


def test_after_a_failed_change_the_player_decides_and_then_spends_the_rest():
    table = Position(change_failure="always")
    table.turn(1, table.batch(CODE))
    table.dice("release", 2, "bug")
    table.turn(3, table.batch(CASH - 1))
    assert table.now == (1, "accept", [1])
    table.play(m.FixIt())
    assert (table.now, table.state.pips) == ((1, "spend", [1]), 2)


@pytest.mark.parametrize(("before", "added"), [(15, 0), (16, 1), (19, 1), (20, 0), (38, 1)])
def test_reaching_or_passing_a_multiple_of_twenty_adds_a_refactoring(before, added):
    table = Position()
    table.state.features = before
    table.load("refactoring", 2)
    table.release(4)
    assert table.loose == [("debt", "outage", QUEUE)] * added


def test_a_new_refactoring_already_counts_in_the_roll_for_that_release():
    table = Position()
    table.state.features = 16
    table.dice("release", 6, "bug")
    table.release(4)
    assert table.state.balance == 1000 + 400 - 320


def test_a_refactoring_stays_open_as_an_incident_until_it_is_delivered():
    table = Position()
    debt = table.token("debt", "bug", refactoring=True)
    table.incident(2, "bug")
    table.play(*table.moves(m.AcceptRisk))
    table.release(1)
    assert release_rolls(table) == 1
    table.turn(3, debt)
    table.release(1)
    assert release_rolls(table) == 0


def test_ordinary_debt_causes_no_release_roll():
    table = Position()
    table.token("debt", "bug")
    table.release(1)
    assert release_rolls(table) == 0


def test_a_rush_that_is_met_on_its_last_roll_pays_150_a_feature():
    table = Position(work_dice=2)
    table.host(m.OfferRush(2))
    for _ in range(2):
        table.turn(6)
        table.turn(6)
        table.play(m.RollIncident())
    assert (table.state.balance, table.state.rush) == (1600, None)


def test_a_rush_that_is_missed_pays_the_usual_100():
    table = Position(levels=FLOW, work_dice=1)
    table.host(m.OfferRush(1))
    table.turn(4)
    assert table.told(e.RushMissed) == [e.RushMissed()]
    table.play(m.RollIncident())
    table.turn(1)
    assert table.state.balance == 1100


def test_a_rush_is_for_the_next_batch_with_a_feature_in_it():
    table = Position(levels=FLOW)
    table.turn(1)
    table.token("debt", "bug", scheduled=True)
    table.host(m.OfferRush(1))
    balances = []
    for die in (4, 5, 5, 5):
        table.turn(die)
        balances.append(table.state.balance)
    assert balances == [1100, 1100, 1250, 1350]


@pytest.mark.parametrize(("rush", "offers"), [("game", [e.RushOffered(4)]), ("host", [])])
def test_the_game_can_make_the_offer_itself_after_the_first_release(rush, offers):
    table = Position(rush=rush, work_dice=2)
    table.release(4)
    assert table.told(e.RushOffered) == offers


def test_the_game_makes_its_offer_once():
    table = Position(levels=FLOW, rush="game")
    table.turn(5)
    table.turn(5)
    table.turn(5)
    assert (table.state.balance, table.state.rush) == (1350, None)


@pytest.mark.parametrize("rounds", [1, 8])
def test_the_game_makes_no_offer_once_the_host_has_whether_that_is_open_or_missed(rounds):
    table = Position(rush="game", work_dice=1)
    table.host(m.OfferRush(rounds))
    table.turn(1)
    table.play(m.RollIncident())
    table.release(4)
    assert (table.told(e.RushOffered), table.state.rush is None) == ([], rounds == 1)


def test_the_host_can_make_an_offer_after_the_games():
    table = Position(levels=FLOW, rush="game")
    table.turn(5)
    table.turn(5)
    table.host(m.OfferRush(3))
    assert table.told(e.RushOffered) == [e.RushOffered(3)]
