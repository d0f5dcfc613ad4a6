"""Changes to a game other than its hands: the pass, rules, seats, details and its end."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from ..hearts import amend
from ..hearts.passing import Turn
from ..hearts.refusal import Refused, quoted
from ..hearts.rules import Rules
from ..hearts.sheet import replay
from ..hearts.words import setting, standing_line, turn_line
from . import players
from .changes import Edit, Outcome, apply
from .log import Ticket
from .models import Group
from .stored import Facts, Stored


def _facts(stored: Stored, **game: Any) -> Facts:
    return replace(stored, game=replace(stored.game, **game)).facts()


def _was_and_now(was: str, now: str) -> str:
    return f"Was: {was}\nNow: {now}"


def set_turn(group: Group, game_id: int, ticket: Ticket, turn: Turn) -> Outcome:
    def edit(stored: Stored) -> Edit:
        game, was = stored.game, stored.sheet.next
        usual = replay(replace(game, next_pass=None, next_dealer=None)).next
        if usual is None or was is None:
            raise Refused("the game is over, so nobody passes")
        facts = _facts(
            stored,
            next_pass=None if turn.passing == usual.passing else turn.passing,
            next_dealer=None if turn.dealer == usual.dealer else turn.dealer,
        )
        title = f"changing the {'dealer' if turn.passing == was.passing else 'pass'}"
        return Edit(facts, title, _was_and_now(turn_line(was, game), turn_line(turn, game)))

    return apply(group, game_id, ticket, "turn", edit)


def set_rules(group: Group, game_id: int, ticket: Ticket, rules: Rules) -> Outcome:
    def edit(stored: Stored) -> Edit:
        old, new = stored.game.rules.settings(), rules.settings()
        was, now = (
            "; ".join(setting(key, side[key]) for key in old if old[key] != new[key]) for side in (old, new)
        )
        after = replace(stored, game=amend.with_rules(stored.game, rules))
        return Edit(after.facts(), "changing the rules", _was_and_now(was, now))

    return apply(group, game_id, ticket, "rules", edit)


def play_on(group: Group, game_id: int, ticket: Ticket) -> Outcome:
    def edit(stored: Stored) -> Edit:
        facts = replace(stored, game=amend.playing_on(stored.game)).facts()
        return Edit(facts, "playing on", f"Was: {standing_line(stored.sheet)}")

    return apply(group, game_id, ticket, "play_on", edit)


def stop(group: Group, game_id: int, ticket: Ticket, how: str) -> Outcome:
    def edit(stored: Stored) -> Edit:
        if stored.sheet.status != "playing":
            raise Refused("the game is already over")
        if how == "called" and not stored.hand_ids:
            raise Refused("nobody can win before a hand is played; abandon the game instead")
        return Edit(
            _facts(stored, stopped=how), "calling the game" if how == "called" else "abandoning the game"
        )

    return apply(group, game_id, ticket, "stop", edit)


def reopen(group: Group, game_id: int, ticket: Ticket) -> Outcome:
    def edit(stored: Stored) -> Edit:
        return Edit(_facts(stored, stopped=None), "reopening the game", f"Was: {stored.game.stopped}")

    return apply(group, game_id, ticket, "reopen", edit)


def remove(group: Group, game_id: int, ticket: Ticket) -> Outcome:
    return apply(group, game_id, ticket, "remove", removal)


def removal(stored: Stored) -> Edit:
    return Edit(replace(stored, deleted=True).facts(), "deleting the game")


def restore(group: Group, game_id: int, ticket: Ticket) -> Outcome:
    def edit(stored: Stored) -> Edit:
        return Edit(replace(stored, deleted=False).facts(), "putting the game back")

    return apply(group, game_id, ticket, "restore", edit)


def set_details(group: Group, game_id: int, ticket: Ticket, played_on: date | None, note: str) -> Outcome:
    def edit(stored: Stored) -> Edit:
        was = f"{stored.game.played_on or 'no date'}; {stored.game.note or 'no note'}"
        detail = _was_and_now(was, f"{played_on or 'no date'}; {note or 'no note'}")
        return Edit(_facts(stored, played_on=played_on, note=note), "changing the date or note", detail)

    return apply(group, game_id, ticket, "details", edit)


def reorder(group: Group, game_id: int, ticket: Ticket, people: Sequence[int]) -> Outcome:
    def edit(stored: Stored) -> Edit:
        order = [stored.people.index(person) for person in people if person in stored.people]
        game = amend.with_seats(stored.game, order)
        after = replace(stored, game=game, seats=tuple(stored.seats[seat] for seat in order))
        detail = _was_and_now(", ".join(stored.game.players), ", ".join(game.players))
        return Edit(after.facts(), "changing the seats", detail)

    return apply(group, game_id, ticket, "seats", edit)


def substitute(group: Group, game_id: int, ticket: Ticket, person: int, name: str) -> Outcome:
    """Someone else sat in this person's seat, in this game only."""

    def edit(stored: Stored) -> Edit:
        [player] = players.seat(group, [name])
        if person not in stored.people:
            raise Refused("that player is no longer in this game")
        if player.person in stored.people:
            raise Refused(f"{quoted(name)} is already at this table")
        seat = stored.people.index(person)
        after = replace(stored, seats=(*stored.seats[:seat], player.id, *stored.seats[seat + 1 :]))
        return Edit(after.facts(), "changing a player", _was_and_now(stored.game.players[seat], player.name))

    return apply(group, game_id, ticket, "player", edit)
