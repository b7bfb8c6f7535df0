"""What one caller may see of a table. Pages and the API are built from these alone."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from shiproom.engine.game import Result, Told
from shiproom.engine.packs import Pack
from shiproom.engine.play import Move
from shiproom.rooms import access, lobby, practice, seating
from shiproom.rooms.access import Member
from shiproom.rooms.occupants import Occupant as Occupant
from shiproom.rooms.occupants import occupants
from shiproom.rooms.overview import seconds_left
from shiproom.rooms.pictures import Picture
from shiproom.rooms.service import Service
from shiproom.rooms.stored import table_row
from shiproom.store import tables
from shiproom.store.records import Place, Room, TableRow


class TableSight(Struct):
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
    service: Service,
    table_id: str,
    token: str | None,
    log: bool = True,
    as_spectator: bool = False,
    picture: Picture | None = None,
) -> TableSight:
    """With a `picture`, only who is asking is read anew."""
    with service.database.read() as db:
        held = access.known_credentials(db, token)
        if picture is None:
            # Before the table is opened, so that an outsider learns nothing of its state.
            row = table_row(db, table_id)
            access.required_role(held, row.room)
            picture = Picture(service, db, row, log)
        table, head, match = picture.table, picture.head, picture.match
        room = table.room
        member = access.required_role(held, room.code)
        in_class = None
        if room.parent and (there := access.role_in(held, room.parent)):
            in_class = there.player
            room = replace(room, message=access.find_room(db, room.parent).message)
        if as_spectator:
            member = Member(host=False, player=None)
        seat = next((one.seat for one in picture.sitters if one.player == member.player), None)
        summons = None
        if not as_spectator and (room.solo or seat is None or table.row.over):
            summons = _summons(db, table.row, in_class if room.solo else member.player)
        guide = None
        if room.purpose == "practice" and seat is not None:
            guide = practice.guide(db, table, match, 0)
    own = None if seat is None else table.seats[seat]
    answers = picture.answers
    timers = [
        one.due_at - table.now
        for one, answer in zip(table.seats, answers, strict=True)
        if one.due_at
        and answer
        and answer.after
        and table.setup.rules.question(match.state, one.seat).countdown
    ]
    mine = None if seat is None else answers[seat]
    return TableSight(
        table=table.row,
        solo=room.solo,
        pack=table.setup.pack,
        member=member,
        seat=seat,
        occupants=occupants(table.seats, picture.sitters),
        view=match.view(seat),
        waiting=match.waiting(),
        prompt=own.prompt if own else None,
        moves=match.moves(own.seat) if own else [],
        automatic=mine.moves if mine and mine.made_by != "timer" else [],
        autopilots=own.autopilots if own else [],
        can_undo=seat is not None
        and head.seat == seat
        and head.undo_to is not None
        and not head.result,
        told=picture.told(seat),
        result=msgspec.convert(head.result, Result) if head.result else None,
        rematch=picture.rematch,
        host_moves=match.host_moves() if member.host else [],
        countdown=max(0, round(max(timers))) if timers else None,
        room_ended=room.ended_at is not None,
        room=room,
        seconds_left=seconds_left(service, room),
        turn_left=max(0, own.due_at - table.now)
        if own and own.due_at and mine and mine.after and not timers
        else None,
        out=log and not head.result and seat in picture.out,
        joined_late=any(
            one.player == member.player and one.joined_at > table.row.created_at
            for one in picture.sitters
        ),
        summons=summons,
        guide=guide,
        in_class=in_class,
    )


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
