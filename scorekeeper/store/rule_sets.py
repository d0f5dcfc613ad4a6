"""The sets of rules that a group has named."""

from collections.abc import Sequence

from sqlalchemy import Text, cast, select

from ..hearts.names import folded
from ..hearts.presets import MOST_SETS
from ..hearts.refusal import Refused
from ..hearts.rules import Rules
from ..hearts.sayings import say
from .models import Group, RuleSet, db
from .stored_json import readable_settings
from .transactions import writing


def of(group: Group) -> Sequence[RuleSet]:
    """Without any that are damaged."""
    query = (
        select(RuleSet, cast(RuleSet.rules, Text).label("text"))
        .filter_by(group_id=group.id)
        .order_by(RuleSet.id)
    )
    return [kept for kept, text in db.session.execute(query) if readable_settings(text)]


def rules_of(kept: RuleSet) -> Rules:
    return Rules.from_settings(kept.rules, kept.seats)


def keep(group: Group, name: str, rules: Rules) -> None:
    """In place of any that had this name."""
    with writing(group):
        sets = of(group)
        if same := next((each for each in sets if folded(each.name) == folded(name)), None):
            same.rules, same.seats = rules.settings(), rules.seats
        elif len(sets) >= MOST_SETS:
            raise Refused(say("too many sets", most=MOST_SETS))
        else:
            db.session.add(RuleSet(group_id=group.id, name=name, rules=rules.settings(), seats=rules.seats))


def remove(group: Group, name: str) -> None:
    with writing(group):
        for kept in of(group):
            if kept.name == name:
                db.session.delete(kept)
