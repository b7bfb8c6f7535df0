"""What one caller may see of a table or a room. Pages and the API are built from these alone."""

from typing import Any

import msgspec
from msgspec import Struct

from shiproom.engine.formats import revive
from shiproom.engine.game import Result, Told
from shiproom.engine.packs import Pack
from shiproom.engine.play import Move
from shiproom.rooms import access, lobby
from shiproom.rooms.access import Member
from shiproom.rooms.names import BOT_LABELS
from shiproom.rooms.service import Service
from shiproom.rooms.stored import Visit
from shiproom.store import rooms, tables
from shiproom.store.records import Place, Player, Room, TableRow

_MOVES_IN_LOG = 80


class Occupant(Struct):
    label: str
    player: int | None
    """None for a bot."""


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


class TableSummary(Struct):
    table: TableRow
    labels: list[str]


class RoomSight(Struct):
    room: Room
    member: Member
    players: list[Player]
    tables: list[TableSummary]
    place: Place | None


class Unfinished(Struct):
    room: Room
    host: bool
    table: str | None


def see_table(service: Service, table_id: str, token: str | None, log: bool = True) -> TableSight:
    with service.database.read() as db:
        visit = Visit(service, db, table_id, token)
        table, seat = visit.table, visit.seat
        head = table.head()
        match = table.match_at(head)
        since = 0 if table.row.over else head.number - _MOVES_IN_LOG
        rows = tables.event_rows(db, table_id, since) if log else []
        room = access.find_room(db, table.row.room)
        rematch = tables.rematch_of(db, table_id) if table.row.over else None
    told = []
    for row in rows:
        events = [revive(table.setup.game, "event", data, row.format) for data in row.events]
        # Numbered after the filter: a gap would show that something private had happened.
        seen = [event for event in events if event.seen_by(seat)]
        told += [Told(f"{row.number}-{index}", event) for index, event in enumerate(seen)]
    people = {one.seat: Occupant(one.label, one.player) for one in visit.sitters}
    own = None if seat is None else table.seats[seat]
    answers = [table.stand_in(match, one) for one in table.seats]
    timers = [
        one.due_at - service.clock()
        for one, answer in zip(table.seats, answers, strict=True)
        if one.due_at is not None and answer and answer.made_by == "timer"
    ]
    mine = None if seat is None else answers[seat]
    return TableSight(
        table=table.row,
        solo=room.solo,
        pack=table.setup.pack,
        member=visit.member,
        seat=seat,
        occupants=[
            people.get(one.seat) or Occupant(BOT_LABELS[(one.seat - 1) % len(BOT_LABELS)], None)
            for one in table.seats
        ],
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
        host_moves=match.host_moves() if visit.member.host else [],
        countdown=max(0, round(max(timers))) if timers else None,
        room_ended=room.ended_at is not None,
    )


def see_room(service: Service, typed_code: str, token: str | None) -> RoomSight:
    with service.database.read() as db:
        room = access.find_room(db, typed_code)
        member = access.member(db, token, room.code)
        rows = tables.in_room(db, room.code)
        sitters = tables.sitters(db, *(row.id for row in rows))
        summaries = [
            TableSummary(row, [one.label for one in sitters if one.table_id == row.id])
            for row in rows
        ]
        place = None if member.player is None else tables.latest_place(db, member.player)
        return RoomSight(room, member, rooms.players(db, room.code), summaries, place)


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


def unfinished(service: Service, token: str | None) -> list[Unfinished]:
    """The caller's rooms that have yet to start or still have a game on, newest first."""
    found = []
    with service.database.read() as db:
        held = access.credentials(db, token)
        for code in {one.room for one in held}:
            room, member = access.find_room(db, code), access.role_in(held, code)
            assert member
            live = {row.id for row in tables.in_room(db, code) if not row.over}
            place = None if member.player is None else tables.latest_place(db, member.player)
            if place and place.table_id in live:
                found.append(Unfinished(room, member.host, place.table_id))
            elif room.started_at is None or (live and (member.host or not place)):
                found.append(Unfinished(room, member.host, None))
    return sorted(found, key=lambda one: -one.room.created_at)
