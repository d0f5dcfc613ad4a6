"""Random games, written down in every layout, are read exactly or asked about."""

import csv
import io
import os
import random
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate

import pytest

from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.sheet import replay
from tests.importing.helpers import reading

SHEETS = int(os.environ.get("SHEETS", 60))
"""For each layout."""
NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Zoë", "Mary Jo", "Łukasz", "May", "Ronda", "Grandpa"]
OCCASIONS = ["Christmas {}", "Easter {}", "Summer {}", "Cabin {}"]
SPELLINGS = [
    "%Y-%m-%d",
    "%d %B %Y",
    "%b %d %Y",
    "%A %d %b %Y",
    "%Y-%m-%dT20:15:00Z",
    "%b %d",
    "%d %b",
    "occasion",
]
STRAYS = {
    "Minutes": lambda chance, game: chance.choice([26, 52, chance.randint(20, 90)]),
    "Pot": lambda chance, game: chance.choice([0, 5, 26]),
    "Year": lambda chance, game: game.day.year,
    "Dauer": lambda chance, game: chance.randint(27, 51),
}


@dataclass
class Played:
    names: list[str]
    hands: list[list[int]]
    day: date
    when: str

    @property
    def running(self):
        return list(accumulate(self.hands, lambda sums, hand: list(map(int.__add__, sums, hand))))

    @property
    def totals(self):
        return self.running[-1]


class Score(int):
    """Marks the cells that may be damaged."""


def scores(numbers):
    return list(map(Score, numbers))


def deal(chance, players):
    points = [0] * players
    weights = [chance.random() ** 2 + 0.01 for _ in points]
    for worth in [13, *[1] * 13]:
        points[chance.choices(range(players), weights)[0]] += worth
    return [26 - each for each in points] if 26 in points else points


def play(chance):
    names, spelling = chance.sample(NAMES, chance.choice([3, 4, 4, 4, 5])), chance.choice(SPELLINGS)
    day, games = date(2019, 1, 1) + timedelta(chance.randrange(1500)), []
    for _ in range(chance.randint(1, 4)):
        day += timedelta(chance.choice([0, 1, 7, 400]))
        when = chance.choice(OCCASIONS).format(day.year) if spelling == "occasion" else day.strftime(spelling)
        games.append(game := Played(names, [deal(chance, len(names))], day, when))
        while max(game.totals) < 100:
            game.hands.append(deal(chance, len(names)))
    return games


def by_hand(games, strays, numbers="hands", numbered=True):
    yield ["Date", *["Hand"] * numbered, *games[0].names, *strays.headings]
    for game in games:
        for number, row in enumerate(getattr(game, numbers), start=1):
            yield [game.when, *[Score(number)] * numbered, *scores(row), *strays.cells(game)]


def under_titles(games, strays):
    for game in games:
        yield from [[game.when], ["Hand", *game.names]]
        yield from ([number, *scores(row)] for number, row in enumerate(game.hands, start=1))
        yield from [["Total", *game.totals], []]


def final_scores(games, strays):
    yield ["Date", *games[0].names, *strays.headings]
    yield from ([game.when, *scores(game.totals), *strays.cells(game)] for game in games)


def players_down_the_side(games, strays):
    for game in games:
        yield from [[game.when], ["Player", *range(1, len(game.hands) + 1)]]
        yield from ([name, *scores(own)] for name, *own in zip(game.names, *game.hands, strict=True))


def row_for_each_player(games, strays):
    yield ["Date", "Game", "Hand", "Player", "Points", *strays.headings]
    for label, game in enumerate(games, start=1):
        for number, hand in enumerate(game.hands, start=1):
            for name, points in zip(game.names, scores(hand), strict=True):
                yield [game.when, label, number, name, points, *strays.cells(game)]


def final_row_for_each_player(games, strays):
    yield ["Date", "Name", "Score", *strays.headings]
    for game in games:
        for name, total in zip(game.names, scores(game.totals), strict=True):
            yield [game.when, name, total, *strays.cells(game)]


def names_beside_scores(games, strays):
    seats = range(1, len(games[0].names) + 1)
    yield ["Date", *(f"{what} {seat}" for seat in seats for what in ("Player", "Score")), *strays.headings]
    for game in games:
        pairs = zip(game.names, scores(game.totals), strict=True)
        yield [game.when, *(cell for pair in pairs for cell in pair), *strays.cells(game)]


def note_of_hands(games, strays):
    for game in games:
        yield [game.when]
        yield from ([f"{name}:", *scores(own)] for name, *own in zip(game.names, *game.hands, strict=True))


def note_of_results(games, strays):
    for game in games:
        pairs = zip(game.names, scores(game.totals), strict=True)
        yield [f"{game.when}:", *(cell for pair in pairs for cell in (*pair, ","))][:-1]


LAYOUTS = {
    "numbered hands": by_hand,
    "unnumbered hands": lambda *given: by_hand(*given, numbered=False),
    "running totals": lambda *given: by_hand(*given, numbers="running"),
    "unnumbered running totals": lambda *given: by_hand(*given, numbers="running", numbered=False),
    "games under titles": under_titles,
    "final scores": final_scores,
    "players down the side": players_down_the_side,
    "a row for each player": row_for_each_player,
    "a final row for each player": final_row_for_each_player,
    "names beside scores": names_beside_scores,
    "a note of hands": note_of_hands,
    "a note of results": note_of_results,
}


class Strays:
    def __init__(self, chance):
        self.chance, self.headings = chance, chance.sample(sorted(STRAYS), chance.choice([0, 1, 1, 2]))

    def cells(self, game):
        return [STRAYS[heading](self.chance, game) for heading in self.headings]


def damage(rows, chance, is_note):
    """No arithmetic can see a multiple of 26 go missing from final scores, so that is not tried."""
    places = [(row, index) for row in rows for index, cell in enumerate(row) if isinstance(cell, Score)]
    row, index = chance.choice(places)
    was = row[index]
    wrong = [was + chance.choice([-10, -2, -1, 1, 3, 10, 13]), f"{was}ish", "forgot", "?"]
    row[index] = chance.choice(wrong + [""] * (was % 26 > 0 and not is_note))


def written(rows, chance, is_note):
    if is_note:
        return "\n".join(" ".join(map(str, row)).replace(" ,", ",") for row in rows)
    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",;\t")).writerows(rows)
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def read_or_ask(layout, seed, is_damaged):
    """Whether the sheet was read. If it was, then exactly."""
    chance, is_note = random.Random(f"{layout} {seed}"), "note" in layout
    games, strays = play(chance), Strays(chance)
    rows = list(LAYOUTS[layout](games, strays))
    if is_damaged:
        damage(rows, chance, is_note)
    sheet = written(rows, chance, is_note)
    try:
        found = reading(sheet)
    except Refused:
        return False
    if found.doubts:
        return False
    shown = "\n".join(map(str, [seed, *rows]))
    results = [(list(game.players), list(replay(game).totals)) for game in found.games]
    assert results == [(game.names, game.totals) for game in games], shown
    assert all(game.played_on in (None, own.day) for game, own in zip(found.games, games, strict=True)), shown
    return True


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sound_sheet_is_read_exactly_and_seldom_asked_about(layout):
    assert sum(read_or_ask(layout, seed, False) for seed in range(SHEETS)) > 0.8 * SHEETS


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_with_a_damaged_cell_is_read_exactly_or_asked_about(layout):
    assert sum(read_or_ask(layout, seed, True) for seed in range(SHEETS)) < 0.5 * SHEETS
