"""A persona's own settings, and what was fitted to its examples."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("personas", sa.Column("settings", sa.JSON))
    op.add_column("personas", sa.Column("fit", sa.LargeBinary))
