"""Gather a group's nights for its game file."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sqlalchemy import ColumnElement, Select, exists, false, func, select, true

from ...formats.night_facts import NightFacts, Upcoming
from ...hearts.game import Game, NightPlace
from ...hearts.presets import seated
from ..games import history
from ..games.history import ExportRange
from ..games.loading import load_in_batches
from ..games.stored_game import StoredGame
from ..models import GameRow, Group, NightGame, NightRow, db
from ..transactions import Missing
from . import loading, steps
from .night import Night
from .stored_json import readable_day


class NightsInFile:
    """The nights that go with some games, and each game's place in its night."""

    def __init__(self, group: Group, games: Select[int], without_games: ColumnElement[bool]) -> None:
        """`without_games` picks among the nights that have no game."""
        in_file = NightGame.game_id.in_(games.correlate(None))
        has_game = exists().where(NightGame.night_id == NightRow.id, NightGame.game_id == GameRow.id)
        has_game = has_game.where(~GameRow.deleted)
        wanted = has_game.where(in_file) | (~has_game & without_games)
        standing = NightRow.group_id == group.id, ~NightRow.deleted
        query = select(NightRow, has_game.where(~in_file)).where(*standing, wanted)
        self.nights = [
            _facts(group, row, is_whole=not is_split)
            for row, is_split in db.session.execute(query.order_by(NightRow.played_on, NightRow.id)).all()
        ]
        places = select(NightGame.game_id, NightRow.uid, NightGame.round_number, NightGame.table_number)
        uids = {night.id for night in self.nights}
        self._places = {
            game_id: NightPlace(uid, number, table)
            for game_id, uid, number, table in db.session.execute(
                places.join(NightRow).where(*standing, in_file)
            )
            if uid in uids
        }

    @classmethod
    def of_history(cls, group: Group, piece: ExportRange) -> "NightsInFile":
        games = history.ids_oldest_first(group, export_range=piece)
        if piece.part and piece.part > 1:
            return cls(group, games, false())
        in_range = history.in_season(group, piece.season, NightRow.played_on) if piece.year else true()
        return cls(group, games, in_range)

    @classmethod
    def of_night(cls, group: Group, night_id: int) -> "NightsInFile":
        if loading.find_row(group, night_id).deleted:
            raise Missing
        return cls(group, _game_ids(night_id), NightRow.id == night_id)

    @classmethod
    def of_game(cls, group: Group, game_id: int) -> "NightsInFile":
        return cls(group, select(GameRow.id).filter_by(id=game_id, deleted=False), false())

    def placed(self, games: Iterable[StoredGame]) -> Iterator[Game]:
        """The games, each with its place. Of two at one table, as after bringing one back, the first has it."""
        taken = set()
        for stored in games:
            place = self._places.get(stored.id)
            yield replace(stored.game, night=place) if place and place not in taken else stored.game
            taken.add(place)


def games_of(night_id: int) -> Iterator[StoredGame]:
    return load_in_batches(db.session.scalars(_game_ids(night_id)).all())


def _game_ids(night_id: int) -> Select[int]:
    """A night's games that aren't deleted, by round and table."""
    query = select(GameRow.id).join(NightGame).where(NightGame.night_id == night_id, ~GameRow.deleted)
    return query.order_by(NightGame.round_number, NightGame.table_number)


def _facts(group: Group, row: NightRow, is_whole: bool) -> NightFacts:
    begun = db.session.scalar(select(func.max(NightGame.round_number)).filter_by(night_id=row.id)) or 0
    goes_on = is_whole and not row.ended and begun < row.rounds
    night = loading.load(group, row.id) if goes_on else None
    return NightFacts(
        row.uid,
        row.rounds,
        row.name,
        readable_day(row.played_on),
        row.ranking,
        row.final,
        _upcoming(night) if night and not night.damaged else None,
        is_whole,
    )


def _upcoming(night: Night) -> Upcoming:
    def named(people: Iterable[int]) -> tuple[str, ...]:
        return tuple(night.names[person] for person in people)

    return Upcoming(
        named(night.present),
        seated(night.rules, 4),
        tuple(tuple(map(named, tables)) for tables in steps.plan_of(night)),
        {night.names[person]: table for person, table in night.kept.items() if person in night.present},
    )
