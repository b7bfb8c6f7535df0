"""What a game tells the one search bot, so that its second goes where it counts."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from shiproom.engine.options import Value
from shiproom.engine.play import Move
from shiproom.engine.result import Result


def share_of_the_win(result: Result, seat: int) -> float:
    return 1 / len(result.winners) if seat in result.winners else 0.0


class Search(Struct, frozen=True):
    """The defaults try every move of every decision. `usual` is the move of `normal`."""

    moves_a_second: int = 20_000
    """Of `normal` bots, on one core of a laptop. It sets the search's budget."""
    matters: Callable[[Any, Sequence[Move], Move], bool] = lambda view, moves, usual: True
    styles: tuple[Mapping[str, Value], ...] = ()
    """Changed settings. Each is tried from here to the end, wherever it would move differently."""
    candidates: Callable[[Any, Sequence[Move], Move, Random], Sequence[Move]] = (
        lambda view, moves, usual, rng: moves
    )
    """Moves to try, with `normal` playing on."""
    worth: Callable[[Result, int], float] = share_of_the_win
    doubt: float = 0
    """A loss in worth that each plan is charged once: a disaster that few worlds may not show."""
