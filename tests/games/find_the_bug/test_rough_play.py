"""However a match is played, it is never stuck, and can be ended or saved at any step."""

import json
from random import Random
from typing import get_args

import pytest

from shiproom.engine.errors import BadSave
from shiproom.engine.match import loads
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.state import Step, Triple
from tests.games.find_the_bug.arrange import MEMBERS, TOP, Position, cubes

STEPS = [step for step in get_args(Step) if step != "over"]
WITHOUT_CANCEL = {"team", "turn", "seat", "group", "agenda", "vote"}
MOST_MOVES = 60


def at_step(step):
    if step == "team":
        game = Position(start="team")
        game.play(m.Recruit("tester"))
        return game, game.state.clone()
    game = Position()
    game.player.chits = Triple(0, 0, 1)
    game.give("TTT", 1)
    game.surround(TOP, 0, 1, 2)
    game.surround(0, 0, 1, 1)
    lead = game.hire("development-lead", senior=True)
    member, developer = game.hire("integration-developer"), game.hire("developer")
    ways = [
        [m.PickChit("quality")],
        [m.Pick(0)],
        [m.Pick(game.hire("recruiter"))],
        [m.Pick(game.hire("trainer")), m.Pick(developer)],
        [
            *(m.Pick(lead), m.Join(member), m.Join(developer), m.At(0), m.Also(4), m.Confirm()),
            *(m.Fill(cubes("TT", 0) + cubes("C", 4)), m.Charge(0), m.Confirm()),
        ],
        [m.Report(), m.Sit(28), m.Convene(TOP), m.Call(1), m.Vote(False)],
    ]
    start = game.state
    for way in ways:
        for length in range(len(way), -1, -1):
            game.state = start.clone()
            game.play(*way[:length])
            if game.state.step == step:
                return game, start
    raise AssertionError(f"No way leads to the step {step}.")


@pytest.mark.parametrize("step", STEPS)
def test_the_host_can_end_the_game_at_any_step_and_what_was_unfinished_does_not_count(step):
    game, start = at_step(step)
    result = game.end()
    assert (result.reason, game.now, game.state.votes) == ("ended", ("over", []), {})
    assert [game.moves(seat=seat) for seat in range(3)] == [[]] * 3
    assert [one.tasks for one in game.state.projects] == [one.tasks for one in start.projects]
    assert (game.player.chits, game.state.closed()) == (start.players[0].chits, 0)
    evaluated = [] if step == "team" else [e.Evaluated, e.Evaluated]
    assert [type(event) for event in game.events] == [*evaluated, e.GameEnded]


@pytest.mark.parametrize("step", STEPS)
def test_a_match_can_be_saved_at_any_step(step):
    game, _ = at_step(step)
    match = game.setup.start("", "")[0]
    match.state = game.state
    assert loads(match.dumps()).state == game.state


@pytest.mark.parametrize("step", sorted({*STEPS} - WITHOUT_CANCEL))
def test_cancel_leaves_the_turn_as_it_began(step):
    game, start = at_step(step)
    game.play(m.Cancel())
    assert (game.state, game.events) == (start, [])


def test_cancel_at_the_agenda_goes_back_to_the_groups():
    game, _ = at_step("group")
    before = game.state.clone()
    game.play(m.Convene(TOP), m.Cancel())
    assert (game.state, game.events) == (before, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state["groups"][0].update(card="unknown"),
        lambda state: state["goals"].update(unknown=0),
        lambda state: state["projects"][0].update(risk=6),
        lambda state: state["projects"][0].update(tasks=1),
        lambda state: state["players"][0].update(points=1),
        lambda state: state["supply"].update(tester=13),
    ],
)
def test_a_damaged_save_is_refused(damage):
    saved = json.loads(Position().setup.start("", "")[0].dumps())
    damage(saved["state"])
    with pytest.raises(BadSave, match="damaged"):
        loads(json.dumps(saved))


def huge_team():
    """All but one of each card, so that all of them can still be recruited or trained into."""
    game = Position()
    game.player.chits = Triple(1, 1, 1)
    game.project(0, time=1, cost=1)
    for card, (kind, copies, *_) in MEMBERS.items():
        for number in range(min(copies or 0, 6) - 1):
            holding = "CQ" if game.cards.members[card].faces[0].family else ""
            senior = kind.endswith("lead") or (kind in ("developer", "tester") and number > 2)
            game.hire(card, holding, senior=senior, project=game.state.next_member % 9)
    return game


def test_a_huge_team_has_short_lists_of_moves_and_every_activity_can_be_finished_or_dropped():
    game, rng = huge_team(), Random(1)
    start = game.state
    assert len(start.players[0].team) > 30
    for pick in game.moves(m.Pick) * 8:
        game.state = start.clone()
        game.play(pick)
        while game.state.seat == 0:
            moves = game.moves()
            assert len(moves) == len(set(moves)) <= MOST_MOVES
            if m.Cancel() in moves and not game.state.draft.begun:
                dropped = game.match.clone()
                dropped.play(0, m.Cancel())
                assert dropped.state == start
            game.play(rng.choice([move for move in moves if move != m.Cancel()]))
    game.state = start
    assert len(game.moves()) <= MOST_MOVES


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 8), marks=pytest.mark.slow)])
def test_random_play_never_meets_a_dead_end_or_loses_a_component(players, seeds):
    setup = Position(players, goals=True).setup
    for seed in seeds:
        match, rng = setup.start(f"{players}-{seed}", str(seed))[0], Random(seed)
        while waiting := match.waiting():
            moves = match.moves(seat := rng.choice(waiting))
            onward = [move for move in moves if move != m.Cancel()]
            assert onward and len(moves) <= MOST_MOVES, match.state
            # By kind first, or nearly every turn would go to recruiting.
            kind = type(rng.choice(list({type(move): move for move in onward}.values())))
            match.play(seat, rng.choice([move for move in onward if isinstance(move, kind)]))
            assert match.state.draft or setup.rules.miscounts(match.state) == []
        assert match.result().winners
