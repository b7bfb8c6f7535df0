"""Reads what the projector shows: the tables and their highlights, and at last their results."""

from msgspec import Struct
from sqlalchemy import Connection

from shiproom.engine.packs import Pack
from shiproom.people.callers import Caller
from shiproom.people.codes import find_room
from shiproom.rooms.overview import RoomView, room_view
from shiproom.rooms.overview.feed import Moment, feed
from shiproom.rooms.overview.summaries import TableSummary, look_at
from shiproom.service import Service
from shiproom.store.queries import spells
from shiproom.tables.holders import histories
from shiproom.tables.stored import StoredTable, stored_pack


class Broadcast(Struct):
    tables: list[TableSummary]
    """These are the latest games, and at the end the round's first ones in place of rematches."""
    finished: bool = False
    moments: list[Moment] = []
    pack: Pack | None = None
    """The moments' cards are from it."""
    earned: dict[str, set[int]] = {}
    """At the end it has each table's seats whose results are the work of the people in them."""


def see_broadcast(service: Service, typed_code: str, caller: Caller) -> tuple[RoomView, Broadcast]:
    with service.database.read() as db:
        room = find_room(db, typed_code)
        member = caller.member_of(db, room.code)
        member.require_host()
        view = room_view(service, db, room, member, progress=True)
        latest = [one for one in view.tables if one.latest]
        sound = [one for one in latest if not one.damaged]
        if any(not one.table.over for one in sound):
            pack = stored_pack(db, room.pack)
            moments = feed(db, sound) if pack.game.teaching.highlight else []
            return view, Broadcast(latest, moments=moments, pack=pack)
        first = [one for one in view.tables if one.table.round == room.round and not one.rematch]
        for one in first:
            if not one.latest:
                look_at(StoredTable(service, db, one.table, room), one, view.now)
        earned = {one.table.id: _earned(db, one, view) for one in first if one.result}
        return view, Broadcast(first, finished=room.started_at is not None, earned=earned)


def _earned(db: Connection, summary: TableSummary, view: RoomView) -> set[int]:
    table, seats = summary.table, summary.occupants
    removed = {one.id for one in view.removed}
    return {
        seat
        for seat, history in enumerate(
            histories(db, table, len(seats), spells.at_table(db, table.id))
        )
        for one in history.holders
        if one.has_result and one.by_people and one.player in set(seats[seat].people) - removed
    }
