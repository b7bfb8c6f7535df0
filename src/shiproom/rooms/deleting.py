"""Deletes a room, with the games that its players began from it."""

from sqlalchemy import Connection

from shiproom.engine.errors import BadSetup
from shiproom.engine.packs import default_pack
from shiproom.engine.registry import game_ids
from shiproom.people.callers import Caller
from shiproom.people.codes import plain_code
from shiproom.rooms.changes import as_host
from shiproom.service import Service
from shiproom.store import deleting, packs, rooms, tables
from shiproom.store.records import Room


def delete_room(service: Service, code: str, caller: Caller, typed: str) -> None:
    """`typed` must be its code."""
    with as_host(service, code, caller) as change:
        if plain_code(typed) != change.room.code:
            raise BadSetup(f"Type the room's code, {change.room.code}, to delete it.")
        watched = erase(change.db, change.room)
    for topic in watched:
        service.publish(topic)
    service.database.scrub()


def erase(db: Connection, room: Room) -> list[str]:
    """Gives the ids of the tables that are gone. The caller commits, and then scrubs."""
    doomed = [room, *rooms.children(db, room.code)]
    gone = [row.id for one in doomed for row in tables.in_room(db, one.code)]
    for one in doomed:
        deleting.delete_room(db, one.code)
    if room.game not in game_ids() or room.pack != default_pack(room.game).digest:
        packs.drop_if_unused(db, room.pack)
    return gone
