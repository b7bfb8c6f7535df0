"""Report Status: who leaves, program goals, the seat, and the vote."""

import pytest

from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import AROUND
from tests.games.find_the_bug.arrange import MIDDLE, TOP, Position, cubes

GO, NO = m.Vote(True), m.Vote(False)
FOUR = 2
"""A steering group with four spaces."""


def test_a_report_turns_ones_own_members_idle():
    game = Position()
    game.hire("tester", busy=True)
    game.hire("tester", busy=True, seat=1)
    game.report()
    assert (game.team, game.state.players[1].team[1].busy) == ([("tester", False, False)], True)


@pytest.mark.parametrize(
    ("card", "senior", "limit"),
    [
        ("developer", False, 3),
        ("developer", True, 8),
        ("test-lead", False, 4),
        ("test-automator", False, 8),
        ("scrum-team", False, 12),
        ("trainee", False, 1),
        ("consultant", False, 3),
    ],
)
def test_a_member_leaves_with_more_cubes_than_her_limit_and_not_with_as_many(card, senior, limit):
    game = Position()
    stays = game.hire(card, "T" * limit, senior=senior)
    game.hire(card, "C" * (limit + 1), senior=senior, project=0)
    supply = game.state.supply[card]
    game.report()
    assert [one.id for one in game.player.team] == [0, stays]
    assert game.player.team[0].cubes == cubes("C" * (limit + 1), 0)
    assert game.state.supply[card] == supply + 1


def test_a_member_leaves_only_at_her_owners_report_and_the_manager_never():
    game = Position()
    game.hire("trainee", "CC", seat=1)
    game.give("T" * 15, 0)
    game.report()
    assert game.told(e.Reported) == [e.Reported(0, ())]
    assert (len(game.state.players[1].team), game.holds(0)) == (2, "T" * 15)


def test_cubes_that_have_scored_still_count_for_training_limits_seats_and_goals():
    game = Position(goals=True)
    developer, _ = game.hire("developer", "CCC", project=0), game.hire("trainee", "C", project=0)
    game.meet(0)
    game.again()
    game.play(m.Pick(developer))
    assert m.Train("developer") in game.moves()
    game.play(m.Cancel())
    game.give("T", 1, member=developer)
    game.give("T", 2)
    game.play(m.Report())
    assert [one.id for one in game.told(e.Reported)[0].left] == [developer]
    assert (game.state.goals["top"], game.now) == (0, ("seat", [0]))


def test_the_seat_is_compulsory_and_may_be_any_empty_space():
    game = Position()
    game.sit(1, 0)
    game.give("T")
    game.play(m.Report())
    assert game.moves() == [m.Sit(space) for space in range(1, 29)]
    game.play(m.Sit(7))
    assert (game.state.spaces[7], game.player.discs, game.now) == ((0,), 1, ("turn", [1]))


@pytest.mark.parametrize("discs", [0, 2])
def test_discs_never_outnumber_cubes(discs):
    game = Position()
    game.sit(0, *range(discs))
    game.play(m.Report())
    assert (game.player.discs, game.now) == (discs, ("turn", [1]))


def test_discs_do_not_run_out_at_six_and_spaces_beside_a_closed_group_stay_usable():
    game = Position()
    game.give("T" * 9, 0)
    game.meet(0, MIDDLE)
    game.again()
    game.state.spaces[space := AROUND[MIDDLE][0]] = ()
    game.player.discs -= 1
    game.play(m.Report(), m.Sit(space))
    assert game.player.discs == 7


def all_spaces_taken():
    game = Position()
    game.sit(1, *range(29))
    game.sit(2, 0)
    game.give("T", 0)
    game.play(m.Report())
    return game


def test_with_no_space_empty_one_may_share_a_space_with_one_disc_or_do_without():
    game = all_spaces_taken()
    assert game.moves() == [*map(m.Sit, range(1, 29)), m.Done()]
    game.play(m.Done())
    assert (game.player.discs, game.now) == (0, ("turn", [1]))


def test_both_discs_on_a_shared_space_vote():
    game = all_spaces_taken()
    game.play(m.Sit(AROUND[TOP][0]), m.Convene(TOP), m.Call(0), NO)
    [count] = game.told(e.VotesCounted)
    assert (count.yes, count.no) == ((0,), (1, 1, 1))


def test_a_meeting_needs_a_full_open_group_with_a_disc_of_ones_own():
    game = Position()
    game.give("T", 0)
    game.meet(0, 0)
    game.again()
    game.surround(13, 1, 1, 1)
    game.surround(8, 0, 1)
    game.surround(TOP, 0, 1, 2)
    game.surround(1, 1, 1, 0)
    game.play(m.Report())
    assert game.moves() == [m.Convene(1), m.Convene(TOP), m.Done()]


def test_the_new_disc_may_fill_two_groups_of_which_one_meets():
    game = Position()
    [shared] = set(AROUND[TOP]) & set(AROUND[MIDDLE])
    game.sit(1, *{*AROUND[TOP], *AROUND[MIDDLE]} - {shared})
    game.give("T", 0)
    game.give("T", 1)
    game.play(m.Report(), m.Sit(shared))
    assert game.moves(m.Convene) == [m.Convene(TOP), m.Convene(MIDDLE)]
    game.play(m.Convene(TOP), m.Call(0), GO)
    assert (game.state.closed(), game.now) == (1, ("turn", [1]))


def test_the_project_is_an_open_one_from_which_the_caller_holds_a_cube():
    game = Position()
    game.give("TTTTTT", 0)
    game.meet(0, 0)
    game.again()
    game.give("T", 1)
    game.hire("tester", "Q", project=2)
    game.give("T", 3, seat=1)
    game.surround(TOP, 0, 1, 1)
    game.report()
    assert game.moves() == [m.Call(1), m.Call(2), m.Done()]
    game.play(m.Done())
    assert (game.state.closed(), game.now) == (1, ("turn", [1]))


def in_session(group, *seats, holding="TTTTTT"):
    game = Position(4)
    game.give(holding, 0)
    game.surround(group, *seats)
    game.report()
    game.play(m.Call(0))
    return game


def test_everybody_else_with_a_disc_there_is_asked_at_once_and_only_once():
    game = in_session(FOUR, 0, 1, 3, 3)
    assert game.now == ("vote", [1, 3])
    assert [game.moves(seat=seat) for seat in range(4)] == [[], [GO, NO], [], [GO, NO]]
    game.play(NO, seat=3)
    assert (game.now, game.moves(seat=3)) == (("vote", [1]), [])


@pytest.mark.parametrize(
    ("seats", "votes", "go"),
    [
        ((0, 1, 2, 3), (GO, NO, NO), True),
        ((0, 1, 2, 3), (NO, NO, NO), False),
        ((0, 1, 1, 1), (NO,), False),
        ((0, 1, 1, 2), (GO, NO), True),
    ],
)
def test_each_disc_is_a_vote_and_the_caller_says_go_and_wins_a_tie(seats, votes, go):
    game = in_session(FOUR, *seats)
    game.play(*votes)
    [count] = game.told(e.VotesCounted)
    assert (count.go, sorted(count.yes + count.no)) == (go, list(seats))
    assert (game.state.groups[FOUR].closed, bool(game.state.projects[0].evaluation)) == (go, go)
    assert game.now == ("turn", [1])


def test_nobody_is_asked_where_the_caller_has_enough_votes_alone():
    game = in_session(FOUR, 0, 0, 1, 2)
    [count] = game.told(e.VotesCounted)
    assert (count.go, count.yes, count.no, game.now) == (True, (0, 0), (), ("turn", [1]))


def test_a_stored_vote_that_the_caller_would_win_alone_can_still_be_finished():
    game = in_session(FOUR, 0, 3, 1, 2)
    game.state.spaces[AROUND[FOUR][1]] = (0,)
    game.player.discs, game.state.players[3].discs = game.player.discs + 1, 0
    game.give("T")
    game.play(NO, NO)
    assert game.told(e.VotesCounted)[0].go


def test_a_vote_is_sealed_and_shows_in_no_other_view_and_no_event_until_the_last_is_in():
    games = [in_session(FOUR, 0, 1, 2, 3) for _ in range(2)]
    for game, vote in zip(games, (GO, NO), strict=True):
        assert game.setup.rules.question(game.state, 1).sealed
        game.play(vote, vote)
        assert game.events == []
    views = [[game.match.view(seat) for game in games] for seat in (None, 0, 1, 2, 3)]
    assert [one == other for one, other in views] == [True, True, False, False, True]
    assert views[2][1].board.votes == {1: False}


def test_the_disc_after_a_no_votes_at_that_group_only_and_scores_its_point():
    game = in_session(TOP, 0, 1, 1)
    game.play(NO)
    assert (game.state.groups[TOP].discs, game.player.discs) == ((0,), 3)
    assert [game.state.discs_at(group).count(0) for group in (TOP, MIDDLE)] == [2, 0]
    game.again()
    game.report()
    game.play(m.Call(0))
    assert game.told(e.VotesCounted)[0].go
    assert game.end().scores[0] == game.player.points + 4


def test_the_disc_after_a_no_is_left_out_if_discs_would_outnumber_cubes():
    game = in_session(TOP, 0, 1, 1, holding="TT")
    game.play(NO)
    assert (game.state.groups[TOP].discs, game.player.discs) == ((), 2)
    assert not game.told(e.VotesCounted)[0].disc


@pytest.mark.parametrize(
    ("held", "points"),
    [((2, 2, 2), 3), ((4, 1, 1), 3), ((6, 6, 6), 3), ((2, 2, 1), 0), ((3, 3, 0, 0, 3), 0)],
)
def test_a_goal_needs_a_cube_from_each_marked_project_and_enough_from_them_in_all(held, points):
    game = Position(goals=True)
    for place, number in enumerate(held):
        game.give("T" * number, place)
    game.report()
    assert (game.player.points, len(game.player.cubes())) == (points, sum(held))


def with_both_goals(*seats, goals=True):
    game = Position(goals=goals)
    for seat in seats:
        for place in (0, 1, 2, 3, 6):
            game.give("TT", place, seat=seat)
    return game


def test_goals_are_claimed_at_a_report_before_the_meeting_and_the_same_cubes_serve_two():
    game = with_both_goals(0)
    game.surround(TOP, 0, 1, 1)
    game.report()
    assert game.told(e.GoalMet) == [e.GoalMet(0, "top", 3), e.GoalMet(0, "left", 5)]
    assert (game.player.points, game.now) == (8, ("agenda", [0]))


def test_a_goal_goes_once_to_the_first_who_reports_it():
    game = with_both_goals(0, 1, 2)
    game.play(m.Recruit("tester"))
    for seat, space in ((1, 0), (2, 10), (0, 20), (1, 28)):
        game.turn_of(seat)
        game.play(m.Report(), m.Sit(space))
    assert [player.points for player in game.state.players] == [0, 8, 0]


def test_there_are_no_goals_unless_the_host_asks_for_them():
    game = with_both_goals(0, goals=False)
    game.report()
    assert game.player.points == 0
