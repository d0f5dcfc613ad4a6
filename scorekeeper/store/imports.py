"""Store games from a file: all or nothing, and never the same game twice."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import delete, exists, select

from ..hearts.game import Game
from ..hearts.names import folded
from ..hearts.sheet import replay
from ..hearts.words import plural
from . import groups, history, players, table
from .changes import commit
from .log import Ticket, lock, log_for_group, transaction
from .models import Change, GameRow, Group, Player, db
from .stored import insert_many, load_many

_BATCH = 200
_BY_CONTENT = "sheet-"


@dataclass(frozen=True)
class Progress:
    group: Group
    done: int
    new: int


def new_games(group: Group, games: Sequence[Game]) -> dict[int, Game]:
    """The games that the group lacks, by their index, each with the id that it would get."""
    known = players.spellings(group)
    people = {key: player.person for key, player in known.items()}
    uids = set(db.session.scalars(select(GameRow.uid).filter_by(group_id=group.id, deleted=False)))
    identified = _identified(games)
    fresh = {index: game for index, game in enumerate(identified) if game.id not in uids}
    if not fresh or not uids:
        return fresh
    # Counted, because a table can really play two games with the same scores.
    matched = {game.id for game in identified}
    here = Counter(
        (_content(stored.game, people), _has_own_id(stored.game))
        for stored in history.every_game(group)
        if stored.game.id not in matched
    )
    for index, game in list(fresh.items()):
        content = _content(game, people)
        # Two games with different ids of their own are different games.
        kinds = [(content, False)] if _has_own_id(game) else [(content, False), (content, True)]
        if match := next((kind for kind in kinds if here[kind]), None):
            here[match] -= 1
            del fresh[index]
    return fresh


def _has_own_id(game: Game) -> bool:
    return not (game.id or "").startswith(_BY_CONTENT)


def _content(game: Game, people: Mapping[str, int]) -> str:
    who = [people.get(folded(name), folded(name)) for name in game.players]
    points = [hand.points for hand in game.hands]
    if None in points:
        points = [row.points for row in replay(game).rows]
    return hashlib.sha256(ascii((who, str(game.played_on), points)).encode()).hexdigest()[:24]


def _identified(games: Sequence[Game]) -> list[Game]:
    """A game without an id gets one from its content, so it is still recognised after corrections here."""
    seen: Counter[str] = Counter()
    identified = []
    for game in games:
        if game.id is None:
            seen[content := _content(game, {})] += 1
            game = replace(game, id=f"{_BY_CONTENT}{content}-{seen[content]}")
        identified.append(game)
    return identified


def store(group: Group | None, ticket: Ticket, games: Sequence[Game]) -> Iterator[Progress]:
    """Reports as it goes, last after the commit. Left unfinished, it stores nothing."""
    with transaction():
        group = group or groups.add()
        lock(group)
        fresh = list({game.id: game for game in new_games(group, games).values()}.values())
        if fresh:
            change = log_for_group(
                group, ticket, kind="import", title=f"importing {plural(len(fresh), 'game')}"
            )
            names = list(dict.fromkeys(name for game in fresh for name in game.players))
            seated = dict(zip(names, players.seat(group, names), strict=True))
            for start in range(0, len(fresh), _BATCH):
                yield Progress(group, start, len(fresh))
                insert_many(
                    group.id, [_seated(game, seated) for game in fresh[start : start + _BATCH]], change.id
                )
    yield Progress(group, len(fresh), len(fresh))


def _seated(game: Game, seated: Mapping[str, Player]) -> tuple[Game, tuple[int, ...]]:
    at_table = [seated[name] for name in game.players]
    players.require_different(at_table)
    return game, tuple(player.id for player in at_table)


def take_back(group: Group, change: Change) -> None:
    """Under the group's lock. A game changed since its import goes among the deleted games, so nothing is lost."""
    imported = GameRow.group_id == group.id, GameRow.import_id == change.id
    db.session.execute(delete(GameRow).where(*imported, ~exists().where(Change.game_id == GameRow.id)))
    for stored in load_many(db.session.scalars(select(GameRow.id).where(*imported)).all()):
        commit(stored, Ticket(), "remove", table.removal(stored))
