"""Who has uploaded which pack, and the lab's check of each."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "uploads",
        sa.Column("token_hash", sa.String, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("token_hash", "pack", name="pk_uploads"),
        sa.ForeignKeyConstraint(["pack"], ["packs.digest"], name="fk_uploads_pack"),
    )
    op.create_table(
        "checks",
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("run", sa.String),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("heard_at", sa.Double, nullable=False),
        sa.Column("failure", sa.String),
        sa.Column("report", sa.JSON),
        sa.PrimaryKeyConstraint("pack", name="pk_checks"),
        sa.ForeignKeyConstraint(["pack"], ["packs.digest"], name="fk_checks_pack"),
    )
