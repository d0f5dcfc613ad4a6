"""A group's statistics, replayed from its games and kept until its next write."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import lru_cache

from ..hearts import profile, stats
from . import history
from .history import EVERYTHING, Filter
from .models import Group, db


def standings(group: Group, wanted: Filter) -> stats.Standings:
    return _standings(group.id, group.key, group.stamp, wanted)


def years(group: Group) -> list[int]:
    """Those with games, the newest first."""
    named = {piece.year for piece in history.pieces(group)}
    return sorted((int(year) for year in named if year and year != history.UNDATED), reverse=True)


def last_time(group: Group) -> date | None:
    """The latest date with a finished game."""
    return next((day for day, _ in reversed(standings(group, EVERYTHING).results)), None)


def champions(group: Group) -> dict[int, dict[int, stats.Career]]:
    """By year, the newest first, and then by person. The year that is still being played is among them."""
    found = {
        year: standings(group, Filter(since=date(year, 1, 1), until=date(year, 12, 31))).champions
        for year in years(group)
    }
    return {year: people for year, people in found.items() if people}


def profile_of(group: Group, person: int, wanted: Filter) -> profile.Profile:
    return profile.profile(person, _played(group, replace(wanted, player=person)))


@lru_cache(maxsize=32)
def _standings(group_id: int, _key: str, _stamp: str, wanted: Filter) -> stats.Standings:
    """Every write takes the group's lock, which changes its stamp, so no write has to remember this cache."""
    return stats.standings(_played(db.session.get_one(Group, group_id), wanted))


def _played(group: Group, wanted: Filter) -> Iterator[stats.Played]:
    for stored in history.every_game(group, wanted):
        yield stats.Played(stored.id, dict(zip(stored.names, stored.people, strict=True)), stored.sheet)
