"""Start a night, and find the last one."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from ...hearts.presets import seated
from ...hearts.refusal import Refused
from ...nights.draw import draw
from ..games.kinds import Kind
from ..models import Group, NightRow, db
from ..players import players
from ..submissions import Submission, find_repeat, log_group_change
from ..transactions import transaction, writing
from . import loading
from .night import Night
from .summaries import newest_first


@dataclass(frozen=True)
class NewNight:
    names: Sequence[str]
    """They must have passed `name_problem`, and be as many as a night can have."""
    rules: Mapping[str, Any]
    """For a table of any size, with the hands in a round as the hand limit."""
    rounds: int
    ranking: str = "places"
    final: bool = False
    name: str = ""
    played_on: date | None = None


def start(group: Group, submission: Submission, new: NewNight) -> int:
    require_playable(new.rules)
    uid, has_final = secrets.token_hex(16), new.final and new.rounds > 1
    with transaction():
        if known := find_repeat(submission):
            return int(known.after["night"])
    # Newcomers have no ids yet, so the draw seats their places in the list.
    plan = draw(range(len(new.names)), new.rounds - has_final, seed=uid)
    with writing(group):
        if known := find_repeat(submission):
            return int(known.after["night"])
        here = players.seat(group, new.names)
        players.require_different(here)
        row = NightRow(
            group_id=group.id,
            uid=uid,
            name=new.name,
            played_on=new.played_on.isoformat() if new.played_on else "",
            rounds=new.rounds,
            ranking=new.ranking,
            final=has_final,
            rules=dict(new.rules),
            present=[player.id for player in here],
            plan=[[[here[place].id for place in table] for table in tables] for tables in plan],
        )
        db.session.add(row)
        db.session.flush()
        log_group_change(group, submission, Kind.NIGHT, title="start", after={"night": row.id})
        return row.id


def require_playable(rules: Mapping[str, Any]) -> None:
    """Anyone may come or go, so the rules must suit every size of table that a night can have."""
    for size, word in ((3, "three"), (4, "four"), (5, "five")):
        try:
            seated(rules, size)
        except Refused as refusal:
            problem = refusal.problems[0]
            raise Refused(f"a night’s rules must suit tables of {word}, and these don’t: {problem}") from None


def in_progress(group: Group) -> Night | None:
    """The latest night, unless it is over."""
    night = latest(group)
    return night if night and not night.is_over else None


def latest(group: Group) -> Night | None:
    """The night whose choices the next one is offered."""
    night_id = db.session.scalar(newest_first(group).with_only_columns(NightRow.id).limit(1))
    return loading.load(group, night_id) if night_id else None
