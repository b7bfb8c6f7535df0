"""When the bot cuts a corner."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.activities import CASH
from shiproom.games.build_run_improve_repeat.moves import CutCorner, SpendOne
from shiproom.games.build_run_improve_repeat.rules.releases import MEAN_DIE
from shiproom.games.build_run_improve_repeat.rules.track import find_batch, pips_to
from shiproom.games.build_run_improve_repeat.state import Batch, State
from shiproom.games.build_run_improve_repeat.strategy.settings import Settings


def hurry(board: State, moves: Sequence[Move], settings: Settings) -> Move:
    for move in moves:
        if type(move) is CutCorner and (batch := find_batch(board, move.work)):
            allowed = settings.most_corners - len(batch.cut)
            if allowed > 0 and (
                settings.corners != "needed" or _saves(board, batch, move, allowed)
            ):
                return move
    # It spends a pip at a time, so that no corner slips by.
    return next((move for move in moves if type(move) is SpendOne), moves[0])


def _saves(board: State, batch: Batch, cut: CutCorner, allowed: int) -> bool:
    """Whether average rolls would miss the deadline, and meet it with the last corners cut."""
    if not (board.rush and board.rush.last_roll and any(one.rushed for one in batch.tokens)):
        return False
    ahead = sum(board.track.corners[cut.space :])
    pips = board.pips + MEAN_DIE * (board.rush.last_roll - board.rolls)
    short = sum(pips_to(board.track, token.at, CASH, batch) for token in batch.tokens) - pips
    return ahead <= allowed and 0 < short <= ahead * len(batch.tokens)
