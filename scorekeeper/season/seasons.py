"""A group's seasons. Each is known by the year in which it starts."""

from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, date, timedelta


def latest_today() -> date:
    """A later date is in the future. A table may be a day ahead of its host."""
    return date.today() + timedelta(days=1)


@dataclass(frozen=True)
class Calendar:
    first_month: int = 1

    def season_of(self, day: date) -> int:
        return self.season_in(day.year, early=day.month < self.first_month)

    @staticmethod
    def season_in(year: int, early: bool) -> int:
        """The season of a day in that year, which is `early` if it comes before the first month."""
        return max(MINYEAR, year - early)

    def first_day(self, season: int) -> date:
        return date.min if season == MINYEAR else date(season, self.first_month, 1)

    def last_day(self, season: int) -> date:
        return date.max if season == MAXYEAR else self.first_day(season + 1) - timedelta(days=1)

    def name(self, season: int) -> str:
        """“2025”, or “2025–26” for a season that runs into the next year."""
        return f"{season:04}" if self.first_month == 1 else f"{season:04}–{(season + 1) % 100:02}"

    def has_begun(self, season: int) -> bool:
        return self.first_day(season) <= latest_today()

    def is_over(self, season: int) -> bool:
        return self.last_day(season) < date.today()
