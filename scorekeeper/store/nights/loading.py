"""Load a night from its rows."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain

from sqlalchemy import select

from ...hearts.names import folded
from ...nights.draw import final_round
from ...nights.ranking import Ranked
from ..games.loading import load_in_batches
from ..games.stored_game import StoredGame
from ..models import GameRow, Group, NightGame, NightRow, Player, db
from ..transactions import Missing
from .night import Night, NightTable, Round, ranking_after
from .stored_json import is_damaged_day, is_readable, readable_day

_MOST_CACHED_NIGHTS = 8
_Place = tuple[int, int, int, int]
"""A round's number, a table's number, and the id and stamp of its game."""
_cached_tables: dict[tuple[str, int], dict[_Place, NightTable]] = {}
"""For a night and a hash of its group's players, the tables last loaded. A hand then reloads only its own."""


def find_row(group: Group, night_id: int) -> NightRow:
    row = db.session.get(NightRow, night_id, populate_existing=True)
    if row is None or row.group_id != group.id:
        raise Missing
    return row


def stamps(night_ids: Collection[int]) -> dict[int, str]:
    """Each night's `Night.stamp`, in one quick query."""
    query = select(NightRow.id, Group.stamp).join(Group).where(NightRow.id.in_(night_ids))
    return dict(db.session.connection().execute(query).all())


def load(group: Group, night_id: int) -> Night:
    """A deleted night loads too, without its games."""
    # The stamp is read first, so that a write during the reading makes it out of date.
    stamp = stamps([night_id]).get(night_id, "")
    row = find_row(group, night_id)
    query = select(Player.id, Player.merged_into, Player.name).filter_by(group_id=group.id)
    spellings = db.session.connection().execute(query).all()
    person_of = {id: merged_into or id for id, merged_into, _ in spellings}
    names = {id: name for id, merged_into, name in spellings if not merged_into}
    begun = _begun_rounds(row, hash(frozenset(map(tuple, spellings))))
    damaged = not is_readable(row.rules, row.present, row.kept, row.plan, person_of)
    here, staying, planned = ([], {}, []) if damaged else (row.present, row.kept, row.plan)
    present = tuple(sorted({person_of[id] for id in here}, key=lambda person: folded(names[person])))
    kept = {person_of[int(id)]: table for id, table in staying.items()}
    plan = [[[person_of[id] for id in table] for table in tables] for tables in planned]
    # A merge can leave a plan that seats someone twice. Such a night must be drawn again.
    if any(sorted(chain(*tables)) != sorted(present) for tables in plan):
        plan = []
    to_come = []
    for index, number in enumerate(() if row.ended or damaged else range(len(begun) + 1, row.rounds + 1)):
        seats: Sequence[Sequence[int]] = plan[index] if index < len(plan) else ()
        by_ranking = row.final and number == row.rounds > 1 and not seats
        if by_ranking:
            seats = final_round(_best_first(present, names, ranking_after(begun, row.ranking)), kept)
        tables = (
            NightTable(number, table, tuple(people), tuple(names[person] for person in people))
            for table, people in enumerate(seats, 1)
        )
        to_come.append(Round(number, tuple(tables), begun=False, by_ranking=by_ranking))
    return Night(
        id=row.id,
        uid=row.uid,
        version=row.version,
        stamp=stamp,
        name=row.name,
        played_on=readable_day(row.played_on),
        ranked_by=row.ranking,
        final=row.final,
        rules={} if damaged else row.rules,
        ended=row.ended,
        deleted=row.deleted,
        damaged=damaged,
        date_damaged=is_damaged_day(row.played_on),
        round_count=row.rounds,
        rounds=(*begun, *to_come),
        present=present,
        kept=kept,
        names=names,
    )


def _best_first(present: Sequence[int], names: Mapping[int, str], ranking: Sequence[Ranked]) -> list[int]:
    places = {line.player: place for place, line in enumerate(ranking)}
    return sorted(present, key=lambda person: places.get(names[person], len(places)))


def _begun_rounds(row: NightRow, players_hash: int) -> list[Round]:
    query = (
        select(NightGame.round_number, NightGame.table_number, GameRow.id, GameRow.stamp, GameRow.deleted)
        .join(GameRow)
        .where(NightGame.night_id == row.id)
        .order_by(NightGame.round_number, NightGame.table_number)
    )
    places = db.session.connection().execute(query).all()
    wanted = [(number, table, id, stamp) for number, table, id, stamp, deleted in places if not deleted]
    rounds: list[list[NightTable]] = [[] for _ in range(places[-1].round_number if places else 0)]
    for table in _tables((row.uid, players_hash), wanted):
        rounds[table.round - 1].append(table)
    return [Round(number, tuple(tables), begun=True) for number, tables in enumerate(rounds, 1)]


def _tables(cache_key: tuple[str, int], places: Sequence[_Place]) -> list[NightTable]:
    cached = _cached_tables.get(cache_key, {})
    changed = load_in_batches([place[2] for place in places if place not in cached])
    games = {stored.id: stored for stored in changed}
    tables = {}
    for place in places:
        number, table, game_id, _ = place
        if stored := games.get(game_id):
            tables[number, table, game_id, stored.stamp] = _table(number, table, stored)
        elif place in cached:
            tables[place] = cached[place]
    if cache_key not in _cached_tables and len(_cached_tables) >= _MOST_CACHED_NIGHTS:
        _cached_tables.clear()
    _cached_tables[cache_key] = tables
    return list(tables.values())


def _table(round_number: int, number: int, stored: StoredGame) -> NightTable:
    seated = stored.sheet.table
    people = stored.people_at(seated)
    filled = tuple(people[seat] for seat in seated.filled)
    return NightTable(round_number, number, filled, tuple(seated.present), stored)
