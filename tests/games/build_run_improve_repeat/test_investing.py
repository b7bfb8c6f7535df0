"""Buying upgrades from a shared budget, at once or as work."""

import pytest

import shiproom
from shiproom.engine.errors import IllegalMove
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.rules.shop import Plan
from tests.games.build_run_improve_repeat.arrange import (
    GATE,
    QUEUE,
    Position,
)


def basket(table):
    return [(card.activity, card.level) for card in table.state.basket]


def test_levels_are_bought_in_order_and_each_is_paid_for():
    table = Position()
    table.buy("plan-team", "plan-team", "plan-team")
    assert (table.state.level("plan-team"), table.state.balance) == (3, 940)
    assert table.proposal("plan-team") not in table.moves()


def test_constant_flow_is_refused_without_trunk_based_development():
    table = Position(levels={"plan-approach": 3, "code-versioning": 2, "deploy-frequency": 2})
    with pytest.raises(IllegalMove):
        table.play(table.proposal("deploy-frequency"))
    view = table.match.view(0)
    assert Plan(view.fronts, view.board).obstacle("deploy-frequency") == "needs"
    assert (table.state.balance, table.state.level("deploy-frequency")) == (1000, 2)


def test_a_card_in_the_basket_meets_a_prerequisite_until_it_is_withdrawn():
    table = Position(levels={"plan-approach": 3, "code-versioning": 2, "deploy-frequency": 2})
    table.propose("code-versioning", "deploy-frequency", "plan-team")
    table.play(m.Withdraw("code-versioning", 3), seat=1)
    assert basket(table) == [("plan-team", 1)]


def test_the_basket_holds_no_more_than_the_team_can_pay():
    table = Position()
    table.funds(20)
    table.play(table.proposal("plan-team"))
    assert table.proposal("plan-team") not in table.moves()
    table.buy("code-quality")
    assert table.state.balance == 0


def test_a_basket_that_a_loss_has_put_out_of_reach_cannot_be_bought():
    table = Position()
    table.funds(165)
    table.play(table.proposal("plan-team"))
    table.incident(6, "bug")
    assert table.moves((m.Withdraw, m.CallForConsent)) == [m.Withdraw("plan-team", 1)]


def test_any_player_may_call_for_consent_in_the_middle_of_anothers_turn():
    table = Position(3)
    table.roll(5)
    table.play(table.proposal("plan-team"), m.CallForConsent(), seat=2)
    assert (table.match.waiting(), table.moves()) == ([0, 1], [m.Consent(), m.Object()])
    table.play(m.Consent())
    assert table.state.balance == 1000
    table.play(m.Consent())
    assert (table.state.balance, table.now, table.state.pips) == (990, (1, "spend", [0]), 5)


def test_one_objection_stops_the_purchase_and_keeps_the_basket():
    table = Position(3)
    table.play(table.proposal("plan-team"), m.CallForConsent(), m.Consent(), m.Object())
    assert (table.state.balance, basket(table)) == (1000, [("plan-team", 1)])
    assert table.now == (1, "roll", [0])


def test_silence_counts_as_consent_after_a_countdown():
    table = Position()
    table.play(table.proposal("plan-team"), m.CallForConsent())
    assert table.setup.rules.question(table.state, 1).countdown == 15
    assert table.moves()[0] == m.Consent()


def test_a_player_alone_needs_no_consent():
    table = Position(1)
    table.play(table.proposal("plan-team"), m.CallForConsent())
    assert table.state.level("plan-team") == 1


def test_a_vote_at_set_up_asks_those_who_are_ready_too():
    table = Position(begun=False)
    table.play(m.Ready(), seat=0)
    table.play(table.proposal("plan-team"), m.CallForConsent(), seat=1)
    assert table.match.waiting() == [0]
    table.play(m.Consent())
    assert (table.now, table.state.balance) == ((1, "setup", [1]), 990)


def test_purchases_at_set_up_are_instant_even_where_improvements_are_work():
    table = Position(begun=False, improvements="implement")
    table.buy("plan-team", "plan-team")
    assert (table.state.level("plan-team"), table.loose) == (2, [])


def test_an_improvement_is_paid_at_once_and_applies_when_its_token_reaches_cash():
    table = Position(improvements="implement")
    table.buy("test-approach")
    assert (table.state.balance, table.loose) == (990, [("improvement", None, QUEUE)])
    token = table.state.loose[0].id
    table.turn(5, token)
    assert (table.state.level("test-approach"), table.state.loose[0].at) == (0, GATE)
    table.turn(1, token)
    assert (table.state.level("test-approach"), table.loose, table.state.balance) == (1, [], 990)


def test_the_old_card_sets_the_loss_until_then():
    table = Position(improvements="implement")
    table.buy("test-approach")
    table.incident(6, "bug")
    assert table.state.balance == 830


def test_an_activity_has_one_improvement_under_way_at_a_time():
    table = Position(improvements="implement")
    table.play(table.proposal("plan-team"))
    assert table.proposal("plan-team") not in table.moves()
    table.buy("code-quality")
    assert table.proposal("plan-team") not in table.moves()
    assert table.proposal("test-approach") in table.moves()


def test_a_card_under_way_meets_no_prerequisite():
    levels = {"plan-approach": 3, "code-versioning": 2, "deploy-frequency": 2}
    table = Position(levels=levels, improvements="implement")
    table.buy("code-versioning")
    assert table.proposal("deploy-frequency") not in table.moves()


def test_a_dedicated_player_is_offered_improvements_first():
    table = Position(improvements="implement")
    table.buy("plan-team")
    table.play(m.Dedicate(True), seat=1)
    table.turn(1)
    assert table.told(e.Worked) == [e.Worked(0, "features", 1)]
    table.turn(1)
    assert table.told(e.Worked) == [e.Worked(1, "improvements", 1)]


def test_the_host_can_make_improvements_work_in_mid_game():
    table = Position()
    assert table.moves(m.Dedicate) == []
    table.propose("plan-team", "plan-team")
    table.host(m.RequireImplementing())
    assert basket(table) == [("plan-team", 1)]
    table.buy()
    assert (table.state.level("plan-team"), table.loose) == (0, [("improvement", None, QUEUE)])


def test_a_program_may_leave_the_level_out_of_the_basket_s_moves():
    match = shiproom.new_match("build-run-improve-repeat", 1, 1)
    for kind in ("propose", "propose", "withdraw"):
        match.play(0, {"type": kind, "activity": "plan-team"})
    assert basket(match) == [("plan-team", 1)]
    for wrong in ({"level": 1}, {"more": 1}):
        with pytest.raises(IllegalMove):
            match.play(0, {"type": "propose", "activity": "plan-team", **wrong})
