"""Gather what a group has besides its games, for its game file."""

from collections import defaultdict

from sqlalchemy import Select, select

from ...formats.group_facts import GroupFacts, KeptRules, Spelling
from ..models import GameRow, Group, Player, Seat, db
from ..players import players
from . import rule_sets


def facts_of(group: Group, games: Select[int]) -> GroupFacts:
    """`games` are the ids of those in the file. People who sit in no game are left out, as on its pages."""
    names = {player.id: player.name for player in players.spellings(group).values()}
    people, merged, entered = players.people(group), players.merged(group), _games_by_spelling(group, games)
    return GroupFacts(
        group.name,
        group.season_start,
        tuple(
            Spelling(each.name, names[each.parent or person.id], tuple(entered[each.id]))
            for person in people
            for each in merged.get(person.id, ())
        ),
        tuple(person.name for person in people if person.archived),
        tuple(KeptRules(kept.name, rule_sets.rules_of(kept)) for kept in rule_sets.of(group)),
        group.best_nights,
    )


def _games_by_spelling(group: Group, games: Select[int]) -> defaultdict[int, list[str]]:
    """The uids of the games that were entered under each merged spelling."""
    merged = select(Player.id).where(Player.group_id == group.id, Player.merged_into.is_not(None))
    query = (
        select(Seat.player_id, GameRow.uid)
        .join(GameRow)
        .where(Seat.player_id.in_(merged), GameRow.id.in_(games.correlate(None)))
        .distinct()
        .order_by(GameRow.uid)
    )
    found = defaultdict(list)
    for spelling, uid in db.session.execute(query):
        found[spelling].append(uid)
    return found
