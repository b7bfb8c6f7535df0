"""Who sits in each seat of a table, as pages and debriefs name them."""

from collections.abc import Sequence

from msgspec import Struct

from shiproom.people.names import BOT_LABELS
from shiproom.store.records import Seat
from shiproom.store.tables import Sitter


class Occupant(Struct):
    label: str
    player: int | None
    """The first of its people. None while a bot plays the seat."""
    people: list[int] = []
    """Everybody who has a place here, whether or not a bot is standing in."""


def occupants(seats: Sequence[Seat], sitters: Sequence[Sitter]) -> list[Occupant]:
    found = []
    for seat in seats:
        here = [one for one in sitters if (one.table_id, one.seat) == (seat.table_id, seat.seat)]
        label = " & ".join(one.label for one in here)
        people = [one.player for one in here]
        bot_label = BOT_LABELS[(seat.seat - 1) % len(BOT_LABELS)]
        found.append(
            Occupant(label or bot_label, people[0] if here and not seat.bot else None, people)
        )
    return found
