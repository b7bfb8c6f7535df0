"""Players that work for any game. They see a view and the listed moves, never a state."""

from collections.abc import Sequence
from random import Random
from typing import Any

from shiproom.engine.errors import BadSetup, IllegalMove
from shiproom.engine.game import Game, Policy
from shiproom.engine.options import pairs, resolve
from shiproom.engine.play import Move
from shiproom.engine.registry import find_game
from shiproom.engine.words import unknown

BOT_NAMES = ("random", "easy", "normal")


class Bot:
    """Make one with `new_bot`."""

    __slots__ = ("_policy", "_rng")

    def __init__(self, policy: Policy, seed: int | str | None) -> None:
        self._policy = policy
        self._rng = Random(None if seed is None else ascii(str(seed)))

    def choose(self, view: Any, moves: Sequence[Move]) -> Move:
        """One of `moves`, picked from nothing but `view`."""
        if not moves:
            raise IllegalMove("There is no move to choose from.")
        return moves[0] if len(moves) == 1 else self._policy(view, moves, self._rng)


def new_bot(game: str, name: str = "normal", seed: int | str | None = None) -> Bot:
    """`random`, `easy` or `normal`. Settings follow colons, as in `normal:design=0:code=rush`.

    Raises ValueError for an unknown game, bot or setting.
    """
    return Bot(find_policy(find_game(game), name), seed)


def find_policy(game: Game, name: str) -> Policy:
    kind, *settings = str(name).split(":")
    if kind not in BOT_NAMES:
        raise BadSetup(unknown("bot", kind, BOT_NAMES))
    if kind == "random":
        if settings:
            raise BadSetup("The random bot has no settings.")
        return _any_move
    strategy = game.strategy
    given = {**(strategy.easy if kind == "easy" else {}), **pairs(settings)}
    return strategy.policy(resolve(strategy.settings, given, "setting"))


def _any_move(view: Any, moves: Sequence[Move], rng: Random) -> Move:
    return rng.choice(moves)
