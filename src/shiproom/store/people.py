"""Queries that pass a player's devices and history on, or take them away."""

from sqlalchemy import ColumnElement, Connection, literal, select

from shiproom.store import schema as s
from shiproom.store.records import Farewell

_held = s.credentials.c


def with_devices(db: Connection, code: str) -> set[int]:
    """Gives the room's players whom some browser or program holds."""
    query = select(s.players.c.id).join(s.credentials).where(s.players.c.room == code)
    return set(db.scalars(query))


def farewell(db: Connection, token_hash: str, code: str) -> Farewell | None:
    columns = s.farewells.c
    query = select(columns.reason).where(columns.token_hash == token_hash, columns.room == code)
    found: Farewell | None = db.scalar(query)
    return found


def dismiss(db: Connection, player: int, reason: Farewell) -> None:
    """Her devices lose their place, and can find out why."""
    _dismiss(db, _held.player == player, reason)


def _dismiss(db: Connection, which: ColumnElement[bool], reason: Farewell) -> None:
    told = s.farewells.c
    known = select(1).where(which, _held.token_hash == told.token_hash, _held.room == told.room)
    db.execute(s.farewells.delete().where(known.exists()))
    leaving = select(_held.token_hash, _held.room, literal(reason)).where(which)
    db.execute(s.farewells.insert().from_select(["token_hash", "room", "reason"], leaving))
    db.execute(s.credentials.delete().where(which))
