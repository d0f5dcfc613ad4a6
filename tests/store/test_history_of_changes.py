"""Properties of the change log, over random rules and hands."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.hearts.game import Game
from scorekeeper.store.database.migrate import migrate
from scorekeeper.store.games import changes, edits, hands, loading, seat_edits, starting
from scorekeeper.store.groups import groups
from scorekeeper.store.submissions import Submission
from scorekeeper.web.host import host
from tests import strategies
from tests.support.phone import TEN


class Table:
    def __init__(self, rules):
        self.group = groups.create()
        self.id = starting.start(self.group, Submission(), Game(TEN[: rules.seats], rules))

    def now(self):
        return loading.load(self.group, self.id)

    def do(self, operation, *arguments):
        now = self.now()
        changes.apply(
            self.group, now, Submission(version=now.version), lambda stored: operation(stored, *arguments)
        )
        return self.now()


@strategies.seeded(15)
@given(st.data())
def test_a_correction_equals_having_entered_it_that_way(app, data):
    migrate(host(app).settings)
    rules = data.draw(strategies.rule_sets())
    first, wrong, right, extra, last = (data.draw(strategies.hands(rules)) for _ in range(5))
    with app.app_context():
        muddled, direct = Table(rules), Table(rules)
        ids = [muddled.do(hands.insert, hand, None).hand_ids[-1] for hand in (wrong, extra, last)]
        muddled.do(hands.insert, first, ids[0])
        muddled.do(hands.correct, right, ids[0])
        muddled.do(hands.delete, ids[1])
        for hand in (first, right, last):
            direct.do(hands.insert, hand, None)
        assert muddled.now().sheet.rows == direct.now().sheet.rows
        assert muddled.now().game.hands == (first, right, last)


@strategies.seeded(15)
@given(st.data())
def test_undo_and_redo_retrace_every_step(app, data):
    migrate(host(app).settings)
    rules = data.draw(strategies.rule_sets())
    with app.app_context():
        game = Table(rules)
        steps = [game.now(), game.do(hands.record, data.draw(strategies.hands(rules)))]
        steps += [game.do(hands.insert, data.draw(strategies.hands(rules)), steps[-1].hand_ids[0])]
        steps += [game.do(seat_edits.reorder, steps[0].people[::-1])]
        steps += [game.do(edits.set_rules, replace(rules, target=999, bonus_card=None, sun=False))]
        steps += [game.do(hands.delete, steps[-1].hand_ids[1])]
        games = [step.game for step in steps]
        assert [game.do(edits.undo).game for _ in games[1:]] == games[-2::-1]
        assert [game.do(edits.redo).game for _ in games[1:]] == games[1:]
