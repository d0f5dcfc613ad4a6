"""What an import would do, for its preview and then for storing."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ...files.reading import Doubt, Reading
from ...hearts.game import Game
from ...hearts.names import folded
from ...hearts.rules import Rules
from ...hearts.sheet import Row, replay
from ...store import imports, matching, players
from ...store.imports import Choice, Progress
from ...store.known_names import KnownNames
from ...store.likeness import Verdict
from ...store.matching import Match
from ...store.models import Group
from ...store.tickets import Ticket
from ..forms.answers import Answers
from .import_reading import Mend, Overruled, Place


@dataclass(frozen=True)
class ImportPlan:
    group: Group | None
    """None until the import makes one."""
    read: Overruled
    games: list[Game]
    """With their ids."""
    matches: list[Match]
    choices: Mapping[int, Choice]
    """By each game's index in the file, like all that follows."""
    alike: set[int]
    left_out: set[int]

    @classmethod
    def of(cls, group: Group | None, read: Overruled, answers: Answers, alike_too: bool) -> "ImportPlan":
        # Ids come from the file as it stands, so that sending it again finds the games that were fixed here.
        pairs = zip(read.reading.games, matching.identified(read.as_written.games), strict=True)
        games = [replace(game, id=original.id) for game, original in pairs]
        if group is None:
            return cls(None, read, games, [Match(Verdict.NEW, game) for game in games], {}, set(), set())
        matches = matching.matches(group, games, read.reading.states_rules)
        new = {index: match.game for index, match in enumerate(matches) if match.verdict == Verdict.NEW}
        alike = matching.lookalikes(group, new)
        choices = {
            index: Choice(word)
            for index, game in enumerate(games)
            if (word := answers.word(f"keep {game.id}") or answers.word(f"keep-{index}")) in list(Choice)
            and word
        }
        return cls(group, read, games, matches, choices, alike, set() if alike_too else alike)

    @property
    def reading(self) -> Reading:
        return self.read.reading

    def store(self, ticket: Ticket, allowance: tuple[str, int] | None) -> Iterator[Progress]:
        """The games are matched again under the group's lock."""
        kept = self._kept
        choices = {place: self.choices[index] for place, index in enumerate(kept) if index in self.choices}
        games = [self.games[index] for index in kept]
        return imports.store(self.group, ticket, games, self.reading.states_rules, choices, allowance)

    @cached_property
    def taken(self) -> dict[int, int]:
        """The games that would be added or updated, each with the index of its first hand to be stored."""
        return {
            index: len(match.stored.hand_ids) if match.stored and match.verdict == Verdict.LONGER else 0
            for index, match in enumerate(self.matches)
            if index not in self.left_out
            and (
                imports.adds(match, self.choices.get(index))
                or imports.updates(match, self.choices.get(index))
            )
        }

    @cached_property
    def questions(self) -> list[int]:
        return [index for index, match in enumerate(self.matches) if match.is_question]

    def choice(self, index: int) -> Choice:
        return self.choices.get(index) or imports.default_choice(self.matches[index])

    def missing(self, stored: Progress) -> list[int]:
        """The games of which the group, after storing, has neither this copy nor a later one."""
        matches = dict(zip(self._kept, stored.matches, strict=True))
        return [
            index
            for index in range(len(self.games))
            if index not in matches or imports.leaves_out(matches[index], self.choices.get(index))
        ]

    @property
    def _kept(self) -> list[int]:
        return [index for index in range(len(self.games)) if index not in self.left_out]

    @property
    def counts(self) -> Counter[Verdict]:
        return Counter(match.verdict for match in self.matches)

    @cached_property
    def doubts(self) -> dict[Place, Doubt]:
        """Those that remain, among the hands that would be stored."""
        return {
            (doubt.game, doubt.hand): doubt
            for doubt in self.reading.doubts
            if doubt.game in self.taken and doubt.hand >= self.taken[doubt.game]
        }

    @property
    def mends(self) -> list[tuple[Place, Mend]]:
        """A hand that has been fixed stays on the page, so that the fix can be changed."""
        return [
            (at, mend) for at, mend in self.read.mends.items() if at in self.doubts or at in self.read.fixes
        ]

    def row_at(self, at: Place) -> Row:
        return replay(self.reading.games[at[0]]).rows[at[1]]

    @property
    def order(self) -> list[int]:
        """Of a game file, what would be stored comes first, since a pocket edition sends its old games every time."""
        indexes = range(len(self.games))
        if self.reading.outline.games:
            return list(indexes)
        return sorted(indexes, key=lambda index: index not in self.taken)

    @property
    def rules(self) -> list[Rules]:
        return list(dict.fromkeys(game.rules for game in self.reading.games))

    @property
    def names(self) -> list[tuple[str, str | None]]:
        """Each name in the file, with the group's player that it matches."""
        known = self.group and KnownNames(self.group, self.games)
        found: dict[tuple[str, int | None], str] = {}
        for game, match in zip(self.games, self.matches, strict=True):
            meant = known.respelt(game, match.stored) if known else game
            for name, today in zip(
                (*game.players, *game.substitutes), (*meant.players, *meant.substitutes), strict=True
            ):
                player = known.player(today) if known else None
                found[folded(name), player.person if player else None] = name
        return [
            (name, players.find(self.group, person).name if self.group and person else None)
            for (_, person), name in found.items()
        ]
