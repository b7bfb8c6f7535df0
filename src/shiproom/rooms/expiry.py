"""Deletes rooms in which nothing has happened for a long time."""

from shiproom.rooms.deleting import erase
from shiproom.service import Service
from shiproom.store import rooms

_DAY = 86_400


def expire(service: Service, days: int) -> int:
    """Gives how many it deleted. Each has its own transaction, so no table waits for long."""
    cutoff, deleted = service.clock() - days * _DAY, 0
    with service.database.read() as db:
        codes = rooms.idle_since(db, cutoff)
    for code in codes:
        with service.database.write() as db:
            # Somebody may have come back, or another process got there first.
            room = rooms.room(db, code) if rooms.idle_since(db, cutoff, code) else None
            watched = erase(db, room) if room else []
        deleted += room is not None
        for topic in watched:
            service.publish(topic)
    if deleted:
        service.database.scrub()
    return deleted
