"""How a table stands, for the console and the projector."""

from shiproom.engine.teaching import Progress
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.rules import scores
from shiproom.games.problems_and_programmers.state import Board
from shiproom.games.problems_and_programmers.view import View

_USUAL_PILE = 6


def progress(cards: Cards, view: View) -> Progress:
    round_ = view.turn.round
    out = tuple(seat for seat, board in enumerate(view.boards) if board.status == "out")
    standings = scores(cards, view.boards, view.face_down, view.ending)
    if view.ending:
        return Progress(round_, f"Ended in round {round_}", 1.0, standings, out)
    front = max((board for board in view.boards if board.status != "out"), key=_share)
    share = max(_share(front), (round_ - 1) / view.options.rounds)
    return Progress(round_, f"Round {round_}: {_doing(front)}", round(share, 2), standings, out)


def _share(board: Board) -> float:
    """Documents take about a third of a match, and integration and delivery its last sixth."""
    if board.stage != "implementation":
        piled = min(1, len(board.pile(board.stage)) / _USUAL_PILE)
        return 0.16 * (piled + (board.stage == "design"))
    written, integrated = (
        min(1, cards / board.terms.length) for cards in (board.written(), len(board.integrated))
    )
    return 0.33 + 0.5 * written + 0.15 * integrated


def _doing(board: Board) -> str:
    if board.stage != "implementation":
        return board.stage
    if board.status == "delivered":
        return "delivered, last turns"
    if len(board.integrated) >= board.terms.length:
        return "ready to deliver"
    if board.integrated:
        return "integrating"
    return f"coding, {board.written()} of {board.terms.length} cards"
