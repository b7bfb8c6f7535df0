"""An occupant is whoever sits in a seat, under the label that pages and debriefs show."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from shiproom.engine.messages import _
from shiproom.people.names import BOT_LABELS, SOLO_PLAYER
from shiproom.store.queries.spells import Sitter
from shiproom.store.records import Seat


class Occupant(Struct):
    label: str
    player: int | None
    """This is the first of its people who plays, or None while a bot plays the seat."""
    people: list[int] = []
    """They have a place here, whether or not a bot is standing in."""
    resting: list[int] = []


def occupants(seats: Sequence[Seat], sitters: Sequence[Sitter]) -> list[Occupant]:
    by_seat = defaultdict(list)
    for one in sitters:
        by_seat[one.table_id, one.seat].append(one)
    found = []
    for seat in seats:
        here = by_seat[seat.table_id, seat.seat]
        playing = [one.player for one in here if not one.resting and not seat.bot]
        found.append(
            Occupant(
                " & ".join(one.label for one in here) or bot_label(seat.seat),
                playing[0] if playing else None,
                [one.player for one in here],
                [one.player for one in here if one.player not in playing],
            )
        )
    return found


def nameless(named: Sequence[Occupant]) -> list[Occupant]:
    """Labels them for a screen that must show no person's name."""
    return [
        one if one.label in BOT_LABELS else replace(one, label=_("Seat {number}", number=seat + 1))
        for seat, one in enumerate(named)
    ]


def seen_alone(named: Sequence[Occupant], seat: int | None) -> list[Occupant]:
    """Labels a solo game's occupants as seen from a seat, whatever name its person has."""
    return [
        replace(one, label=str(_("You")) if number == seat else SOLO_PLAYER) if one.people else one
        for number, one in enumerate(named)
    ]


def bot_label(seat: int) -> str:
    return BOT_LABELS[(seat - 1) % len(BOT_LABELS)]
