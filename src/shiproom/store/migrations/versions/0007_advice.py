"""Adds the switch for advice, the key of a room's form, and rooms that are put away."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    column = sa.Column("advice_off", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("rooms", column)
    op.add_column("rooms", sa.Column("form_key", sa.String))
    op.add_column("credentials", sa.Column("put_away_at", sa.Double))
