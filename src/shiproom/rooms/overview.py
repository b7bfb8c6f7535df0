"""A member sees a room's people, and sees its tables as a spectator would."""

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from shiproom.engine.errors import BadSave
from shiproom.engine.options import Option
from shiproom.engine.play import Move
from shiproom.engine.result import Result
from shiproom.engine.teaching import Progress
from shiproom.people.callers import Caller, Member
from shiproom.people.codes import find_room
from shiproom.service import Service
from shiproom.store import rooms, spells, tables
from shiproom.store.records import Place, Player, Room, TableRow
from shiproom.tables import seating
from shiproom.tables.occupants import Occupant, occupants
from shiproom.tables.stored import StoredTable, stored_pack

# Who has not answered a sealed question can show what they hold. Only a long wait is worth that.
_SEALED_WAIT = 20


class TableSummary(Struct):
    table: TableRow
    occupants: list[Occupant]
    latest: bool
    """It is of the present round, and no rematch has followed it."""
    progress: Progress | None = None
    """It is None if it was not asked for, or if the table is damaged."""
    result: Result | None = None
    waits: dict[int, float] = {}
    """The table has waited this many seconds for each seat that a person plays."""
    host_moves: list[Move] = []


class RoomView(Struct):
    room: Room
    member: Member
    players: list[Player]
    absent: list[Player]
    tables: list[TableSummary]
    place: Place | None
    seconds_left: float | None


class OwnRoom(Struct):
    room: Room
    host: bool
    table: str | None
    over: bool = False


def see_room(service: Service, typed_code: str, caller: Caller, progress: bool = False) -> RoomView:
    """`progress` is for hosts, and opens every table."""
    with service.database.read() as db:
        room = find_room(db, typed_code)
        member = caller.member_of(db, room.code)
        return _see(service, db, room, member, progress)


def see_own_page(service: Service, typed_code: str, caller: Caller) -> RoomView | Place:
    """Gives a seated player only her place, since a whole class asks at the start."""
    with service.database.read() as db:
        room = find_room(db, typed_code)
        member = caller.member_of(db, room.code)
        place = None
        if room.started_at is not None and (room.single_player or not member.host):
            place = _place(db, room, member)
        return place or _see(service, db, room, member, progress=True)


def _place(db: Connection, room: Room, member: Member) -> Place | None:
    """The game may be over. Gives None if the room has gone on to one without this member."""
    place = None if member.player is None else spells.latest_place(db, member.player)
    row = place and tables.table(db, place.table_id)
    return place if row and row.round == room.round and not tables.rematch_of(db, row.id) else None


def _see(service: Service, db: Connection, room: Room, member: Member, progress: bool) -> RoomView:
    rows = tables.in_room(db, room.code)
    ids, followed = [row.id for row in rows], {row.follows for row in rows}
    sitters, seats = spells.sitters(db, *ids), tables.seats(db, *ids)
    summaries = []
    for row in rows:
        own = [seat for seat in seats if seat.table_id == row.id]
        latest = row.round == room.round and row.id not in followed
        summaries.append(TableSummary(row, occupants(own, sitters), latest))
        if progress and member.host and latest:
            _look_at(StoredTable(service, db, row, room, own), summaries[-1])
    everybody = [one for one in rooms.everybody(db, room.code) if one.removed_at is None]
    return RoomView(
        room,
        member,
        players=[one for one in everybody if not one.absent],
        absent=[one for one in everybody if one.absent],
        tables=summaries,
        place=_place(db, room, member),
        seconds_left=room.seconds_left(service.clock()),
    )


def see_notice(service: Service, typed_code: str, caller: Caller) -> tuple[Room, TableRow | None]:
    """Gives the room, and the table at which the caller is due to play."""
    with service.database.read() as db:
        room = find_room(db, typed_code)
        player = caller.member_of(db, room.code).player
        place = None if player is None else seating.live_place(db, player)
        return room, tables.table(db, place.table_id) if place else None


def options_of(service: Service, room: Room) -> tuple[Option, ...]:
    with service.database.read() as db:
        pack = stored_pack(db, room.pack)
    return pack.game.options(pack.cards)


def _look_at(table: StoredTable, summary: TableSummary) -> None:
    try:
        head = table.head()
        match = table.match_at(head)
    except BadSave:
        return
    pack = table.setup.pack
    summary.progress = pack.game.teaching.progress(pack.cards, match.view(None))
    summary.result = msgspec.convert(head.result, Result) if head.result else None
    summary.host_moves = match.host_moves()
    for number in match.waiting():
        seat = table.seats[number]
        waited = table.now - (seat.asked_at or head.made_at)
        sealed = table.setup.rules.question(match.state, number).sealed
        if not seat.bot and (waited >= _SEALED_WAIT or not sealed):
            summary.waits[number] = max(0, waited)


def own_rooms(service: Service, caller: Caller) -> list[OwnRoom]:
    """Gives the caller's rooms and solo games, newest first."""
    found = []
    with service.database.read() as db:
        for code, member in caller.memberships(db).items():
            room = find_room(db, code)
            if room.kind != "practice":
                found.append(_standing(db, room, member))
    return sorted(found, key=lambda one: -one.room.created_at)


def _standing(db: Connection, room: Room, member: Member) -> OwnRoom:
    live = {row.id for row in tables.in_room(db, room.code) if not row.over}
    place = _place(db, room, member)
    if place and place.table_id in live:
        return OwnRoom(room, member.host, place.table_id)
    if room.started_at is None or (live and (member.host or not place)):
        return OwnRoom(room, member.host, None)
    played = place and (room.single_player or not member.host)
    return OwnRoom(room, member.host, place.table_id if place and played else None, over=True)


def own_place(service: Service, caller: Caller) -> Place | None:
    with service.database.read() as db:
        players = [one.player for one in caller.require_known(db).values() if one.player]
        return spells.latest_place(db, players[0]) if players else None
