"""Which of a file's games a group already has, or seems to."""

import hashlib
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, takewhile
from operator import eq

from sqlalchemy import select

from ..hearts.game import Game
from ..hearts.hand import Hand
from ..hearts.names import folded
from ..hearts.points import Points
from ..hearts.sheet import Sheet, replay
from . import history, players
from .game_rows import Stored, load_many
from .likeness import Verdict, agreeing, compared, in_step, on_our_terms, rows, seats_after
from .models import UNDONE, GameRow, Group, db

_BATCH = 200
_BY_CONTENT = "sheet-"
_TELLING_HANDS = 3
"""Shorter games can be alike by chance."""


@dataclass(frozen=True)
class Match:
    verdict: Verdict
    game: Game
    """The newcomer, with an id that none of the group's games has if it may be stored beside them."""
    stored: Stored | None = None

    @property
    def sheet(self) -> Sheet:
        return replay(self.game)

    @property
    def first_difference(self) -> int | None:
        """A hand's index."""
        agreed = agreeing(*in_step(self.stored.game, self.game)) if self.stored else []
        return None if all(agreed) else agreed.index(False)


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


def matches(group: Group, games: Sequence[Game], rules_stated: bool = True) -> list[Match]:
    """One for each game. No stored game answers for two, since a table can play the same scores twice."""
    games, people = identified(games), _people(group)
    query = select(GameRow.id, GameRow.uid, GameRow.deleted).filter_by(group_id=group.id).order_by(GameRow.id)
    shelved = db.session.execute(query.where(GameRow.shelf != UNDONE)).all()
    taken = {row.uid for row in shelved} | {game.id for game in games}
    found: dict[int, Match] = {}
    for deleted in (False, True):
        here = {row.uid: row.id for row in shelved if row.deleted == deleted}
        waiting = {index: game for index, game in enumerate(games) if index not in found}
        for index, copies in _pairs(waiting, here, taken, people):
            game = games[index]
            assumed = not (rules_stated or _has_own_id(game))
            judged = [_judged(stored, game, people, assumed) for stored in copies]
            match = next((each for each in judged if each.verdict != Verdict.DIFFERENT), judged[0])
            if deleted:
                match = Match(Verdict.DELETED, game, match.stored)
            elif match.verdict == Verdict.DIFFERENT and game.id in here:
                spare = next(uid for uid in _copy_ids(game) if uid not in taken)
                match = replace(match, game=replace(game, id=spare))
            found[index] = match
    return [found.get(index) or Match(Verdict.NEW, game) for index, game in enumerate(games)]


def _judged(stored: Stored, game: Game, people: Mapping[str, int], assumed: bool) -> Match:
    if (
        assumed and stored.game.id == game.id
    ):  # This very sheet came before, so any difference is a later repair.
        return Match(Verdict.SAME if rows(stored.game) == rows(game) else Verdict.OLDER, game, stored)
    if assumed and (known := _earlier_selves(game).get(_content_in(stored.game.id))):
        game = _with_our_repairs(stored.game, game, known, people)
    if (
        assumed
        and not game.moves
        and _start(game, people) == _start(stored.game, people)
        and all(map(eq, _first_columns(stored.game), _first_columns(game)))
    ):
        game = on_our_terms(stored.game, game)
    return Match(compared(stored.game, game, lambda each: _who(each, people)), game, stored)


def _earlier_selves(game: Game) -> dict[str, int]:
    """The content of a sheet's game as it stood after each earlier hand, with the number of those hands."""
    if _has_own_id(game) or game.moves:
        return {}
    return {
        _content(replace(game, hands=game.hands[:hands]), {}): hands for hands in range(1, len(game.hands))
    }


def _content_in(uid: str | None) -> str:
    return (uid or "").removeprefix(_BY_CONTENT).rpartition("-")[0]


def _with_our_repairs(ours: Game, sheet: Game, known: int, people: Mapping[str, int]) -> Game:
    """Its first `known` hands came before, so any difference in them, or a name now unknown, was mended here."""
    if ours.moves or ours.rules.sides != sheet.rules.sides or len(ours.hands) < known:
        return sheet
    if any(
        isinstance(their, int) and their != our
        for our, their in zip(_who(ours, people), _who(sheet, people), strict=True)
    ):
        return sheet
    mended = (
        hand if hand.points else Hand(points=row)
        for hand, row in zip(ours.hands[:known], rows(ours), strict=False)
    )
    return replace(sheet, players=ours.players, hands=(*mended, *sheet.hands[known:]))


def _copy_ids(game: Game) -> Iterator[str]:
    """For “keep both”. They follow from the game's id, so that the copy is found when it comes again."""
    digest = hashlib.sha256(ascii(game.id).encode()).hexdigest()[:24]
    return (f"copy-{digest}-{number}" for number in count(1))


def _pairs(
    games: Mapping[int, Game], here: Mapping[str, int], taken: set[str | None], people: Mapping[str, int]
) -> Iterator[tuple[int, list[Stored]]]:
    """Each newcomer that is among the games `here`, with its stored copies: by id, by its rows, or as it once was."""
    if not here:
        return
    unclaimed = dict(here)
    by_id = {
        index: [unclaimed.pop(game.id)] for index, game in games.items() if game.id and game.id in unclaimed
    }
    for index, ids in by_id.items():
        ids += [
            unclaimed.pop(uid)
            for uid in takewhile(taken.__contains__, _copy_ids(games[index]))
            if uid in unclaimed
        ]
    loaded = {stored.id: stored for stored in _loaded([id for ids in by_id.values() for id in ids])}
    for index, ids in by_id.items():
        if copies := [loaded[id] for id in ids if id in loaded]:  # A preview holds no lock.
            yield index, copies
    if rest := {index: game for index, game in games.items() if index not in by_id}:
        for index, stored in list(_by_rows(rest, _loaded(list(unclaimed.values())), people)):
            del rest[index], unclaimed[stored.game.id or ""]
            yield index, [stored]
        yield from _by_earlier_self(rest, unclaimed)


def _by_earlier_self(
    games: Mapping[int, Game], here: Mapping[str, int]
) -> Iterator[tuple[int, list[Stored]]]:
    """A sheet's game that was imported unfinished, whatever has been mended in it since."""
    by_content = {_content_in(uid): id for uid, id in here.items() if uid.startswith(_BY_CONTENT)}
    for index, game in games.items() if by_content else ():
        content = next((each for each in reversed(_earlier_selves(game)) if each in by_content), None)
        if content and (copies := load_many([by_content.pop(content)])):
            yield index, copies


def _loaded(ids: Sequence[int]) -> Iterator[Stored]:
    for start in range(0, len(ids), _BATCH):
        yield from load_many(ids[start : start + _BATCH])


def _by_rows(
    games: Mapping[int, Game], here: Iterable[Stored], people: Mapping[str, int]
) -> Iterator[tuple[int, Stored]]:
    """The same people and date, with the same rows or else with one's rows beginning the other's."""
    numbers: dict[object, int] = {}

    def beginnings(game: Game) -> list[int]:
        """A number for the table and date, and then one for the game as it stood after each row."""
        path = [numbers.setdefault((_start(game, people), game.played_on), len(numbers))]
        for row in _first_columns(game):
            path.append(numbers.setdefault((path[-1], row), len(numbers)))
        return path

    paths = {index: beginnings(game) for index, game in games.items()}
    wanted = set(numbers)
    queues: defaultdict[tuple[str, int, bool], deque[Stored]] = defaultdict(deque)
    for stored in here:
        if (_start(stored.game, people), stored.game.played_on) in wanted:
            *earlier, last = beginnings(stored.game)
            queues["ends", last, _has_own_id(stored.game)].append(stored)
            for step in earlier[1:]:  # A game without hands would begin any other.
                queues["passes", step, _has_own_id(stored.game)].append(stored)
    claimed: set[int] = set()

    def claim(game: Game, how: str, steps: Iterable[int]) -> Stored | None:
        for step in steps:
            # Two games with different ids of their own are different games.
            for own_id in (False,) if _has_own_id(game) else (False, True):
                queue = queues.get((how, step, own_id))
                while queue:
                    if (stored := queue.popleft()).id not in claimed:
                        claimed.add(stored.id)
                        return stored
        return None

    # Equal games first, then stored ones that are shorter, the longest first, then those that are longer.
    for how, part in (("ends", slice(-1, None)), ("ends", slice(-2, 0, -1)), ("passes", slice(-1, None))):
        for index, path in list(paths.items()):
            if found := claim(games[index], how, path[part]):
                del paths[index]
                yield index, found


def lookalikes(group: Group, fresh: Mapping[int, Game]) -> set[int]:
    """New games that are probably old ones under another date or spelling, or with a miscount mended."""
    doubtful = {index: game for index, game in fresh.items() if not _has_own_id(game)}
    if not doubtful:
        return set()
    people, sheets, by_opening = _people(group), set(), defaultdict(set)

    finals: set[Points] = set()
    has_finals = any(game.opening and not game.hands for game in doubtful.values())

    def openings(game: Game, points: tuple[Points, ...]) -> list[object]:
        """Only games of the same people that share one of their first hands are compared."""
        return [(_who(game, people), *numbered) for numbered in enumerate(points[:_TELLING_HANDS])]

    for stored in history.every_game(group):
        sheets.add(points := rows(stored.game))
        if has_finals:
            finals.add(stored.sheet.totals)
        for opening in openings(stored.game, points):
            by_opening[opening].add(points)

    def is_alike(game: Game) -> bool:
        if not game.hands:  # Final scores, perhaps of a game whose hands are here.
            return game.opening in finals
        points = rows(game)
        near = (other for opening in openings(game, points) for other in by_opening[opening])
        shared = (sum(map(tuple.__eq__, points, other)) for other in near)
        enough = max(_TELLING_HANDS, len(points) // 2 + 1)
        return len(points) >= enough and (points in sheets or any(count >= enough for count in shared))

    return {index for index, game in doubtful.items() if is_alike(game)}


def _people(group: Group) -> dict[str, int]:
    return {key: player.person for key, player in players.spellings(group).items()}


def _has_own_id(game: Game) -> bool:
    return not (game.id or "").startswith(_BY_CONTENT)


def _who(game: Game, people: Mapping[str, int]) -> tuple[int | str, ...]:
    return tuple(people.get(folded(name), folded(name)) for name in (*game.players, *game.substitutes))


def _start(game: Game, people: Mapping[str, int]) -> tuple[int | str, ...]:
    """Those who sat down first, whom no later move changes."""
    who = _who(game, people)
    return tuple(who[seat] for seat in seats_after(game, 0))


def _first_columns(game: Game) -> Sequence[object]:
    """Its opening and its rows, without the seats of those who joined."""
    table = [game.opening or (), *rows(game)]
    if len(seats := seats_after(game, 0)) < game.rules.seats:
        table = [row and tuple(row[seat] for seat in seats) for row in table]
    return [("opening", table[0]), *table[1:]] if game.opening else table[1:]


def _content(game: Game, people: Mapping[str, int]) -> str:
    """Ids that are stored came from this, so it must never change."""
    facts: tuple[object, ...] = (list(_who(game, people)), str(game.played_on), list(rows(game)))
    if game.moves or game.opening:
        facts += (game.opening, [(move.after, move.seat, move.joins, move.leaves) for move in game.moves])
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]
