"""What to suggest when a sheet was probably played under other rules than those assumed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...hearts.game import Game
from ...hearts.presets import PRESETS
from ...hearts.rules import value_problem
from ...hearts.sheet import replay
from .fit import Fit


def target_counting_every_hand(games: Sequence[Game]) -> int | None:
    """The lowest target that no total reaches before its game's last hand."""
    highest = 0
    for game in games:
        if game.rules.hand_limit is not None and len(game.hands) > game.rules.hand_limit:
            return None
        # A higher target is never landed on either, so no total drops back.
        endless = replace(game.rules, target=10**9, reset_to=None)
        rows = replay(replace(game, rules=endless)).rows[:-1]
        highest = max(highest, *(max(row.totals) for row in rows))
    return None if value_problem("target", highest + 1) else highest + 1


def likelier_rules(games: Sequence[Game], fit: Fit) -> str | None:
    sums = Counter(sum(hand.points or ()) for game in games for hand in game.hands)
    for usual, count in sums.most_common(1):
        names = [preset.name for preset in PRESETS.values() if Fit(preset.settings).rules.usual_sum == usual]
        if names and usual != fit.rules.usual_sum and count > 1 and 2 * count > sums.total():
            return f"most hands hold {usual} points, as in {' or '.join(names)}; check the rules assumed"
    return None
