"""Whom the names in a file mean in a group, whose players may have been renamed since it was written."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import select

from ...hearts.game import Game
from ...hearts.names import folded
from ...store.games.kinds import Kind
from ...store.games.stored_game import StoredGame
from ...store.models import ChangeRow, Group, Player, db
from ...store.players import players


class KnownNames:
    """An old spelling means whoever last gave it up, unless someone else plays under it."""

    def __init__(self, group: Group, games: Iterable[Game]) -> None:
        spellings = players.spellings(group)
        self._former = _former_names(group, spellings.values())
        playing = {person.id for person in players.people(group)}
        renamed = {
            key: holders[-1]
            for key, holders in self._former.items()
            if key not in spellings
            or (spellings[key].person not in playing and holders[-1].person in playing)
        }
        self._players = spellings | renamed
        for game in games:
            # Nobody sits at a table twice, so there the old spelling is someone else's.
            who = self.who(game)
            for key, person in zip(map(folded, _names(game)), who, strict=True):
                if key in renamed and who.count(person) > 1:
                    del renamed[key]
                    self._players = spellings | renamed
        self._renamed = renamed

    def player(self, name: str) -> Player | None:
        return self._players.get(folded(name))

    def who(self, game: Game) -> tuple[int | str, ...]:
        """A game's players and then its substitutes, each as a person's id or else as a new name."""
        keys = map(folded, _names(game))
        return tuple(self._players[key].person if key in self._players else key for key in keys)

    def respelt(self, game: Game, stored: StoredGame | None = None) -> Game:
        """The game with today's spellings.

        In a copy of a stored game, old names still mean the same people.
        """
        if not self._former:
            return game
        names = [self._spelling(name) for name in _names(game)]
        if stored:
            own = [self._spelling_in(stored, place, name) for place, name in enumerate(_names(game))]
            if len(set(own)) == len(set(names)):
                names = own
        firsts, substitutes = names[: len(game.players)], iter(names[len(game.players) :])
        moves = (replace(move, substitute=move.substitute and next(substitutes)) for move in game.moves)
        return replace(game, players=tuple(firsts), moves=tuple(moves))

    def _spelling(self, name: str) -> str:
        return self._renamed[folded(name)].name if folded(name) in self._renamed else name

    def _spelling_in(self, stored: StoredGame, place: int, name: str) -> str:
        """Whoever is in that place comes first, since two players may have traded names."""
        holders: list[Player] = [*self._former.get(folded(name), ()), *filter(None, [self.player(name)])]
        for people in (stored.people[place : place + 1], stored.people):
            for holder in reversed(holders):
                if holder.person in people:
                    return holder.name
        return self._spelling(name)


def _names(game: Game) -> tuple[str, ...]:
    return (*game.players, *game.substitutes)


def _former_names(group: Group, spellings: Iterable[Player]) -> dict[str, list[Player]]:
    """For each folded name, the people who were renamed from it, the latest last.

    Renames that were undone don't count.
    """
    by_id = {str(player.id): player for player in spellings}
    query = select(ChangeRow.before).filter_by(
        group_id=group.id, game_id=None, kind=Kind.PLAYERS.value, undone=False
    )
    former = defaultdict(list)
    for before in db.session.scalars(query.order_by(ChangeRow.id)):
        for id, values in before.items():
            if "name" in values and id in by_id:
                former[folded(values["name"])].append(by_id[id])
    return dict(former)
