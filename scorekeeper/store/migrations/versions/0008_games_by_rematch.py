"""A rematch looks up the game that it followed."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_index("ix_games_rematch_id", "games", ["rematch_id"])
