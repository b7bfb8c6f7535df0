"""After a go: the project's quality, its budgets, the achievements, and its closure."""

import pytest

from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.rules.evaluation import worths
from shiproom.games.find_the_bug.state import Triple
from tests.games.find_the_bug.arrange import TOP, Position, columns

ALL = (1, 2, 3, 4, 5)
FEW, MANY = (1,), (1, 2, 3)


def project_lambda(place=0):
    """The rulebook's running example."""
    game = Position()
    game.leave(place, undeveloped=(5,), first=(5,), second=(3, 4, 5), mine="TCCQ")
    game.project(place, risk=4, time=3, cost=4)
    game.bugs((1,), (1, 2, 3), (3, 4))
    return game


def with_bugs(undeveloped, place=0, **fields):
    """Twice as many bugs as undeveloped columns, whatever is drawn."""
    game, left = Position(), ALL[:undeveloped]
    game.leave(place, undeveloped=left, first=left, second=left, mine="TCQ")
    game.project(place, **fields)
    return game


def test_project_lambda_ships_four_bugs():
    figures = project_lambda().meet()
    assert [row.drawn[row.kept] for row in figures.rows] == [columns(1, 2, 3), columns(3, 4)]
    assert (figures.bugs, figures.caught) == (4, 3)


def test_project_lambda_is_within_time_and_cost_and_below_its_quality():
    assert project_lambda().meet().results == Triple(time=1, cost=2, quality=-1)


def test_project_lambda_pays_six_points_and_the_cubes_stay():
    game = project_lambda()
    assert game.meet().worths == Triple(0, 3, 0)
    assert (game.player.points, game.holds(0)) == (6, "TCCQ")


@pytest.mark.parametrize(
    ("risk", "drawn", "kept"),
    [
        (1, [MANY, FEW, FEW, MANY], [FEW, FEW]),
        (2, [MANY, FEW, MANY], [FEW, MANY]),
        (3, [FEW, MANY], [FEW, MANY]),
        (4, [FEW, MANY, FEW], [MANY, FEW]),
        (5, [MANY, FEW, FEW, MANY], [MANY, MANY]),
        (1, [(1,), (2,), (2,), (1,)], [(1,), (2,)]),
        (5, [(1,), (2,), (2,), (1,)], [(1,), (2,)]),
    ],
)
def test_the_risk_says_how_many_cards_are_drawn_and_a_tie_keeps_the_first(risk, drawn, kept):
    game = with_bugs(0, risk=risk)
    game.bugs(*drawn)
    rows = game.meet().rows
    assert [card for row in rows for card in row.drawn] == [columns(*card) for card in drawn]
    assert [row.drawn[row.kept] for row in rows] == [columns(*card) for card in kept]


def test_cards_are_compared_by_their_printed_bugs_and_not_by_those_that_would_ship():
    game = Position()
    game.leave(0, first=(4,), mine="TTT")
    game.project(0, risk=4)
    game.bugs((3, 4), MANY, FEW)
    assert game.meet().bugs == 0


@pytest.mark.parametrize("card", [(2,), ALL])
def test_an_undeveloped_column_is_exactly_two_bugs_whatever_the_cards_show(card):
    game = with_bugs(1)
    game.bugs(card, card)
    assert game.meet().bugs == 2


def test_each_row_has_its_own_card():
    game = Position()
    game.leave(0, first=(1, 2), second=(3,), mine="TTT")
    game.bugs((3, 4), (1, 2))
    assert game.meet().bugs == 0


def test_bug_cards_go_back_into_the_deck_after_each_project_and_not_between_its_rows():
    game = with_bugs(0)
    game.give("T", 1)
    game.chance.script["bugs"] = [3, 3, 3, 3]
    game.end()
    drawn = [[row.drawn for row in one.evaluation.rows] for one in game.state.projects[:2]]
    assert drawn == [[(columns(1),), (columns(2),)]] * 2


@pytest.mark.parametrize(
    ("undeveloped", "chits", "results"),
    [
        (0, 0, (3, 2, 3)),
        (0, 1, (3, 2, 4)),
        (1, 0, (2, 1, 1)),
        (1, 1, (2, 1, 2)),
        (2, 1, (1, 0, 0)),
        (3, 0, (1, 0, -3)),
    ],
)
def test_quality_chits_count_and_half_of_a_positive_quality_is_added_rounded_up(
    undeveloped, chits, results
):
    game = with_bugs(undeveloped, time=3, cost=6, quality=chits)
    assert game.meet().results == Triple(*results)


@pytest.mark.parametrize(
    ("results", "bonus", "worth"),
    [
        ((1, 2, 3), 0, (2, 6, 3)),
        ((1, 2, 3), 2, (6, 12, 5)),
        ((0, 0, 1), 2, (0, 0, 3)),
        ((-1, 5, 3), 0, (0, 9, 1)),
        ((-1, -2, 7), 1, (0, 0, 2)),
        ((1, -3, 1), 2, (0, 0, 0)),
        ((-1, -1, -1), 2, (0, 0, 0)),
    ],
)
def test_a_positive_result_less_double_the_shortfalls_plus_the_bonus_is_multiplied(
    results, bonus, worth
):
    assert worths(Triple(*results), bonus, Triple(2, 3, 1)) == Triple(*worth)


@pytest.mark.parametrize(("risk", "bonus"), [(1, 0), (2, 0), (3, 0), (4, 1), (5, 2)])
def test_the_bonus_goes_by_the_present_risk(risk, bonus):
    assert with_bugs(0, risk=risk).meet().worths.quality == 3 + bonus


def test_everybody_scores_for_cubes_from_that_project_with_or_without_a_vote():
    game = Position()
    game.hire("tester", "QQ", seat=1, project=0, busy=True)
    game.give("C" * 12, 0, seat=2)
    game.give("T", 0)
    game.give("TTT", 1)
    game.meet()
    assert [player.points for player in game.state.players] == [6 * 2, 2 * 3, 12 * 8 * 3]


def test_the_project_and_the_group_close_and_the_discs_stay():
    game = with_bugs(0)
    game.meet()
    assert [bool(one.evaluation) for one in game.state.projects] == [True] + [False] * 8
    assert (game.state.groups[TOP].closed, game.state.discs_at(TOP)) == (True, [0, 0, 0])


@pytest.mark.parametrize(
    ("place", "undeveloped", "chits", "risks"),
    [
        (4, 2, 0, "343 434 343"),
        (4, 2, 1, "333 333 333"),
        (4, 0, 0, "323 232 323"),
        (2, 4, 0, "343 334 333"),
    ],
)
def test_risk_spreads_by_one_to_the_sides_and_not_diagonally(place, undeveloped, chits, risks):
    game = with_bugs(undeveloped, place, quality=chits)
    game.meet(place)
    assert "".join(str(one.risk) for one in game.state.projects) == risks.replace(" ", "")


@pytest.mark.parametrize(("undeveloped", "risk"), [(0, 1), (2, 5)])
def test_risk_stays_from_1_to_5(undeveloped, risk):
    game = with_bugs(undeveloped)
    game.project(1, risk=risk)
    game.meet()
    assert game.state.projects[1].risk == risk
    assert [one.project for one in game.told(e.RiskSpread)] == [3]


def test_risk_does_not_spread_to_a_closed_project():
    game = with_bugs(0)
    game.give("T", 1)
    game.meet(1, 0)
    game.again()
    game.meet(0)
    assert game.told(e.RiskSpread) == [e.RiskSpread(0, 3, 3, 2)]
