"""A night's ranking as it is shown, with the figures that each line adds up."""

from collections import defaultdict
from typing import NamedTuple

from ...nights.ranking import Finish, Ranked, rounded
from ...store.nights.night import Night, Round
from ...text import words

Figures = tuple[str, str]
"""The figure that the night is ranked by, and then the other."""


_SHARES = {3: "¾", 5: "1¼"}
"""How much of a total counts as points, by the size of the table."""


class RoundFigures(NamedTuple):
    figures: Figures
    total: str
    """As it was scored at the table."""
    share: str | None
    """How much of that counts, unless all of it does."""


class Line(NamedTuple):
    rank: int | None
    """None until the first game has finished."""
    player: str
    by_round: list[RoundFigures | None]
    """None for a round in which the player finished no game."""
    sums: Figures


def headings(night: Night) -> Figures:
    return ("Place points", "Points") if night.ranked_by == "places" else ("Points", "Place points")


def rounds_shown(night: Night) -> list[int]:
    """The rounds that each line has figures for."""
    return [each.number for each in night.rounds if any(table.finishes for table in each.tables)]


def lines_of(night: Night) -> list[Line]:
    rounds = [found for each in night.rounds if (found := _figures_by_player(night, each))]
    return [
        Line(
            line.rank if rounds else None,
            line.player,
            [figures for found in rounds for figures in found.get(line.player, [None])],
            _figures(night, line),
        )
        for line in night.ranking
    ]


def _figures_by_player(night: Night, round_: Round) -> dict[str, list[RoundFigures | None]]:
    """A list for each, because a correction of seats can leave someone in two games of a round."""
    found: dict[str, list[RoundFigures | None]] = defaultdict(list)
    for table in round_.tables:
        for finish in table.finishes:
            share = _SHARES.get(finish.seats) if finish.total else None
            found[finish.player].append(
                RoundFigures(_figures(night, finish), words.signed(finish.total), share)
            )
    return found


def _figures(night: Night, result: Finish | Ranked) -> Figures:
    places, points = words.signed(rounded(result.places)), words.signed(rounded(result.points))
    return (places, points) if night.ranked_by == "places" else (points, places)


def verdict(night: Night) -> str:
    """Who won a night that is over."""
    match night.winners:
        case []:
            return "The night is over"
        case [winner]:
            return f"{winner} wins the night"
        case winners:
            return f"{words.listed(winners)} share the night"
