"""Record, correct, insert and delete hands."""

from collections.abc import Sequence
from dataclasses import replace

from ..hearts import amend
from ..hearts.checks import hand_problems
from ..hearts.hand import Hand
from ..hearts.refusal import Refused
from ..hearts.rules import MOST_HANDS
from ..hearts.words import explained, points_line, turn_line
from .changes import Edit, Outcome, apply
from .log import Conflict, Ticket
from .models import Change, Group
from .stored import Stored


def record(group: Group, game_id: int, ticket: Ticket, hand: Hand) -> Outcome:
    def edit(stored: Stored) -> Edit:
        if stored.sheet.status != "playing":
            raise Conflict([])
        game = stored.game
        played = replace(hand, passing=game.next_pass, dealer=game.next_dealer)
        after = _with_hand(
            replace(stored, game=replace(game, next_pass=None, next_dealer=None)), played, None
        )
        row = after.sheet.rows[-1]
        return Edit(after.facts(), f"hand {row.number}", points_line(row.points, game))

    def twin(stored: Stored, since: Sequence[Change]) -> Change | None:
        # The hand that this one was begun as, or the one just played. Any other would match only by chance.
        rivals = arrivals(stored, since)
        likely = rivals[:1] + rivals[-1:]
        return next((change for change, index in likely if stored.game.hands[index].same_play(hand)), None)

    return apply(group, game_id, ticket, "hand", edit, check=lambda stored: _check(hand, stored), twin=twin)


def insert(group: Group, game_id: int, ticket: Ticket, hand: Hand, before: int | None) -> Outcome:
    """A forgotten hand goes before the hand with this id, or last."""

    def edit(stored: Stored) -> Edit:
        after = _with_hand(stored, hand, before)
        index = after.index_of(stored.version + 1)
        return Edit(after.facts(), f"inserting hand {index + 1}", _told(after, index))

    return apply(group, game_id, ticket, "insert", edit, check=lambda stored: _check(hand, stored))


def correct(group: Group, game_id: int, ticket: Ticket, hand: Hand, hand_id: int) -> Outcome:
    def edit(stored: Stored) -> Edit:
        index = stored.index_of(hand_id)
        after = _replacing(stored, index, hand)
        if hand.points and stored.game.hands[index].points and not after.sheet.rows[index].misfit:
            after = _replacing(stored, index, replace(hand, as_written=False))
        detail = f"Was: {_told(stored, index)}\nNow: {_told(after, index)}"
        return Edit(after.facts(), f"correcting hand {index + 1}", detail)

    return apply(group, game_id, ticket, "correct", edit, check=lambda stored: _check(hand, stored))


def delete(group: Group, game_id: int, ticket: Ticket, hand_id: int) -> Outcome:
    def edit(stored: Stored) -> Edit:
        index = stored.index_of(hand_id)
        ids = tuple(other for other in stored.hand_ids if other != hand_id)
        after = replace(stored, hand_ids=ids, game=amend.without_hand(stored.game, index))
        return Edit(after.facts(), f"deleting hand {index + 1}", f"Was: {_told(stored, index)}")

    return apply(group, game_id, ticket, "delete", edit)


def arrivals(stored: Stored, changes: Sequence[Change]) -> list[tuple[Change, int]]:
    """The changes that added a hand which still stands, each with that hand's index."""
    return [
        (change, stored.index_of(change.version))
        for change in changes
        if change.kind in ("hand", "insert") and change.version in stored.hand_ids
    ]


def _check(hand: Hand, stored: Stored) -> None:
    if problems := hand_problems(hand, stored.game.rules):
        raise Refused(*problems)


def _spliced(stored: Stored, span: slice, new: dict[int, Hand]) -> Stored:
    ids, hands = list(stored.hand_ids), list(stored.game.hands)
    ids[span], hands[span] = new.keys(), new.values()
    return replace(stored, hand_ids=tuple(ids), game=replace(stored.game, hands=tuple(hands)))


def _replacing(stored: Stored, index: int, hand: Hand) -> Stored:
    return _spliced(stored, slice(index, index + 1), {stored.hand_ids[index]: hand})


def _with_hand(stored: Stored, hand: Hand, before: int | None) -> Stored:
    if len(stored.hand_ids) >= MOST_HANDS:
        raise Refused(f"a game holds at most {MOST_HANDS} hands")
    index = len(stored.hand_ids) if before is None else stored.index_of(before)
    return _spliced(stored, slice(index, index), {stored.version + 1: hand})


def _told(stored: Stored, index: int) -> str:
    row, game = stored.sheet.rows[index], stored.game
    return "; ".join([*explained(row, game), turn_line(row.turn, game)])
