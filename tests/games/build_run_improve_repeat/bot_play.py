"""Plays whole matches between bots, a move at a time."""

from shiproom.bots import new_bot
from tests.games.build_run_improve_repeat.arrange import GAME


def play_out(match, name):
    """Every seat is this bot. Yields each move once it is made, with its seat and events."""
    bots = [new_bot(GAME, name, seed=seat) for seat in range(match.setup.players)]
    while waiting := match.waiting():
        seat = waiting[0]
        move = bots[seat].choose(match.view(seat), match.moves(seat))
        yield seat, move, match.apply(seat, match.find(seat, move)).events
