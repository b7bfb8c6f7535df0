"""Starting a room's tables, ending them, and starting them again with one option changed."""

from collections.abc import Mapping

from msgspec.structs import replace

from shiproom.engine.match import Setup
from shiproom.people.callers import Caller
from shiproom.rooms import seating_plan
from shiproom.rooms.hosting import Hosting, changing_room, hosting
from shiproom.service import Service
from shiproom.service.errors import Conflict
from shiproom.store import rooms, tables
from shiproom.tables import seating
from shiproom.tables.stored import StoredTable, stored_pack


def first_round(host: Hosting) -> list[str]:
    room = host.room
    plan = seating_plan.for_start(room, rooms.players(host.db, room.code))
    if not plan:
        raise Conflict("Nobody has joined yet. A room needs one player to start.")
    host.change(started_at=host.now)
    _start_clock(host)
    return [
        seating.deal(seating.add_table(host.service, host.db, room, number, people, luck=room.seed))
        for number, people in plan.items()
    ]


def next_round(
    service: Service, code: str, caller: Caller, after: int, change: Mapping[str, object]
) -> None:
    """The same people in the same seats. Asking again after the same round starts no other."""
    with hosting(service, code, caller) as host:
        db, room = host.db, host.room
        if _is_past(host, after):
            return
        if room.started_at is None or room.ended_at is not None:
            raise Conflict(
                "This room has ended." if room.ended_at else "This room has not started."
            )
        setup = Setup(stored_pack(db, room.pack), room.table_size, {**room.options, **change})
        rows = tables.in_room(db, room.code)
        followed = {row.follows for row in rows}
        last = [row for row in rows if row.id not in followed and row.round == after]
        people = [seating.seats_at(db, row, room.table_size) for row in last]
        end_tables(host)
        host.change(round=after + 1, options=setup.options, message=None)
        _start_clock(host)
        # Shared again if it was, but new: the first round has shown its rolls.
        luck = room.seed and f"{room.seed}/{room.round}"
        for row, seats in zip(last, people, strict=True):
            if any(seats) or room.kind == "rehearsal":
                seating.deal(seating.add_table(service, db, room, row.number, seats, row, luck))
        _seat_watchers(host, max(row.number for row in rows), luck)
        if not host.live_tables():
            raise Conflict("Nobody is left in the room. A round needs one player.")


def _seat_watchers(host: Hosting, highest: int, luck: str | None) -> None:
    """In bots' seats while there are any, and then at new tables."""
    service, db, room = host.service, host.db, host.room
    left = [
        replace(player, wish=None)
        for player in rooms.players(db, room.code)
        if not seating.live_place(db, player.id)
        and not seating_plan.seat_latecomer(service, db, room, player.id, player.wish)
    ]
    for number, people in seating_plan.plan(left, room.table_size).items():
        seating.deal(seating.add_table(service, db, room, highest + number, people, luck=luck))


def _is_past(host: Hosting, number: int) -> bool:
    if not 1 <= number <= host.room.round:
        raise Conflict(f"This room has had no round {number}.")
    return number < host.room.round


def end_round(service: Service, code: str, caller: Caller, number: int) -> None:
    with hosting(service, code, caller) as host:
        if not _is_past(host, number):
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
    host.at_every_table(StoredTable.end)
