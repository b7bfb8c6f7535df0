"""Project planning, the order of turns, and the end of the program."""

from collections import Counter

import pytest
from msgspec.structs import replace

from shiproom.engine.errors import IllegalMove
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import ALL_TASKS, AROUND, GROUPS, SPACES
from shiproom.games.find_the_bug.state import Member, Triple
from tests.games.find_the_bug.arrange import SPARE, TOP, Position

CHIT = m.TakeChits(("time",))


def turns_to_the_end(game):
    seats = []
    while game.match.waiting():
        seats.append(game.state.seat)
        game.report()
        if game.state.step in ("group", "agenda"):
            game.play(m.Done())
    return seats


def test_steering_cards_lie_in_centred_columns_with_a_space_between_each_pair_that_touches():
    assert list(Counter(column for column, _ in GROUPS).values()) == [2, 3, 4, 3, 2]
    assert len(SPACES) == 29
    assert [len(spaces) for spaces in AROUND] == [3, 3, 4, 6, 4, 3, 6, 6, 3, 4, 6, 4, 3, 3]
    assert {group for space in AROUND[6] for group in SPACES[space]} == {2, 3, 5, 6, 7, 9, 10}


def test_a_program_starts_with_nine_whole_projects_and_an_idle_junior_manager_each():
    game = Position(4)
    state = game.state
    assert [project.tasks for project in state.projects] == [ALL_TASKS] * 9
    assert len({project.budget for project in state.projects}) == 9
    assert (len(state.groups), state.spaces, state.goals) == (14, [()] * 29, {})
    assert [one.team for one in state.players] == [[Member(seat, "manager")] for seat in range(4)]


def test_projects_budgets_and_groups_are_shuffled_and_the_program_manager_is_drawn_by_lot():
    setup = Position(4).setup
    states = [setup.start(str(seed), "")[0].state for seed in range(30)]
    assert {(one.program_manager, one.seat) for one in states} == {(0, 1), (1, 2), (2, 3), (3, 0)}
    assert len({one.projects[0].card for one in states}) > 4
    assert len({one.projects[0].budget for one in states}) > 4
    assert len({one.groups[0].card for one in states}) > 4


def test_a_round_ends_with_the_program_manager_who_opens_the_next():
    seats = turns_to_the_end(Position(4, rounds=4))
    assert "".join("ABCD"[seat] for seat in seats) == "ABCD DABC CDAB BCDA".replace(" ", "")


def test_there_is_no_pass_and_a_report_is_always_allowed():
    assert {type(move) for move in Position().moves()} == {m.Pick, m.Recruit, m.Report}


def test_a_team_that_is_all_busy_must_report_even_with_a_tool():
    game = Position()
    game.hire("developer", busy=True)
    game.hire("test-tool")
    game.play(m.Pick(0), CHIT)
    game.again()
    assert game.moves() == [m.Report()]


def test_one_idle_member_is_enough_to_go_on_recruiting():
    game = Position()
    game.hire("tester")
    game.play(m.Pick(0), CHIT)
    game.again()
    assert m.Recruit("developer") in game.moves()


def test_nobody_moves_out_of_turn():
    with pytest.raises(IllegalMove):
        Position().play(m.Report(), seat=1)


def about_to_close(closed, seat):
    """Four players. This many projects have closed, and the seat can close project 0."""
    game = Position(4)
    for place, group in list(enumerate((0, 1, 12, 13), 1))[:closed]:
        game.give("T", place)
        game.meet(place, group)
        game.again()
    game.state.seat = seat
    game.give("T", 0, seat=seat)
    return game


@pytest.mark.parametrize(("seat", "turns"), [(0, [1, 2, 3]), (2, [3]), (3, [])])
def test_the_fifth_project_of_four_players_ends_the_game_with_the_round(seat, turns):
    game = about_to_close(4, seat)
    game.meet(0, TOP)
    assert game.told(e.EndTriggered) == [e.EndTriggered("projects-closed")]
    assert turns_to_the_end(game) == turns
    assert game.match.result().reason == "projects-closed"


def test_the_fourth_project_of_four_players_does_not():
    game = about_to_close(3, 3)
    game.meet(0, TOP)
    assert (game.state.reason, game.state.round, game.now) == (None, 2, ("turn", [3]))


def test_filling_the_last_space_ends_the_game_with_the_round():
    game = Position()
    game.sit(1, *range(28))
    game.give("T", 0)
    game.play(m.Report(), m.Sit(28), m.Done())
    assert game.told(e.EndTriggered) == [e.EndTriggered("seats-filled")]
    assert turns_to_the_end(game) == [1, 2]
    assert game.match.result().reason == "seats-filled"


def test_the_game_ends_after_forty_rounds_unless_the_host_sets_another_limit():
    game = Position()
    assert len(turns_to_the_end(game)) == 3 * 40
    assert (game.match.result().reason, game.match.result().rounds) == ("round-limit", 40)


def test_the_final_evaluation_has_no_multiplier_no_vote_and_no_spread():
    game = Position()
    game.leave(4, mine="TCQ")
    game.end()
    figures = game.state.projects[4].evaluation
    assert (figures.group, figures.results) == (None, Triple(6, 8, 3))
    assert figures.points[0] == 6 + 8 + 3
    assert [type(event) for event in game.events] == [e.Evaluated, e.GameEnded]
    assert {project.risk for project in game.state.projects} == {3}


def test_only_open_projects_that_were_worked_on_get_a_final_evaluation():
    game = Position()
    game.leave(0, mine="CCCC")
    game.give("T", 1)
    earned = game.meet(0).points[0]
    game.end()
    assert [event.project for event in game.told(e.Evaluated)] == [1]
    assert game.player.points == earned > 0


@pytest.mark.parametrize(("risk", "points"), [(3, 2), (4, 4), (5, 6)])
def test_the_rulebooks_last_example_has_a_risk_bonus_only_from_risk_4(risk, points):
    game = Position()
    game.leave(0, undeveloped=(4, 5), first=(4, 5), second=(4, 5), mine="QQ")
    game.project(0, budget="easy", risk=risk)
    assert game.end().scores[0] == points


def test_each_disc_adds_a_point_and_the_most_points_win():
    game = Position()
    game.sit(0, 0)
    game.sit(1, 1, 2)
    game.give("QQQ")
    game.project(SPARE, time=20)
    result = game.end()
    assert (result.scores, result.winners, result.reason) == ([1, 2, 0], [1], "ended")


def test_a_tie_goes_to_the_most_cubes_also_those_on_the_manager():
    game = Position()
    game.hire("developer", "QQ")
    game.hire("developer", "Q", seat=2)
    game.give("QQ", seat=2)
    game.project(SPARE, time=20)
    result = game.end()
    assert (result.scores, result.winners) == ([0, 0, 0], [2])


def test_a_tie_after_cubes_is_shared():
    game = Position()
    game.give("Q")
    game.give("Q", seat=2)
    assert game.end().winners == [0, 2]


def test_the_manager_takes_one_chit_as_a_junior_and_turns_senior():
    game = Position()
    game.play(m.Pick(0))
    assert [move.boxes for move in game.moves(m.TakeChits)] == [("time",), ("cost",), ("quality",)]
    game.play(m.TakeChits(("cost",)))
    assert game.player.chits == Triple(0, 1, 0)
    assert (game.player.team, game.now) == ([Member(0, "manager", True, True)], ("turn", [1]))


def test_a_senior_manager_takes_one_of_each_and_chits_are_kept_without_limit():
    game = Position()
    game.player.team[0] = replace(game.player.team[0], flipped=True)
    game.player.chits = Triple(50, 0, 1)
    game.play(m.Pick(0), m.TakeChits(("time", "cost", "quality")))
    assert game.player.chits == Triple(51, 1, 2)


@pytest.mark.parametrize(
    ("box", "after"), [("time", (1, 2, 0)), ("cost", (2, 1, 0)), ("quality", (2, 2, 1))]
)
def test_a_chit_removes_time_or_cost_or_adds_quality_and_the_turn_goes_on(box, after):
    game = Position()
    game.player.chits = Triple(1, 1, 1)
    game.project(0, time=2, cost=2)
    game.play(m.PickChit(box), m.Spend(0))
    assert (*game.chits(), game.state.projects[0].quality) == after
    assert (getattr(game.player.chits, box), game.now) == (0, ("turn", [0]))


def test_one_chit_may_be_spent_in_each_turn_and_only_before_the_activity():
    game = Position()
    game.player.chits = Triple(0, 0, 3)
    game.play(m.PickChit("quality"), m.Spend(0), m.Pick(0), m.Cancel())
    assert game.moves(m.PickChit) == []
    game.report()
    game.again()
    assert game.moves(m.PickChit) == [m.PickChit("quality")]
    game.play(m.Pick(0))
    assert game.moves(m.PickChit) == []


def test_a_time_or_cost_chit_needs_one_to_remove_from_an_open_project():
    game = Position()
    game.give("T", 0)
    game.project(0, time=1, cost=1)
    game.project(1, time=1)
    game.meet(0)
    game.again()
    game.player.chits = Triple(1, 1, 1)
    assert game.moves(m.PickChit) == [m.PickChit("time"), m.PickChit("quality")]
    game.play(m.PickChit("time"))
    assert game.moves(m.Spend) == [m.Spend(1)]
    game.play(m.Cancel(), m.PickChit("quality"))
    assert game.moves(m.Spend) == [m.Spend(place) for place in range(1, 9)]
