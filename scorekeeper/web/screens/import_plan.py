"""What an import would do, for its preview and then for storing."""

from dataclasses import dataclass, replace

from ...files.reader import read
from ...files.reading import Doubt, Options, Reading
from ...hearts.game import Game
from ...hearts.names import folded
from ...hearts.rules import Rules
from ...hearts.sheet import Sheet, replay
from ...store import matching, players
from ...store.models import Group

_GAMES_SHOWN = 30


@dataclass(frozen=True)
class ImportPlan:
    group: Group
    reading: Reading
    new: dict[int, Game]
    """What would be stored, by each game's index in the file."""
    alike: set[int]
    doubts: list[Doubt]
    """As the file has them. One that has been fixed stays on the page, since its boxes carry the fix."""

    @classmethod
    def of(cls, group: Group, data: bytes, options: Options, alike_too: bool) -> "ImportPlan":
        unfixed = read(data, replace(options, fixes={}))
        reading = read(data, options) if options.fixes else unfixed
        # Ids come from the file as it stands, so that sending it again finds the games that were fixed here.
        pairs = zip(reading.games, matching.identified(unfixed.games), strict=True)
        new = matching.new_games(group, [replace(game, id=original.id) for game, original in pairs])
        alike = matching.lookalikes(group, new)
        new = {index: game for index, game in new.items() if alike_too or index not in alike}
        return cls(group, reading, new, alike, [doubt for doubt in unfixed.doubts if doubt.game in new])

    @property
    def causes(self) -> dict[tuple[int, int], str]:
        """The doubts that remain, by game and hand."""
        return {
            (doubt.game, doubt.hand): doubt.cause for doubt in self.reading.doubts if doubt.game in self.new
        }

    @property
    def sheets(self) -> list[Sheet]:
        return [replay(game) for game in self.reading.games[:_GAMES_SHOWN]]

    @property
    def rules(self) -> list[Rules]:
        return list(dict.fromkeys(game.rules for game in self.reading.games))

    @property
    def names(self) -> list[tuple[str, str | None]]:
        """Each name in the file, with the group's player that it matches."""
        known = players.spellings(self.group)
        spelt = dict.fromkeys(name for game in self.reading.games for name in game.players)
        return [
            (name, players.find(self.group, known[key].id).name if key in known else None)
            for key, name in {folded(name): name for name in spelt}.items()
        ]
