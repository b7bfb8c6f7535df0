"""What one caller may see of a table. Pages and the API are built from these alone."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from shiproom.engine.game import Result
from shiproom.engine.packs import Pack
from shiproom.engine.play import Move, Told
from shiproom.people import access
from shiproom.people.access import Member
from shiproom.rooms import lobby, practice
from shiproom.rooms.overview import seconds_left
from shiproom.service import Service
from shiproom.store import tables
from shiproom.store.records import Credential, Place, Room, TableRow
from shiproom.tables import seating
from shiproom.tables.occupants import Occupant as Occupant
from shiproom.tables.snapshots import TableSnapshot
from shiproom.tables.stored import StoredTable, table_row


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
    service: Service, table_id: str, token: str | None, log: bool = True, as_spectator: bool = False
) -> TableView:
    with service.database.read() as db:
        held = access.known_credentials(db, token)
        # Before the table is opened, so that an outsider learns nothing of its state.
        row = table_row(db, table_id)
        member = access.required_role(held, row.room)
        snapshot = TableSnapshot(StoredTable(service, db, row), log)
        sight = _sight(snapshot, Member(False, None) if as_spectator else member, log)
        _look_around(db, snapshot, held, sight, summons=not as_spectator)
    return sight


def glance(snapshot: TableSnapshot, token_hash: str) -> TableView | None:
    """Without the database. None unless it is for a known reader's seat in a class's live game."""
    table, held = snapshot.table, snapshot.credentials.get(token_hash)
    if not held or table.room.solo or table.room.parent or table.row.over:
        return None
    member = access.required_role(held, table.row.room)
    if member.player not in snapshot.sitters:
        return None
    snapshot.readers.add(token_hash)
    return _sight(snapshot, member, True)


def see_snapshot(snapshot: TableSnapshot, token: str) -> TableView:
    token_hash = access.token_hash(token)
    with snapshot.table.service.database.read() as db:
        held = snapshot.credentials.get(token_hash) or access.known_credentials(db, token)
        sight = _sight(snapshot, access.required_role(held, snapshot.table.row.room), True)
        _look_around(db, snapshot, held, sight, summons=True)
    snapshot.readers.add(token_hash)
    return sight


def _sight(snapshot: TableSnapshot, member: Member, log: bool) -> TableView:
    table, head, match, room = snapshot.table, snapshot.head, snapshot.match, snapshot.table.room
    sitter = snapshot.sitters.get(member.player)
    seat = sitter.seat if sitter else None
    own, mine = (None, None) if seat is None else (table.seats[seat], snapshot.answers[seat])
    countdowns = snapshot.countdowns
    return TableView(
        table=table.row,
        solo=room.solo,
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
    db: Connection, snapshot: TableSnapshot, held: list[Credential], sight: TableView, summons: bool
) -> None:
    """Adds to the sight what is stored apart from its table."""
    table, room = snapshot.table, snapshot.table.room
    if room.parent and (there := access.role_in(held, room.parent)):
        sight.in_class = there.player
        sight.room = replace(room, message=access.find_room(db, room.parent).message)
    if summons and _is_free(sight):
        player = sight.in_class if room.solo else sight.member.player
        sight.summons = _summons(db, table.row, player)
    if room.purpose == "practice" and sight.seat is not None:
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


def see_door(service: Service, typed_code: str, token: str | None) -> tuple[Room, Member | None]:
    """The room that a code opens, and who the caller already is in it."""
    with service.database.read() as db:
        room = lobby.joinable_room(db, typed_code)
        return room, access.role_in(access.credentials(db, token), room.code)


def own_place(service: Service, token: str | None) -> Place | None:
    with service.database.read() as db:
        held = access.known_credentials(db, token)
        player = next((one.player for one in held if one.player is not None), None)
        return None if player is None else tables.latest_place(db, player)
