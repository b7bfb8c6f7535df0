"""Reads one stored state, without the rest of its row."""

from sqlalchemy import Connection, bindparam, select

from shiproom.store import schema as s
from shiproom.store.prepared import Prepared

_state = Prepared(
    select(s.moves.c.state).where(
        s.moves.c.table_id == bindparam("of_table"), s.moves.c.number == bindparam("at")
    )
)


def stored_state(db: Connection, table_id: str, number: int) -> bytes:
    """A missing row gives no bytes, which then read as damage."""
    return next((data for [data] in _state.rows(db, {"of_table": table_id, "at": number})), b"")
