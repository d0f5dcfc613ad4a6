"""Which of a file's games a group already has, or seems to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import eq
from typing import Literal

from sqlalchemy import select

from ...hearts.game import Game
from ...hearts.hand import Hand
from ...hearts.revision import Revision
from ...hearts.sheet import Sheet, replay
from ...store.games.change_log import load_log
from ...store.games.stored_game import StoredGame
from ...store.models import UNDONE, GameRow, Group, db
from . import differences, received
from .differences import Difference
from .game_ids import copy_ids, with_rematches_told_apart
from .known_names import KnownNames
from .likeness import Verdict, compared, on_our_terms, rows
from .pairing import pairs
from .people import by_person, in_our_seats, starters
from .sheet_ids import content_in, earlier_selves, has_own_id, identified


@dataclass(frozen=True)
class Match:
    verdict: Verdict
    game: Game
    """The newcomer in today's spellings, with an id that no stored game has if it may be stored beside them."""
    stored: StoredGame | None = None
    differences: tuple[Difference, ...] = ()
    """Those that a person would want to know of. Further hands alone are none."""
    is_newer: bool = False
    """It differs because it was corrected since ours came, and ours wasn't, so it replaces ours by default."""
    brings_hands: bool = False
    """It is newer in having the hands, where ours has only the final scores."""

    @property
    def sheet(self) -> Sheet:
        return replay(self.game)

    @property
    def is_question(self) -> bool:
        if self.verdict == Verdict.LONGER:
            return bool(self.differences)
        return self.verdict in (Verdict.DIFFERENT, Verdict.DELETED)


def matches(group: Group, games: Sequence[Game], rules_stated: bool = True) -> list[Match]:
    """A match for each game. No stored game matches two, since a table can play the same scores twice."""
    names, came = KnownNames(group, games), received.revisions(group)
    query = select(GameRow.id, GameRow.uid, GameRow.deleted).filter_by(group_id=group.id).order_by(GameRow.id)
    listed = db.session.execute(query.where(GameRow.shelf != UNDONE)).all()
    # A game that isn't deleted takes priority over a deleted one with the same id.
    every = {row.uid: row.id for row in sorted(listed, key=lambda row: not row.deleted)}
    games = with_rematches_told_apart(identified(games), every, names, came)
    taken = set(every) | {game.id for game in games}
    found: dict[int, Match] = {}
    for deleted in (False, True):
        here = {row.uid: row.id for row in listed if row.deleted == deleted}
        waiting = {index: game for index, game in enumerate(games) if index not in found}
        for index, copies in pairs(waiting, here, taken, names):
            game = games[index]
            assumed = not (rules_stated or has_own_id(game))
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


def _judged(stored: StoredGame, game: Game, names: KnownNames, assumed: bool, came: Revision | None) -> Match:
    """Compare a game with its stored copy. `came` is the revision at which that copy was imported."""
    if game.id != stored.game.id:
        game = in_our_seats(stored.game, game, names)
        if match := _judged_by_totals(stored, names.respelt(game, stored), names):
            return match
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


def _judged_by_totals(stored: StoredGame, game: Game, names: KnownNames) -> Match | None:
    """Where one copy has only the final scores of the other's hands, the one with the hands is kept."""
    ours = stored.game
    finals, played = (ours, game) if game.hands else (game, ours)
    if finals.hands or not played.hands or names.who(ours) != names.who(game):
        return None
    if finals.opening != replay(played).totals:
        return None
    if finals is game:
        return Match(Verdict.SAME, game, stored)
    found = Difference("length", "0", str(len(game.hands)))
    return Match(Verdict.DIFFERENT, game, stored, (found,), is_newer=True, brings_hands=True)


def _age(
    stored: StoredGame, game: Game, came: Revision | None, names: KnownNames
) -> Literal["older", "newer"] | None:
    """Whether the imported game is older or newer than the stored one.

    None if each may have changes that the other lacks.
    """
    log = load_log(stored.id)
    is_unchanged = received.is_unchanged(log)
    if came is None:
        # With no revision to go by, only playing on from an unfinished game shows which copy came later.
        has_played_on = (
            stored.sheet.next
            and len(game.hands) > max(len(stored.hand_ids), received.most_hands_before(log))
            and (game.id, game.played_on) == (stored.game.id, stored.game.played_on)
            and starters(game, names) == starters(stored.game, names)
        )
        return "newer" if is_unchanged and has_played_on else None
    if game.revision is None:
        return None
    ours_is_ahead = not (is_unchanged and game.revision.includes(came))
    theirs_is_ahead = not came.includes(game.revision)
    if ours_is_ahead == theirs_is_ahead:
        return None
    return "older" if ours_is_ahead else "newer"


def _judged_sheet(stored: StoredGame, sheet: Game, names: KnownNames) -> Match:
    """A score sheet's rules and ending were only assumed, and it seldom has more than the scores."""
    ours, game = stored.game, names.respelt(sheet, stored)
    if ours.id == game.id:  # This very sheet came before, so any difference is a later repair.
        return Match(
            Verdict.SAME if by_person(ours, names) == by_person(game, names) else Verdict.OLDER, game, stored
        )
    if known := earlier_selves(sheet).get(content_in(ours.id)):
        game = _with_our_repairs(ours, game, known, names)
    our, their = by_person(ours, names), by_person(game, names)
    is_in_step = our.people == their.people and all(map(eq, our.rows, their.rows))
    if is_in_step and not game.moves and bool(ours.opening) == bool(game.opening):
        game = on_our_terms(ours, game)
    verdict = compared(ours, game, names.who)
    found = differences.in_play(ours, game, names.who) if verdict == Verdict.DIFFERENT else ()
    return Match(verdict, game, stored, tuple(found))


def _with_our_repairs(ours: Game, sheet: Game, known: int, names: KnownNames) -> Game:
    """Keep the corrections made here.

    The first `known` hands were imported before, so any difference in them, or a name that is now unknown,
    comes from such a correction.
    """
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
