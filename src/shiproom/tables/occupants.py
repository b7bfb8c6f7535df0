"""An occupant is whoever sits in a seat, under the label that pages and debriefs show."""

from collections.abc import Sequence

from msgspec import Struct

from shiproom.people.names import BOT_LABELS
from shiproom.store.records import Seat
from shiproom.store.spells import Sitter


class Occupant(Struct):
    label: str
    player: int | None
    """This is the first of its people, or None while a bot plays the seat."""
    people: list[int] = []
    """They have a place here, whether or not a bot is standing in."""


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
