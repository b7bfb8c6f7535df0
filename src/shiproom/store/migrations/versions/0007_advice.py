"""A host can switch a room's advice off."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    column = sa.Column("advice_off", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("rooms", column)
