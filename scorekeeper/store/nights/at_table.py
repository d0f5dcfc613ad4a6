"""A night as one of its tables sees it: its own games, and where its players go next."""

from dataclasses import dataclass

from ..games.stored_game import StoredGame
from ..models import Group, NightGame, db
from . import loading
from .night import Night, NightTable


@dataclass(frozen=True)
class NightPlace:
    """A game's place in its night."""

    night_id: int
    round: int
    rounds: int
    table: int
    begun: int
    """How many rounds have begun."""
    after: str
    """What follows this game: `planned`, `by ranking`, `begun`, `unused`, `last` or `over`."""
    goes: dict[str, int | None]
    """Each player's table in the next round, or None if they have none. Empty if that is unknown or long past."""
    current: str | None
    """The uid of this table's game in the latest round, if that is another."""


def table_in_play(night: Night, number: int) -> NightTable | None:
    """This table in the round that began last, if that round uses it."""
    return night.current.table(number) if night.current else None


def games_at(night: Night, number: int) -> list[NightTable]:
    """This table in each round that it was used in so far."""
    return [table for each in night.rounds if each.begun and (table := each.table(number))]


def place_of(group: Group, stored: StoredGame) -> NightPlace | None:
    """None for a game that belongs to no night."""
    row = db.session.get(NightGame, stored.id, populate_existing=True)
    if row is None or (night := loading.load(group, row.night_id)).deleted:
        return None
    in_play = table_in_play(night, row.table_number)
    current = in_play.stored if in_play and in_play.round != row.round_number else None
    return NightPlace(
        night_id=night.id,
        round=row.round_number,
        rounds=len(night.rounds),
        table=row.table_number,
        begun=night.begun,
        after=_after(night, row.round_number, is_used=in_play is not None),
        goes=_next_tables(night, row.round_number, stored),
        current=current.game.id if current else None,
    )


def _after(night: Night, number: int, is_used: bool) -> str:
    if number < night.begun and night.is_over:
        return "over"
    if number < night.begun:
        return "begun" if is_used else "unused"
    if night.upcoming is None:
        return "last"
    return "by ranking" if night.upcoming.by_ranking else "planned"


def _next_tables(night: Night, number: int, stored: StoredGame) -> dict[str, int | None]:
    following = next((each for each in night.rounds if each.number == number + 1), None)
    if following is None or following.by_ranking or not following.tables or following.number < night.begun:
        return {}
    seated = {name: table.number for table in following.tables for name in table.players}
    return {name: seated.get(name) for name in stored.sheet.table.present}
