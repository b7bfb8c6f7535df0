"""The reference bot. It keeps no memory: at each step it weighs what is still open to it."""

from collections.abc import Mapping, Sequence
from math import inf
from random import Random

import msgspec

from shiproom.engine.game import Policy, Strategy
from shiproom.engine.options import Value
from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.rules import report
from shiproom.games.find_the_bug.state import Draft
from shiproom.games.find_the_bug.strategy import weights, work
from shiproom.games.find_the_bug.strategy.outlook import Outlook
from shiproom.games.find_the_bug.strategy.settings import EASY, SETTINGS, Settings
from shiproom.games.find_the_bug.strategy.steering import Steering
from shiproom.games.find_the_bug.strategy.turn import Turn
from shiproom.games.find_the_bug.view import View


def _policy(values: Mapping[str, Value]) -> Policy:
    settings = msgspec.convert(values, Settings)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        if view.board.step == "team":
            return rng.choice(moves)
        if view.board.step == "cubes" and settings.tests and m.Confirm() in moves:
            return m.Confirm()
        # Somebody else may have begun this activity, in a way that the bot has no opinion on.
        best, most, noise = moves[0], -inf, settings.noise
        for value, move in _weigh(Outlook(view, settings), moves, rng):
            if (seen := value + noise * rng.random()) > most:
                best, most = move, seen
        return best

    return choose


def _weigh(outlook: Outlook, moves: Sequence[Move], rng: Random) -> list[tuple[float, Move]]:
    """Values for some of the moves, and for no others."""
    if outlook.board.step == "turn":
        return _spend(outlook, moves) or Turn(outlook, rng).first_moves(moves)
    if outlook.board.draft and outlook.board.draft.project is not None:
        return [(0, work.finish(outlook, moves))]
    offered = set(moves)
    return [one for one in _wanted(outlook, moves, rng) if one[1] in offered]


def _wanted(outlook: Outlook, moves: Sequence[Move], rng: Random) -> list[tuple[float, Move]]:
    board = outlook.board
    if board.step == "chit":
        assert board.chit
        return [(0, m.Spend(outlook.best_chits[board.chit][1] or 0))]
    if board.draft:
        return _go_on(Turn(outlook, rng), board.draft)
    return _steer(Steering(outlook), moves, rng)


def _spend(outlook: Outlook, moves: Sequence[Move]) -> list[tuple[float, Move]]:
    least = weights.WORTH_SPENDING if outlook.turns > 3 else 0
    gains = [(outlook.best_chits[one.box][0], one) for one in moves if type(one) is m.PickChit]
    return [(gain, move) for gain, move in gains if gain > least]


def _go_on(turn: Turn, draft: Draft) -> list[tuple[float, Move]]:
    """The next move of each course that the draft is still on."""
    player = turn.outlook.player
    member = player.member(draft.member)
    made: list[Move] = [] if draft.pupil is None else [m.Pick(draft.pupil)]
    for job in draft.jobs:
        made += [m.Join(job.member)] * (job.member != member.id) + [*map(m.Help, job.helpers)]
    begun, depth = tuple(made), len(made)
    found = [
        (value, steps[depth])
        for value, steps in turn.with_member(member)
        if len(steps) > depth and steps[:depth] == begun
    ]
    return [*found, (turn.then({}), m.Done())] if draft.begun else found


def _steer(steering: Steering, moves: Sequence[Move], rng: Random) -> list[tuple[float, Move]]:
    board, outlook = steering.board, steering.outlook
    if board.step in ("seat", "group") and outlook.settings.steering == "random":
        return [(0, rng.choice([move for move in moves if move != m.Done()] or moves))]
    if board.step == "seat":
        return list(zip(steering.seats(), report.SITS, strict=True))
    if board.step == "group":
        # It can still do without the meeting at the next step.
        return [
            (steering.best_meeting(one.group), one) for one in moves if isinstance(one, m.Convene)
        ]
    assert board.meeting
    group, project = board.meeting.group, board.meeting.project
    if project is None:
        calls = [(steering.meeting(group, place), m.Call(place)) for place in steering.projects]
        return [*calls, (weights.WORTH_CALLING, m.Done())]
    return [(steering.interests(group, project)[outlook.seat], m.Vote(True)), (0, m.Vote(False))]


STRATEGY = Strategy(SETTINGS, EASY, _policy, left_to_people=(m.Cancel,))
