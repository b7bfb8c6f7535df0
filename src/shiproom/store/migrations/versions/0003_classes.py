"""What running a class takes: clocks, rounds, rosters, links, answers and what-ifs."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, name, kind in (
        ("rooms", "purpose", sa.String),
        ("rooms", "parent", sa.String),
        ("rooms", "minutes", sa.Integer),
        ("rooms", "turn_seconds", sa.Integer),
        ("rooms", "ends_at", sa.Double),
        ("rooms", "paused_at", sa.Double),
        ("rooms", "message", sa.String),
        ("rooms", "questions", sa.JSON),
        ("players", "team", sa.String),
        ("players", "reference", sa.String),
        ("players", "wish", sa.Integer),
        ("players", "removed_at", sa.Double),
        ("tables", "luck", sa.String),
        ("tables", "branched_at", sa.Integer),
        ("seats", "asked_at", sa.Double),
        ("moves", "player", sa.Integer),
    ):
        op.add_column(table, sa.Column(name, kind))
    for table in ("rooms", "tables"):
        op.add_column(table, sa.Column("round", sa.Integer, nullable=False, server_default="1"))
    for name in ("on_roster", "absent"):
        op.add_column(
            "players", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.create_index("ix_rooms_ends_at", "rooms", ["ends_at"])
    op.create_index("ix_rooms_parent", "rooms", ["parent"])

    # Until now a room's seed went to its first tables, and a seat had one person for good.
    op.execute(
        "UPDATE tables SET luck = (SELECT seed FROM rooms WHERE rooms.code = tables.room) "
        "WHERE follows IS NULL"
    )
    op.execute(
        "UPDATE moves SET player = (SELECT player FROM places "
        "WHERE places.table_id = moves.table_id AND places.seat = moves.seat) "
        "WHERE made_by = 'person'"
    )

    op.create_table(
        "links",
        sa.Column("token_hash", sa.String, nullable=False),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("player", sa.Integer),
        sa.Column("expires_at", sa.Double),
        sa.PrimaryKeyConstraint("token_hash", name="pk_links"),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name="fk_links_room"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], name="fk_links_player"),
    )
    op.create_index("ix_links_room", "links", ["room"])
    op.create_table(
        "answers",
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("question", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("answered_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player", "question", name="pk_answers"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], name="fk_answers_player"),
    )
    op.create_table(
        "what_ifs",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("figures", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("table_id", name="pk_what_ifs"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_what_ifs_table_id"),
    )
