"""How a table stands, for the console and the projector."""

from shiproom.engine.teaching import Progress
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.teaching.words import money
from shiproom.games.build_run_improve_repeat.view import View


def progress(cards: Cards, view: View) -> Progress:
    board, rounds = view.board, view.options.rounds
    if board.step in ("assess", "setup"):
        text = "Setting up for round 1"
    elif board.reason == "bankrupt":
        text = f"Bankrupt in round {board.round}"
    else:
        text = f"Round {board.round} of {rounds}, {money(board.balance)}"
    share = 1.0 if board.reason else board.rolls / (rounds * view.options.rolls(board.players))
    return Progress(board.round, text, share, [float(board.features)] * board.players)
