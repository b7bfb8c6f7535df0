"""A table can be paused, and a room ended."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("paused", sa.String))
    op.add_column("rooms", sa.Column("ended_at", sa.Double))
