"""A game after a correction, which changes what it says and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from .checks import hand_problems
from .game import Game
from .hand import reseated, trimmed
from .passing import Turn, following
from .refusal import Refused
from .rules import Rules
from .sayings import say
from .sheet import replay


def with_rules(game: Game, rules: Rules) -> Game:
    """Refused when a recorded hand lacks something that the new rules need."""
    changed = replace(game, rules=rules, hands=tuple(trimmed(hand, rules) for hand in game.hands))
    for number, hand in enumerate(changed.hands, start=1):
        if problems := hand_problems(hand, rules):
            raise Refused(say("hand lacks facts", number=number, problem=problems[0]))
    for was, row in zip(replay(game).rows, replay(changed).rows, strict=True):
        if row.misfit and not was.misfit and not row.hand.as_written:
            raise Refused(
                f"hand {row.number} is known only by its points, and under those rules {row.misfit}"
            )
    return _keeping(changed, [row.turn for row in replay(game).rows])


def with_seats(game: Game, order: Sequence[int]) -> Game:
    """Scores stay with their people. `order[seat]` is where that seat's new occupant sat before."""
    if sorted(order) != list(range(game.rules.seats)):
        raise Refused("each player needs exactly one seat")
    moved = replace(
        game,
        players=tuple(game.players[seat] for seat in order),
        hands=tuple(reseated(hand, order, game.rules) for hand in game.hands),
        next_dealer=None if game.next_dealer is None else order.index(game.next_dealer),
    )
    return _keeping(
        moved, [Turn(row.turn.passing, order.index(row.turn.dealer)) for row in replay(game).rows]
    )


def without_hand(game: Game, index: int) -> Game:
    """A pass or dealer stored on it goes to the hand that takes its place, unless that has its own."""
    gone, earlier, later = game.hands[index], game.hands[:index], game.hands[index + 1 :]
    if not later:
        dealer = gone.dealer if game.next_dealer is None else game.next_dealer
        return replace(game, hands=earlier, next_pass=game.next_pass or gone.passing, next_dealer=dealer)
    heir = later[0]
    dealer = gone.dealer if heir.dealer is None else heir.dealer
    heir = replace(heir, passing=heir.passing or gone.passing, dealer=dealer)
    return replace(game, hands=(*earlier, heir, *later[1:]))


def with_turn(game: Game, turn: Turn) -> Game:
    """How the hand now being played began."""
    usual = replay(replace(game, next_pass=None, next_dealer=None)).next
    if usual is None:
        raise Refused(say("already over"))
    passing, dealer = _departure(turn, usual)
    return replace(game, next_pass=passing, next_dealer=dealer)


def stopped(game: Game, how: str) -> Game:
    if replay(game).next is None:
        raise Refused(say("already over"))
    if how == "called" and not game.hands:
        raise Refused(say("nothing to call"))
    return replace(game, stopped=how)


def playing_on(game: Game) -> Game:
    """A tied game goes on until the tie breaks. If it was called, that hand becomes its limit."""
    sheet = replay(game)
    if sheet.status != "finished" or len(sheet.leaders) == 1:
        raise Refused(say("no tie"))
    limit = game.rules.hand_limit if sheet.ending else len(sheet.rows)
    return replace(game, rules=replace(game.rules, tie="play_on", hand_limit=limit), stopped=None)


def _keeping(game: Game, turns: Sequence[Turn]) -> Game:
    """Each hand stores its turn just where that doesn't follow from the one before."""
    rules, hands = game.rules, []
    usual = Turn(rules.passing[0], 0)
    for hand, turn in zip(game.hands, turns, strict=True):
        passing, dealer = _departure(turn, usual)
        hands.append(replace(hand, passing=passing, dealer=dealer))
        usual = following(turn, rules.passing, rules.seats)
    return replace(game, hands=tuple(hands))


def _departure(turn: Turn, usual: Turn) -> tuple[str | None, int | None]:
    return (
        None if turn.passing == usual.passing else turn.passing,
        None if turn.dealer == usual.dealer else turn.dealer,
    )
