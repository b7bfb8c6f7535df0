"""Assigning one member: developers, testers, specialists and teams, and what helps them."""

import pytest

from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from tests.games.find_the_bug.arrange import Position, cubes


def tasks(game):
    return [move.task for move in game.moves(m.Take)]


def sources(game, member):
    return sorted(cube.project for cube in game.player.member(member).cubes)


@pytest.mark.parametrize(
    ("card", "senior", "taken", "boxes", "chits"),
    [
        ("developer", False, (1, 0), "C", (1, 0)),
        ("developer", True, (3, 0), "TCC", (0, 1)),
        ("tester", False, (0, 2), "CQ", (0, 1)),
        ("tester", True, (0, 4), "TTQQ", (1, 0)),
        ("continuous-integrator", False, (2, 1), "TCQ", (0, 1)),
        ("test-automator", False, (0, 5), "TCQQQ", (0, 2)),
        ("scrum-team", False, (3, 3), "TTCCQQ", (1, 1)),
        ("devops-team", False, (2, 4), "TTCQQQ", (1, 2)),
        ("trainee", False, (1, 0), "C", (0, 0)),
        ("test-trainee", False, (0, 1), "Q", (0, 0)),
        ("consultant", False, (3, 0), "TTC", (0, 3)),
        ("test-consultant", False, (0, 3), "CQQ", (0, 3)),
    ],
)
def test_a_member_takes_the_listed_cubes_pays_the_chits_and_turns_busy(
    card, senior, taken, boxes, chits
):
    game, ready = Position(), 0 if taken[0] else 5
    game.developed(0, ready)
    game.work(member := game.hire(card, senior=senior))
    assert game.taken() == (ready + taken[0], taken[1])
    assert (game.holds(member), game.chits()) == (boxes, chits)
    assert (game.team, game.now) == ([(card, senior, True)], ("turn", [1]))


def test_a_busy_member_is_not_assigned_and_nor_is_a_tester_with_nothing_to_test():
    game = Position()
    game.hire("developer", busy=True)
    game.hire("tester")
    assert game.picks == [0]


def test_a_member_goes_only_to_an_open_project_with_a_cube_for_her():
    game = Position()
    game.give("TTTT", 0)
    game.meet(0)
    game.again()
    game.developed(1)
    game.play(m.Pick(game.hire("developer")))
    assert game.moves(m.At) == [m.At(place) for place in range(2, 9)]
    game.play(m.Cancel(), m.Pick(game.hire("tester")))
    assert game.moves(m.At) == [m.At(1)]


def test_any_column_is_developed_but_only_a_developed_one_is_tested_even_in_the_same_action():
    game = Position()
    game.play(m.Pick(game.hire("scrum-team")), m.At(0))
    assert tasks(game) == [0, 1, 2, 3, 4]
    game.play(m.Take(0, 3))
    assert tasks(game) == [0, 1, 2, 4, 8, 13]


def test_nobody_takes_more_than_is_listed_or_from_a_second_project():
    game = Position()
    game.play(m.Pick(game.hire("continuous-integrator")), m.At(2), m.Take(2, 0), m.Take(2, 1))
    assert game.moves(m.Take) == [m.Take(2, task) for task in (5, 6, 10, 11)]
    game.play(m.Take(2, 11))
    assert game.moves((m.Confirm, m.Stop, m.Take)) == [m.Confirm()]
    game.play(m.Confirm())
    assert [one.task for one in game.told(e.Worked)[0].tasks] == [0, 1, 11]


def test_a_cube_can_be_put_back_and_takes_its_column_s_tests_with_it():
    game = Position()
    game.play(m.Pick(game.hire("continuous-integrator")), m.At(2), m.Take(2, 0), m.Take(2, 1))
    game.play(m.Take(2, 11), m.Drop(2, 1))
    assert game.moves(m.Drop) == []
    assert [one.task for one in game.state.draft.jobs[0].tasks] == [0]


def test_putting_a_suggested_cube_back_picks_the_others_but_never_leaves_a_project_out():
    game = Position()
    game.play(m.Pick(game.hire("integration-developer")), m.At(0), m.Also(1))
    assert game.moves(m.Drop) == [m.Drop(0, 0), m.Drop(0, 1)]
    game.play(m.Drop(0, 0))
    assert [(one.project, one.task) for one in game.state.draft.jobs[0].tasks] == [(1, 0), (0, 1)]


def test_an_assignment_takes_at_least_one_cube():
    game = Position()
    game.play(m.Pick(game.hire("consultant")), m.At(0))
    assert game.moves(m.Stop) == []


def test_a_short_take_fills_the_boxes_that_the_player_picks_and_pays_every_chit():
    game = Position()
    game.play(m.Pick(team := game.hire("scrum-team")), m.At(0))
    game.play(m.Take(0, 4), m.Take(0, 9), m.Stop())
    assert game.moves(m.Fill) == [m.Fill(cubes("C", 0)), m.Fill(cubes("T", 0))]
    game.play(m.Fill(cubes("T", 0)))
    assert game.moves(m.Fill) == [m.Fill(cubes("C", 0)), m.Fill(cubes("Q", 0))]
    game.play(m.Fill(cubes("Q", 0)))
    assert (game.holds(team), game.taken(), game.chits()) == ("TQ", (1, 1), (1, 1))


def test_the_suggested_tests_are_where_a_bug_is_likeliest():
    game = Position()
    game.developed(0)
    game.work(game.hire("tester", senior=True))
    assert sorted(one.task for one in game.told(e.Worked)[0].tasks) == [5, 6, 10, 11]


def test_an_integration_developer_takes_from_two_projects_and_charges_one():
    game = Position()
    game.play(m.Pick(member := game.hire("integration-developer")), m.At(0), m.Also(4), m.Confirm())
    game.play(m.Fill(cubes("TT", 0) + cubes("C", 4)))
    assert game.moves(m.Charge) == [m.Charge(0), m.Charge(4)]
    game.play(m.Charge(4))
    assert (game.holds(member), sources(game, member)) == ("TTC", [0, 0, 4])
    assert (game.chits(0), game.chits(4)) == ((0, 0), (1, 1))


def test_an_integration_tester_needs_something_to_test_in_both():
    game = Position()
    game.developed(0, 1)
    game.developed(4, 1)
    game.play(m.Pick(member := game.hire("integration-tester")), m.At(0))
    assert game.moves(m.Also) == [m.Also(4), m.Also(None)]
    game.play(m.Also(4), m.Confirm(), m.Charge(0))
    assert (game.holds(member), sources(game, member)) == ("QQQ", [0, 0, 4])
    assert (game.chits(0), game.chits(4)) == ((2, 0), (0, 0))


def test_an_integration_specialist_can_neither_stop_nor_fill_up_in_one_project():
    game = Position()
    game.play(m.Pick(game.hire("integration-developer")), m.At(0), m.Also(4))
    game.play(m.Take(0, 0), m.Take(0, 1))
    assert ({move.project for move in game.moves(m.Take)}, game.moves(m.Stop)) == ({4}, [])


def test_an_integration_specialist_may_take_a_single_cube_from_one_project():
    game = Position()
    game.play(m.Pick(member := game.hire("integration-developer")), m.At(0), m.Also(None))
    game.play(m.Take(0, 2))
    assert game.moves(m.Take) == []
    game.play(m.Confirm(), m.Fill(cubes("C", 0)))
    assert (game.holds(member), game.chits()) == ("C", (1, 1))


def test_an_integration_specialist_with_no_second_project_gets_a_single_cube():
    game = Position()
    game.developed(0)
    game.work(member := game.hire("integration-tester"))
    assert (game.holds(member), game.chits()) == ("Q", (2, 0))


@pytest.mark.parametrize(
    ("helper", "boxes", "chits"),
    [
        ("test-tool", "CQ", (1, 1)),
        ("build-server", "C", (0, 1)),
        ("offshore", "CC", (2, 0)),
        ("offshore-centre", "C", (2, 0)),
    ],
)
def test_a_tool_or_offshore_member_changes_cubes_or_chits_and_is_never_busy(helper, boxes, chits):
    game = Position()
    game.project(0, cost=1)
    game.work(member := game.hire("developer"), 0, game.hire(helper))
    assert (game.holds(member), game.chits()) == (boxes, (chits[0], chits[1] + 1))
    assert game.team[1] == (helper, False, False)


def test_help_is_optional_and_a_helper_is_never_assigned_alone():
    game = Position()
    member = game.hire("developer")
    assert game.hire("offshore") not in game.picks
    game.work(member)
    assert (game.holds(member), game.chits()) == ("C", (1, 0))


def test_different_cards_stack_and_each_helps_once_a_turn():
    game = Position()
    member, *helpers = map(game.hire, ("developer", "offshore", "offshore", "build-server"))
    game.play(m.Pick(member), m.Help(helpers[0]), m.At(0), m.Help(helpers[1]))
    assert game.moves(m.Help) == [m.Help(helpers[2])]
    game.play(m.Help(helpers[2]), m.Confirm())
    assert (game.holds(member), game.chits()) == ("CCC", (2, 1))
    game.again()
    game.play(m.Pick(game.hire("trainee")))
    assert game.moves(m.Help) == [m.Help(one) for one in helpers]


def test_with_an_offshore_developer_a_tester_can_start_a_project():
    game = Position()
    game.work(member := game.hire("tester"), 0, game.hire("offshore"))
    assert (game.holds(member), game.taken()) == ("CCQ", (1, 2))


def test_no_help_is_offered_to_a_member_who_could_take_nothing_even_with_it():
    game = Position()
    game.hire("build-server")
    game.give("T" * 14)
    game.play(m.Pick(game.hire("tester", "Q")))
    assert {type(move) for move in game.moves()} == {m.Train, m.Cancel}
