"""Which of a file's games a group already has, or seems to."""

import hashlib
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import eq
from typing import Literal

from sqlalchemy import select

from ..hearts.game import Game
from ..hearts.hand import Hand
from ..hearts.names import folded
from ..hearts.points import Points
from ..hearts.revision import Revision
from ..hearts.sheet import Sheet, replay
from . import differences, history, received
from .differences import Difference
from .game_ids import copy_ids, with_rematches_told_apart
from .game_rows import Stored, load_in_batches, load_many
from .known_names import KnownNames
from .likeness import Verdict, compared, on_our_terms, rows, seats_after
from .models import UNDONE, GameRow, Group, db
from .trail import load_trail

_BY_CONTENT = "sheet-"
_TELLING_HANDS = 3
"""Shorter games can be alike by chance."""


@dataclass(frozen=True)
class Match:
    verdict: Verdict
    game: Game
    """The newcomer in today's spellings, with an id that no stored game has if it may be stored beside them."""
    stored: Stored | None = None
    differences: tuple[Difference, ...] = ()
    """Those that a person would want to know of. Further hands alone are none."""
    is_newer: bool = False
    """It differs because it was corrected since ours came, and ours wasn't, so it replaces ours by default."""

    @property
    def sheet(self) -> Sheet:
        return replay(self.game)

    @property
    def is_question(self) -> bool:
        if self.verdict == Verdict.LONGER:
            return bool(self.differences)
        return self.verdict in (Verdict.DIFFERENT, Verdict.DELETED)


def identified(games: Sequence[Game]) -> list[Game]:
    """A game without an id gets one from its content, so it is still recognised after corrections here."""
    seen: Counter[str] = Counter()
    with_ids = []
    for game in games:
        if game.id is None:
            seen[content := _content(game)] += 1
            game = replace(game, id=f"{_BY_CONTENT}{content}-{seen[content]}")
        with_ids.append(game)
    return with_ids


def matches(group: Group, games: Sequence[Game], rules_stated: bool = True) -> list[Match]:
    """One for each game. No stored game answers for two, since a table can play the same scores twice."""
    names, came = KnownNames(group, games), received.revisions(group)
    query = select(GameRow.id, GameRow.uid, GameRow.deleted).filter_by(group_id=group.id).order_by(GameRow.id)
    shelved = db.session.execute(query.where(GameRow.shelf != UNDONE)).all()
    # A game that stands hides a deleted one with its id.
    every = {row.uid: row.id for row in sorted(shelved, key=lambda row: not row.deleted)}
    games = with_rematches_told_apart(identified(games), every, names, came)
    taken = set(every) | {game.id for game in games}
    found: dict[int, Match] = {}
    for deleted in (False, True):
        here = {row.uid: row.id for row in shelved if row.deleted == deleted}
        waiting = {index: game for index, game in enumerate(games) if index not in found}
        for index, copies in _pairs(waiting, here, taken, names):
            game = games[index]
            assumed = not (rules_stated or _has_own_id(game))
            judged = [
                _judged(stored, game, names, assumed, came.get(stored.game.id or "")) for stored in copies
            ]
            match = min(judged, key=lambda each: (each.verdict == Verdict.DIFFERENT, not each.is_newer))
            if deleted:
                match = Match(Verdict.DELETED, names.respelt(game, match.stored), match.stored)
            elif match.verdict == Verdict.DIFFERENT and game.id in here:
                spare = next(uid for uid in copy_ids(game.id) if uid not in taken)
                match = replace(match, game=replace(names.respelt(game, match.stored), id=spare))
            found[index] = match
    return [found.get(index) or Match(Verdict.NEW, names.respelt(game)) for index, game in enumerate(games)]


def _judged(stored: Stored, game: Game, names: KnownNames, assumed: bool, came: Revision | None) -> Match:
    """`came` is the revision that the stored game was imported at."""
    if assumed:
        return _judged_sheet(stored, game, names)
    ours, theirs = stored.game, names.respelt(game, stored)
    verdict, details = compared(ours, theirs, names.who), tuple(differences.in_details(ours, theirs))
    if verdict == Verdict.SAME and not details:
        return Match(verdict, theirs, stored)
    found = (*differences.in_play(ours, theirs, names.who), *details)
    age = _age(stored, theirs, came, names)
    if age == "older":
        return Match(Verdict.OLDER, theirs, stored, found if details or verdict != Verdict.OLDER else ())
    if age == "newer" and (details or verdict != Verdict.LONGER):
        return Match(Verdict.DIFFERENT, theirs, stored, found, is_newer=True)
    if verdict == Verdict.LONGER:
        return Match(verdict, theirs, stored, details)
    # A shorter copy with changes of its own may have been called, or have had a hand taken off.
    is_amended = (came and theirs.revision) or theirs.stopped not in (None, ours.stopped)
    if verdict == Verdict.DIFFERENT or details or is_amended:
        return Match(Verdict.DIFFERENT, theirs, stored, found)
    return Match(verdict, theirs, stored)


def _age(
    stored: Stored, game: Game, came: Revision | None, names: KnownNames
) -> Literal["older", "newer"] | None:
    """The newcomer's, beside the stored game. None if each may have changes that the other lacks."""
    trail = load_trail(stored.id)
    is_unchanged = received.is_unchanged(trail)
    if came is None:
        # With no revision to go by, only playing on from an unfinished game shows which copy came later.
        has_played_on = (
            stored.sheet.next
            and len(game.hands) > max(len(stored.hand_ids), received.most_hands_before(trail))
            and (game.id, game.played_on) == (stored.game.id, stored.game.played_on)
            and set(_start(game, names)) == set(_start(stored.game, names))
        )
        return "newer" if is_unchanged and has_played_on else None
    if game.revision is None:
        return None
    ours_is_ahead = not (is_unchanged and game.revision.includes(came))
    theirs_is_ahead = not came.includes(game.revision)
    if ours_is_ahead == theirs_is_ahead:
        return None
    return "older" if ours_is_ahead else "newer"


def _judged_sheet(stored: Stored, sheet: Game, names: KnownNames) -> Match:
    """A score sheet's rules and ending were only assumed, and it seldom has more than the scores."""
    ours, game = stored.game, names.respelt(sheet, stored)
    if ours.id == game.id:  # This very sheet came before, so any difference is a later repair.
        return Match(Verdict.SAME if rows(ours) == rows(game) else Verdict.OLDER, game, stored)
    if known := _earlier_selves(sheet).get(_content_in(ours.id)):
        game = _with_our_repairs(ours, game, known, names)
    if (
        not game.moves
        and _start(game, names) == _start(ours, names)
        and all(map(eq, _first_columns(ours), _first_columns(game)))
    ):
        game = on_our_terms(ours, game)
    verdict = compared(ours, game, names.who)
    found = differences.in_play(ours, game, names.who) if verdict == Verdict.DIFFERENT else ()
    return Match(verdict, game, stored, tuple(found))


def _earlier_selves(game: Game) -> dict[str, int]:
    """The content of a sheet's game as it stood after each earlier hand, with the number of those hands."""
    if _has_own_id(game) or game.moves:
        return {}
    return {_content(replace(game, hands=game.hands[:hands])): hands for hands in range(1, len(game.hands))}


def _content_in(uid: str | None) -> str:
    return (uid or "").removeprefix(_BY_CONTENT).rpartition("-")[0]


def _with_our_repairs(ours: Game, sheet: Game, known: int, names: KnownNames) -> Game:
    """Its first `known` hands came before, so any difference in them, or a name now unknown, was mended here."""
    if ours.moves or ours.rules.sides != sheet.rules.sides or len(ours.hands) < known:
        return sheet
    if any(
        isinstance(their, int) and their != our
        for our, their in zip(names.who(ours), names.who(sheet), strict=True)
    ):
        return sheet
    mended = (
        hand if hand.points else Hand(points=row)
        for hand, row in zip(ours.hands[:known], rows(ours), strict=False)
    )
    return replace(sheet, players=ours.players, hands=(*mended, *sheet.hands[known:]))


def _pairs(
    games: Mapping[int, Game], here: Mapping[str, int], taken: set[str | None], names: KnownNames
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
            for uid in takewhile(taken.__contains__, copy_ids(games[index].id))
            if uid in unclaimed
        ]
    loaded = {stored.id: stored for stored in load_in_batches([id for ids in by_id.values() for id in ids])}
    for index, ids in by_id.items():
        if copies := [loaded[id] for id in ids if id in loaded]:  # A preview holds no lock.
            yield index, copies
    if rest := {index: game for index, game in games.items() if index not in by_id}:
        for index, stored in list(_by_rows(rest, load_in_batches(list(unclaimed.values())), names)):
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


def _by_rows(
    games: Mapping[int, Game], here: Iterable[Stored], names: KnownNames
) -> Iterator[tuple[int, Stored]]:
    """The same people and date, with the same rows or else with one's rows beginning the other's."""
    numbers: dict[object, int] = {}

    def beginnings(game: Game) -> list[int]:
        """A number for the table and date, and then one for the game as it stood after each row."""
        path = [numbers.setdefault((_start(game, names), game.played_on), len(numbers))]
        for row in _first_columns(game):
            path.append(numbers.setdefault((path[-1], row), len(numbers)))
        return path

    paths = {index: beginnings(game) for index, game in games.items()}
    wanted = set(numbers)
    queues: defaultdict[tuple[str, int, bool], deque[Stored]] = defaultdict(deque)
    for stored in here:
        if (_start(stored.game, names), stored.game.played_on) in wanted:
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
    names, sheets, by_opening = KnownNames(group, fresh.values()), set(), defaultdict(set)

    finals: set[Points] = set()
    has_finals = any(game.opening and not game.hands for game in doubtful.values())

    def openings(game: Game, points: tuple[Points, ...]) -> list[object]:
        """Only games of the same people that share one of their first hands are compared."""
        return [(names.who(game), *numbered) for numbered in enumerate(points[:_TELLING_HANDS])]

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


def _has_own_id(game: Game) -> bool:
    return not (game.id or "").startswith(_BY_CONTENT)


def _start(game: Game, names: KnownNames) -> tuple[int | str, ...]:
    """Those who sat down first, whom no later move changes."""
    who = names.who(game)
    return tuple(who[seat] for seat in seats_after(game, 0))


def _first_columns(game: Game) -> Sequence[object]:
    """Its opening and its rows, without the seats of those who joined."""
    table = [game.opening or (), *rows(game)]
    if len(seats := seats_after(game, 0)) < game.rules.seats:
        table = [row and tuple(row[seat] for seat in seats) for row in table]
    return [("opening", table[0]), *table[1:]] if game.opening else table[1:]


def _content(game: Game) -> str:
    """Ids that are stored came from this, so it must never change."""
    names = [folded(name) for name in (*game.players, *game.substitutes)]
    facts: tuple[object, ...] = (names, str(game.played_on), list(rows(game)))
    if game.moves or game.opening:
        facts += (game.opening, [(move.after, move.seat, move.joins, move.leaves) for move in game.moves])
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]
