"""A member sees a room's people, and sees its tables as a spectator would."""

import math
from collections import defaultdict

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
from shiproom.store.queries import people, rooms, spells, tables
from shiproom.store.records import Place, Player, Room, TableRow
from shiproom.tables import seating
from shiproom.tables.occupants import Occupant, occupants
from shiproom.tables.stored import StoredTable, stored_pack

# Who has not answered a sealed question can show what they hold. Only a long wait is worth that.
_SEALED_WAIT = 20
LONG_WAIT = 60
_MOST_POSITIONS = 2000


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
    rematch: bool = False
    damaged: bool = False


class RoomView(Struct):
    room: Room
    member: Member
    players: list[Player]
    absent: list[Player]
    tables: list[TableSummary]
    place: Place | None
    now: float
    """A room's time stands still while it is paused."""
    seconds_left: float | None
    removed: list[Player]
    """It leaves out the erased."""
    too_late: list[Player]
    """They are not on the roster, and came after the room had ended."""
    released: set[int]
    """These players can come back by typing their names."""
    me: Player | None
    unseated: bool
    """The host has taken the member's seat away in this round."""
    hosts: int
    host_links: bool
    steady_until: float
    """Until then, no wait grows long enough to be shown differently, and no release lapses."""

    @property
    def pulse(self) -> list[tuple[object, ...]]:
        """Compares with `pulse()`."""
        rows = [one.table for one in self.tables if not one.table.over]
        return sorted((row.id, row.version, row.paused, row.pace) for row in rows)


class _Position(Struct):
    version: int
    made_at: float
    progress: Progress
    result: Result | None
    host_moves: list[Move]
    sealed: dict[int, bool]
    """It says for each seat that is waited for whether its question is sealed."""


_positions: dict[str, _Position] = {}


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
            place = seating.present_place(db, room, member.player)
        return place or _see(service, db, room, member, progress=True)


def _see(service: Service, db: Connection, room: Room, member: Member, progress: bool) -> RoomView:
    rows, now = tables.in_room(db, room.code), room.paused_at or service.clock()
    rounds, followed = {row.id: row.round for row in rows}, {row.follows for row in rows}
    seats, sitters = defaultdict(list), spells.sitters_by_table(db, rounds)
    for seat in tables.seats(db, *rounds):
        seats[seat.table_id].append(seat)
    summaries, changes = [], []
    for row in rows:
        latest = row.round == room.round and row.id not in followed
        summary = TableSummary(row, occupants(seats[row.id], sitters[row.id]), latest)
        summary.rematch = rounds.get(row.follows or "") == row.round
        summaries.append(summary)
        if progress and member.host and latest:
            changes += _look_at(StoredTable(service, db, row, room, seats[row.id]), summary, now)
    everybody = [one for one in rooms.everybody(db, room.code) if one.erased_at is None]
    staying = [one for one in everybody if one.removed_at is None]
    released = {one.id: one.released_until for one in staying if one.is_released(service.clock())}
    lapses = [until for until in released.values() if until]
    waits = [] if room.paused_at else [one for one in changes if one > now]
    return RoomView(
        room,
        member,
        players=[one for one in staying if not one.absent],
        absent=[one for one in staying if one.absent and one.on_roster],
        tables=summaries,
        place=seating.present_place(db, room, member.player),
        now=now,
        seconds_left=room.seconds_left(now),
        removed=[one for one in everybody if one.removed_at is not None],
        too_late=[one for one in staying if one.absent and not one.on_roster],
        released=set(released),
        me=next((one for one in staying if one.id == member.player), None),
        unseated=seating.was_unseated(db, room, member.player),
        hosts=people.count_hosts(db, room.code) if member.host else 0,
        host_links=member.host and people.has_host_links(db, room.code),
        steady_until=min([*waits, *lapses], default=math.inf),
    )


def pulse(service: Service, code: str) -> list[tuple[object, ...]]:
    """Is cheap to ask for, and changes with all that happens at a table and wakes no host."""
    with service.database.read() as db:
        return sorted(tables.pulses(db, code))


def see_notice(
    service: Service, typed_code: str, caller: Caller
) -> tuple[Room, TableRow | None, bool]:
    """Gives the room, the table at which the caller is due to play, and whether she can answer."""
    with service.database.read() as db:
        room = find_room(db, typed_code)
        player = caller.member_of(db, room.code).player
        place = None if player is None else seating.live_place(db, player)
        me = None if player is None else rooms.player(db, room.code, player)
        return room, tables.table(db, place.table_id) if place else None, bool(me and not me.absent)


def options_of(service: Service, room: Room) -> tuple[Option, ...]:
    with service.database.read() as db:
        pack = stored_pack(db, room.pack)
    return pack.game.options(pack.cards)


def _look_at(table: StoredTable, summary: TableSummary, now: float) -> list[float]:
    """Gives the times at which its waits will look different."""
    try:
        seen = _position(table)
    except BadSave:
        summary.damaged = True
        return []
    summary.progress, summary.result = seen.progress, seen.result
    summary.host_moves, changes = seen.host_moves, []
    for number, sealed in seen.sealed.items():
        seat = table.seats[number]
        since = seat.asked_at or seen.made_at
        if not seat.bot:
            changes += [since + LONG_WAIT, *[since + _SEALED_WAIT] * sealed]
            if now - since >= _SEALED_WAIT or not sealed:
                summary.waits[number] = max(0, now - since)
    return changes


def _position(table: StoredTable) -> _Position:
    """Opens a table again only after it has moved on."""
    seen = _positions.get(table.row.id)
    if seen is None or seen.version != table.row.version:
        head, pack, rules = table.head(), table.setup.pack, table.setup.rules
        match = table.match_at(head)
        if len(_positions) >= _MOST_POSITIONS:
            _positions.clear()
        seen = _positions[table.row.id] = _Position(
            head.number,
            head.made_at,
            pack.game.teaching.progress(pack.cards, match.view(None)),
            msgspec.convert(head.result, Result) if head.result else None,
            match.host_moves(),
            {seat: rules.question(match.state, seat).sealed for seat in match.waiting()},
        )
    return seen


def own_place(service: Service, caller: Caller) -> Place | None:
    with service.database.read() as db:
        players = [one.player for one in caller.require_known(db).values() if one.player]
        return spells.latest_place(db, players[0]) if players else None
