"""Which of a file's games a group already has, or seems to."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlalchemy import select

from ..hearts.game import Game
from ..hearts.names import folded
from ..hearts.points import Points
from ..hearts.sheet import replay
from . import history, players
from .models import GameRow, Group, db

_BY_CONTENT = "sheet-"
_TELLING_HANDS = 3
"""Shorter games can be alike by chance."""


def identified(games: Sequence[Game]) -> list[Game]:
    """A game without an id gets one from its content, so it is still recognised after corrections here."""
    seen: Counter[str] = Counter()
    with_ids = []
    for game in games:
        if game.id is None:
            seen[content := _content(game, {})] += 1
            game = replace(game, id=f"{_BY_CONTENT}{content}-{seen[content]}")
        with_ids.append(game)
    return with_ids


def new_games(group: Group, games: Sequence[Game]) -> dict[int, Game]:
    """The games that the group lacks, by their index, each with the id that it would get."""
    uids = set(db.session.scalars(select(GameRow.uid).filter_by(group_id=group.id, deleted=False)))
    games = identified(games)
    fresh = {index: game for index, game in enumerate(games) if game.id not in uids}
    if not fresh or not uids:
        return fresh
    people, matched = _people(group), {game.id for game in games}
    # Counted, because a table can really play two games with the same scores.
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


def lookalikes(group: Group, fresh: Mapping[int, Game]) -> set[int]:
    """New games that are probably old ones under another date or spelling, or with a miscount mended."""
    doubtful = {index: game for index, game in fresh.items() if not _has_own_id(game)}
    if not doubtful:
        return set()
    people, sheets, by_opening = _people(group), set(), defaultdict(set)

    def openings(game: Game, rows: tuple[Points, ...]) -> list[object]:
        """Only games of the same people that share one of their first hands are compared."""
        return [(_who(game, people), *numbered) for numbered in enumerate(rows[:_TELLING_HANDS])]

    for stored in history.every_game(group):
        sheets.add(rows := _rows(stored.game))
        for opening in openings(stored.game, rows):
            by_opening[opening].add(rows)

    def is_alike(game: Game) -> bool:
        rows = _rows(game)
        near = (other for opening in openings(game, rows) for other in by_opening[opening])
        shared = (sum(map(tuple.__eq__, rows, other)) for other in near)
        enough = max(_TELLING_HANDS, len(rows) // 2 + 1)
        return len(rows) >= enough and (rows in sheets or any(count >= enough for count in shared))

    return {index for index, game in doubtful.items() if is_alike(game)}


def _people(group: Group) -> dict[str, int]:
    return {key: player.person for key, player in players.spellings(group).items()}


def _has_own_id(game: Game) -> bool:
    return not (game.id or "").startswith(_BY_CONTENT)


def _rows(game: Game) -> tuple[Points, ...]:
    written = tuple(hand.points for hand in game.hands if hand.points)
    return written if len(written) == len(game.hands) else tuple(row.points for row in replay(game).rows)


def _who(game: Game, people: Mapping[str, int]) -> tuple[int | str, ...]:
    return tuple(people.get(folded(name), folded(name)) for name in game.players)


def _content(game: Game, people: Mapping[str, int]) -> str:
    """Ids that are stored came from this, so it must never change."""
    facts = (list(_who(game, people)), str(game.played_on), list(_rows(game)))
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]
