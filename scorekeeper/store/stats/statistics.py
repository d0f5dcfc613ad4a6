"""A group's statistics."""

from dataclasses import replace
from datetime import date

from ...season import profile
from ...season.standings import Career, Standings, joined
from ..games import history
from ..games.history import EVERYTHING, Filter
from ..models import Group
from . import standings_cache


def standings(group: Group, wanted: Filter) -> Standings:
    return joined(standings_cache.by_year(group, history.ids_oldest_first(group, wanted)).values())


def years(group: Group) -> list[int]:
    """The years that have games, the newest first."""
    return list(_each_year(group))


def last_time(group: Group) -> date | None:
    """The latest date with a finished game."""
    return next((year.results[-1][0] for year in _each_year(group).values() if year.results), None)


def champions(group: Group) -> dict[int, dict[int, Career]]:
    """Each year's champions, the newest year first. The year that is still being played is included."""
    return {year: found.champions for year, found in _each_year(group).items() if found.champions}


def profile_of(group: Group, person: int, wanted: Filter) -> profile.Profile:
    games = history.every_game(group, replace(wanted, player=wanted.player or person))
    return profile.profile(person, (stored.played for stored in games))


def _each_year(group: Group) -> dict[int, Standings]:
    found = standings_cache.by_year(group, history.ids_oldest_first(group, EVERYTHING))
    return {year: standings for year, standings in reversed(found.items()) if year}
