"""Queries on rooms, their packs and their people."""

from sqlalchemy import Connection, select

from shiproom.store import schema as s
from shiproom.store.records import Credential, Player, Room, fetch, fetch_one, insert


def secret(db: Connection) -> str:
    return str(db.scalar(select(s.server.c.value).where(s.server.c.name == "secret")))


def keep_pack(db: Connection, digest: str, files: dict[str, str]) -> None:
    if not db.scalar(select(s.packs.c.digest).where(s.packs.c.digest == digest)):
        db.execute(s.packs.insert().values(digest=digest, files=files))


def pack_files(db: Connection, digest: str) -> dict[str, str]:
    return dict(db.scalars(select(s.packs.c.files).where(s.packs.c.digest == digest)).one())


def add_room(db: Connection, room: Room) -> None:
    insert(db, s.rooms, room)


def room(db: Connection, code: str) -> Room | None:
    return fetch_one(db, Room, s.rooms.select().where(s.rooms.c.code == code))


def change_room(db: Connection, code: str, **values: object) -> None:
    db.execute(s.rooms.update().where(s.rooms.c.code == code).values(values))


def add_player(db: Connection, code: str, name: str, label: str, now: float) -> int:
    row = s.players.insert().values(room=code, name=name, label=label, joined_at=now)
    return int(db.scalars(row.returning(s.players.c.id)).one())


def players(db: Connection, code: str) -> list[Player]:
    query = s.players.select().where(s.players.c.room == code).order_by(s.players.c.id)
    return fetch(db, Player, query)


def add_credential(db: Connection, credential: Credential) -> None:
    insert(db, s.credentials, credential)


def credentials(db: Connection, token_hash: str) -> list[Credential]:
    query = s.credentials.select().where(s.credentials.c.token_hash == token_hash)
    return fetch(db, Credential, query)
