"""Set a club night up through the store, for tests of what reads one."""

from contextlib import contextmanager
from datetime import date

from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.presets import usual_values
from scorekeeper.store.games import changes, hands
from scorekeeper.store.games.loading import load as load_game
from scorekeeper.store.groups import groups, links
from scorekeeper.store.nights import loading, rounds, starting
from scorekeeper.store.submissions import Submission
from scorekeeper.store.transactions import writing
from tests.support.phone import TEN, Phone

FOURTEEN = (*TEN, "Kim", "Lou", "Max", "Nia")


class ClubNight:
    """A night in the group with the path `at`, or in a new one. `choices` are the fields of `NewNight`."""

    def __init__(self, app, names=FOURTEEN, rounds=4, hands=4, at=None, rules=(), **choices):
        self.app, self.group = app, at or Phone(app).empty_group()
        values = usual_values("classic") | {"hand_limit": hands} | dict(rules)
        new = starting.NewNight(names, values, rounds, **{"played_on": date.today()} | choices)
        with self.opened() as group:
            self.id = starting.start(group, Submission(), new)
        self.path = f"{self.group}/nights/{self.id}"

    @contextmanager
    def opened(self):
        with self.app.app_context():
            yield groups.find(self.group.removeprefix("/g/"))

    def load(self):
        with self.opened() as group:
            return loading.load(group, self.id)

    def board_path(self):
        with self.opened() as group:
            return links.to_board(group, loading.find_row(group, self.id)).path

    def table_path(self, table):
        with self.opened() as group:
            return links.to_table(group, loading.find_row(group, self.id), table).path

    def begin(self):
        """Begins the next round, and calls any unfinished game."""
        with self.opened() as group:
            rounds.begin(group, self.id, Submission(), loading.load(group, self.id).begun + 1, finish=True)
        return self

    def score(self, table, *points):
        """Records hands of points at a table of the current round."""
        game_id = self.load().current.table(table).stored.id
        with self.opened() as group, writing(group):
            stored = load_game(group, game_id)
            for each in points:
                stored = changes.commit(stored, Submission(), hands.record(stored, Hand(points=tuple(each))))
        return self

    def finish_round(self):
        """Plays every table out. The first seat wins, and the others follow in order."""
        usual = {3: (1, 9, 16), 4: (1, 3, 6, 16), 5: (0, 1, 3, 6, 16)}
        night = self.load()
        for table in night.playing:
            self.score(
                table.number, *[usual[len(table.people)]] * (night.hands - len(table.stored.game.hands))
            )
        return self
