"""Spreads people over tables, and sets each table's match up."""

import secrets
from collections.abc import Sequence
from math import ceil

from sqlalchemy import Connection

from shiproom.rooms.service import Service
from shiproom.rooms.stored import StoredTable
from shiproom.store import tables
from shiproom.store.records import Place, Room, Seat, TableRow


def spread(players: Sequence[int], table_size: int) -> list[Sequence[int]]:
    """As few tables as seat everybody, and no table with two more people than another."""
    count = ceil(len(players) / table_size)
    return [players[start::count] for start in range(count)]


def open_table(
    service: Service,
    db: Connection,
    room: Room,
    number: int,
    people: Sequence[int],
    follows: TableRow | None = None,
) -> str:
    """People take the first seats and bots the rest. Games draw who begins."""
    row = TableRow(
        id=secrets.token_hex(8),
        room=room.code,
        number=number,
        pack=room.pack,
        options=room.options,
        pace=follows.pace if follows else "normal",
        follows=follows.id if follows else None,
        version=-1,
        over=False,
        luck=None if follows else room.seed,
        created_at=service.clock(),
    )
    seats = [
        Seat(row.id, seat, None if seat < len(people) else room.bot)
        for seat in range(room.table_size)
    ]
    places = [Place(player, row.id, seat) for seat, player in enumerate(people)]
    tables.add_table(db, row, seats, places)

    # The hidden seed owes nothing to the room's, or a second room with that seed would be a crib.
    public, hidden = (f"{service.rng.getrandbits(128):x}" for _ in range(2))
    table = StoredTable(service, db, row)
    match, play = table.setup.start(public if follows else room.seed or public, hidden)
    table.append(match, play.events, kind="setup", made_by="host")
    return row.id
