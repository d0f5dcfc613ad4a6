"""New games that are probably old ones under another date, or with one name spelt another way."""

from collections import defaultdict
from collections.abc import Sequence

from ...hearts.game import Game
from ...hearts.points import Points
from ...store.games import history
from ...store.models import Group
from .known_names import KnownNames
from .likeness import Verdict
from .matches import Match
from .people import TELLING_HANDS, Person, by_person
from .sheet_ids import has_own_id

_Columns = set[tuple[Person, Points]]


def lookalikes(group: Group, found: Sequence[Match]) -> set[int]:
    fresh = {index: match.game for index, match in enumerate(found) if match.verdict == Verdict.NEW}
    telling = {
        index: game
        for index, game in fresh.items()
        if not has_own_id(game) and (len(game.hands) >= TELLING_HANDS or (game.opening and not game.hands))
    }
    if not telling:
        return set()
    names = KnownNames(group, fresh.values())

    def columns(game: Game, only_totals: bool) -> _Columns:
        scores = by_person(game, names)
        rows = [scores.totals] if only_totals else scores.rows
        return set(zip(scores.people, zip(*rows, strict=True), strict=False))

    ways = {not game.hands for game in telling.values()}
    here: defaultdict[tuple[Points, ...], list[_Columns]] = defaultdict(list)
    for stored in history.every_game(group):
        for only_totals in ways:
            own = columns(stored.game, only_totals)
            here[_numbers(own)].append(own)

    def is_alike(game: Game) -> bool:
        own = columns(game, only_totals=not game.hands)
        return any(len(own - other) <= 1 for other in here.get(_numbers(own), ()))

    return {index for index, game in telling.items() if is_alike(game)}


def _numbers(columns: _Columns) -> tuple[Points, ...]:
    return tuple(sorted(points for _, points in columns))
