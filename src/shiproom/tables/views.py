"""What one caller may see of a table. Pages and the API are built from these alone."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from shiproom.engine.game import Result
from shiproom.engine.packs import Pack
from shiproom.engine.play import Move, Told
from shiproom.people.callers import SPECTATOR, Caller, Member
from shiproom.people.codes import find_room
from shiproom.rooms import lobby, practice
from shiproom.rooms.overview import seconds_left
from shiproom.service import Service
from shiproom.store import tables
from shiproom.store.records import Place, Room, TableRow
from shiproom.tables import seating
from shiproom.tables.occupants import Occupant as Occupant
from shiproom.tables.snapshots import TableSnapshot
from shiproom.tables.stored import Visit


class TableView(Struct):
    table: TableRow
    solo: bool
    pack: Pack
    member: Member
    seat: int | None
    occupants: list[Occupant]
    view: Any
    waiting: list[int]
    prompt: str | None
    moves: list[Move]
    automatic: list[Move]
    """Those of `moves` that the server is about to choose from, so a page need not offer them."""
    autopilots: list[str]
    can_undo: bool
    told: list[Told]
    result: Result | None
    rematch: str | None
    host_moves: list[Move] = []
    countdown: int | None = None
    """Whole seconds until silence is taken for an answer."""
    room_ended: bool = False
    room: Room | None = None
    seconds_left: float | None = None
    """Of the room's time limit."""
    turn_left: float | None = None
    """Until the turn timer moves for this seat."""
    joined_late: bool = False
    out: bool = False
    """The seat has nothing more to do, though the match goes on."""
    summons: TableRow | None = None
    """Another table at which the host has given the caller a seat."""
    guide: practice.Guide | None = None
    in_class: int | None = None
    """In a solo game that was begun from a room, who the caller is there."""


def see_table(
    service: Service, table_id: str, caller: Caller, log: bool = True, as_spectator: bool = False
) -> TableView:
    with service.database.read() as db:
        visit = Visit(service, db, table_id, caller)
        snapshot = TableSnapshot(visit.table, log)
        if as_spectator:
            sight = _sight(snapshot, SPECTATOR, log)
        else:
            sight = _sight(snapshot, visit.member, log)
        _look_around(db, snapshot, caller, sight, summons=not as_spectator)
    return sight


def see_from_seat(snapshot: TableSnapshot, caller: Caller) -> TableView | None:
    """Makes no query. Returns None unless the caller sits in a live game of a shared room."""
    table, member = snapshot.table, snapshot.seated.get(caller.token_hash)
    if member is None or table.room.single_player or table.row.over:
        return None
    return _sight(snapshot, member, True)


def see_snapshot(snapshot: TableSnapshot, caller: Caller) -> TableView:
    with snapshot.table.service.database.read() as db:
        sight = _sight(snapshot, caller.member_of(db, snapshot.table.row.room), True)
        _look_around(db, snapshot, caller, sight, summons=True)
    return sight


def _sight(snapshot: TableSnapshot, member: Member, log: bool) -> TableView:
    table, head, match, room = snapshot.table, snapshot.head, snapshot.match, snapshot.table.room
    sitter = snapshot.sitters.get(member.player)
    seat = sitter.seat if sitter else None
    own, mine = (None, None) if seat is None else (table.seats[seat], snapshot.answers[seat])
    countdowns = snapshot.countdowns
    return TableView(
        table=table.row,
        solo=room.single_player,
        pack=table.setup.pack,
        member=member,
        seat=seat,
        occupants=snapshot.occupants,
        view=match.view(seat),
        waiting=snapshot.waiting.copy(),
        prompt=own.prompt if own else None,
        moves=match.moves(own.seat) if own else [],
        automatic=mine.moves if mine and mine.made_by != "timer" else [],
        autopilots=own.autopilots if own else [],
        can_undo=seat is not None
        and head.seat == seat
        and head.undo_to is not None
        and not head.result,
        told=snapshot.told(seat).copy(),
        result=snapshot.result,
        rematch=snapshot.rematch,
        host_moves=match.host_moves() if member.host else [],
        countdown=max(0, round(max(countdowns) - table.now)) if countdowns else None,
        room_ended=room.ended_at is not None,
        room=room,
        seconds_left=seconds_left(table.service, room),
        turn_left=max(0, own.due_at - table.now)
        if own and own.due_at and mine and mine.after and not countdowns
        else None,
        out=log and not head.result and seat in snapshot.out,
        joined_late=sitter is not None and sitter.joined_at > table.row.created_at,
    )


def _look_around(
    db: Connection, snapshot: TableSnapshot, caller: Caller, sight: TableView, summons: bool
) -> None:
    """Adds to the sight what is stored apart from its table."""
    table, room = snapshot.table, snapshot.table.room
    if room.parent and (there := caller.memberships(db).get(room.parent)):
        sight.in_class = there.player
        sight.room = replace(room, message=find_room(db, room.parent).message)
    if summons and _is_free(sight):
        player = sight.in_class if room.single_player else sight.member.player
        sight.summons = _summons(db, table.row, player)
    if room.kind == "practice" and sight.seat is not None:
        sight.guide = practice.guide(db, table, snapshot.match, 0)


def _is_free(sight: TableView) -> bool:
    return sight.solo or sight.seat is None or sight.table.over


def _summons(db: Connection, row: TableRow, player: int | None) -> TableRow | None:
    place = None if player is None else seating.live_place(db, player)
    own = tables.table(db, place.table_id) if place else None
    # A rematch is the table's own idea, and nobody is called away from a result for it.
    return (
        None
        if own is None or (own.room, own.round, own.number) == (row.room, row.round, row.number)
        else own
    )


def see_door(service: Service, typed_code: str, caller: Caller) -> tuple[Room, Member | None]:
    """The room that a code opens, and who the caller already is in it."""
    with service.database.read() as db:
        room = lobby.joinable_room(db, typed_code)
        return room, caller.memberships(db).get(room.code)


def own_place(service: Service, caller: Caller) -> Place | None:
    with service.database.read() as db:
        player = next(
            (one.player for one in caller.require_known(db).values() if one.player is not None),
            None,
        )
        return None if player is None else tables.latest_place(db, player)
