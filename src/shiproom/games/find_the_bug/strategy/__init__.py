"""The reference bot. It keeps no memory: at each step it weighs what is still open to it."""

from collections.abc import Mapping, Sequence
from math import inf
from random import Random

import msgspec

from shiproom.engine.game import Policy, Strategy
from shiproom.engine.options import Value
from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.rules import report as report
from shiproom.games.find_the_bug.state import Draft
from shiproom.games.find_the_bug.strategy import weights, work
from shiproom.games.find_the_bug.strategy.outlook import Outlook
from shiproom.games.find_the_bug.strategy.roles import roles_of
from shiproom.games.find_the_bug.strategy.settings import EASY, SETTINGS, Settings
from shiproom.games.find_the_bug.strategy.steering import Steering
from shiproom.games.find_the_bug.strategy.turn import Choice, Turn
from shiproom.games.find_the_bug.view import View

_CONFIRM, _DONE, _GO, _NO_GO = m.Confirm(), m.Done(), m.Vote(True), m.Vote(False)


def _policy(values: Mapping[str, Value]) -> Policy:
    settings = msgspec.convert(values, Settings)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        if view.board.step == "cubes" and settings.tests and _CONFIRM in moves:
            return _CONFIRM
        # Somebody else may have begun this activity, in a way that the bot has no opinion on.
        best, most, noise = moves[0], -inf, settings.noise
        for value, move in _weigh(Outlook(view, settings), moves, rng):
            if value + noise > most and (seen := value + noise * rng.random()) > most:
                best, most = move, seen
        return best

    return choose


def _weigh(outlook: Outlook, moves: Sequence[Move], rng: Random) -> list[Choice]:
    """Gives values for some of the moves, and for no others."""
    board = outlook.board
    if board.step == "turn":
        return _spend(outlook, moves) or Turn(outlook, rng).first_moves(moves)
    if board.step == "seat":
        return _sit(outlook, moves, rng)
    if board.step == "team":
        return Turn(outlook, rng).picks(moves)
    if board.draft and board.draft.project is not None:
        return [(0, work.finish(outlook, roles_of(outlook.cards, outlook.settings), moves))]
    wanted: list[Choice]
    if board.draft:
        wanted = _go_on(Turn(outlook, rng), board.draft)
    elif board.step == "chit":
        assert board.chit
        wanted = [(0, m.Spend(outlook.best_chit(board.chit)[1] or 0))]
    else:
        wanted = _meet(Steering(outlook), moves, rng)
    return [one for one in wanted if one[1] in moves]


def _spend(outlook: Outlook, moves: Sequence[Move]) -> list[Choice]:
    own = outlook.player.chits
    if not (held := own.time + own.cost + own.quality):
        return []
    least = weights.WORTH_SPENDING * outlook.scale.cube if outlook.turns > held else 0
    gains = [(outlook.best_chit(one.box)[0], one) for one in moves if type(one) is m.PickChit]
    return [(gain, move) for gain, move in gains if gain > least]


def _go_on(turn: Turn, draft: Draft) -> list[Choice]:
    """Gives the next move of each course that the draft is still on."""
    member = turn.outlook.player.member(draft.member)
    made: list[Move] = [] if draft.pupil is None else [m.Pick(draft.pupil)]
    for job in draft.jobs:
        made += [m.Join(job.member)] * (job.member != member.id) + [*map(m.Help, job.helpers)]
    begun, depth = tuple(made), len(made)
    found = [
        (value, steps[depth])
        for value, steps in turn.with_member(member)
        if len(steps) > depth and steps[:depth] == begun
    ]
    return [*found, (0, _DONE)] if draft.begun else found


def _sit(outlook: Outlook, moves: Sequence[Move], rng: Random) -> list[Choice]:
    if outlook.settings.steering == "random":
        return _at_random(moves, rng)
    values = Steering(outlook).seats()
    return [(values[move.space], move) for move in moves if type(move) is m.Sit]


def _at_random(moves: Sequence[Move], rng: Random) -> list[Choice]:
    return [(0, rng.choice([move for move in moves if move != _DONE] or moves))]


def _meet(steering: Steering, moves: Sequence[Move], rng: Random) -> list[Choice]:
    board, outlook, settings = steering.board, steering.outlook, steering.outlook.settings
    no_meeting = weights.WORTH_CALLING * outlook.scale.cube, _DONE
    if board.step == "group":
        if settings.steering == "random":
            return _at_random(moves, rng)
        groups = [move for move in moves if type(move) is m.Convene]
        calls = [(steering.meeting(one.group, at), one) for one in groups for at in steering.ripe]
        return [*calls, no_meeting]
    assert board.meeting
    group, project = board.meeting.group, board.meeting.project
    if project is None:
        return [*[(steering.meeting(group, at), m.Call(at)) for at in steering.ripe], no_meeting]
    if settings.votes == "no-go" or outlook.prospects[project].tested < settings.least_tests:
        return [(0, _NO_GO)]
    if settings.votes == "go":
        return [(0, _GO)]
    return [(steering.vote(group, project), _GO), (0, _NO_GO)]


STRATEGY = Strategy(SETTINGS, EASY, _policy, left_to_people=(m.Cancel,))
