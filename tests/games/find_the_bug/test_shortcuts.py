"""Each quick way to an answer has to agree with the plain one, in any position."""

from functools import cache
from random import Random

import pytest

import shiproom
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import HELPERS, LEADS
from shiproom.games.find_the_bug.rules import assign, staff
from shiproom.games.find_the_bug.rules.assignment import can_take


@cache
def turns():
    """Some of the turns of random play, which builds large and odd teams."""
    found = []
    for seed in range(4):
        rng, match = Random(seed), shiproom.new_match("find-the-bug", 3, seed, {"rounds": 100})
        while seats := match.waiting():
            if match.state.step == "turn":
                found.append(match.view(seats[0]))
            match.play(seats[0], rng.choice(match.moves(seats[0])))
    return [(view.cards, view.board, view.board.players[view.seat]) for view in found[::5]]


def faces(cards, kinds):
    return [face for card in cards.members.values() if card.kind in kinds for face in card.faces]


@pytest.mark.parametrize("kind", ["trainer", "coach"])
def test_the_pupils_are_those_who_have_a_lesson(kind):
    seen = set()
    for cards, state, player in turns():
        for by in faces(cards, {kind}):
            idle = [one for one in player.team if not one.busy]
            plain = [m.Pick(one.id) for one in idle if staff.lessons(cards, state, one, by)]
            assert staff.pupils(cards, state, by) == plain
            assert staff.has_pupil(cards, state, by) == bool(plain)
            seen.add(bool(plain))
    assert seen == {True, False}


def test_there_is_work_if_an_open_project_has_a_cube_for_the_member_or_a_helper():
    seen = set()
    for cards, state, player in turns():
        ready = assign.ready(state)
        helpers = [face for one in player.team if (face := one.face(cards)).kind in HELPERS]
        for face in faces(cards, {"developer", "tester", "scrum-team"}):
            plain = any(
                can_take(project.tasks, len(one.develops), len(one.tests))
                for project in state.projects
                for one in (face, *helpers)
                if project.evaluation is None
            )
            assert assign.has_work(cards, player, face, ready) == plain
            seen.add(plain)
        for lead in faces(cards, LEADS):
            led = assign.followers(cards, player, lead, ready)
            assert assign.can_lead(cards, player, lead, ready) == bool(led)
    assert seen == {True, False}
