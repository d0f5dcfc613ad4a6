"""Start a game: a group's first, its next, or a rematch."""

import uuid
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import func, select

from ..hearts.game import Game
from ..hearts.refusal import Refused
from ..hearts.rules import Rules
from ..hearts.words import rules_line
from . import groups, players
from .changes import Edit, commit
from .log import Ticket, log, new_token, repeated, sent_before, transaction, writing
from .models import Change, GameRow, Group, db, now
from .stored import Stored, insert_many, load


def start(group: Group, ticket: Ticket, game: Game) -> int:
    with writing(group):
        if (known := repeated(ticket)) and known.game_id:
            return known.game_id
        return _seat_and_start(group, ticket, game)


def start_in_new_group(ticket: Ticket, game: Game, address: str, most_per_hour: int) -> tuple[Group, int]:
    with transaction():
        # There is no group to lock yet, so a double tap waits its turn here.
        groups.lock_arrivals()
        if (group := groups.made_by(ticket)) and (known := repeated(ticket)) and known.game_id:
            return group, known.game_id
        group = groups.add_for(address, most_per_hour)
        return group, _seat_and_start(group, ticket, game)


def rematch(group: Group, game_id: int, ticket: Ticket, today: date) -> int:
    """However many phones ask, the table gets one."""
    with writing(group):
        old = load(group.id, game_id)
        if new := rematch_of(old):
            return new.id
        if old.sheet.status == "playing" or old.deleted:
            raise Refused("a rematch follows a game that has ended")
        game = Game(old.game.players, chosen_rules(old), played_on=today)
        new_id = _start(group, ticket, game, old.seats)
        link = Edit(replace(old, rematch_id=new_id).facts(), "starting a rematch")
        commit(old, replace(ticket, token=new_token()), "rematch", link)
        return new_id


def rematch_of(stored: Stored) -> Stored | None:
    """The newest game in its chain of rematches, whatever has since become of those in between."""
    if stored.rematch_id is None:
        return None
    chain = select(GameRow.id, GameRow.rematch_id, GameRow.deleted).filter_by(id=stored.rematch_id)
    links = chain.cte(recursive=True)
    links = links.union_all(
        select(GameRow.id, GameRow.rematch_id, GameRow.deleted).join(links, GameRow.id == links.c.rematch_id)
    )
    newest = db.session.scalar(select(func.max(links.c.id)).where(~links.c.deleted))
    return None if newest is None else load(stored.group_id, newest)


def chosen_rules(stored: Stored) -> Rules:
    """The rules to carry into the next game. Playing on to break one tie isn't a house rule."""
    rules = stored.game.rules
    query = select(Change.before).filter_by(game_id=stored.id, kind="play_on", undone=False)
    for before in db.session.scalars(query.order_by(Change.version)) if rules.tie == "play_on" else ():
        if "rules" in before:
            return replace(rules, tie=before["rules"]["tie"], hand_limit=before["rules"]["hand_limit"])
    return rules


def _seat_and_start(group: Group, ticket: Ticket, game: Game) -> int:
    seated = players.seat(group, game.players)
    players.require_different(seated)
    return _start(group, ticket, game, [player.id for player in seated])


def _start(group: Group, ticket: Ticket, game: Game, seats: Sequence[int]) -> int:
    [game_id] = insert_many(group.id, [(replace(game, id=uuid.uuid4().hex), tuple(seats))])
    group.first_game_at = group.first_game_at or now()
    if sent_before(ticket):  # Back, other names, Start: plainly another game.
        ticket = replace(ticket, token=new_token())
    detail = f"{', '.join(game.players)}\n{rules_line(game.rules)}"
    log(
        ticket,
        group_id=group.id,
        game_id=game_id,
        version=0,
        kind="start",
        title="starting the game",
        detail=detail,
    )
    return game_id
