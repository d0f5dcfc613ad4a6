"""What an import would do, for its preview and then for storing."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ...files.reader import read
from ...files.reading import Doubt, Options, Reading
from ...hearts.game import Game
from ...hearts.names import folded
from ...hearts.rules import Rules
from ...hearts.sheet import Row, replay
from ...store import imports, matching, players
from ...store.imports import Choice, Progress
from ...store.likeness import Verdict
from ...store.matching import Match
from ...store.models import Group
from ...store.tickets import Ticket

_GAMES_SHOWN = 30


@dataclass(frozen=True)
class ImportPlan:
    group: Group
    reading: Reading
    unfixed: Reading
    games: list[Game]
    """With their ids."""
    matches: list[Match]
    choices: Mapping[int, Choice]
    """By each game's index in the file, like all that follows."""
    alike: set[int]
    left_out: set[int]

    @classmethod
    def of(
        cls, group: Group, data: bytes, options: Options, alike_too: bool, choices: Mapping[int, Choice]
    ) -> "ImportPlan":
        unfixed = read(data, replace(options, fixes={}))
        reading = read(data, options) if options.fixes else unfixed
        # Ids come from the file as it stands, so that sending it again finds the games that were fixed here.
        pairs = zip(reading.games, matching.identified(unfixed.games), strict=True)
        games = [replace(game, id=original.id) for game, original in pairs]
        matches = matching.matches(group, games, reading.states_rules)
        new = {index: match.game for index, match in enumerate(matches) if match.verdict == Verdict.NEW}
        alike = matching.lookalikes(group, new)
        return cls(group, reading, unfixed, games, matches, choices, alike, set() if alike_too else alike)

    def store(self, ticket: Ticket) -> Iterator[Progress]:
        """The games are matched again under the group's lock."""
        kept = [index for index in range(len(self.games)) if index not in self.left_out]
        choices = {place: self.choices[index] for place, index in enumerate(kept) if index in self.choices}
        games = [self.games[index] for index in kept]
        return imports.store(self.group, ticket, games, self.reading.states_rules, choices)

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
        asked = (Verdict.DIFFERENT, Verdict.DELETED)
        return [index for index, match in enumerate(self.matches) if match.verdict in asked]

    @property
    def counts(self) -> Counter[Verdict]:
        return Counter(match.verdict for match in self.matches)

    def _is_taken(self, doubt: Doubt) -> bool:
        return doubt.game in self.taken and doubt.hand >= self.taken[doubt.game]

    @property
    def doubts(self) -> list[Doubt]:
        """As the file has them. One that has been fixed stays on the page, since its boxes carry the fix."""
        remaining = {(doubt.game, doubt.hand) for doubt in self.reading.doubts}
        return [
            doubt
            for doubt in self.unfixed.doubts
            if self._is_taken(doubt) or (doubt.game, doubt.hand) not in remaining
        ]

    def row_of(self, doubt: Doubt) -> Row:
        return replay(self.reading.games[doubt.game]).rows[doubt.hand]

    @property
    def causes(self) -> dict[tuple[int, int], str]:
        """The doubts that remain, by game and hand."""
        return {
            (doubt.game, doubt.hand): doubt.cause for doubt in self.reading.doubts if self._is_taken(doubt)
        }

    @property
    def shown(self) -> list[tuple[int, Match]]:
        """What would be stored comes first, since a pocket edition sends its old games every time."""
        return sorted(enumerate(self.matches), key=lambda each: each[0] not in self.taken)[:_GAMES_SHOWN]

    @property
    def rules(self) -> list[Rules]:
        return list(dict.fromkeys(game.rules for game in self.reading.games))

    @property
    def names(self) -> list[tuple[str, str | None]]:
        """Each name in the file, with the group's player that it matches."""
        known = players.spellings(self.group)
        spelt = dict.fromkeys(
            name for game in self.reading.games for name in (*game.players, *game.substitutes)
        )
        return [
            (name, players.find(self.group, known[key].id).name if key in known else None)
            for key, name in {folded(name): name for name in spelt}.items()
        ]
