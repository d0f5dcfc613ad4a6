"""The keys in a game's watch link and a group's standings link. They are derived, and never stored."""

import hmac
import re

from ..models import GameRow, Group, db
from ..transactions import Missing
from .groups import IN_USE

_DERIVED_KEY = re.compile(r"([0-9]{1,9})-[0-9a-f]{32}")


def _derived_key(group: Group, purpose: str, id: int) -> str:
    """Hash the group's key, so that replacing that key replaces every read-only link too."""
    return f"{id}-{hmac.new(group.key.encode(), f'{purpose} {id}'.encode(), 'sha256').hexdigest()[:32]}"


def _id_in(key: str) -> int:
    return int(match[1]) if (match := _DERIVED_KEY.fullmatch(key)) else 0


def watch_key(group: Group, game_id: int) -> str:
    return _derived_key(group, "watch", game_id)


def standings_key(group: Group) -> str:
    return _derived_key(group, "standings", group.id)


def find_watched_game(key: str) -> tuple[Group, int]:
    """The group and game behind a watch key."""
    game_id = _id_in(key)
    group = db.session.scalar(IN_USE.join(GameRow).where(GameRow.id == game_id))
    if group is None or not hmac.compare_digest(key, watch_key(group, game_id)):
        raise Missing
    return group, game_id


def find_standings_group(key: str) -> Group:
    """The group behind a standings key."""
    group = db.session.scalar(IN_USE.where(Group.id == _id_in(key)))
    if group is None or not hmac.compare_digest(key, standings_key(group)):
        raise Missing
    return group
