"""A browser's own rooms and solo games are listed on its home page."""

from msgspec import Struct
from sqlalchemy import Connection

from shiproom.people.callers import Caller, Member
from shiproom.people.codes import find_room
from shiproom.service import Service
from shiproom.store.queries import rooms, tables
from shiproom.store.records import Room
from shiproom.tables import seating


class OwnRoom(Struct):
    room: Room
    host: bool
    table: str | None
    over: bool = False
    label: str | None = None
    """The caller plays there under this name."""


def own_rooms(service: Service, caller: Caller) -> list[OwnRoom]:
    """Gives the caller's rooms and solo games, newest first."""
    found = []
    with service.database.read() as db:
        for code, member in caller.memberships(db).items():
            room = find_room(db, code)
            if room.kind != "practice":
                found.append(own := _standing(db, room, member))
                if member.player and not room.single_player:
                    own.label = rooms.labels(db, [member.player])[member.player]
    return sorted(found, key=lambda one: -one.room.created_at)


def _standing(db: Connection, room: Room, member: Member) -> OwnRoom:
    live = {row.id for row in tables.in_room(db, room.code) if not row.over}
    place = seating.present_place(db, room, member.player)
    if place and place.table_id in live:
        return OwnRoom(room, member.host, place.table_id)
    if room.started_at is None or (live and (member.host or not place)):
        return OwnRoom(room, member.host, None)
    played = place and (room.single_player or not member.host)
    return OwnRoom(room, member.host, place.table_id if place and played else None, over=True)
