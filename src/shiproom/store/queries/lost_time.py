"""Queries on when a server was last at work, and on the deadlines that depend on it."""

from sqlalchemy import Connection, bindparam, select

from shiproom.store import schema as s
from shiproom.store.prepared import Prepared

_ROW = s.server.c.name == "at work"
_read = Prepared(select(s.server.c.value).where(_ROW))
_write = Prepared(s.server.update().where(_ROW).values(value=bindparam("now")))


def note_at_work(db: Connection, now: float) -> float | None:
    """Gives the time that any process noted last."""
    for [before] in _read.rows(db, {}):
        _write.rows(db, {"now": repr(now)})
        return float(before)
    db.execute(s.server.insert().values(name="at work", value=repr(now)))
    return None


def shift(db: Connection, seconds: float, asked_by: float) -> set[str]:
    """Moves the deadlines of rooms that are not paused. Gives the rooms and tables concerned."""
    room, seat, table = s.rooms.c, s.seats.c, s.tables.c
    timed = s.rooms.update().where(room.ends_at.is_not(None), room.paused_at.is_(None))
    codes = list(db.scalars(timed.values(ends_at=room.ends_at + seconds).returning(room.code)))
    running = select(table.id).join_from(s.tables, s.rooms).where(room.paused_at.is_(None))
    due = s.seats.update().where(
        seat.due_at.is_not(None),
        seat.asked_at.is_(None) | (seat.asked_at <= asked_by),
        running.where(table.id == seat.table_id).exists(),
    )
    later = due.values(due_at=seat.due_at + seconds, asked_at=seat.asked_at + seconds)
    shifted = list(db.scalars(later.returning(seat.table_id)))
    live = running.where(~table.over, room.ends_at.is_not(None))
    return {*codes, *shifted, *db.scalars(live)}
