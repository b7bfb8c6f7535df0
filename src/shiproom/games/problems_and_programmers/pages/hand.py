"""A card in the reader's hand."""

from msgspec import Struct

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.moves import PlayProblem


class Held(Struct, frozen=True, gc=False):
    """All that the page says of the card, so that this is also its key."""

    id: str
    step: str | None
    """`play` or `problems`, if the reader is deciding in that step."""
    play: Move | None = None
    why_not: str = ""
    too_slow: bool = False
    attacks: tuple[tuple[PlayProblem, str | None], ...] = ()
    """Each with the programmer whom it would hit, if it hits one."""
    fits: tuple[int, ...] = ()
    protected: int | None = None
    """In the problem step, the seat that `why_not` keeps this problem away from."""
