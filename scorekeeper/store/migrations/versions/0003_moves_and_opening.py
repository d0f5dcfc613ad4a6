"""People come and go during a game, and it may begin from totals on paper."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("moves", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("games", sa.Column("opening", sa.JSON))
