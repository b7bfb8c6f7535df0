"""One sensible way to play, with named settings. It knows no card's back."""

from collections.abc import Mapping, Sequence
from random import Random

from shiproom.engine.game import Policy, Strategy
from shiproom.engine.options import Value
from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.state import State
from shiproom.games.build_run_improve_repeat.strategy.corners import hurry
from shiproom.games.build_run_improve_repeat.strategy.settings import (
    EASY,
    SETTINGS,
    Settings,
    settings_of,
)
from shiproom.games.build_run_improve_repeat.strategy.shopping import shop
from shiproom.games.build_run_improve_repeat.view import View


def _policy(values: Mapping[str, Value]) -> Policy:
    settings = settings_of(values)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        board = view.board
        if board.vote:
            return m.AcceptTrade() if _is_fair(board) and m.AcceptTrade() in moves else moves[0]
        # It shops between turns, and at a release in the middle of one.
        if board.step != "spend" or board.pips < board.die:
            if purchase := shop(view, moves, settings, rng):
                return purchase
            if board.loose and (chore := _organise(view, moves, settings)):
                return chore
        if board.step == "spend":
            if settings.corners == "always" or (board.rush and settings.corners != "never"):
                return hurry(board, moves, settings)
        elif board.step == "accept" and _accepts(view, settings):
            return next((move for move in moves if type(move) is m.AcceptRisk), moves[0])
        # The first move is the plain one: roll, spend, fix, cover or be ready.
        return moves[0]

    return choose


def _is_fair(board: State) -> bool:
    """Whether it is offered a stage that has no less money than its own."""
    trade = board.vote.trade if board.vote else None
    return trade is not None and board.wallets[trade[0]] >= board.wallets[trade[1]]


def _accepts(view: View, settings: Settings) -> bool:
    late = view.board.round > view.options.rounds - settings.endgame
    return settings.risks == "accept" or (settings.risks == "late" and late)


def _organise(view: View, moves: Sequence[Move], settings: Settings) -> Move | None:
    """It schedules debt, and dedicates itself to improvements, where those are work."""
    builds = settings.builders == "all" or (
        settings.builders == "half" and not (view.seat or 0) % 2
    )
    for move in moves:
        if type(move) is m.Schedule and move.on and settings.debt == "repay":
            return move
        if type(move) is m.Dedicate and move.on and builds:
            return move
    return None


STRATEGY = Strategy(
    SETTINGS,
    EASY,
    _policy,
    left_to_people=(
        m.Assess,
        m.Trade,
        m.Propose,
        m.Withdraw,
        m.CallForConsent,
        m.Object,
        m.Refuse,
        m.Schedule,
        m.CutCorner,
    ),
)
