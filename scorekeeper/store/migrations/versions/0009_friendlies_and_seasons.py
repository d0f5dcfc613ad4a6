"""A game can be a friendly, a season can start in any month, and a spelling remembers whom it was merged into."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("games", sa.Column("counts", sa.Boolean, nullable=False, server_default=sa.true()))
    op.drop_index("ix_games_group_id_played_on_deleted_stamp", "games")
    columns = ["group_id", "played_on", "deleted", "counts", "stamp"]
    op.create_index(f"ix_games_{'_'.join(columns)}", "games", columns)
    op.add_column("groups", sa.Column("season_start", sa.Integer, nullable=False, server_default="1"))
    op.add_column("players", sa.Column("merged_via", sa.Integer))
