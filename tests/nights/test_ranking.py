from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from scorekeeper.hearts.game import Game
from scorekeeper.hearts.moves import Move
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from scorekeeper.nights.league import league
from scorekeeper.nights.ranking import finishes, rank_night, winners


def game(names, *totals, **more):
    return replace(Game(tuple(names), resolve({}, len(names)), opening=totals, stopped="called"), **more)


def ranked(*games, by="places"):
    return rank_night(map(replay, games), by)


def figures(ranking):
    return [(line.player, line.rank, line.rounds, line.places, line.points) for line in ranking]


def test_a_three_is_scaled_and_a_tie_is_half():
    assert figures(ranked(game("ABCD", 0, 5, 5, 16), game("EFG", 1, 9, 16))) == [
        ("A", 1, 1, 6, 0),
        ("E", 2, 1, 6, 0.75),
        ("B", 3, 1, 3, 5),
        ("C", 3, 1, 3, 5),
        ("F", 5, 1, 3, 6.75),
        ("G", 6, 1, 0, 12),
        ("D", 7, 1, 0, 16),
    ]


def test_by_points_more_rounds_come_first():
    ranking = ranked(game("ABCD", 0, 3, 7, 16), game("BCDE", 16, 1, 2, 7), by="points")
    assert [line.player for line in ranking] == list("CDBAE")


@pytest.mark.parametrize("more", [{"stopped": None}, {"stopped": "abandoned"}, {"counts": False}])
def test_a_game_that_gives_nothing_still_lists_its_players(more):
    ranking = ranked(game("ABC", 1, 9, 16, **more))
    assert figures(ranking) == [(name, 1, 0, 0, 0) for name in "ABC"]
    assert winners(ranking) == []


def test_only_those_who_finish_in_a_seat_get_the_round():
    moves = (Move(0, 0, substitute="S"), Move(0, 3, leaves=True))
    found = {line.player: line for line in ranked(game("ABCD", 1, 9, 16, 0, moves=moves))}
    assert [(found[name].rounds, found[name].places) for name in "SBCAD"] == [
        (1, 6),
        (1, 3),
        (1, 0),
        (0, 0),
        (0, 0),
    ]
    assert found["C"].points == 12


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_table_always_hands_out_three_place_points_a_seat(seats):
    chance = Random(seats)
    for _ in range(50):
        totals = [chance.randint(0, 4) for _ in range(seats)]
        found = finishes(replay(game("ABCDE"[:seats], *totals)))
        assert sum(each.places for each in found) == 3 * seats
        assert sum(each.points for each in found) == Fraction(sum(totals) * seats, 4)


def test_the_league_counts_each_players_best_nights():
    nights = [ranked(game(names, 1, 9, 16)) for names in ("ABC", "BCA", "CBD")]
    assert [(line.player, line.rank, line.places) for line in league(nights)] == [
        ("B", 1, 12),
        ("C", 2, 9),
        ("A", 3, 6),
        ("D", 4, 0),
    ]
    assert [(line.rank, line.places, line.nights) for line in league(nights, best=1)] == [
        (1, 6, 2),
        (1, 6, 3),
        (1, 6, 3),
        (4, 0, 1),
    ]
