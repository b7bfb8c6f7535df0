"""Each changed bot has to differ from the reference bot in just the way that its lesson says."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

import shiproom
from shiproom.bots import Bot, find_policy
from shiproom.engine.match import Match, Setup
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import HELPERS, TEAMS
from shiproom.games.find_the_bug.teaching.figures import figures
from tests.games.find_the_bug.arrange import small_pack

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


def test_the_bot_that_never_develops_still_tests():
    tasks = [task.task for one in own("normal:develops=no", e.Worked) for task in one.tasks]
    assert tasks and min(tasks) >= 5


def minds(name, steps, change):
    """Whether the bot chooses otherwise in any position of these steps, once it is changed."""
    for view, moves, _ in (one for step in steps for one in decisions("normal", step)):
        other = replace(view, board=view.board.clone())
        change(other.board)
        chosen = [shiproom.new_bot(GAME, name, 1).choose(one, moves) for one in (view, other)]
        if chosen[0] != chosen[1]:
            return True
    return False


def test_the_bot_that_ignores_budgets_chooses_alike_with_any_chits():
    def overspend(board):
        board.projects[::2] = [replace(one, time=20, cost=20) for one in board.projects[::2]]

    steps = ("turn", "member", "agenda", "vote")
    assert minds("normal", steps, overspend) and not minds("normal:budget=no", steps, overspend)


def test_the_blind_bot_chooses_alike_with_any_priorities():
    def deal_again(board):
        cards = [group.card for group in reversed(board.groups)]
        board.groups[:] = [replace(one, card=cards[at]) for at, one in enumerate(board.groups)]

    steps = ("turn", "seat", "group", "agenda", "vote")
    assert minds("normal", steps, deal_again)
    assert not minds("normal:steering=blind", steps, deal_again)


@pytest.mark.parametrize(
    ("votes", "cast"), [("go", {True}), ("no-go", {False}), ("interest", {True, False})]
)
def test_only_a_bot_with_a_habit_always_votes_alike(votes, cast):
    bot = shiproom.new_bot(GAME, f"normal:votes={votes}", 1)
    assert {bot.choose(view, moves).go for view, moves, _ in decisions("normal", "vote")} == cast


def untested(view, place):
    return (view.board.projects[place].tasks >> 5).bit_count()


def test_only_a_bot_that_waits_for_every_test_never_presents_an_untested_box():
    def calls(name):
        bot = shiproom.new_bot(GAME, name, 1)
        made = [(view, bot.choose(view, moves)) for view, moves, _ in decisions("normal", "agenda")]
        return {untested(view, move.project) for view, move in made if isinstance(move, m.Call)}

    assert calls("normal:least_tests=10") == {0} < calls("normal")


def test_a_bot_sends_no_tester_to_a_project_that_it_finds_tested_enough():
    def fewest_left(name):
        bot, left = shiproom.new_bot(GAME, name, 1), []
        for view, moves, _ in decisions("normal", "turn"):
            if isinstance(pick := bot.choose(view, moves), m.Pick):
                face = view.board.players[view.seat].member(pick.member).face(view.cards)
                match = Match(played("normal", 0)[0].setup, view.board.clone(), None)
                match.play(view.seat, pick)
                move = bot.choose(match.view(view.seat), match.moves(view.seat))
                if face.kind == "tester" and isinstance(move, m.At):
                    left.append(untested(view, move.project))
        return min(left)

    assert fewest_left("normal") < 8 <= fewest_left("normal:enough_tests=3")


def kinds(events):
    members = played("normal", 0)[0].setup.pack.cards.members
    return [members[event.member.card].kind for event in events]


def test_the_reference_bot_has_more_than_one_opening():
    view, moves, _ = decisions("normal")[0]
    chosen = {shiproom.new_bot(GAME, "normal", seed).choose(view, moves) for seed in range(30)}
    opened = {view.cards.members[move.card].kind for move in chosen}
    assert opened == {"developer", "tester", "trainer"}


def test_a_bot_keeps_to_its_opening_and_shuns_the_kind_that_it_avoids():
    name = "normal:first=consultant:second=recruiter:avoid=tester"
    hired = kinds(own(name, e.Recruited))
    assert hired[:2] == ["consultant", "recruiter"] and "tester" not in hired


def test_the_beginner_has_a_developer_and_a_tester_and_trains_them():
    name = "normal:team=plain:focus=yes"
    assert set(kinds(own(name, e.Recruited))) == {"developer", "tester"}
    assert max(most_workers(name)) == 2 and len(own(name, e.Trained)) >= 2 * len(SEEDS)
    for seed in SEEDS:
        match, events, _ = played(name, seed)
        assert 0 < figures(events)["plain_points"] <= match.result().scores[0]


def test_a_bot_drafts_the_developer_who_does_more():
    match = shiproom.new_match(GAME, 3, 1, {"start": "team"})
    bot = shiproom.new_bot(GAME, "normal:noise=0", 1)
    while match.state.step == "team":
        seat = match.waiting()[0]
        match.play(seat, bot.choose(match.view(seat), match.moves(seat)))
    assert all("fast-developer" in [one.card for one in each.team] for each in match.state.players)


def test_the_bot_reads_its_numbers_from_the_pack():
    pack = small_pack()
    match, _ = Setup(pack, 3, {}).start("1", "1")
    bots = [Bot(find_policy(pack, name), 1) for name in ("normal", "normal", "random")]
    while seats := match.waiting():
        match.play(seats[0], bots[seats[0]].choose(match.view(seats[0]), match.moves(seats[0])))
    *sensible, aimless = match.result().scores
    assert min(sensible) > 2 * aimless and match.result().reason != "round-limit"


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
    members = played("normal", 0)[0].setup.pack.cards.members
    coached = [members[one.after.card].kind for one in own("normal:team=agile", e.Trained)]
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
