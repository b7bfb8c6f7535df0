"""Queries on packs, who uploaded them, and their checks."""

from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, func, select

from shiproom.store import schema as s
from shiproom.store.records import fetch, fetch_one, insert


class Upload(Struct):
    token_hash: str
    pack: str
    game: str
    title: str
    added_at: float


class Check(Struct):
    pack: str
    run: str | None
    """Names the run that is under way. Taking it away cancels that."""
    done: int
    total: int
    """Both count matches."""
    heard_at: float
    failure: str | None = None
    report: Any = None
    """Of the last run that finished."""


def keep(db: Connection, digest: str, files: dict[str, str]) -> None:
    if not db.scalar(select(s.packs.c.digest).where(s.packs.c.digest == digest)):
        db.execute(s.packs.insert().values(digest=digest, files=files))


def files(db: Connection, digest: str) -> dict[str, str]:
    return dict(db.scalars(select(s.packs.c.files).where(s.packs.c.digest == digest)).one())


def drop_if_unused(db: Connection, digest: str) -> None:
    for table in (s.uploads, s.rooms, s.tables):
        if db.scalar(select(table.c.pack).where(table.c.pack == digest).limit(1)):
            return
    db.execute(s.checks.delete().where(s.checks.c.pack == digest))
    db.execute(s.packs.delete().where(s.packs.c.digest == digest))


def add_upload(db: Connection, upload: Upload) -> None:
    drop_upload(db, upload.token_hash, upload.pack)
    insert(db, s.uploads, upload)


def drop_upload(db: Connection, token_hash: str, digest: str) -> None:
    columns = s.uploads.c
    db.execute(s.uploads.delete().where(columns.token_hash == token_hash, columns.pack == digest))


def uploads(db: Connection, token_hash: str) -> list[Upload]:
    """Newest first."""
    query = s.uploads.select().where(s.uploads.c.token_hash == token_hash)
    return fetch(db, Upload, query.order_by(s.uploads.c.added_at.desc()))


def count_uploads(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(s.uploads)) or 0


def check(db: Connection, digest: str) -> Check | None:
    return fetch_one(db, Check, s.checks.select().where(s.checks.c.pack == digest))


def save_check(db: Connection, saved: Check) -> None:
    db.execute(s.checks.delete().where(s.checks.c.pack == saved.pack))
    insert(db, s.checks, saved)


def change_check(db: Connection, under_way: str, **values: object) -> bool:
    """False if that run has been cancelled."""
    changed = db.execute(s.checks.update().where(s.checks.c.run == under_way).values(values))
    return changed.rowcount > 0


def runs_heard_since(db: Connection, moment: float) -> int:
    running = s.checks.c.run.is_not(None), s.checks.c.heard_at >= moment
    return db.scalar(select(func.count()).select_from(s.checks).where(*running)) or 0
