"""The one scorer: replay a game's hands into a sheet."""

from dataclasses import dataclass, replace

from .game import Game
from .hand import Hand, sweeper
from .passing import Turn, following
from .points import Points, has_right_sum, misfit_cause, moon_rows, ordinary_holdings
from .rules import Rules
from .scoring import Moon, bonus_sides, moon_points, ordinary_points


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    hand: Hand
    turn: Turn
    points: Points
    totals: Points
    moon: Moon | None
    moon_allowed: bool
    """Whether a sweep in this hand would have been a moon."""
    resets: tuple[int, ...]
    """The sides that landed exactly on the target and dropped back."""
    counted: bool
    misfit: str | None
    """For a hand of points that no cards could give: why not."""


@dataclass(frozen=True, slots=True)
class Sheet:
    game: Game
    rows: tuple[Row, ...]
    totals: Points
    status: str
    next: Turn | None
    ending: bool
    """The target or the last hand was reached. A game still playing is then breaking a tie."""
    moon_allowed: bool

    @property
    def counted(self) -> list[Row]:
        return [row for row in self.rows if row.counted]

    @property
    def leaders(self) -> list[int]:
        """Sides."""
        return _lowest(self.totals)

    @property
    def winners(self) -> list[int]:
        """Seats."""
        sides = self.leaders if self.status == "finished" else []
        return sorted(seat for side in sides for seat in self.game.rules.sides[side])

    @property
    def ranked(self) -> list[int]:
        """Sides, the lowest total first."""
        return sorted(range(len(self.totals)), key=self.totals.__getitem__)

    @property
    def stopped_early(self) -> bool:
        """The table's word, not the scores, made the game what it is. So it can be reopened."""
        return (
            self.game.stopped is not None and replay(replace(self.game, stopped=None)).status != self.status
        )

    def place(self, side: int) -> int:
        """Sides that tie share the better place."""
        return 1 + sum(total < self.totals[side] for total in self.totals)


@dataclass(frozen=True, slots=True)
class _Standing:
    totals: Points
    hands: int = 0
    ending: bool = False
    finished: bool = False
    resets: tuple[int, ...] = ()

    def after(self, points: Points, rules: Rules) -> "_Standing":
        totals = tuple(map(int.__add__, self.totals, points))
        resets: tuple[int, ...] = ()
        if rules.reset_to is not None and rules.target in totals:
            resets = tuple(side for side, total in enumerate(totals) if total == rules.target)
            totals = tuple(rules.reset_to if total == rules.target else total for total in totals)
        ending = self.ending or max(totals) >= rules.target or self.hands + 1 == rules.hand_limit
        finished = ending and (rules.tie == "share" or len(_lowest(totals)) == 1)
        return _Standing(totals, self.hands + 1, ending, finished, resets)


def replay(game: Game) -> Sheet:
    """Score hands that have passed `checks.hand_problems`."""
    rules = game.rules
    standing = _Standing((0,) * len(rules.sides))
    turn = Turn(rules.passing[0], 0)
    rows, moons = [], 0
    for number, hand in enumerate(game.hands, start=1):
        turn = _departing(turn, hand.passing, hand.dealer)
        allowed = _moon_allowed(rules, moons)
        if hand.points is None:
            (points, moon), misfit = _score_cards(hand, rules, standing, allowed), None
        else:
            points, (moon, misfit) = hand.points, _read_points(hand.points, rules, standing, allowed)
        counted = not standing.finished
        if counted:
            standing = standing.after(points, rules)
        moons += moon is not None
        resets = standing.resets if counted else ()
        rows.append(Row(number, hand, turn, points, standing.totals, moon, allowed, resets, counted, misfit))
        turn = following(turn, rules.passing, rules.seats)

    if game.stopped == "abandoned" or (game.stopped and not rows):  # Nobody wins before a hand is played.
        status = "abandoned"
    else:
        status = "finished" if standing.finished or game.stopped else "playing"
    coming = _departing(turn, game.next_pass, game.next_dealer) if status == "playing" else None
    return Sheet(
        game, tuple(rows), standing.totals, status, coming, standing.ending, _moon_allowed(rules, moons)
    )


def _lowest(totals: Points) -> list[int]:
    lowest = min(totals)
    return [side for side, total in enumerate(totals) if total == lowest]


def _departing(turn: Turn, passing: str | None, dealer: int | None) -> Turn:
    if passing is None and dealer is None:
        return turn
    return Turn(passing or turn.passing, turn.dealer if dealer is None else dealer)


def _moon_allowed(rules: Rules, moons: int) -> bool:
    return rules.moon != "off" and (rules.moon_cap is None or moons < rules.moon_cap)


def _score_cards(hand: Hand, rules: Rules, standing: _Standing, allowed: bool) -> tuple[Points, Moon | None]:
    side = sweeper(hand, rules) if allowed else None
    if side is None:
        return ordinary_points(hand, rules), None
    bonus = bonus_sides(hand, rules)
    moon = Moon(side, "subtract" in (rules.moon, hand.moon), hand.sun)
    if rules.moon == "safe":
        moon = _played_safe(moon, bonus, rules, standing)
    return moon_points(moon, bonus, rules), moon


def _played_safe(moon: Moon, bonus: tuple[int, ...], rules: Rules, standing: _Standing) -> Moon:
    added = standing.after(moon_points(replace(moon, subtracts=False), bonus, rules), rules)
    return replace(moon, subtracts=added.finished and moon.side not in _lowest(added.totals))


def _read_points(
    points: Points, rules: Rules, standing: _Standing, allowed: bool
) -> tuple[Moon | None, str | None]:
    if ordinary_holdings(points, rules, allowed):
        return None, None
    for moon, bonus in moon_rows(rules).get(points, []) if allowed else []:
        if rules.moon != "safe" or standing.finished or moon == _played_safe(moon, bonus, rules, standing):
            return moon, None
    if not rules.hearts and has_right_sum(points, rules):
        return None, None
    return None, misfit_cause(points, rules, allowed)
