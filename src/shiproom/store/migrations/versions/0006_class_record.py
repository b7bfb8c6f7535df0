"""Spells replace places, a roster has addresses and ids, and a room can be named and locked."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# Everybody who has a place in a seat or made a move there. The moves are all that is left of
# somebody who was moved or removed.
_HOLDERS = """
SELECT held.table_id, held.seat, held.player, max(held.placed) AS placed,
    min(held.number) AS first_move, max(held.number) AS last_move,
    min(held.made_at) AS first_at, max(held.made_at) AS last_at,
    players.joined_at, tables.created_at, tables.version, seats.bot,
    CASE WHEN tables."over" THEN head.made_at ELSE 1e18 END AS ended_at
FROM (
    SELECT table_id, seat, player, 0 AS placed, number, made_at FROM moves WHERE seat IS NOT NULL
    UNION ALL SELECT table_id, seat, player, 1, NULL, NULL FROM places
) AS held
JOIN players ON players.id = held.player
JOIN tables ON tables.id = held.table_id
JOIN moves AS head ON head.table_id = tables.id AND head.number = tables.version
JOIN seats ON seats.table_id = held.table_id AND seats.seat = held.seat
GROUP BY held.table_id, held.seat, held.player,
    players.joined_at, tables.created_at, tables.version, seats.bot, tables."over", head.made_at
ORDER BY held.table_id, held.seat, held.player
"""
_FIRST_AFTER = "SELECT min(number) FROM moves WHERE table_id = :table AND made_at > :moment"
# The old rows all say that the host ended the game. The clock tells a time limit apart.
_ENDED_BY = """
UPDATE tables SET ended_by = (
    SELECT CASE
        WHEN moves.made_at - tables.created_at >= 60 * rooms.minutes - 1 THEN 'timer'
        WHEN rooms.kind IN ('solo', 'practice') THEN 'person'
        ELSE 'host' END
    FROM moves, rooms
    WHERE moves.table_id = tables.id AND moves.number = tables.version AND moves.kind = 'end'
        AND rooms.code = tables.room
)
"""


def upgrade() -> None:
    _add_columns()
    spells = _add_tables()
    if rows := list(_spells(op.get_bind())):
        op.bulk_insert(spells, rows)
    op.drop_table("places")
    op.execute(_ENDED_BY)
    op.execute(
        "UPDATE players SET email = student_id, student_id = NULL WHERE student_id LIKE '%@%'"
    )
    op.execute(
        "UPDATE players SET absent = TRUE "
        "WHERE joined_at > (SELECT ended_at FROM rooms WHERE rooms.code = players.room) "
        "AND id NOT IN (SELECT player FROM answers) AND id NOT IN (SELECT player FROM spells)"
    )
    # Nothing says which of a room's hosts made it, so all of them can be revoked.
    op.execute(
        "UPDATE credentials SET by_link = TRUE "
        "WHERE role = 'host' AND room IN (SELECT room FROM links WHERE player IS NULL)"
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _add_columns() -> None:
    op.alter_column("players", "reference", new_column_name="student_id")
    for table, name, kind in (
        ("rooms", "name", sa.String),
        ("rooms", "message_at", sa.Double),
        ("rooms", "changed", sa.JSON),
        ("rooms", "asking", sa.String),
        ("players", "email", sa.String),
        ("players", "erased_at", sa.Double),
        ("players", "merged_into", sa.Integer),
        ("players", "released_until", sa.Double),
        ("tables", "ended_by", sa.String),
    ):
        op.add_column(table, sa.Column(name, kind))
    for table, name in (
        ("rooms", "locked"),
        ("rooms", "names_hidden"),
        ("players", "untimed"),
        ("credentials", "by_link"),
    ):
        op.add_column(table, _flag(name))


def _add_tables() -> sa.Table:
    op.create_table(
        "farewells",
        sa.Column("token_hash", sa.String, nullable=False),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("player", sa.Integer),
        sa.PrimaryKeyConstraint("token_hash", "room", name="pk_farewells"),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_farewells_room"),
    )
    spells = op.create_table(
        "spells",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("from_move", sa.Integer, nullable=False),
        sa.Column("from_at", sa.Double, nullable=False),
        sa.Column("until_move", sa.Integer),
        sa.Column("until_at", sa.Double),
        _flag("moved"),
        _flag("resting"),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_spells"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_spells_table_id"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], name="fk_spells_player"),
    )
    op.create_index("ix_spells_player", "spells", ["player"])
    return spells


def _spells(db: sa.Connection) -> Iterator[dict[str, Any]]:
    holders = db.execute(sa.text(_HOLDERS)).all()
    at_table, of_player = defaultdict(list), defaultdict(list)
    for one in holders:
        at_table[one.table_id].append(one)
        of_player[one.player].append(one)
    for table, here in at_table.items():
        for number, one in enumerate(here):
            gone = [other for other in here if other.seat == one.seat and not other.placed]
            from_move, from_at = _beginning(db, one, [*gone, *of_player[one.player]])
            yield {
                "table_id": table,
                "number": number,
                "seat": one.seat,
                "player": one.player,
                "from_move": from_move,
                "from_at": from_at,
                "until_move": None if one.placed else one.last_move + 1,
                "until_at": None if one.placed else one.last_at,
                "moved": False,
                "resting": bool(one.placed and one.bot),
            }


def _beginning(db: sa.Connection, one: Any, others: list[Any]) -> tuple[int, float]:
    """`others` are her other seats, and those who have left this one."""
    came_at, by_then = max(one.created_at, one.joined_at), one.first_at or one.ended_at
    next_move = one.first_move or one.version + 1
    moves = [other.last_at for other in others if other != one and other.last_at]
    if before := [at for at in moves if came_at < at <= by_then]:
        # The host put her there at a time that was not stored. She gets the benefit of the doubt.
        return next_move, one.first_at or max(before)
    if one.created_at < came_at <= by_then:
        found = db.scalar(sa.text(_FIRST_AFTER), {"table": one.table_id, "moment": came_at})
        return min(found or next_move, next_move), came_at
    return 0, one.created_at
