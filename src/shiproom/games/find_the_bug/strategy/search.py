"""Where `hard` looks for better play than the reference bot's."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.engine.search import Search, win_and_margin
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.view import View

_CLOSURES_LEFT = 3


def _matters(view: View, moves: Sequence[Move], usual: Move) -> bool:
    """Earlier in the game, a second of search cannot tell two moves apart."""
    board = view.board
    late = len(board.players) + 1 - board.closed() <= _CLOSURES_LEFT
    return late and not isinstance(usual, m.Confirm)


def _candidates(view: View, moves: Sequence[Move], usual: Move) -> Sequence[Move]:
    return [
        move for move in moves if isinstance(move, (m.Report, m.Vote, m.Call, m.Done, m.Convene))
    ]


SEARCH = Search(
    moves_a_second=9_000,
    matters=_matters,
    styles=({"noise": 0}, {"noise": 8}, {"tests": False}, {"budget": False}),
    candidates=_candidates,
    worth=win_and_margin(40),
)
