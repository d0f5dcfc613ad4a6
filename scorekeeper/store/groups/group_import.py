"""Add what a game file says of its group, without changing anything that this group has, and take that back."""

from collections.abc import Iterable

from sqlalchemy import select

from ...formats.group_facts import JANUARY, GroupFacts, KeptRules
from ...formats.group_reader import read_group
from ...formats.review import Review
from ...hearts.names import folded
from ...hearts.presets import MOST_SETS
from ..models import UNDONE, ChangeRow, GameRow, Group, Player, RuleSet, Seat, db
from ..players import players
from . import rule_sets


def additions(group: Group | None, facts: GroupFacts, coming: Iterable[str]) -> GroupFacts:
    """The part of `facts` that the group can take, along with games that have the `coming` names.

    Only a group without games takes a name, a season and best nights. None is a group that is yet to be made.
    """
    if not facts:
        return facts
    in_use = _names_in_use(group) if group else set()
    is_fresh = not in_use
    newcomers = set(map(folded, coming)) - in_use
    known, spellings = in_use | newcomers, []
    for each in facts.spellings:
        if folded(each.name) not in in_use and folded(each.merged_into) in known:
            known.add(folded(each.name))
            spellings.append(each)
    return GroupFacts(
        facts.name if is_fresh and not (group and group.name) else "",
        facts.season_start if is_fresh and (not group or group.season_start == JANUARY) else JANUARY,
        tuple(spellings),
        tuple(name for name in facts.archived if folded(name) in newcomers),
        _new_sets(group, facts.rule_sets),
        facts.best_nights if is_fresh and not (group and group.best_nights) else None,
    )


def _names_in_use(group: Group) -> set[str]:
    """The folded spellings of everyone who has a seat, even in a deleted game."""
    seated = select(Seat.player_id).join(GameRow).where(GameRow.group_id == group.id, GameRow.shelf != UNDONE)
    people = {each.person for each in db.session.scalars(select(Player).where(Player.id.in_(seated)))}
    return {key for key, each in players.spellings(group).items() if each.person in people}


def _new_sets(group: Group | None, offered: Iterable[KeptRules]) -> tuple[KeptRules, ...]:
    names = {folded(kept.name) for kept in rule_sets.of(group)} if group else set()
    new = {folded(each.name): each for each in offered if folded(each.name) not in names}
    return tuple(new.values())[: max(0, MOST_SETS - len(names))]


def add(group: Group, new: GroupFacts) -> None:
    """Store `additions`, under the group's lock and before the games."""
    group.name = new.name or group.name
    group.best_nights = new.best_nights or group.best_nights
    if new.season_start != JANUARY:
        group.season_start = new.season_start
    names = (name for each in new.spellings for name in (each.name, each.merged_into))
    seated = players.seat(group, names)
    pairs = list(zip(seated[::2], seated[1::2], strict=True))
    # These names are in no game, so any merges of theirs are left over from something that was undone.
    for leftover in [each for spelling, _ in pairs for each in players.spellings_of(spelling.person)]:
        leftover.merged_into = leftover.merged_via = None
    for spelling, parent in pairs:
        spelling.merged_into, spelling.merged_via = parent.person, parent.id
    for player in players.seat(group, new.archived):
        player.archived = True
    db.session.add_all(
        RuleSet(group_id=group.id, name=each.name, rules=each.rules.settings(), seats=each.rules.seats)
        for each in new.rule_sets
    )


def added_by(change: ChangeRow) -> GroupFacts:
    """What an import added, which it keeps in the file's form."""
    return read_group(change.before.get("group", {}), Review({}))


def take_back(group: Group, added: GroupFacts) -> None:
    """Whatever the group has changed since stays as it is."""
    if added.name and group.name == added.name:
        group.name = ""
    if group.season_start == added.season_start:
        group.season_start = JANUARY
    if group.best_nights == added.best_nights:
        group.best_nights = None
    known = players.spellings(group)
    for each in reversed(added.spellings):
        spelling, parent = known.get(folded(each.name)), known.get(folded(each.merged_into))
        if (
            spelling
            and parent
            and spelling.parent == parent.id
            and not _is_a_parent(spelling, known.values())
        ):
            spelling.merged_into = spelling.merged_via = None
    for name in added.archived:
        if player := known.get(folded(name)):
            player.archived = False
    for kept in rule_sets.of(group):
        if KeptRules(kept.name, rule_sets.rules_of(kept)) in added.rule_sets:
            db.session.delete(kept)


def _is_a_parent(spelling: Player, everyone: Iterable[Player]) -> bool:
    return any(other.parent == spelling.id for other in everyone)
