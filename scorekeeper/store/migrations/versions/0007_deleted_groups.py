"""A deleted group is kept for a while, so that it can be brought back."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("groups", sa.Column("deleted_at", sa.DateTime))
