"""A group can run club nights, and count each player's best ones in its league."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("groups", sa.Column("best_nights", sa.Integer))
    op.create_table(
        "nights",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("group_id", sa.Integer, nullable=False),
        sa.Column("uid", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("played_on", sa.Text, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("ranking", sa.Text, nullable=False),
        sa.Column("final", sa.Boolean, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("present", sa.JSON, nullable=False),
        sa.Column("kept", sa.JSON, nullable=False),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("last_change_id", sa.Integer),
        sa.Column("import_id", sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_nights"),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name="fk_nights_group_id", ondelete="CASCADE"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_nights_group_id", "nights", ["group_id"])
    op.create_table(
        "night_games",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("night_id", sa.Integer, nullable=False),
        sa.Column("round_number", sa.Integer, nullable=False),
        sa.Column("table_number", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_night_games"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_night_games_game_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["night_id"], ["nights.id"], name="fk_night_games_night_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_night_games_night_id", "night_games", ["night_id"])
