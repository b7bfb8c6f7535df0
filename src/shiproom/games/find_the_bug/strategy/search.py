"""Where `hard` looks for better play than the reference bot's."""

from collections.abc import Sequence
from random import Random

from shiproom.engine.play import Move
from shiproom.engine.result import Result
from shiproom.engine.search import Search, share_of_the_win
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.view import View

_CLOSURES_LEFT = 3


def _matters(view: View, moves: Sequence[Move], usual: Move) -> bool:
    """Earlier in the game, a second of search cannot tell two moves apart."""
    board = view.board
    late = len(board.players) + 1 - board.closed() <= _CLOSURES_LEFT
    return late and not isinstance(usual, m.Confirm)


def _candidates(view: View, moves: Sequence[Move], usual: Move, rng: Random) -> Sequence[Move]:
    return [
        move for move in moves if isinstance(move, (m.Report, m.Vote, m.Call, m.Done, m.Convene))
    ]


def _worth(result: Result, seat: int) -> float:
    """The margin tells plans apart in fewer worlds than wins alone would."""
    best = max(score for other, score in enumerate(result.scores) if other != seat)
    return share_of_the_win(result, seat) + (result.scores[seat] - best) / 40


SEARCH = Search(
    moves_a_second=9_000,
    matters=_matters,
    styles=({"noise": 0}, {"noise": 8}, {"tests": False}, {"budget": False}),
    candidates=_candidates,
    worth=_worth,
)
