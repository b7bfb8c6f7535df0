"""Where `hard` looks for better play than the reference bot's."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.engine.result import Result
from shiproom.engine.search import Search
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.practices import CADENCE_CARDS
from shiproom.games.build_run_improve_repeat.view import View

_RUIN = 100


def _matters(view: View, moves: Sequence[Move], usual: Move) -> bool:
    """A risk to accept, the corners of a rush, and what to buy before a round's incident roll."""
    board = view.board
    if board.vote or board.basket:
        return False
    if board.step == "incident":
        # Without new money, the answer would be the last round's.
        return any(line.round == board.round and line.amount > 0 for line in board.ledger[-4:])
    if board.rush and any(isinstance(move, m.CutCorner) for move in moves):
        return True
    return board.step == "accept"


def _candidates(view: View, moves: Sequence[Move], usual: Move) -> list[Move]:
    """Cards out of their turn: those that speed the track up are the tempting ones."""
    return [
        move
        for move in moves
        if isinstance(move, (m.Propose, m.Buy)) and move.activity in CADENCE_CARDS
    ]


def _worth(result: Result, seat: int) -> float:
    return result.scores[seat] - (0 if result.winners else _RUIN)


SEARCH = Search(
    moves_a_second=40_000,
    matters=_matters,
    styles=(
        {"risks": "accept"},
        {"reserve": 120},
        {"order": "cheapest"},
        {"corners": "needed"},
    ),
    candidates=_candidates,
    worth=_worth,
    doubt=_RUIN,
)
