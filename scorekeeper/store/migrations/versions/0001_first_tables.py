"""Groups, players, games, seats, hands, changes and arrivals."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _optional(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in types.items()]


def _owned_by(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE")


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def upgrade() -> None:
    op.create_table(
        "groups",
        *_required(id=sa.Integer, key=sa.Text, name=sa.Text, version=sa.Integer, stamp=sa.Text),
        *_optional(first_game_at=sa.DateTime, made_home_at=sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
        sa.UniqueConstraint("key", name="uq_groups_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "players",
        *_required(id=sa.Integer, group_id=sa.Integer, name=sa.Text, folded=sa.Text, archived=sa.Boolean),
        *_optional(merged_into=sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("group_id", "folded", name="uq_players_group_id_folded"),
        sa.ForeignKeyConstraint(["merged_into"], ["players.id"], name="fk_players_merged_into"),
        _owned_by("players", "group_id", "groups"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "games",
        *_required(id=sa.Integer, group_id=sa.Integer, uid=sa.Text, version=sa.Integer, rules=sa.JSON),
        *_optional(stopped=sa.Text, next_pass=sa.Text, next_dealer=sa.Integer),
        *_required(played_on=sa.Text, note=sa.Text, deleted=sa.Boolean, shelf=sa.Text, preset=sa.Text),
        *_optional(rematch_id=sa.Integer, import_id=sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        _owned_by("games", "group_id", "groups"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        *_required(game_id=sa.Integer, seat=sa.Integer, player_id=sa.Integer),
        sa.PrimaryKeyConstraint("game_id", "seat", name="pk_seats"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_seats_player_id"),
        _owned_by("seats", "game_id", "games"),
    )
    op.create_table(
        "hands",
        *_required(game_id=sa.Integer, id=sa.Integer, position=sa.Integer, facts=sa.JSON),
        sa.PrimaryKeyConstraint("game_id", "id", name="pk_hands"),
        _owned_by("hands", "game_id", "games"),
    )
    op.create_table(
        "changes",
        *_required(id=sa.Integer, group_id=sa.Integer, version=sa.Integer, kind=sa.Text, at=sa.DateTime),
        *_required(token=sa.Text, digest=sa.Text, phone=sa.Text, phone_name=sa.Text),
        *_required(title=sa.Text, detail=sa.Text, before=sa.JSON, after=sa.JSON, undone=sa.Boolean),
        *_optional(game_id=sa.Integer, reverses=sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_changes"),
        sa.UniqueConstraint("token", name="uq_changes_token"),
        _owned_by("changes", "group_id", "groups"),
        _owned_by("changes", "game_id", "games"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "arrivals",
        *_required(id=sa.Integer, address=sa.Text, at=sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="pk_arrivals"),
    )
    _index("players", "merged_into")
    _index("games", "group_id", "shelf", "played_on", "id")
    _index("seats", "player_id")
    _index("changes", "group_id")
    _index("changes", "game_id", "version")
    _index("arrivals", "address")
