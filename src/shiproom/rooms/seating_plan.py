"""A room decides who sits at which table: everybody at the start, and latecomers after it."""

from collections.abc import Sequence
from itertools import count

from sqlalchemy import Connection

from shiproom.engine.errors import BadSetup
from shiproom.service import Service
from shiproom.store import spells, tables
from shiproom.store.records import Player, Room
from shiproom.tables.seating import MOST_IN_A_SEAT, Seats, seat_player
from shiproom.tables.stored import StoredTable

HIGHEST_TABLE = 200
REHEARSAL_TABLES = 4


def check_table(number: int | None) -> int | None:
    if number is not None and not 1 <= number <= HIGHEST_TABLE:
        raise BadSetup(f"Tables are numbered from 1 to {HIGHEST_TABLE}, not {number}.")
    return number


def for_start(room: Room, players: Sequence[Player]) -> dict[int, Seats]:
    return plan(players, room.table_size, REHEARSAL_TABLES if room.kind == "rehearsal" else 0)


def plan(players: Sequence[Player], size: int, at_least: int = 0) -> dict[int, Seats]:
    """Those who asked for a table get it, two to a seat if need be. The rest are spread evenly,
    over as few tables as give each of them a seat of their own."""
    groups: dict[int, list[int]] = {}
    free = []
    for player in players:
        if player.wish and len(groups.setdefault(player.wish, [])) < MOST_IN_A_SEAT * size:
            groups[player.wish].append(player.id)
        else:
            free.append(player.id)
    unused = (number for number in count(1) if number not in groups)
    empty_seats = sum(max(0, size - len(group)) for group in groups.values())
    while len(groups) < at_least or empty_seats < len(free):
        groups[next(unused)] = []
        empty_seats += size
    for one in free:
        groups[min(groups, key=lambda number: (len(groups[number]), number))].append(one)
    return {
        number: [groups[number][seat::size] for seat in range(size)] for number in sorted(groups)
    }


def seat_latecomer(
    service: Service, db: Connection, room: Room, player: int, wish: int | None
) -> str | None:
    """Gives the table, if there was a bot to replace or a seat to share at the one wished for."""
    live = [
        one for one in tables.in_room(db, room.code) if one.round == room.round and not one.over
    ]
    sitters = spells.sitters(db, *(row.id for row in live))
    seats = []
    for row in live:
        there = [one.seat for one in sitters if one.table_id == row.id]
        seats += [
            ((row.number != wish, there.count(seat), len(there), row.number, seat), row)
            for seat in range(room.table_size)
            if there.count(seat) < (MOST_IN_A_SEAT if row.number == wish else 1)
        ]
    for (*_, seat), row in sorted(seats, key=lambda one: one[0]):
        table = StoredTable(service, db, row)
        if seat not in table.seats_out(table.head_match()):
            seat_player(table, player, seat)
            return row.id
    return None
