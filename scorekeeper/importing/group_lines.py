"""What an import takes from a file besides games, in sentences for its preview and for the terminal."""

from calendar import month_name
from collections.abc import Iterator

from ..formats.group_facts import JANUARY, GroupFacts
from ..text.words import listed


def group_lines(added: GroupFacts) -> Iterator[str]:
    if added.name:
        yield f"The group is called “{added.name}”."
    if added.season_start != JANUARY:
        yield f"Its season starts in {month_name[added.season_start]}."
    for each in added.spellings:
        yield f"{each.name} is merged into {each.merged_into}."
    if added.archived:
        yield f"Archived: {listed(added.archived)}."
    for kept in added.rule_sets:
        yield f"The rules “{kept.name}” are kept for new games."
