"""The first schema."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _refers(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [target], name=f"fk_{table}_{column}")


def upgrade() -> None:
    server = op.create_table(
        "server",
        sa.Column("name", sa.String, nullable=False),
        sa.Column("value", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_server"),
    )
    op.bulk_insert(server, [{"name": "secret", "value": secrets.token_hex(32)}])
    op.create_table(
        "packs",
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("files", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_packs"),
    )
    op.create_table(
        "rooms",
        sa.Column("code", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("table_size", sa.Integer, nullable=False),
        sa.Column("bot", sa.String, nullable=False),
        sa.Column("seed", sa.String),
        sa.Column("solo", sa.Boolean, nullable=False),
        sa.Column("address", sa.String),
        sa.Column("reached_at", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("started_at", sa.Double),
        sa.PrimaryKeyConstraint("code", name="pk_rooms"),
        _refers("rooms", "pack", "packs.digest"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("room", "label", name="uq_players_room_label"),
        _refers("players", "room", "rooms.code"),
    )
    op.create_table(
        "credentials",
        sa.Column("token_hash", sa.String, nullable=False),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("player", sa.Integer),
        sa.PrimaryKeyConstraint("token_hash", "room", "role", name="pk_credentials"),
        _refers("credentials", "room", "rooms.code"),
        _refers("credentials", "player", "players.id"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("pace", sa.String, nullable=False),
        sa.Column("follows", sa.String),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
        sa.UniqueConstraint("follows", name="uq_tables_follows"),
        _refers("tables", "room", "rooms.code"),
        _refers("tables", "pack", "packs.digest"),
        _refers("tables", "follows", "tables.id"),
    )
    op.create_index("ix_tables_room", "tables", ["room"])
    op.create_table(
        "seats",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("bot", sa.String),
        sa.Column("autopilots", sa.JSON, nullable=False),
        sa.Column("prompt", sa.String),
        sa.Column("question", sa.String),
        sa.Column("due_at", sa.Double),
        sa.PrimaryKeyConstraint("table_id", "seat", name="pk_seats"),
        _refers("seats", "table_id", "tables.id"),
    )
    op.create_index("ix_seats_due_at", "seats", ["due_at"])
    op.create_table(
        "places",
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("player", "table_id", name="pk_places"),
        _refers("places", "player", "players.id"),
        _refers("places", "table_id", "tables.id"),
    )
    op.create_index("ix_places_table_id", "places", ["table_id"])
    op.create_table(
        "moves",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("made_by", sa.String, nullable=False),
        sa.Column("prompt", sa.String),
        sa.Column("move", sa.JSON),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("undo_to", sa.Integer),
        sa.Column("restores", sa.Integer),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_moves"),
        sa.UniqueConstraint("table_id", "prompt", name="uq_moves_table_id_prompt"),
        _refers("moves", "table_id", "tables.id"),
    )
