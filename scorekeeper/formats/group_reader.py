"""Read a game file's `group` object strictly."""

from graphlib import CycleError, TopologicalSorter
from typing import Any

from ..hearts.cards import FEWEST_SEATS, MOST_PLAYING
from ..hearts.names import folded
from ..hearts.presets import set_name_problem
from ..hearts.refusal import Refused, quoted
from ..hearts.rules import resolve
from ..nights.league import MOST_BEST_NIGHTS
from .group_facts import JANUARY, NO_GROUP, GroupFacts, KeptRules, Spelling
from .review import Review, read_name
from .shapes import Shapes, from_one_to, is_a, list_of, read_each, shaped

_GROUP: Shapes = {
    "name": (is_a(str), "text"),
    "season_start": (lambda month: type(month) is int and 1 <= month <= 12, "a month's number, from 1 to 12"),
    "best_nights": from_one_to(MOST_BEST_NIGHTS),
    "spellings": (is_a(list), "a list"),
    "archived": (list_of(str), "a list of names"),
    "rule_sets": (is_a(list), "a list"),
}
_SPELLING: Shapes = {
    "name": (is_a(str), "a name"),
    "merged_into": (is_a(str), "a name"),
    "games": (list_of(str), "a list of games' ids"),
}
_RULE_SET: Shapes = {
    "name": (is_a(str), "a name"),
    "seats": (
        lambda seats: type(seats) is int and FEWEST_SEATS <= seats <= MOST_PLAYING + 1,
        "the number of players",
    ),
    "rules": (is_a(dict), "an object"),
}


def read_group(entry: Any, review: Review) -> GroupFacts:
    """Whatever is wrong with it goes to the review."""
    try:
        facts = shaped(entry, _GROUP, "it")
        spellings = read_each(_read_spelling, facts.get("spellings", []), "group, spelling", review)
        rule_sets = read_each(_read_rule_set, facts.get("rule_sets", []), "group, rule set", review)
        return GroupFacts(
            read_name(facts["name"]) if facts.get("name") else "",
            facts.get("season_start", JANUARY),
            _parents_first([each for each in spellings if each]),
            tuple(map(read_name, facts.get("archived", []))),
            tuple(each for each in rule_sets if each),
            facts.get("best_nights"),
        )
    except Refused as refusal:
        review.refuse("group", *refusal.problems)
        return NO_GROUP


def _read_spelling(entry: Any) -> Spelling:
    facts = shaped(entry, _SPELLING, "a spelling", needs=("name", "merged_into"))
    return Spelling(read_name(facts["name"]), read_name(facts["merged_into"]), tuple(facts.get("games", ())))


def _read_rule_set(entry: Any) -> KeptRules:
    facts = shaped(entry, _RULE_SET, "a set of rules", needs=_RULE_SET)
    if problem := set_name_problem(name := read_name(facts["name"])):
        raise Refused(problem)
    return KeptRules(name, resolve(facts["rules"], facts["seats"]))


def _parents_first(spellings: list[Spelling]) -> tuple[Spelling, ...]:
    by_name: dict[str, Spelling] = {}
    for each in spellings:
        if by_name.setdefault(folded(each.name), each) is not each:
            raise Refused(f"the spelling {quoted(each.name)} is listed twice")
    order = TopologicalSorter({key: [folded(each.merged_into)] for key, each in by_name.items()})
    try:
        return tuple(by_name[key] for key in order.static_order() if key in by_name)
    except CycleError as loop:
        name = by_name[loop.args[1][0]].name
        raise Refused(f"the spelling {quoted(name)} ends up merged into itself") from None
