"""What one caller may see of a table. Pages and the API are built from these alone."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from shiproom.engine.formats import revive
from shiproom.engine.game import Result, Told
from shiproom.engine.packs import Pack
from shiproom.engine.play import Move
from shiproom.rooms import access, lobby, practice, seating
from shiproom.rooms.access import Member
from shiproom.rooms.occupants import Occupant as Occupant
from shiproom.rooms.occupants import occupants
from shiproom.rooms.overview import seconds_left
from shiproom.rooms.service import Service
from shiproom.rooms.stored import Visit
from shiproom.store import tables
from shiproom.store.records import Place, Room, TableRow

_MOVES_IN_LOG = 70
_LOG_STEP = 20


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
    service: Service, table_id: str, token: str | None, log: bool = True, as_spectator: bool = False
) -> TableSight:
    with service.database.read() as db:
        visit = Visit(service, db, table_id, token)
        table, seat = visit.table, None if as_spectator else visit.seat
        head = table.head()
        match = table.match_at(head)
        since = 0 if table.row.over else log_begins(head.number)
        rows = tables.event_rows(db, table_id, since) if log else []
        room, pack = table.room, table.setup.pack
        member = Member(host=False, player=None) if as_spectator else visit.member
        in_class = None
        if room.parent and (there := access.role_in(access.credentials(db, token), room.parent)):
            in_class = there.player
            room = replace(room, message=access.find_room(db, room.parent).message)
        summons = None if as_spectator else _summons(db, visit, in_class)
        practising = room.purpose == "practice" and seat is not None
        guide = practice.guide(table, match, 0) if practising else None
        rematch = tables.rematch_of(db, table_id) if table.row.over else None
    told = []
    for row in rows:
        events = [revive(table.setup.game, "event", data, row.format) for data in row.events]
        # Numbered after the filter: a gap would show that something private had happened.
        seen = [event for event in events if event.seen_by(seat)]
        told += [Told(f"{row.number}-{index}", event) for index, event in enumerate(seen)]
    own = None if seat is None else table.seats[seat]
    answers = [table.stand_in(match, one) for one in table.seats]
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
        occupants=occupants(table.seats, visit.sitters),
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
        told=told,
        result=msgspec.convert(head.result, Result) if head.result else None,
        rematch=rematch,
        host_moves=match.host_moves() if member.host else [],
        countdown=max(0, round(max(timers))) if timers else None,
        room_ended=room.ended_at is not None,
        room=room,
        seconds_left=seconds_left(service, room),
        turn_left=max(0, own.due_at - table.now)
        if own and own.due_at and mine and mine.after and not timers
        else None,
        out=log
        and not head.result
        and seat in pack.game.teaching.progress(pack.cards, match.view(None)).out,
        joined_late=any(
            one.player == member.player and one.joined_at > table.row.created_at
            for one in visit.sitters
        ),
        summons=summons,
        guide=guide,
        in_class=in_class,
    )


def log_begins(version: int) -> int:
    """It moves on in steps, so that most moves only add to a log."""
    return max(0, version - _MOVES_IN_LOG) // _LOG_STEP * _LOG_STEP


def _summons(db: Connection, visit: Visit, in_class: int | None) -> TableRow | None:
    row, player = visit.table.row, visit.member.player
    if visit.table.room.solo:
        player = in_class
    elif visit.seat is not None and not row.over:
        return None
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
