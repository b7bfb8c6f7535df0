"""Moving work: pips, arrows, batches and gates."""

import pytest

from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from tests.games.build_run_improve_repeat.arrange import (
    BOARD,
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

PAIRS = {"plan-approach": 1}


def test_a_six_puts_two_features_on_the_first_activity_and_two_on_the_second():
    table = Position()
    table.turn(6)
    assert table.places == [[TEAM, TEAM, PLAN, PLAN]]


def test_the_next_player_first_moves_the_token_that_was_left_behind():
    table = Position()
    table.turn(3)
    assert table.places == [[PLAN, PLAN, PLAN, QUEUE]]
    table.turn(1)
    assert table.places == [[PLAN] * 4]


def test_a_pip_passes_over_arrows_of_both_kinds_and_the_step_onto_cash_costs_one():
    table = Position(levels={"plan-approach": 3, "deploy-frequency": 3})
    table.roll(5)
    seen = []
    for _ in range(4):
        table.play(table.moves(m.SpendOne)[0])
        seen += table.places
    assert seen == [[PLAN], [TEAM], [CODE], [TEST]]
    table.play(table.moves(m.Spend)[0])
    assert table.state.features == 1


@pytest.mark.parametrize(("level", "space"), [(0, CODE), (1, BOARD), (2, CODE)])
def test_a_practice_first_lengthens_the_track_and_shortens_it_once_automated(level, space):
    table = Position(levels={"plan-visualization": level})
    table.batch(TEAM)
    table.turn(1)
    assert table.places == [[space]]


def test_every_pip_must_be_spent():
    table = Position()
    table.roll(2)
    table.play(m.SpendOne(NEW))
    assert table.now == (1, "spend", [0])
    assert table.moves((m.Roll, m.SpendOne)) == []
    table.play(*table.moves(m.Spend))
    assert table.now == (1, "roll", [1])


@pytest.mark.parametrize(("level", "size"), [(0, 4), (1, 2), (3, 1)])
def test_the_plan_approach_sets_the_size_of_a_batch(level, size):
    table = Position(levels={"plan-approach": level})
    table.turn(1)
    assert table.places == [[PLAN] + [QUEUE] * (size - 1)]


def test_a_batch_keeps_its_size_when_the_card_changes():
    table = Position()
    table.turn(1)
    table.buy("plan-approach")
    table.turn(4)
    assert table.places == [[TEAM, PLAN, PLAN, PLAN]]


def test_no_batch_starts_while_an_earlier_one_can_move():
    table = Position()
    batch = table.batch(CODE, CODE)
    table.roll(1)
    assert table.work == [batch]


def test_a_stop_that_appears_inside_a_batch_holds_only_the_tokens_behind_it():
    table = Position()
    table.batch(CODE, TEAM)
    table.buy("plan-visualization")
    table.turn(1)
    assert table.places == [[CODE, BOARD]]
    table.turn(1)
    assert table.places == [[CODE, CODE]]


def test_a_token_on_a_card_that_becomes_automated_still_needs_a_pip_to_leave():
    table = Position()
    table.batch(TEST, CODE)
    table.buy("test-approach")
    table.turn(1)
    assert table.places == [[GATE, TEST]]
    table.turn(1)
    assert table.places == [[GATE, GATE]]


def test_a_batch_of_two_waits_at_a_gate_of_four_and_leaves_with_the_next():
    table = Position(levels=PAIRS)
    table.turn(6)
    table.turn(5)
    assert table.places == [[GATE, GATE], [PLAN, QUEUE]]
    table.turn(6)
    table.turn(2)
    assert table.places == [[GATE, GATE], [GATE, TEST]]
    table.turn(2)
    assert table.told(e.GateOpened) == [e.GateOpened("deploy-frequency", 4)]
    assert table.places == [[CASH, GATE, GATE, GATE]]


def test_a_gate_counts_whole_batches_only_and_lets_more_than_its_size_through():
    table = Position()
    table.batch(GATE, GATE, GATE)
    table.batch(TEST, TEST)
    table.turn(1)
    assert table.places == [[GATE] * 3, [GATE, TEST]]
    table.turn(1)
    assert table.places == [[GATE] * 5]


def test_a_gate_is_not_skipped_even_with_an_arrow():
    table = Position(cards={"deploy-frequency": {"arrow": "automated"}})
    table.batch(TEST)
    table.turn(1)
    assert table.places == [[GATE]]


def test_a_gate_that_shrinks_opens_at_once():
    table = Position(levels={"deploy-frequency": 1})
    first, _ = table.batch(GATE), table.batch(GATE)
    table.buy("deploy-frequency")
    table.roll(1)
    assert (table.places, table.work) == ([[GATE, GATE]], [first])


def test_batches_go_on_separately_when_their_gate_vanishes():
    table = Position(cards={"deploy-frequency 1": {"queue": 1}})
    batches = [table.batch(GATE), table.batch(GATE)]
    table.buy("deploy-frequency")
    table.roll(1)
    assert table.work == batches


def test_a_gate_that_appears_inside_a_batch_does_not_hold_it():
    table = Position(cards={"plan-visualization 1": {"queue": 8}})
    table.batch(CODE, TEAM)
    table.buy("plan-visualization")
    table.turn(2)
    assert table.places == [[CODE, CODE]]


def test_only_fixes_move_while_an_incident_is_open():
    table = Position()
    table.batch(PLAN)
    table.token("improvement", at=QUEUE, activity="plan-team")
    fix = table.token("incident", "bug")
    table.roll(1)
    assert table.work == [fix]


def test_a_vulnerability_blocks_other_work_too():
    table = Position()
    fix = table.token("vulnerability")
    table.roll(1)
    assert table.work == [fix]


def test_a_fix_ignores_the_gate_earns_nothing_and_leaves_its_spare_pips_to_other_work():
    table = Position()
    table.token("incident", "bug")
    table.turn(4)
    assert table.told(e.Worked) == [e.Worked(0, "fixes", 3), e.Worked(0, "features", 1)]
    assert (table.loose, table.state.balance) == ([], 1000)
    assert table.places == [[PLAN, QUEUE, QUEUE, QUEUE]]
