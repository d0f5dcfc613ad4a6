"""A game file's `group` object: what a group has besides its games. It never holds a link's key."""

from dataclasses import asdict, dataclass
from typing import Any

from ..hearts.rules import Rules

JANUARY = 1


@dataclass(frozen=True)
class Spelling:
    name: str
    merged_into: str
    games: tuple[str, ...] = ()
    """The ids of the games that were entered under this name, which unmerging gives back to it."""


@dataclass(frozen=True)
class KeptRules:
    name: str
    rules: Rules


@dataclass(frozen=True)
class GroupFacts:
    name: str = ""
    season_start: int = JANUARY
    spellings: tuple[Spelling, ...] = ()
    """Once read, each comes after any that it is merged into."""
    archived: tuple[str, ...] = ()
    rule_sets: tuple[KeptRules, ...] = ()
    best_nights: int | None = None

    def __bool__(self) -> bool:
        return bool(self.facts())

    @property
    def needs_version_3(self) -> bool:
        """A name and spellings don't: an older scorekeeper skips them, and the games hold the resulting names."""
        return bool(self.facts().keys() - {"name", "spellings"})

    def facts(self) -> dict[str, Any]:
        """The file's form, without whatever a new group has anyway."""
        facts = {
            "name": self.name,
            "season_start": self.season_start != JANUARY and self.season_start,
            "best_nights": self.best_nights,
            "spellings": [asdict(each) | {"games": list(each.games)} for each in self.spellings],
            "archived": list(self.archived),
            "rule_sets": [
                {"name": each.name, "seats": each.rules.seats, "rules": each.rules.settings()}
                for each in self.rule_sets
            ],
        }
        return {key: value for key, value in facts.items() if value}


NO_GROUP = GroupFacts()
