"""Queries on rooms and their people."""

from sqlalchemy import Connection, select

from shiproom.store import schema as s
from shiproom.store.records import Credential, Link, Player, Room, fetch, fetch_one, insert


def secret(db: Connection) -> str:
    return str(db.scalar(select(s.server.c.value).where(s.server.c.name == "secret")))


def add_room(db: Connection, room: Room) -> None:
    insert(db, s.rooms, room)


def room(db: Connection, code: str) -> Room | None:
    return fetch_one(db, Room, s.rooms.select().where(s.rooms.c.code == code))


def change_room(db: Connection, code: str, **values: object) -> None:
    db.execute(s.rooms.update().where(s.rooms.c.code == code).values(values))


def add_player(db: Connection, code: str, name: str, label: str, now: float) -> int:
    row = s.players.insert().values(room=code, name=name, label=label, joined_at=now)
    return int(db.scalars(row.returning(s.players.c.id)).one())


def change_player(db: Connection, player: int, **values: object) -> None:
    db.execute(s.players.update().where(s.players.c.id == player).values(values))


def everybody(db: Connection, code: str) -> list[Player]:
    """With the absent and the removed."""
    query = s.players.select().where(s.players.c.room == code).order_by(s.players.c.id)
    return fetch(db, Player, query)


def players(db: Connection, code: str) -> list[Player]:
    return [one for one in everybody(db, code) if not one.absent and one.removed_at is None]


def add_credential(db: Connection, credential: Credential) -> None:
    insert(db, s.credentials, credential)


def credentials(db: Connection, token_hash: str) -> list[Credential]:
    query = s.credentials.select().where(s.credentials.c.token_hash == token_hash)
    return fetch(db, Credential, query)


def add_link(db: Connection, link: Link) -> None:
    insert(db, s.links, link)


def link(db: Connection, token_hash: str) -> Link | None:
    return fetch_one(db, Link, s.links.select().where(s.links.c.token_hash == token_hash))


def drop_link(db: Connection, token_hash: str) -> None:
    db.execute(s.links.delete().where(s.links.c.token_hash == token_hash))


def drop_links(db: Connection, player: int) -> None:
    db.execute(s.links.delete().where(s.links.c.player == player))


def drop_credentials(db: Connection, player: int) -> None:
    db.execute(s.credentials.delete().where(s.credentials.c.player == player))


def next_end(db: Connection) -> tuple[str, float] | None:
    """The room whose time runs out first, and when."""
    columns = s.rooms.c
    running = columns.ends_at.is_not(None), columns.paused_at.is_(None)
    query = select(columns.code, columns.ends_at).where(*running).order_by(columns.ends_at)
    found = db.execute(query.limit(1)).first()
    return (found.code, found.ends_at) if found else None


def children(db: Connection, code: str) -> list[Room]:
    return fetch(db, Room, s.rooms.select().where(s.rooms.c.parent == code))


def delete_room(db: Connection, code: str) -> None:
    """With all that it holds. Its pack stays, since other rooms may share it."""
    its_tables = select(s.tables.c.id).where(s.tables.c.room == code)
    for table in (s.moves, s.places, s.seats, s.what_ifs):
        db.execute(table.delete().where(table.c.table_id.in_(its_tables)))
    its_players = select(s.players.c.id).where(s.players.c.room == code)
    db.execute(s.answers.delete().where(s.answers.c.player.in_(its_players)))
    for table in (s.links, s.credentials, s.tables, s.players):
        db.execute(table.delete().where(table.c.room == code))
    db.execute(s.rooms.delete().where(s.rooms.c.code == code))
