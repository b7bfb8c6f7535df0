"""Queries that only a room's roster needs."""

from sqlalchemy import Connection

from shiproom.store import schema as s


def pass_links_on(db: Connection, old: int, new: int) -> None:
    """Somebody who opened a link after the end is absent, and yet has a browser."""
    for table in (s.links, s.credentials):
        db.execute(table.update().where(table.c.player == old).values(player=new))


def drop_absent(db: Connection, player: int) -> None:
    """Somebody who never came has no seat, move or answer."""
    for table in (s.links, s.credentials):
        db.execute(table.delete().where(table.c.player == player))
    db.execute(s.players.delete().where(s.players.c.id == player))
