"""A group's statistics."""

from collections.abc import Iterator
from datetime import date

from ...season import profile, rivalry
from ...season.played import Played
from ...season.seasons import Calendar, latest_today
from ...season.standings import Career, Standings, joined, long_gone
from ..games import history
from ..games.history import Filter
from ..games.loading import load_in_batches
from ..models import GameRow, Group, db
from ..players import players
from . import standings_cache


def standings(group: Group, wanted: Filter) -> Standings:
    return joined(standings_cache.by_season(group, history.counted_ids(group, wanted)).values())


class Overview:
    """What holds for a group whichever games a page is about. A date in the future decides none of it."""

    def __init__(self, group: Group) -> None:
        self.calendar = Calendar(group.season_start)
        found = standings_cache.by_season(group, history.counted_ids(group))
        self.seasons = {season: each for season, each in reversed(found.items()) if season}
        """The standings of each season that has games, the newest first."""

    @property
    def last_time(self) -> date | None:
        """The latest date with a finished game."""
        days = (day for season in self.seasons.values() for day, _ in reversed(season.results))
        return next((day for day in days if day and day <= latest_today()), None)

    @property
    def champions(self) -> dict[int, dict[int, Career]]:
        """Each season's champions, the newest first. The season that is still being played is included."""
        return {
            season: each.champions
            for season, each in self.seasons.items()
            if each.champions and self.calendar.has_begun(season)
        }

    @property
    def long_gone(self) -> set[int]:
        """The people who have stayed away for so long that they are former players."""
        last_played = {
            person: career.last_played
            for season in reversed(self.seasons.values())
            for person, career in season.careers.items()
            if career.last_played
        }
        days = (day for day in (self.last_time, *last_played.values()) if day and day <= latest_today())
        latest = max(days, default=date.min)
        return {person for person, day in last_played.items() if long_gone(day, latest)}


def profile_of(group: Group, person: int, wanted: Filter) -> profile.Profile:
    return profile.profile(person, _games_with(group, wanted, person))


def rivalry_of(group: Group, one: int, other: int, wanted: Filter) -> rivalry.Rivalry:
    return rivalry.rivalry(one, other, _games_with(group, wanted, one, other))


def _games_with(group: Group, wanted: Filter, *people: int) -> Iterator[Played]:
    seated = (GameRow.id.in_(players.games_of(person)) for person in people)
    ids = db.session.scalars(history.counted_ids(group, wanted).where(*seated)).all()
    return (stored.played for stored in load_in_batches(ids))
