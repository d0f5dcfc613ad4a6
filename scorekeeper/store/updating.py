"""Bring a stored game up to an imported copy through its trail, so that open phones follow, and take that back."""

from dataclasses import replace

from ..hearts.game import Game
from ..hearts.refusal import Refused
from ..hearts.sayings import say
from ..hearts.sheet import replay
from ..hearts.words import points_line
from . import edits, hands
from .changes import Edit, commit
from .game_rows import Stored, seated, with_facts
from .kinds import Kind
from .likeness import agreeing
from .tickets import Ticket
from .trail import Change

_TABLE = {"seats", "rules", "moves"}
"""The facts that every hand depends on."""


def _commit(stored: Stored, edit: Edit) -> Stored:
    return commit(stored, Ticket(phone_name="an import"), edit)


def extend(stored: Stored, game: Game) -> Stored:
    """Add the hands that it lacks, then end as the newcomer does."""
    further = game.hands[len(stored.hand_ids) :]
    if further and stored.game.stopped:
        stored = _commit(stored, edits.reopen(stored))
    for hand in further:
        edit = hands.record(stored, hand) if stored.sheet.next else hands.insert(stored, hand, None)
        stored = _commit(stored, edit)
    if stored.sheet.next and (game.next_pass or game.next_dealer is not None) and (turn := replay(game).next):
        stored = _commit(stored, edits.set_turn(stored, turn))
    if game.stopped:  # Not `edits.stop`: a file may hold an ending that the table is no longer offered.
        stored = _commit(
            stored, Edit(Kind.STOP, stored.having(stopped=game.stopped), say(f"title {game.stopped}"))
        )
    return stored


def overwrite(stored: Stored, game: Game, seats: tuple[int, ...]) -> Stored:
    """With a newcomer that has as many seats. Where it has only the points of our cards, the cards stay."""
    ours, (people, names) = stored.game, seated(stored, seats)
    same_table = (people, game.rules) == (stored.people, ours.rules)
    shared = tuple(
        our if same_table and agrees and their.points else their
        for our, their, agrees in zip(ours.hands, game.hands, agreeing(ours, game), strict=False)
    )
    begun = replace(game, players=names, hands=shared, stopped=None, next_pass=None, next_dealer=None)
    begun = replace(
        begun, id=ours.id, played_on=game.played_on or ours.played_on, note=game.note or ours.note
    )
    after = replace(stored, game=begun, seats=seats, people=people, hand_ids=stored.hand_ids[: len(shared)])
    was = f"Was: {points_line(stored.sheet.totals, stored.sheet.table)}"
    return extend(_commit(stored, Edit(Kind.CORRECT, after, "taking the imported copy", was)), game)


def set_aside(stored: Stored) -> Stored:
    return _commit(stored, edits.remove(stored))


def take_back(stored: Stored, versions: range) -> None:
    """Reverse those of these changes that still stand, and keep whatever the table has done since."""
    standing, _ = stored.trail.stacks
    since = {key for change in standing if change.version >= versions.stop for key in change.facts_before}
    for change in reversed([change for change in standing if change.version in versions]):
        if stored.trail.undoable == change:
            stored = commit(stored, Ticket(), edits.undo(stored))
        elif not stored.deleted and (edit := _reversal(stored, change, since)):
            stored = commit(stored, Ticket(), edit)


def _reversal(stored: Stored, change: Change, since: set[str]) -> Edit | None:
    """For a change that lies under later ones, which touched the facts in `since`."""
    if change.kind.adds_a_hand:
        return hands.delete(stored, change.version) if change.version in stored.hand_ids else None
    before = change.facts_before
    played_on = any(key.startswith("hand") for key in since)
    if change.kind == Kind.CORRECT:
        if since & (_TABLE | before.keys()) or (played_on and _TABLE & before.keys()):
            raise Refused(
                f"the game of {', '.join(stored.game.players)} was changed again after this import replaced it; "
                "undo the later changes in that game first"
            )
    elif since & before.keys() or played_on:
        return None  # The table's own ending, or pass, has overtaken it.
    return Edit(Kind.CORRECT, with_facts(stored, before), f"taking back {change.title}")
