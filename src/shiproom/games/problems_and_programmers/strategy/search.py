"""Where `hard` looks for better play than the reference bot's."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.engine.search import Search, win_and_margin
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.view import View


def _matters(view: View, moves: Sequence[Move], usual: Move) -> bool:
    # A slow answer in the sealed step would show who holds a problem that fits.
    return view.turn.step in ("act", "play", "decide")


def _candidates(view: View, moves: Sequence[Move], usual: Move) -> Sequence[Move]:
    if view.turn.step == "decide":
        # A whole turn of documents is no other plan than staying, or moving on.
        return [move for move in moves if not isinstance(move, m.WriteDocuments)]
    if isinstance(usual, (m.EndTurn, m.Hire)):
        return [move for move in moves if isinstance(move, (m.Hire, m.PlayConcept))]
    if isinstance(usual, m.Integrate):
        return []
    return [move for move in moves if isinstance(move, m.Integrate)][:1]


SEARCH = Search(
    moves_a_second=35_000,
    matters=_matters,
    styles=({"inspect": "never"}, {"code": "rush"}, {"code": "rush", "inspect": "never"}),
    candidates=_candidates,
    worth=win_and_margin(200),
)
