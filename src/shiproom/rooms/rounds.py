"""Starting a room's tables, ending them, and starting them again with one option changed."""

from collections.abc import Mapping
from contextlib import suppress

from shiproom.engine.errors import BadSave
from shiproom.engine.match import Setup
from shiproom.rooms import seating
from shiproom.rooms.errors import Conflict
from shiproom.rooms.hosting import Hosting, changing_room, hosting
from shiproom.rooms.service import Service
from shiproom.rooms.stored import stored_pack
from shiproom.store import rooms, tables

REHEARSAL_TABLES = 4


def first_round(host: Hosting) -> list[str]:
    room = host.room
    at_least = REHEARSAL_TABLES if room.purpose == "rehearsal" else 0
    plan = seating.plan(rooms.players(host.db, room.code), room.table_size, at_least)
    if not plan:
        raise Conflict("Nobody has joined yet. A room needs one player to start.")
    host.change(started_at=host.now)
    _start_clock(host)
    return [
        seating.deal(seating.add_table(host.service, host.db, room, number, people, luck=room.seed))
        for number, people in plan.items()
    ]


def next_round(
    service: Service, code: str, token: str | None, after: int, change: Mapping[str, object]
) -> None:
    """The same people in the same seats. Asking again after the same round starts no other."""
    with hosting(service, code, token) as host:
        db, room = host.db, host.room
        if room.round != after:
            return
        if room.started_at is None or room.ended_at is not None:
            raise Conflict(
                "This room has ended." if room.ended_at else "This room has not started."
            )
        setup = Setup(stored_pack(db, room.pack), room.table_size, {**room.options, **change})
        end_tables(host)
        rows = tables.in_room(db, room.code)
        followed = {row.follows for row in rows}
        last = [row for row in rows if row.id not in followed]
        people = [seating.seats_at(db, row, room.table_size) for row in last]
        host.change(round=after + 1, options=setup.options, message=None)
        _start_clock(host)
        # Shared again if it was, but new: the first round has shown its rolls.
        luck = room.seed and f"{room.seed}/{room.round}"
        for row, seats in zip(last, people, strict=True):
            if any(seats) or room.purpose == "rehearsal":
                seating.deal(seating.add_table(service, db, room, row.number, seats, row, luck))
        for player in rooms.players(db, room.code):
            if not seating.live_place(db, player.id):
                seating.seat_latecomer(service, db, room, player.id, player.wish)


def end_round(service: Service, code: str, token: str | None, number: int) -> None:
    with hosting(service, code, token) as host:
        if host.room.round == number:
            end_tables(host)


def time_is_up(service: Service, code: str) -> None:
    with changing_room(service, code) as host:
        # The host may have paused or extended since the sweep looked.
        room = host.room
        if room.paused_at is None and room.ends_at is not None and room.ends_at <= host.now:
            end_tables(host)


def _start_clock(host: Hosting) -> None:
    minutes = host.room.minutes
    host.change(paused_at=None, ends_at=minutes and host.service.clock() + 60 * minutes)


def end_tables(host: Hosting) -> None:
    host.change(paused_at=None, ends_at=None)
    for table in host.live_tables():
        # A damaged table must not keep the others from their debrief.
        with suppress(BadSave):
            table.end()
