"""Cutting corners, and the technical debt that comes of it."""

import pytest

from shiproom.games.build_run_improve_repeat import moves as m
from tests.games.build_run_improve_repeat.arrange import (
    CASH,
    CODE,
    GATE,
    NEW,
    PLAN,
    QUEUE,
    TEAM,
    TEST,
    Position,
)


def test_a_whole_batch_skips_an_activity_for_one_debt_token():
    table = Position()
    batch = table.batch(*[CODE] * 4)
    table.roll(4)
    table.play(m.CutCorner(batch, TEST))
    assert (table.loose, table.state.pips) == ([("debt", "bug", QUEUE)], 4)
    assert table.moves(m.CutCorner) == []
    table.play(m.Spend(batch))
    assert table.places == [[GATE] * 4]


def test_the_next_batch_does_the_activity_again():
    table = Position(levels={"plan-approach": 3, "deploy-frequency": 3})
    table.roll(4)
    table.play(m.CutCorner(NEW, TEST))
    table.play(*table.moves(m.Spend))
    assert table.state.features == 1
    table.turn(4)
    assert table.places == [[TEST]]


def test_the_die_picks_among_several_debt_symbols():
    table = Position(cards={"test-approach 0": {"debt": "bug and load and outage"}})
    batch = table.batch(CODE)
    table.load("debt", 1)
    table.roll(1)
    table.play(m.CutCorner(batch, TEST))
    assert table.loose == [("debt", "load", QUEUE)]


@pytest.mark.parametrize(
    ("places", "die", "offered"),
    [
        ((CODE, CODE), 1, True),
        ((TEST, CODE), 6, False),
        ((TEAM, TEAM), 2, False),
        ((TEAM, TEAM), 3, True),
    ],
)
def test_a_corner_is_offered_when_the_roll_reaches_it_and_no_token_has_entered(
    places, die, offered
):
    table = Position()
    batch = table.batch(*places)
    table.roll(die)
    assert table.moves(m.CutCorner) == [m.CutCorner(batch, TEST)] * offered


@pytest.mark.parametrize(("size", "offered"), [(1, False), (4, True)])
def test_a_batch_that_must_wait_at_a_gate_cuts_no_corner_beyond_it(size, offered):
    table = Position(cards={"deploy-code": {"arrow": "", "debt": "outage"}})
    batch = table.batch(*[TEST] * size)
    table.roll(6)
    assert table.moves(m.CutCorner) == [m.CutCorner(batch, GATE + 1)] * offered


def test_batches_that_a_gate_has_joined_cut_a_corner_as_one():
    table = Position(cards={"deploy-code": {"arrow": "", "debt": "outage"}})
    first, second = table.batch(GATE, GATE), table.batch(GATE, TEST)
    table.roll(5)
    table.play(m.SpendOne(second), m.CutCorner(first, GATE + 1), m.Spend(first))
    assert (table.state.features, table.loose) == (4, [("debt", "outage", QUEUE)])


def test_a_fix_cuts_no_corner():
    table = Position()
    table.token("incident", "bug")
    table.roll(6)
    assert table.moves(m.CutCorner) == []


def test_debt_stays_in_the_queue_unless_it_is_scheduled():
    table = Position()
    table.token("debt", "bug")
    table.play(m.Schedule("bug", False, True), m.Schedule("bug", False, False), seat=1)
    table.turn(4)
    assert (table.places, table.loose) == ([[PLAN] * 4], [("debt", "bug", QUEUE)])


def test_scheduled_debt_takes_a_features_place_counts_at_the_gate_and_earns_nothing():
    table = Position()
    table.token("debt", "bug")
    table.play(m.Schedule("bug", False, True))
    for _ in range(4):
        table.turn(6)
    assert (table.state.features, table.state.balance) == (3, 1300)
    assert table.places == table.loose == []


def test_debt_beyond_the_size_of_the_batch_waits_for_the_next():
    table = Position(levels={"plan-approach": 3})
    table.token("debt", "bug", scheduled=True)
    table.token("debt", "load", scheduled=True)
    table.turn(1)
    assert (table.places, table.loose) == ([[PLAN]], [("debt", "load", QUEUE)])


def test_matching_debt_doubles_the_loss_and_becomes_an_incident():
    table = Position()
    table.token("debt", "bug")
    table.incident(4, "bug")
    assert (table.state.balance, table.loose) == (840, [("incident", "bug", CODE)] * 2)


def test_debt_of_another_type_changes_nothing():
    table = Position()
    table.token("debt", "load")
    table.incident(4, "bug")
    assert table.state.balance == 920
    assert table.loose == [("debt", "load", QUEUE), ("incident", "bug", CODE)]


@pytest.mark.parametrize(("before", "after"), [(PLAN, CODE), (TEST, TEST)])
def test_debt_leaves_its_batch_and_keeps_its_progress_past_plan(before, after):
    table = Position()
    table.batch(before, before, debt="bug")
    table.incident(4, "bug")
    assert (table.places, table.loose[-1]) == ([[before]], ("incident", "bug", after))


def test_debt_that_leaves_can_empty_its_batch():
    table = Position()
    table.batch(TEST, debt="bug")
    table.incident(4, "bug")
    assert table.places == []


def test_debt_that_leaves_can_complete_a_release():
    table = Position()
    table.batch(CASH, CASH, CASH - 1, debt="bug")
    table.incident(4, "bug")
    assert (table.state.features, table.state.balance) == (2, 1040)


def test_the_loss_is_due_before_the_revenue_of_that_release():
    table = Position()
    table.funds(100)
    table.batch(CASH, CASH, CASH - 1, debt="bug")
    table.incident(4, "bug")
    assert (table.match.result().reason, table.state.features) == ("bankrupt", 0)


def test_debt_that_leaves_can_open_a_gate():
    table = Position()
    table.batch(GATE, GATE, GATE)
    table.batch(GATE, TEST, debt="bug")
    table.incident(4, "bug")
    assert table.places == [[GATE] * 4]


def test_debt_on_cash_is_repaid_though_its_batch_is_not_in():
    table = Position()
    table.batch(CASH - 1, CASH, debt="bug")
    table.incident(4, "bug")
    assert (table.state.balance, table.loose) == (920, [("incident", "bug", CODE)])
