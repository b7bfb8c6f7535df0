"""Each changed bot has to differ from the reference bot in just the way that its lesson says."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

import shiproom
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import HELPERS, TEAMS
from shiproom.games.find_the_bug.strategy.outlook import Outlook
from shiproom.games.find_the_bug.strategy.settings import Settings

GAME = "find-the-bug"
SEEDS = range(4)


@cache
def played(name, seed):
    """The bot in seat 0 beside two reference bots: the match, its events, and each decision."""
    match, events, decisions = shiproom.new_match(GAME, 3, seed), [], []
    bots = [shiproom.new_bot(GAME, one, seed) for one in (name, "normal", "normal")]
    while seats := match.waiting():
        view = match.view(seats[0])
        move = bots[seats[0]].choose(view, match.moves(seats[0]))
        decisions.append((view, match.moves(seats[0]), move))
        events += match.apply(seats[0], match.find(seats[0], move)).events
    return match, events, decisions


def own(name, kind):
    events = [event for seed in SEEDS for event in played(name, seed)[1]]
    return [event for event in events if isinstance(event, kind) and event.seat == 0]


def decisions(name, step=None):
    every = [one for seed in SEEDS for one in played(name, seed)[2]]
    return [one for one in every if step in (None, one[0].board.step)]


def test_the_bot_that_never_tests_still_develops():
    tasks = [task.task for one in own("normal:tests=no", e.Worked) for task in one.tasks]
    assert tasks and max(tasks) < 5


def test_the_bot_that_never_trains_still_works():
    assert own("normal:trains=no", e.Worked) and not own("normal:trains=no", e.Trained)
    assert own("normal", e.Trained)


def test_the_bot_that_ignores_budgets_values_a_project_alike_with_any_chits():
    view, *_ = next(one for one in decisions("normal", "agenda"))
    project = min(view.board.projects, key=lambda one: one.tasks.bit_count())
    lean, overspent = replace(project, time=0, cost=0), replace(project, time=20, cost=20)
    for heeds in (True, False):
        outlook = Outlook(view, Settings(True, heeds, True, "interest", "any", "none", 0))
        assert (outlook.later(lean) != outlook.later(overspent)) == heeds


def test_only_the_careless_bot_sits_at_random():
    view, moves, _ = max(decisions("normal", "seat")[:12], key=lambda one: one[0].board.round)
    careful, careless = (
        {shiproom.new_bot(GAME, name, seed).choose(view, moves) for seed in range(40)}
        for name in ("normal:noise=0", "normal:noise=0:steering=random")
    )
    assert len(careful) == 1 and len(careless) > 8


def test_a_bot_never_takes_back_what_it_began():
    assert not any(
        move == m.Cancel() for name in ("normal", "easy") for *_, move in decisions(name)
    )


def test_a_bot_votes_for_its_own_cubes_and_against_a_rival_s():
    view, moves, _ = next(one for one in decisions("normal", "vote"))
    board, place = view.board, view.board.meeting.project
    board.projects[place] = replace(board.projects[place], tasks=0, time=0, cost=0)
    board.reason = "projects-closed"
    cubes = tuple(m.Cube(place, box) for box in ("time", "cost", "quality") * 5)
    for holder, go in ((view.seat, True), (board.seat, False)):
        for seat, player in enumerate(board.players):
            player.team[:] = [replace(player.team[0], cubes=cubes * (seat == holder))]
        assert shiproom.new_bot(GAME, "normal", 1).choose(view, moves) == m.Vote(go)


def most_workers(name):
    def workers(view):
        faces = [one.face(view.cards) for one in view.board.players[0].team]
        return sum(bool(one.develops or one.tests) and one.kind not in HELPERS for one in faces)

    return [max(workers(view) for view, *_ in played(name, seed)[2]) for seed in SEEDS]


def test_the_team_plans_build_different_teams():
    assert max(most_workers("normal:team=small")) == 2
    assert sum(most_workers("normal:team=large")) > sum(most_workers("normal"))
    kinds = played("normal", 0)[0].setup.pack.cards.members
    coached = [kinds[one.after.card].kind for one in own("normal:team=agile", e.Trained)]
    assert TEAMS & set(coached)


@pytest.mark.parametrize("name", ["normal", "normal:tests=no", "normal:favourite=test-lead"])
def test_a_bot_can_finish_whatever_somebody_else_began(name):
    rng, match = Random(1), shiproom.new_match(GAME, 4, 1, {"goals": True, "rounds": 25})
    bot, steps = shiproom.new_bot(GAME, name, 1), set()
    while seats := match.waiting():
        moves = [move for move in match.moves(seats[0]) if move != m.Cancel()]
        assert bot.choose(match.view(seats[0]), moves) in moves
        steps.add(match.state.step)
        match.play(seats[0], rng.choice(moves))
    assert {"member", "cubes", "boxes", "seat"} <= steps
