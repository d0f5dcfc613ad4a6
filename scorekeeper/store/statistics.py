"""A group's statistics, replayed from its games and kept until its next write."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ..hearts import profile, stats
from . import history
from .history import Filter
from .models import Group, db


def standings(group: Group, wanted: Filter) -> stats.Standings:
    return _standings(group.id, group.key, group.stamp, wanted)


def profile_of(group: Group, person: int, wanted: Filter) -> profile.Profile:
    return profile.profile(person, _played(group, replace(wanted, player=person)))


@lru_cache(maxsize=32)
def _standings(group_id: int, _key: str, _stamp: str, wanted: Filter) -> stats.Standings:
    """Every write takes the group's lock, which changes its stamp, so no write has to remember this cache."""
    return stats.standings(_played(db.session.get_one(Group, group_id), wanted))


def _played(group: Group, wanted: Filter) -> Iterator[stats.Played]:
    for stored in history.every_game(group, wanted):
        yield stats.Played(stored.id, dict(zip(stored.names, stored.people, strict=True)), stored.sheet)
