"""Queries over a whole room. They decode no JSON, so a damaged table cannot hide the others."""

from msgspec import Struct
from sqlalchemy import Connection, Text, cast, func, select

from shiproom.store import schema as s
from shiproom.store.records import MadeBy, Seat, TableRow, fetch


class MoveTrace(Struct, gc=False):
    """Says who made a move or an undo, and nothing of what it was."""

    number: int
    seat: int
    kind: str
    made_by: MadeBy
    player: int | None


class RawMove(Struct):
    """A row of `moves` without its prompt and state, and with its JSON still as text."""

    number: int
    kind: str
    seat: int | None
    made_by: MadeBy
    player: int | None
    made_at: float
    restores: int | None
    format: int
    move: str | None
    events: str
    result: str | None


def seats(db: Connection, code: str) -> list[Seat]:
    """Only who plays them."""
    columns = s.seats.c
    query = select(columns.table_id, columns.seat, columns.bot).join_from(s.seats, s.tables)
    return fetch(db, Seat, query.where(s.tables.c.room == code).order_by(columns.seat))


def traces(db: Connection, table: TableRow) -> list[MoveTrace]:
    """Rows that a table copied from another are not its own."""
    columns = s.moves.c
    query = select(*columns[MoveTrace.__struct_fields__]).where(
        columns.table_id == table.id,
        columns.number.between(table.branched_at or 0, table.version),
        columns.seat.is_not(None),
    )
    return [MoveTrace(*row) for row in db.execute(query)]


def last_move_at(db: Connection, code: str) -> float | None:
    columns = s.moves.c
    query = select(func.max(columns.made_at)).join_from(s.tables, s.moves)
    found: float | None = db.scalar(
        query.where(s.tables.c.room == code, columns.number == s.tables.c.version)
    )
    return found


def raw_moves(db: Connection, table_id: str, up_to: int) -> list[RawMove]:
    columns = [
        cast(s.moves.c[name], Text) if name in ("move", "events", "result") else s.moves.c[name]
        for name in RawMove.__struct_fields__
    ]
    query = select(*columns).where(s.moves.c.table_id == table_id, s.moves.c.number <= up_to)
    return [RawMove(*row) for row in db.execute(query.order_by(s.moves.c.number))]
