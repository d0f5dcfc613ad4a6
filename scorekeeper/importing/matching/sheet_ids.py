"""Ids for games that come without one, made from their content."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...hearts.game import Game
from ...hearts.names import folded
from .likeness import rows

BY_CONTENT = "sheet-"


def identified(games: Sequence[Game]) -> list[Game]:
    """A game without an id gets one from its content, so it is still recognised after corrections here."""
    seen: Counter[str] = Counter()
    with_ids = []
    for game in games:
        if game.id is None:
            seen[content := _content(game)] += 1
            game = replace(game, id=f"{BY_CONTENT}{content}-{seen[content]}")
        with_ids.append(game)
    return with_ids


def earlier_selves(game: Game) -> dict[str, int]:
    """The content of a sheet's game as it stood after each earlier hand, with the number of those hands."""
    if has_own_id(game) or game.moves:
        return {}
    return {_content(replace(game, hands=game.hands[:hands])): hands for hands in range(1, len(game.hands))}


def content_in(uid: str | None) -> str:
    return (uid or "").removeprefix(BY_CONTENT).rpartition("-")[0]


def has_own_id(game: Game) -> bool:
    return not (game.id or "").startswith(BY_CONTENT)


def _content(game: Game) -> str:
    """Stored ids were derived from this text, so its format must never change."""
    names = [folded(name) for name in (*game.players, *game.substitutes)]
    facts: tuple[object, ...] = (names, str(game.played_on), list(rows(game)))
    if game.moves or game.opening:
        facts += (game.opening, [(move.after, move.seat, move.joins, move.leaves) for move in game.moves])
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:24]
