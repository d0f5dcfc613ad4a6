"""A game can be a friendly, a season can start in any month, and a spelling remembers whom it was merged into."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_MERGES = """SELECT CAST(changes.before AS TEXT), CAST(changes.after AS TEXT) FROM changes
    WHERE kind = 'players' AND NOT undone ORDER BY id"""
_SET_VIA = """UPDATE players SET merged_via = :via
    WHERE id = :id AND merged_into = (SELECT merged_into FROM players WHERE id = :via)"""


def upgrade() -> None:
    op.add_column("games", sa.Column("counts", sa.Boolean, nullable=False, server_default=sa.true()))
    op.drop_index("ix_games_group_id_played_on_deleted_stamp", "games")
    columns = ["group_id", "played_on", "deleted", "counts", "stamp"]
    op.create_index(f"ix_games_{'_'.join(columns)}", "games", columns)
    op.add_column("groups", sa.Column("season_start", sa.Integer, nullable=False, server_default="1"))
    op.add_column("players", sa.Column("merged_via", sa.Integer))
    connection = op.get_bind()
    for spelling, via in _first_merges(connection).items():
        connection.execute(sa.text(_SET_VIA), {"id": spelling, "via": via})


def _first_merges(connection: sa.Connection) -> dict[int, int]:
    """From the log, whom each spelling was merged into before that one was merged too."""
    found: dict[int, int] = {}
    for sides in connection.execute(sa.text(_MERGES)).all():
        # A damaged entry must not stop the upgrade.
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            before, after = map(json.loads, sides)
            for id in (id for id in after if "merged_into" in after[id]):
                if not after[id]["merged_into"]:
                    found.pop(int(id), None)
                elif before[id]["merged_into"]:
                    found.setdefault(int(id), int(before[id]["merged_into"]))
    return found
