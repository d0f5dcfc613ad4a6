"""Store games from a file: all or nothing, and never the same game twice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..hearts.game import Game
from ..hearts.words import plural
from . import groups, matching, players, updating
from .game_rows import Stored, insert_many, load
from .kinds import Kind
from .likeness import Verdict
from .matching import Match
from .models import Group, Player
from .substitutes import seats_twice
from .tickets import Ticket, note_for_group, repeated
from .transactions import lock, transaction

_BATCH = 200


class Choice(StrEnum):
    """What to keep, of a game that differs from the stored one or was deleted."""

    OURS = "ours"
    THEIRS = "theirs"
    BOTH = "both"


@dataclass(frozen=True)
class Progress:
    group: Group
    done: int
    new: int
    updated: int
    matches: Sequence[Match]
    change_id: int | None = None
    """Of the import that stored them, now or on the first half of a double tap."""

    @property
    def total(self) -> int:
        return self.new + self.updated


def adds(match: Match, choice: Choice | None) -> bool:
    if match.verdict == Verdict.DELETED:
        return choice == Choice.THEIRS
    return match.verdict == Verdict.NEW or (match.verdict, choice) == (Verdict.DIFFERENT, Choice.BOTH)


def updates(match: Match, choice: Choice | None) -> bool:
    return match.verdict == Verdict.LONGER or (match.verdict, choice) == (Verdict.DIFFERENT, Choice.THEIRS)


def store(
    group: Group | None,
    ticket: Ticket,
    games: Sequence[Game],
    rules_stated: bool = True,
    choices: Mapping[int, Choice] | None = None,
    allowance: tuple[str, int] | None = None,
) -> Iterator[Progress]:
    """Reports as it goes, last after the commit. Left unfinished, it stores nothing. Choices go by index.

    Without a group it makes one, within the `allowance` of an address and its groups an hour.
    """
    with transaction():
        group = group or _new_group(ticket, allowance)
        lock(group)
        matches = matching.matches(group, games, rules_stated)
        chosen = [(match, (choices or {}).get(index)) for index, match in enumerate(matches)]
        fresh = [match.game for match, choice in chosen if adds(match, choice)]
        known = [
            (match, match.stored.id) for match, choice in chosen if match.stored and updates(match, choice)
        ]
        progress = Progress(group, 0, len(fresh), len(known), matches)
        if progress.total:
            title = f"the import of {plural(progress.total, 'game')}"
            change = note_for_group(group, ticket, Kind.IMPORT, title=title, before={"added": len(fresh)})
            coming = [*fresh, *(match.game for match, _ in known)]
            names = list(
                dict.fromkeys(name for game in coming for name in (*game.players, *game.substitutes))
            )
            seated = dict(zip(names, players.seat(group, names), strict=True))
            for start in range(0, len(fresh), _BATCH):
                yield replace(progress, done=start)
                insert_many(
                    group.id, [_seated(game, seated) for game in fresh[start : start + _BATCH]], change.id
                )
            versions = {}
            for done, (match, game_id) in enumerate(known, start=len(fresh)):
                yield replace(progress, done=done)
                stored = load(group, game_id)
                versions[str(game_id)] = [stored.version, _update(stored, match, seated, change.id).version]
            change.after = versions  # Each updated game's, before and after, for Undo.
            progress = replace(progress, change_id=change.id)
        elif (earlier := repeated(ticket)) and earlier.group_id == group.id:
            progress = replace(progress, change_id=earlier.id)
    yield replace(progress, done=progress.total)


def _new_group(ticket: Ticket, allowance: tuple[str, int] | None) -> Group:
    if allowance is None:
        return groups.add()
    groups.lock_arrivals()  # There is no group to lock yet, so a double tap waits its turn here.
    return groups.made_by(ticket) or groups.add_for(*allowance)


def _update(stored: Stored, match: Match, seated: Mapping[str, Player], import_id: int) -> Stored:
    game, seats = _seated(replace(match.game, id=stored.game.id), seated)
    if match.verdict == Verdict.LONGER:
        return updating.extend(stored, game, seated)
    if game.rules.seats == stored.game.rules.seats:
        return updating.overwrite(stored, game, seated)
    # Phones can follow a table to another size only through moves, so ours goes among the deleted games.
    insert_many(stored.group_id, [(game, seats)], import_id)
    return updating.set_aside(stored)


def _seated(game: Game, seated: Mapping[str, Player]) -> tuple[Game, tuple[int, ...]]:
    at_table = [seated[name] for name in (*game.players, *game.substitutes)]
    if seats_twice(game, [player.person for player in at_table]):
        players.require_different(at_table)
    return game, tuple(player.id for player in at_table)
