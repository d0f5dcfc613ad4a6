"""Find each newcomer's stored copy."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, islice, pairwise, takewhile

from ...hearts.game import Game
from ...store.games.loading import load_in_batches, load_many
from ...store.games.stored_game import StoredGame
from .game_ids import copy_ids
from .known_names import KnownNames
from .people import TELLING_HANDS, Scores, by_person, starters
from .sheet_ids import BY_CONTENT, content_in, earlier_selves, has_own_id

_MOST_COMPARED = 20


def pairs(
    games: Mapping[int, Game], here: Mapping[str, int], taken: set[str | None], names: KnownNames
) -> Iterator[tuple[int, list[StoredGame]]]:
    """Each newcomer that is among the games `here`, with the stored games that it is a copy of."""
    if not here:
        return
    unclaimed = dict(here)
    by_id = {
        index: [unclaimed.pop(game.id)] for index, game in games.items() if game.id and game.id in unclaimed
    }
    for index, ids in by_id.items():
        ids += [
            unclaimed.pop(uid)
            for uid in takewhile(taken.__contains__, copy_ids(games[index].id))
            if uid in unclaimed
        ]
    loaded = {stored.id: stored for stored in load_in_batches([id for ids in by_id.values() for id in ids])}
    for index, ids in by_id.items():
        # A preview holds no lock, so a game may have gone since it was listed.
        if copies := [loaded[id] for id in ids if id in loaded]:
            yield index, copies
    rest = {index: game for index, game in games.items() if index not in by_id}
    found = {index: ids[0] for index, ids in by_id.items()}
    searches: list[Callable[[], Iterator[tuple[int, StoredGame]]]] = [
        lambda: _by_rows(rest, load_in_batches(list(unclaimed.values())), names),
        lambda: _by_earlier_self(rest, unclaimed),
        lambda: _nearly_equal(rest, load_in_batches(list(unclaimed.values())), names),
        lambda: _by_place(rest, found, here, unclaimed, names),
    ]
    for search in searches:
        for index, stored in list(search()) if rest and unclaimed else ():
            del rest[index], unclaimed[stored.game.id or ""]
            found[index] = stored.id
            yield index, [stored]


def _by_earlier_self(games: Mapping[int, Game], here: Mapping[str, int]) -> Iterator[tuple[int, StoredGame]]:
    """Pair a sheet's game with the copy that was imported unfinished, even if that was corrected since."""
    by_content = {content_in(uid): id for uid, id in here.items() if uid.startswith(BY_CONTENT)}
    for index, game in games.items() if by_content else ():
        content = next((each for each in reversed(earlier_selves(game)) if each in by_content), None)
        if content and (copies := load_many([by_content.pop(content)])):
            yield index, copies[0]


def _by_rows(
    games: Mapping[int, Game], here: Iterable[StoredGame], names: KnownNames
) -> Iterator[tuple[int, StoredGame]]:
    """Pair games that have the same people and date, where the rows are equal or one continues the other."""
    numbers: dict[object, int] = {}

    def beginnings(game: Game) -> list[int]:
        """A number for the table and date, and then one for the game as it stood after each row."""
        scores = by_person(game, names)
        path = [numbers.setdefault((scores.people, game.played_on), len(numbers))]
        for index, row in enumerate(scores.rows):
            is_opening = bool(game.opening) and not index
            path.append(numbers.setdefault((path[-1], row, is_opening), len(numbers)))
        return path

    paths = {index: beginnings(game) for index, game in games.items()}
    wanted = set(numbers)
    queues: defaultdict[tuple[str, int, bool], deque[StoredGame]] = defaultdict(deque)
    for stored in here:
        if (starters(stored.game, names), stored.game.played_on) in wanted:
            *earlier, last = beginnings(stored.game)
            queues["ends", last, has_own_id(stored.game)].append(stored)
            for step in earlier[1:]:  # A game without hands would begin any other.
                queues["passes", step, has_own_id(stored.game)].append(stored)
    claimed: set[int] = set()

    def claim(game: Game, how: str, steps: Iterable[int]) -> StoredGame | None:
        for step in steps:
            # Two games with different ids of their own are different games.
            for own_id in (False,) if has_own_id(game) else (False, True):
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


def _nearly_equal(
    games: Mapping[int, Game], here: Iterable[StoredGame], names: KnownNames
) -> Iterator[tuple[int, StoredGame]]:
    """Pair games that differ in a corrected score, or of which one has only final scores.

    They must have the same people, and their dates must not conflict.
    """
    wanted = {starters(game, names) for game in games.values()}
    candidates: defaultdict[object, dict[int, tuple[StoredGame, Scores]]] = defaultdict(dict)
    for stored in here:
        if starters(stored.game, names) in wanted:
            scores = by_person(stored.game, names)
            for clue in _clues(stored.game, scores):
                candidates[clue][stored.id] = stored, scores
    for index, game in games.items() if candidates else ():
        scores = by_person(game, names)
        nearby = (
            each
            for clue in _clues(game, scores)
            for each in islice(candidates.get(clue, {}).values(), _MOST_COMPARED)
        )
        if found := next((each for each in nearby if _is_copy(game, scores, each[0].game, each[1])), None):
            for clue in _clues(found[0].game, found[1]):
                del candidates[clue][found[0].id]
            yield index, found[0]


def _by_place(
    games: Mapping[int, Game],
    found: Mapping[int, int],
    here: Mapping[str, int],
    unclaimed: Mapping[str, int],
    names: KnownNames,
) -> Iterator[tuple[int, StoredGame]]:
    """Undated final scores of which two were mended. Some games share the rest by chance, so each is compared
    only with the stored game in its place: beside its neighbour's copy, or else first or last.

    `found` has the row id of each copy that is already known.
    """
    in_order = sorted(id for uid, id in here.items() if uid.startswith(BY_CONTENT))
    found, free, indexes = dict(found), set(unclaimed.values()), sorted([*games, *found])
    for step in (1, -1):
        next_to = dict(pairwise([None, *in_order[::step]]))
        for neighbour, index in pairwise([None, *indexes[::step]]):
            if index is None or index in found or games[index].hands or has_own_id(games[index]):
                continue
            id = next_to.get(None if neighbour is None else found.get(neighbour, 0))
            for stored in load_many([id]) if id and id in free else ():
                if _has_two_mended(games[index], stored.game, names, has_neighbour=neighbour is not None):
                    found[index] = stored.id
                    free.remove(stored.id)
                    yield index, stored


def _has_two_mended(game: Game, other: Game, names: KnownNames, has_neighbour: bool) -> bool:
    """Whether two final scores were corrected. One sign of that may be chance, so two are needed."""
    scores, its = by_person(game, names), by_person(other, names)
    if other.hands or scores.people != its.people or len({game.played_on, other.played_on} - {None}) > 1:
        return False
    kept = sum(map(int.__eq__, scores.totals, its.totals))
    signs = has_neighbour, kept > 1, sum(scores.totals) == sum(its.totals)
    return kept >= len(scores.people) - 2 and sum(signs) > 1


def _clues(game: Game, scores: Scores) -> Iterator[object]:
    """Two games are compared only if they share one: most of their totals, or one of their first hands."""
    if not scores.rows:
        return
    people, totals = scores.people, list(enumerate(scores.totals))
    yield people, scores.totals
    yield from ((people, "totals", most) for most in combinations(totals, len(totals) - 1))
    if game.played_on and not game.hands:
        yield from ((people, game.played_on, most) for most in combinations(totals, len(totals) - 2))
    yield from ((people, "row", *numbered) for numbered in enumerate(scores.rows[:TELLING_HANDS]))


def _is_copy(game: Game, scores: Scores, other: Game, its: Scores) -> bool:
    days = {game.played_on, other.played_on}
    if (has_own_id(game) and has_own_id(other)) or len(days - {None}) > 1:
        return False
    changed = sum(map(int.__ne__, scores.totals, its.totals))
    if bool(game.hands) != bool(other.hands):
        return changed <= 1
    if not game.hands:
        # Two final scores are often mended together, to keep their sum. Undated games share two by chance.
        could_be_two = None not in days and len(scores.totals) > 3
        return changed <= 1 + could_be_two
    shared = sum(map(tuple.__eq__, scores.rows, its.rows))
    is_mended = (changed == 1 or shared > 1) and shared == len(scores.rows) - 1 == len(its.rows) - 1
    return is_mended or shared >= max(TELLING_HANDS, min(len(scores.rows), len(its.rows)) // 2 + 1)
