"""Whether a hand is complete and possible, and if not, why."""

from collections.abc import Iterator

from .cards import VARIANTS, face
from .hand import Hand, sweeper
from .passing import pass_problem
from .refusal import quoted
from .rules import Rules

MOST_POINTS = 9999

_KNOWN_CARDS = {"QS", "TD", "JD"}.union(*(variant.penalties for variant in VARIANTS.values()))


def hand_problems(hand: Hand, rules: Rules) -> list[str]:
    """Everything that the hand alone can show. Whether cards could give its points is the replay's to say."""
    problems = list(_turn_problems(hand, rules))
    if hand.points is not None:
        return problems + list(_points_problems(hand, hand.points, rules))
    cards = [*_heart_problems(hand, rules), *_card_problems(hand, rules)]
    return problems + (cards or list(_option_problems(hand, rules)))


def _no_such_seat(seat: int, rules: Rules) -> str:
    return f"there is no seat {seat}; the seats are 0 to {rules.seats - 1}"


def _turn_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    if hand.passing is not None and (problem := pass_problem(hand.passing, rules.seats)):
        yield problem
    if hand.dealer is not None and hand.dealer not in range(rules.seats):
        yield f"the dealer: {_no_such_seat(hand.dealer, rules)}"


def _points_problems(hand: Hand, points: tuple[int, ...], rules: Rules) -> Iterator[str]:
    if hand.hearts is not None or hand.taken or hand.moon or hand.sun or hand.no_tricks:
        yield "a hand has either points or cards, not both"
    if len(points) != len(rules.sides):
        yield f"it has {len(points)} scores for {len(rules.sides)} sides"
    if any(abs(score) > MOST_POINTS for score in points):
        yield f"a score must be between −{MOST_POINTS} and {MOST_POINTS}"


def _heart_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    if not rules.hearts:
        if hand.hearts is not None:
            yield "this game needs the taker of each heart, not a count"
    elif hand.hearts is None:
        yield "the hearts weren't counted"
    elif len(hand.hearts) != rules.seats:
        yield f"hearts are counted for {len(hand.hearts)} seats, but {rules.seats} play"
    elif min(hand.hearts) < 0:
        yield "a count of hearts can't be negative"
    elif gap := sum(hand.hearts) - rules.hearts:
        how_many = "one is" if abs(gap) == 1 else f"{abs(gap)} are"
        yield f"{sum(hand.hearts)} of {rules.hearts} hearts: {how_many} {'missing' if gap < 0 else 'extra'}"


def _card_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    for card in hand.taken:
        if card not in rules.cards:
            yield f"this game doesn't use {f'the {face(card)} ({card})' if card in _KNOWN_CARDS else quoted(card)}"
    if untaken := [card for card in rules.cards if not hand.taken.get(card)]:
        yield f"nobody has the {', '.join(map(_called, untaken))}"
    for card in rules.cards:
        takers = hand.taken.get(card, ())
        if 0 < len(takers) < rules.copies:
            yield f"nobody has the second {_called(card)}"
        elif len(takers) > rules.copies:
            yield f"the {_called(card)} has {len(takers)} takers, but the game has only {rules.copies}"
        for seat in takers[: rules.copies]:
            if seat not in range(rules.seats):
                yield f"the {_called(card)}: {_no_such_seat(seat, rules)}"


def _called(card: str) -> str:
    return "queen (Q♠)" if card == "QS" else face(card)


def _option_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    if hand.as_written:
        yield "only a hand of points can be marked as_written"
    if hand.moon is not None and rules.moon != "choice":
        yield "this game doesn't let the shooter choose how a moon scores"
    elif hand.moon not in (None, "add", "subtract"):
        yield f"a moon is add or subtract, not {quoted(hand.moon)}"
    if hand.sun and not rules.sun:
        yield "this game doesn't use the sun"
    elif hand.sun:
        takers = {rules.side_of(seat) for seats in hand.taken.values() for seat in seats}
        if takers != {sweeper(hand, rules)} and (takers or sweeper(hand, rules) is None):
            yield "a sun takes every trick, so the shooter must have every scoring card"
    if hand.no_tricks and not rules.no_tricks_bonus:
        yield "this game doesn't use the no-tricks bonus"
    elif len(set(hand.no_tricks)) < len(hand.no_tricks):
        yield "a player is marked twice as taking no tricks"
    elif strangers := [seat for seat in hand.no_tricks if seat not in range(rules.seats)]:
        yield f"no tricks: {_no_such_seat(strangers[0], rules)}"
    elif any(hand.hearts_of(seat) or hand.cards_of(seat) for seat in hand.no_tricks):
        yield "a player marked “no tricks” took a card"
