"""People and bots take the seats of a new table, and change seats at a live one."""

import secrets

from sqlalchemy import Connection

from shiproom.service import Service
from shiproom.service.errors import Conflict
from shiproom.store import spells, tables
from shiproom.store.records import Place, Room, Seat, Spell, TableRow
from shiproom.tables.stored import StoredTable

MOST_IN_A_SEAT = 2

Seats = list[list[int]]
"""It lists the people in each seat of one table."""


def seats_at(db: Connection, table: TableRow, size: int) -> Seats:
    """Gives its people by seat, without those who have left the room or sit elsewhere."""
    staying = [
        one
        for one in spells.sitters(db, table.id)
        if not one.removed
        and (place := spells.latest_place(db, one.player))
        and place.table_id == table.id
    ]
    return [[one.player for one in staying if one.seat == seat] for seat in range(size)]


def add_table(
    service: Service,
    db: Connection,
    room: Room,
    number: int,
    people: Seats,
    follows: TableRow | None = None,
    luck: str | None = None,
) -> StoredTable:
    """Adds a table that has no match yet. Bots take the seats that nobody has."""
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
        created_at=service.clock(),
        round=room.round,
        luck=luck,
    )
    seats = [
        Seat(row.id, seat, None if here else _bot(room, number, seat))
        for seat, here in enumerate(people)
    ]
    tables.add_table(db, row, seats)
    seated = [(seat, one) for seat, here in enumerate(people) for one in here]
    spells.add(db, *(Spell(row.id, at, *who, 0, row.created_at) for at, who in enumerate(seated)))
    return StoredTable(service, db, row)


def deal(table: StoredTable) -> str:
    """Sets the match up, and gives the table's id. Games draw who begins."""
    # The hidden seed owes nothing to the room's, or a second room with that seed would be a crib.
    public, hidden = (f"{table.service.rng.getrandbits(128):x}" for _ in range(2))
    match, play = table.setup.start(table.row.luck or public, hidden)
    table.append(match, play.events, kind="setup", made_by="host")
    return table.row.id


def _bot(room: Room, number: int, seat: int) -> str:
    # Tables that play differently give a rehearsal's debrief something to show.
    if room.kind == "rehearsal" and seat < number - 1:
        return "easy"
    return room.bot


def live_place(db: Connection, player: int) -> Place | None:
    place = spells.latest_place(db, player)
    row = place and tables.table(db, place.table_id)
    return place if row and not row.over else None


def seat_player(table: StoredTable, player: int, seat: int) -> None:
    """The player replaces a bot, or shares the seat with the person who is there."""
    here = [one.player for one in spells.sitters(table.db, table.row.id) if one.seat == seat]
    if player in here:
        return
    if table.row.over or not 0 <= seat < len(table.seats):
        raise Conflict("That seat is no longer to be had.")
    if len(here) >= MOST_IN_A_SEAT:
        raise Conflict(f"{MOST_IN_A_SEAT} people share that seat already.")
    unseat(table.service, table.db, player)
    row, now = table.row, table.service.clock()
    number = spells.next_number(table.db, row.id)
    spells.add(table.db, Spell(row.id, number, seat, player, row.version + 1, now))
    # Leaving may have changed another seat of this very table.
    StoredTable(table.service, table.db, table.row).hand_to(seat, None)


def unseat(service: Service, db: Connection, player: int) -> None:
    """A bot takes the seat, unless somebody shared it."""
    if place := live_place(db, player):
        spells.end(db, place, service.clock())
        if all(one.seat != place.seat for one in spells.sitters(db, place.table_id)):
            table = StoredTable.by_id(service, db, place.table_id)
            # Whoever comes next has not asked for them.
            table.seats[place.seat].autopilots = []
            tables.save_seat(db, table.seats[place.seat])
            table.hand_to(place.seat, table.room.bot)
