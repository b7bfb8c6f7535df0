"""What a game tells the one search bot, so that its second goes where it counts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from shiproom.engine.options import Value
from shiproom.engine.play import Move
from shiproom.engine.result import Result


def share_of_the_win(result: Result, seat: int) -> float:
    return 1 / len(result.winners) if seat in result.winners else 0.0


def win_and_margin(points: float) -> Callable[[Result, int], float]:
    """A lead of so many points is worth a win. It tells plans apart sooner than wins alone do."""

    def worth(result: Result, seat: int) -> float:
        best = max(score for other, score in enumerate(result.scores) if other != seat)
        return share_of_the_win(result, seat) + (result.scores[seat] - best) / points

    return worth


class Search(Struct, frozen=True):
    """The defaults try every move of every decision. `usual` is the move of `normal`."""

    moves_a_second: int = 20_000
    """Of `normal` bots, on one core of a laptop. It sets the search's budget."""
    matters: Callable[[Any, Sequence[Move], Move], bool] = lambda view, moves, usual: True
    styles: tuple[Mapping[str, Value], ...] = ()
    """Changed settings. Each is tried from here to the end, wherever it would move differently."""
    candidates: Callable[[Any, Sequence[Move], Move], Sequence[Move]] = lambda view, moves, usual: (
        moves
    )
    """Moves to try, with `normal` playing on."""
    worth: Callable[[Result, int], float] = share_of_the_win
    doubt: float = 0
    """A loss in worth that each plan is charged once: a disaster that few worlds may not show."""
