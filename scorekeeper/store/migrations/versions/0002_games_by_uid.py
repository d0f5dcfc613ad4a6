"""Phones name a game by its uid."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_index("ix_games_group_id_uid", "games", ["group_id", "uid"])
