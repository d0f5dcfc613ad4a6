"""Which changes a pocket edition's copy of a game holds, so that two copies can be put in order."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Revision:
    changes: Mapping[str, int]
    """A version vector. Each time a phone takes the game over, it counts its changes under a new random key."""
    start: str | None = None
    """Random, from the phone that started the game, so it tells apart two games that have one id."""

    def includes(self, other: "Revision") -> bool:
        return all(self.changes.get(key, 0) >= count for key, count in other.changes.items())

    def merged(self, other: "Revision") -> "Revision":
        keys = {*self.changes, *other.changes}
        changes = {key: max(self.changes.get(key, 0), other.changes.get(key, 0)) for key in keys}
        return Revision(changes, self.start or other.start)
