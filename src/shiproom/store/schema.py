"""Today's tables. Every change here needs a migration, and a test holds the two together."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

server = Table(
    "server",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    Column("digest", String, primary_key=True),
    Column("files", JSON, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String, primary_key=True),
    Column("game", String, nullable=False),
    Column("pack", ForeignKey("packs.digest"), nullable=False),
    Column("options", JSON, nullable=False),
    Column("table_size", Integer, nullable=False),
    Column("bot", String, nullable=False),
    Column("seed", String),
    Column("solo", Boolean, nullable=False),
    Column("address", String),
    Column("reached_at", Double),
    Column("created_at", Double, nullable=False),
    Column("started_at", Double),
    Column("ended_at", Double),
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("room", ForeignKey("rooms.code"), nullable=False),
    Column("name", String, nullable=False),
    Column("label", String, nullable=False),
    Column("joined_at", Double, nullable=False),
    UniqueConstraint("room", "label"),
)

credentials = Table(
    "credentials",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("room", ForeignKey("rooms.code"), primary_key=True),
    Column("role", String, primary_key=True),
    Column("player", ForeignKey("players.id")),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("room", ForeignKey("rooms.code"), nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("pack", ForeignKey("packs.digest"), nullable=False),
    Column("options", JSON, nullable=False),
    Column("pace", String, nullable=False),
    Column("follows", ForeignKey("tables.id"), unique=True),
    Column("version", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("paused", String),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("bot", String),
    Column("autopilots", JSON, nullable=False),
    Column("prompt", String),
    Column("question", String),
    Column("due_at", Double, index=True),
)

places = Table(
    "places",
    metadata,
    Column("player", ForeignKey("players.id"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("seat", Integer),
    Column("made_by", String, nullable=False),
    Column("prompt", String),
    Column("move", JSON(none_as_null=True)),
    Column("events", JSON, nullable=False),
    Column("result", JSON(none_as_null=True)),
    Column("format", Integer, nullable=False),
    Column("undo_to", Integer),
    Column("restores", Integer),
    Column("made_at", Double, nullable=False),
    Column("state", LargeBinary, nullable=False),
    UniqueConstraint("table_id", "prompt"),
)
