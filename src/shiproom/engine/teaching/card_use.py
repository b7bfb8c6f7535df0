"""Which cards a match brought into play, for the lab's report on a pack."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from shiproom.engine.play import Event


class Played(Struct, frozen=True):
    card: str
    seat: int | None
    """None is the whole table."""
    amount: float = 0


class CardUse(Struct, frozen=True):
    names: Callable[[Any], Mapping[str, str]]
    """From the cards: by id, the name of each one that a match may bring into play."""
    played: Callable[[Sequence[Event]], Iterable[Played]]
    amount: str | None = None
    """What `Played.amount` counts, if cards are to be judged by that and not by who wins."""
