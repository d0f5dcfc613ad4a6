"""Whether a hand is complete and possible, and if not, why."""

from collections.abc import Iterable, Iterator

from .cards import PACK, face
from .hand import Hand, sweeper
from .passing import pass_problem
from .refusal import quoted
from .rules import Rules
from .sayings import say

MOST_POINTS = 9999


def hand_problems(hand: Hand, rules: Rules) -> list[str]:
    """Everything that the hand alone can show. Whether cards could give its points is the replay's to say."""
    problems = list(turn_problems(hand, rules))
    if hand.points is not None:
        return problems + list(_points_problems(hand, hand.points, rules))
    cards = [*_heart_problems(hand, rules), *_card_problems(hand, rules)]
    return problems + (cards or list(_option_problems(hand, rules)))


def _strangers(what: str, seats: Iterable[int], rules: Rules) -> list[str]:
    missing = (seat for seat in seats if seat not in range(rules.seats))
    return [say("no such seat", what=what, seat=seat, last=rules.seats - 1) for seat in missing]


def turn_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    if hand.passing is not None and (problem := pass_problem(hand.passing, rules.seats)):
        yield problem
    if hand.dealer is not None:
        yield from _strangers("the dealer", [hand.dealer], rules)


def _points_problems(hand: Hand, points: tuple[int, ...], rules: Rules) -> Iterator[str]:
    if hand.hearts is not None or hand.taken or hand.moon or hand.sun or hand.no_tricks:
        yield say("points or cards")
    if len(points) != len(rules.sides):
        yield say("scores for sides", scores=len(points), sides=len(rules.sides))
    if any(abs(score) > MOST_POINTS for score in points):
        yield say("score too large", most=MOST_POINTS)


def _heart_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    if not rules.hearts:
        if hand.hearts is not None:
            yield say("hearts by name")
    elif hand.hearts is None:
        yield say("hearts uncounted")
    elif len(hand.hearts) != rules.seats:
        yield say("hearts for seats", counted=len(hand.hearts), seats=rules.seats)
    elif min(hand.hearts) < 0:
        yield say("negative hearts")
    elif gap := sum(hand.hearts) - rules.hearts:
        many = "one is" if abs(gap) == 1 else f"{abs(gap)} are"
        yield say(
            "hearts missing" if gap < 0 else "hearts extra",
            counted=sum(hand.hearts),
            hearts=rules.hearts,
            many=many,
        )


def _card_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    for card in hand.taken:
        if card not in rules.cards:
            yield say("unused", what=f"the {face(card)} ({card})" if card in PACK else quoted(card))
    if untaken := [card for card in rules.cards if not hand.taken.get(card)]:
        yield say("untaken", cards=", ".join(map(_called, untaken)))
    for card in rules.cards:
        takers = hand.taken.get(card, ())
        if 0 < len(takers) < rules.copies:
            yield say("untaken", cards=f"second {_called(card)}")
        elif len(takers) > rules.copies:
            yield say("too many takers", card=_called(card), takers=len(takers), copies=rules.copies)
        yield from _strangers(f"the {_called(card)}", takers[: rules.copies], rules)


def _called(card: str) -> str:
    return "queen (Q♠)" if card == "QS" else face(card)


def _option_problems(hand: Hand, rules: Rules) -> Iterator[str]:
    if hand.as_written:
        yield say("cards as written")
    if hand.moon is not None and rules.moon != "choice":
        yield say("no moon choice")
    elif hand.moon not in (None, "add", "subtract"):
        yield say("not a moon choice", moon=quoted(hand.moon))
    if hand.sun and not rules.sun:
        yield say("unused", what="the sun")
    elif hand.sun:
        shooter, takers = sweeper(hand, rules), (seat for seats in hand.taken.values() for seat in seats)
        if shooter is None or any(rules.side_of(seat) != shooter for seat in takers):
            yield say("sun lacks a card")
    if hand.no_tricks and not rules.no_tricks_bonus:
        yield say("unused", what="the no-tricks bonus")
    elif len(set(hand.no_tricks)) < len(hand.no_tricks):
        yield say("idle twice")
    elif strangers := _strangers("no tricks", hand.no_tricks, rules):
        yield strangers[0]
    elif any(hand.hearts_of(seat) or hand.cards_of(seat) for seat in hand.no_tricks):
        yield say("idle took a card")
