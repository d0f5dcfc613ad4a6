"""Edits to a game other than its hands: the pass, rules, opening and details, its end, and Undo."""

from dataclasses import replace
from datetime import date

from ...hearts import amend
from ...hearts.passing import Turn
from ...hearts.refusal import Refused
from ...hearts.rules import Rules
from ...hearts.sayings import say
from ...hearts.sheet import replay
from ...hearts.table import Table
from ...text.words import points_line, setting, standing_line, turn_line
from .change_log import Change
from .changes import Edit
from .game_rows import Stored, with_facts
from .kinds import Kind


def was_and_now(was: str, now: str) -> str:
    return f"Was: {was}\nNow: {now}"


def set_turn(stored: Stored, turn: Turn) -> Edit:
    game, was = amend.with_turn(stored.game, turn), stored.sheet.next or turn
    title = say("title turn", what="dealer" if turn.passing == was.passing else "pass")
    return Edit(
        Kind.TURN,
        replace(stored, game=game),
        title,
        was_and_now(turn_line(was, stored.sheet.table), turn_line(turn, stored.sheet.table)),
    )


def set_rules(stored: Stored, rules: Rules) -> Edit:
    old, new = stored.game.rules.values(), rules.values()
    was, now = (
        "; ".join(setting(key, side[key]) for key in old if old[key] != new[key]) for side in (old, new)
    )
    after = replace(stored, game=amend.with_rules(stored.game, rules))
    return Edit(Kind.RULES, after, say("title rules"), was_and_now(was, now))


def set_opening(stored: Stored, opening: tuple[int, ...] | None, turn: Turn | None = None) -> Edit:
    """With the pass and dealer that come next, unless those totals end the game."""
    game = amend.with_opening(stored.game, opening)
    if turn and replay(game).next:
        game = amend.with_turn(game, turn)
    was, now = (
        points_line(each.opening, Table.before(each)) if each.opening else "none"
        for each in (stored.game, game)
    )
    return Edit(Kind.OPENING, replace(stored, game=game), say("title opening"), was_and_now(was, now))


def play_on(stored: Stored) -> Edit:
    after = replace(stored, game=amend.playing_on(stored.game))
    return Edit(Kind.PLAY_ON, after, say("title play_on"), f"Was: {standing_line(stored.sheet)}")


def stop(stored: Stored, how: str) -> Edit:
    return Edit(Kind.STOP, replace(stored, game=amend.stopped(stored.game, how)), say(f"title {how}"))


def reopen(stored: Stored) -> Edit:
    return Edit(Kind.REOPEN, stored.having(stopped=None), say("title reopen"), f"Was: {stored.game.stopped}")


def remove(stored: Stored) -> Edit:
    return Edit(Kind.REMOVE, replace(stored, deleted=True), say("title remove"))


def restore(stored: Stored) -> Edit:
    return Edit(Kind.RESTORE, replace(stored, deleted=False), say("title restore"))


def set_details(stored: Stored, played_on: date | None, note: str) -> Edit:
    was = f"{stored.game.played_on or 'no date'}; {stored.game.note or 'no note'}"
    detail = was_and_now(was, f"{played_on or 'no date'}; {note or 'no note'}")
    return Edit(Kind.DETAILS, stored.having(played_on=played_on, note=note), say("title details"), detail)


def undo(stored: Stored) -> Edit:
    return _reverse(stored, stored.trail.undoable, Kind.UNDO)


def redo(stored: Stored) -> Edit:
    return _reverse(stored, stored.trail.redoable, Kind.REDO)


def _reverse(stored: Stored, change: Change | None, kind: Kind) -> Edit:
    if change is None:
        raise Refused(say("nothing to reverse", verb=kind))
    return Edit(kind, with_facts(stored, change.facts_before), change.title, change.detail, change)
