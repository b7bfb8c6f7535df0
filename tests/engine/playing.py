"""Plays matches through the public API only."""

from shiproom import new_bot


def play_on(match, game, moves=None, bot="normal", seed=0):
    """Make that many moves, or play to the end. Gives the (seat, move) pairs that were made."""
    player = new_bot(game, bot, seed)
    made = []
    while match.waiting() and len(made) != moves:
        seat = match.waiting()[0]
        move = player.choose(match.view(seat), match.moves(seat))
        match.play(seat, move)
        made.append((seat, move))
    return made
