"""How a table stands, for the console and the projector."""

from shiproom.engine.teaching import Progress
from shiproom.engine.words import count
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.rules.program import scores
from shiproom.games.find_the_bug.view import View


def progress(cards: Cards, view: View) -> Progress:
    board = view.board
    # Whichever of the three ends is nearest. The round that triggers one is still played out.
    nearest = max(
        (board.round - 1) / view.options.rounds,
        board.closed() / (len(board.players) + 1),
        sum(map(bool, board.spaces)) / len(board.spaces),
    )
    over = board.step == "over"
    last = not over and (board.reason or board.round == view.options.rounds)
    return Progress(
        board.round,
        f"Round {board.round}{' (the last)' if last else ''}, "
        f"{count(board.closed(), 'project')} closed",
        1.0 if over else min(nearest, 0.95),
        [float(score) for score in scores(board)],
    )
