"""Ids for imported games that can't be stored under their own, because another game has it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, takewhile

from ...hearts.game import Game
from ...store.games.change_log import load_log
from ...store.games.loading import load_in_batches
from ...store.games.rematch_uids import rematch_stem, spare_uid
from ...store.games.stored_game import StoredGame
from . import received
from .known_names import KnownNames
from .likeness import share_hands


def copy_ids(uid: str | None) -> Iterator[str]:
    """The ids for “keep both”. They derive from the game's id, so the copy is found if it is sent again."""
    digest = hashlib.sha256(ascii(uid).encode()).hexdigest()[:24]
    return (f"copy-{digest}-{number}" for number in count(1))


def with_rematches_told_apart(
    games: Sequence[Game], here: Mapping[str, int], names: KnownNames, came: received.Revisions
) -> list[Game]:
    """Each rematch under the id of the stored game that it is, or else under an id that none has.

    Every group calls the rematch of `x` `x+1`, and so did version 2.0's pocket edition, so that id can mean
    several games. The later ones are stored as `x+1~1`, `x+1~2` and so on. `here` has row ids by game id.
    """
    uids_by_stem = defaultdict(list)
    for uid in here:
        uids_by_stem[rematch_stem(uid)].append(uid)
    stems = {index: stem for index, game in enumerate(games) if (stem := rematch_stem(game.id))}
    ids: dict[int, str] = {}
    claimed: set[str] = set()

    def claim(index: int, candidates: Iterable[StoredGame]) -> None:
        for stored in candidates:
            if stored.game.id and _is_same_game(stored, games[index], names, came):
                ids[index] = stored.game.id
                claimed.add(stored.game.id)
                return

    by_row = {here[own]: index for index in stems if (own := games[index].id) and own in here}
    for stored in load_in_batches(list(by_row)):
        claim(by_row[stored.id], [stored])
    for index, stem in stems.items():
        if index not in ids and uids_by_stem[stem]:
            uids = [*uids_by_stem[stem], *takewhile(here.__contains__, copy_ids(stem))]
            claim(index, load_in_batches([here[uid] for uid in uids if uid not in claimed]))
    taken = {*here, *(game.id for game in games)}
    for index, stem in stems.items():
        if index not in ids and games[index].id in here:
            spares = (spare_uid(stem, number) for number in count(1))
            ids[index] = next(uid for uid in spares if uid not in taken)
            taken.add(ids[index])
    return [replace(game, id=ids.get(index, game.id)) for index, game in enumerate(games)]


def _is_same_game(stored: StoredGame, game: Game, names: KnownNames, came: received.Revisions) -> bool:
    if game.revision and game.revision.start:
        ours = came.get(stored.game.id or "")
        if ours and ours.start:
            return ours.start == game.revision.start
        if received.was_only_played_here(load_log(stored.id)):
            return False
    return share_hands(stored.game, names.respelt(game, stored), names.who)
