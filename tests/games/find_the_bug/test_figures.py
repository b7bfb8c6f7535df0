"""What the lab counts for the checks."""

import pytest

from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.state import Member
from shiproom.games.find_the_bug.teaching.figures import figures
from tests.games.find_the_bug.arrange import Position

END = e.GameEnded("projects-closed", 10, (30, 20, 80), (2,))


@pytest.mark.parametrize(("untested", "buggy"), [((), 0), ((1,), 1), ((2,), 0)])
def test_a_go_is_buggy_only_if_a_bug_lay_in_an_untested_box(untested, buggy):
    position = Position()
    position.leave(0, first=untested, mine="Q")
    position.bugs([1], [1])
    position.meet()
    found = figures([*position.events, END])
    assert (found["go"], found["paid"], found["buggy"]) == (1, 1, buggy)


@pytest.mark.parametrize(("rounds", "early"), [((5, 9), True), ((6,), False), ((), False)])
def test_the_first_meeting_is_early_in_the_first_half_of_the_rounds(rounds, early):
    events = [one for at in rounds for one in (e.RoundBegan(at, 0), e.MeetingCalled(0, 0, 0))]
    assert figures([*events, END])["early"] == early


def test_the_beginner_is_the_manager_who_trains_only_by_herself_and_only_to_senior():
    junior, senior = Member(5, "tester"), Member(5, "tester", True)
    events = [
        e.Trained(0, (junior,), senior, None),
        e.Trained(1, (junior,), senior, None),
        e.Trained(1, (junior,), Member(6, "test-automator"), None),
        e.Trained(2, (junior,), senior, Member(7, "trainer")),
    ]
    found = figures([*events, END])
    assert (found["plain_points"], found["winning_points"]) == (30, 80)
