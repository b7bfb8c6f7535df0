"""Queries on tables, their seats and their moves."""

from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Select, select

from shiproom.store import schema as s
from shiproom.store.records import MoveRow, Place, Seat, TableRow, fetch, fetch_one, insert


class Sitter(Struct):
    table_id: str
    seat: int
    player: int
    label: str
    removed: bool = False
    joined_at: float = 0


class Deadline(Struct):
    table_id: str
    seat: int
    prompt: str | None
    due_at: float


class EventRow(Struct):
    number: int
    events: list[Any]
    format: int
    restores: int | None


def add_table(db: Connection, table: TableRow, seats: list[Seat], places: list[Place]) -> None:
    insert(db, s.tables, table)
    insert(db, s.seats, *seats)
    if places:
        insert(db, s.places, *places)


def table(db: Connection, table_id: str) -> TableRow | None:
    return fetch_one(db, TableRow, s.tables.select().where(s.tables.c.id == table_id))


def in_room(db: Connection, code: str) -> list[TableRow]:
    query = s.tables.select().where(s.tables.c.room == code)
    return fetch(db, TableRow, query.order_by(s.tables.c.number, s.tables.c.created_at))


def rematch_of(db: Connection, table_id: str) -> str | None:
    found: str | None = db.scalar(select(s.tables.c.id).where(s.tables.c.follows == table_id))
    return found


def change_table(db: Connection, table_id: str, **values: object) -> None:
    db.execute(s.tables.update().where(s.tables.c.id == table_id).values(values))


def seats(db: Connection, *table_ids: str) -> list[Seat]:
    query = s.seats.select().where(s.seats.c.table_id.in_(table_ids)).order_by(s.seats.c.seat)
    return fetch(db, Seat, query)


def save_seat(db: Connection, seat: Seat) -> None:
    db.execute(
        s.seats.update()
        .where(s.seats.c.table_id == seat.table_id, s.seats.c.seat == seat.seat)
        .values(
            bot=seat.bot,
            asked_at=seat.asked_at,
            autopilots=seat.autopilots,
            prompt=seat.prompt,
            question=seat.question,
            due_at=seat.due_at,
        )
    )


def deadlines(db: Connection, now: float) -> list[Deadline]:
    """Those that have passed. It decodes no JSON, so a damaged seat cannot hide the others."""
    columns = s.seats.c
    query = select(columns.table_id, columns.seat, columns.prompt, columns.due_at)
    return fetch(
        db, Deadline, _running(query).where(columns.due_at <= now).order_by(columns.due_at)
    )


def next_due(db: Connection) -> float | None:
    due_at = s.seats.c.due_at
    query = _running(select(due_at)).where(due_at.is_not(None)).order_by(due_at).limit(1)
    found: float | None = db.scalar(query)
    return found


def _running(seats: Select[Any]) -> Select[Any]:
    """Without the seats of paused rooms."""
    paused = (
        select(s.tables.c.id)
        .join_from(s.tables, s.rooms)
        .where(s.tables.c.id == s.seats.c.table_id, s.rooms.c.paused_at.is_not(None))
    )
    return seats.where(~paused.exists())


def shift_deadlines(db: Connection, code: str, seconds: float) -> None:
    columns = s.seats.c
    live = select(s.tables.c.id).where(s.tables.c.room == code, ~s.tables.c.over)
    later = {"due_at": columns.due_at + seconds, "asked_at": columns.asked_at + seconds}
    db.execute(s.seats.update().where(columns.table_id.in_(live)).values(later))


def begun_from(db: Connection, code: str, practice_only: bool = False) -> list[str]:
    """The tables at which this room's people practise or play on alone."""
    query = select(s.tables.c.id).join_from(s.tables, s.rooms).where(s.rooms.c.parent == code)
    if practice_only:
        query = query.where(s.rooms.c.purpose == "practice")
    return list(db.scalars(query))


def add_place(db: Connection, place: Place) -> None:
    insert(db, s.places, place)


def drop_place(db: Connection, place: Place) -> None:
    columns = s.places.c
    mine = columns.player == place.player, columns.table_id == place.table_id
    db.execute(s.places.delete().where(*mine))


def sitters(db: Connection, *table_ids: str) -> list[Sitter]:
    query = (
        select(
            s.places.c.table_id,
            s.places.c.seat,
            s.places.c.player,
            s.players.c.label,
            s.players.c.removed_at.is_not(None).label("removed"),
            s.players.c.joined_at,
        )
        .join_from(s.places, s.players)
        .where(s.places.c.table_id.in_(table_ids))
        .order_by(s.places.c.seat, s.places.c.player)
    )
    return fetch(db, Sitter, query)


def latest_place(db: Connection, player: int) -> Place | None:
    """The player's seat in a live game, or else in the last one that she played."""
    columns, later = s.tables.c, s.tables.alias()
    followed = select(later.c.id).where(later.c.follows == columns.id).exists()
    query = s.places.select().join(s.tables).where(s.places.c.player == player)
    # Somebody whose table finished early may have been moved to one that began before it.
    head = s.moves.c.table_id == columns.id, s.moves.c.number == columns.version
    ended_at = select(s.moves.c.made_at).where(*head).scalar_subquery()
    newest = followed, columns.over, columns.round.desc(), ended_at.desc()
    return fetch_one(db, Place, query.order_by(*newest).limit(1))


def append(db: Connection, row: MoveRow) -> None:
    insert(db, s.moves, row)
    change_table(db, row.table_id, version=row.number, over=row.result is not None)


def move(db: Connection, table_id: str, number: int) -> MoveRow:
    query = s.moves.select().where(s.moves.c.table_id == table_id, s.moves.c.number == number)
    return fetch(db, MoveRow, query)[0]


def answer_to(db: Connection, table_id: str, prompt: str) -> MoveRow | None:
    query = s.moves.select().where(s.moves.c.table_id == table_id, s.moves.c.prompt == prompt)
    return fetch_one(db, MoveRow, query)


def moves_of_people(db: Connection, table_id: str) -> list[tuple[Any, int]]:
    """Each with its format."""
    columns = s.moves.c
    theirs = columns.table_id == table_id, columns.kind == "move", columns.made_by == "person"
    return [
        (row.move, row.format)
        for row in db.execute(select(columns.move, columns.format).where(*theirs))
    ]


def event_rows(db: Connection, table_id: str, since: int) -> list[EventRow]:
    """The rows from `since` on that have not been undone, oldest first."""
    columns = s.moves.c
    query = (
        select(columns.number, columns.events, columns.format, columns.restores)
        .where(columns.table_id == table_id, columns.number >= since)
        .order_by(columns.number)
    )
    standing: list[EventRow] = []
    for row in fetch(db, EventRow, query):
        if row.restores is None:
            standing.append(row)
        else:
            standing = [kept for kept in standing if kept.number <= row.restores]
    return standing


def postpone(db: Connection, due: Deadline, until: float) -> None:
    """Move the deadline, unless the prompt has been answered meanwhile."""
    columns = s.seats.c
    mine = (columns.table_id == due.table_id) & (columns.prompt == due.prompt)
    db.execute(s.seats.update().where(mine).values(due_at=until))
