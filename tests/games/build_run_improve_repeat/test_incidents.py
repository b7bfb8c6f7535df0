"""The incident roll: losses, vulnerabilities, accepted risks and bankruptcy."""

import pytest

from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from tests.games.build_run_improve_repeat.arrange import (
    CODE,
    NEW,
    TEST,
    Position,
)


@pytest.mark.parametrize(("die", "loss"), [(1, 0), (2, 16), (3, 0), (4, 80), (5, 0), (6, 160)])
def test_a_bug_costs_a_share_of_the_cards_that_list_bugs(die, loss):
    table = Position()
    table.incident(die, "bug")
    assert table.state.balance == 1000 - loss
    assert table.loose == ([("incident", "bug", CODE)] if loss else [])


def test_a_loss_is_rounded_up_once_and_not_for_each_card():
    table = Position(cards={"code-quality": {"loss": 101}, "test-approach 0": {"loss": 61}})
    table.incident(2, "bug")
    assert table.state.balance == 983


def test_only_the_installed_cards_that_list_the_type_are_flipped():
    table = Position(levels={"test-approach": 1})
    table.incident(6, "bug")
    assert table.told(e.IncidentStruck)[0].cards == (e.Flipped("code-quality", 0, 100, ()),)


@pytest.mark.parametrize(
    ("team", "security", "loss"), [(0, 0, 50), (1, 1, 50), (0, 2, 50), (1, 2, 5), (3, 3, 5)]
)
def test_the_higher_loss_applies_while_any_named_card_lags(team, security, loss):
    back = {
        "incidents": "load",
        "loss": 5,
        "worse_loss": 50,
        "worse_unless": "plan-team 1 and test-security 2",
        "worse_why": "Too soon",
    }
    table = Position(
        cards={"deploy-code": back}, levels={"plan-team": team, "test-security": security}
    )
    table.incident(6, "load")
    assert table.state.balance == 1000 - loss


def test_a_fix_starts_on_the_first_code_activity_even_if_that_has_an_arrow():
    table = Position(cards={"code-quality": {"arrow": "missing"}})
    table.incident(4, "outage")
    assert table.loose == [("incident", "outage", CODE)]


def test_a_vulnerability_costs_effort_only_and_cannot_be_accepted():
    table = Position()
    table.incident(2, "vulnerability")
    assert (table.state.balance, table.loose) == (1000, [("vulnerability", None, CODE)])
    assert table.now == (2, "roll", [0])


def test_a_second_vulnerability_turns_the_first_into_a_breach_where_it_stands():
    table = Position()
    table.token("vulnerability", at=TEST)
    table.incident(4, "vulnerability")
    assert (table.state.balance, table.loose) == (900, [("incident", "breach", TEST)])


def test_an_odd_die_leaves_an_open_vulnerability_as_it_is():
    table = Position()
    table.token("vulnerability")
    table.incident(5, "vulnerability")
    assert (table.state.balance, table.loose) == (1000, [("vulnerability", None, CODE)])


def test_the_player_who_rolled_a_low_incident_decides_on_it():
    table = Position(3, work_dice=1)
    table.incident(1, "bug")
    table.turn(1)
    table.dice("incident", 2, "bug")
    table.play(m.RollIncident(), seat=1)
    assert table.now == (2, "accept", [1])
    assert table.moves(m.AcceptRisk, seat=0) == []


def test_an_accepted_incident_is_paid_for_blocks_nothing_and_may_be_fixed_later():
    table = Position()
    table.incident(2, "bug")
    (accept,) = table.moves(m.AcceptRisk)
    table.play(accept)
    table.roll(3)
    assert (table.state.balance, table.work) == (984, [NEW, accept.token])
    table.play(m.Spend(accept.token))
    assert table.loose == []


def test_a_low_incident_that_is_not_accepted_at_once_must_be_fixed():
    table = Position()
    table.incident(2, "bug")
    table.play(m.FixIt())
    table.roll(1)
    assert (table.moves(m.AcceptRisk), table.work) == ([], [table.state.loose[0].id])


def test_an_incident_that_grew_from_debt_can_be_accepted_by_itself():
    table = Position()
    debt = table.token("debt", "bug")
    table.incident(2, "bug")
    assert len(table.moves(m.AcceptRisk)) == 2
    table.play(m.AcceptRisk(debt), m.FixIt())
    assert [token.id for token in table.state.loose if token.accepted] == [debt]
    assert table.state.balance == 968


@pytest.mark.parametrize(("die", "loss"), [(4, 160), (6, 320)])
def test_an_accepted_bug_doubles_a_graver_one_which_cannot_be_accepted(die, loss):
    table = Position()
    table.token("incident", "bug", accepted=True)
    table.incident(die, "bug")
    assert (table.state.balance, table.moves(m.AcceptRisk)) == (1000 - loss, [])


def test_debt_and_accepted_incidents_add_up_but_an_incident_being_fixed_does_not_count():
    table = Position()
    table.token("debt", "bug")
    table.token("debt", "bug")
    table.token("incident", "bug", accepted=True)
    table.token("incident", "outage", accepted=True)
    table.token("incident", "bug")
    table.incident(6, "bug")
    assert table.state.balance == 360


def test_a_balance_of_zero_survives():
    table = Position()
    table.funds(160)
    table.incident(6, "bug")
    assert (table.state.balance, table.match.result()) == (0, None)


def test_a_loss_above_the_balance_is_bankruptcy():
    table = Position(cards={"code-quality": {"loss": 101}})
    table.funds(160)
    table.incident(6, "bug")
    assert (table.match.result().reason, table.match.result().winners) == ("bankrupt", [])
