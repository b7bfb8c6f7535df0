"""A room has one kind in place of two flags, and credentials can be found by their player."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("kind", sa.String, nullable=False, server_default="class"))
    op.execute(
        "UPDATE rooms SET kind = coalesce(purpose, CASE WHEN solo THEN 'solo' ELSE 'class' END)"
    )
    # Alembic's batch mode would rebuild the table, which SQLite's foreign keys forbid.
    op.drop_column("rooms", "solo")
    op.drop_column("rooms", "purpose")
    op.create_index("ix_credentials_player", "credentials", ["player"])
