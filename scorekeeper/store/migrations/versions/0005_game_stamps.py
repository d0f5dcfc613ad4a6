"""Each game has a stamp, by which the standings tell what has changed."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_FORTY_RANDOM_BITS = {"sqlite": "random() & 1099511627775", "postgresql": "floor(random() * 1099511627776)"}


def upgrade() -> None:
    op.add_column("games", sa.Column("stamp", sa.BigInteger, nullable=False, server_default="0"))
    op.execute(f"UPDATE games SET stamp = {_FORTY_RANDOM_BITS[op.get_bind().dialect.name]}")
    op.create_index(
        "ix_games_group_id_played_on_deleted_stamp", "games", ["group_id", "played_on", "deleted", "stamp"]
    )
