"""Games that a sheet knows only by their final scores."""

import pytest

from scorekeeper.hearts.sheet import replay
from tests.importing.helpers import FOUR, HANDS, HEADER, WHOLE, reading, rows, scores, workbook

NAMES = "Ann,Bob,Cat,Dan\n"
RESULTS = [WHOLE, (FOUR, (64, 55, 107, 86))]
FINALS = {
    "names alone": NAMES + "38,102,31,37\n64,55,107,86",
    "numbered": "#," + NAMES + "1,38,102,31,37\n2,64,55,107,86",
    "with the season's total": "Game," + NAMES + "1,38,102,31,37\n2,64,55,107,86\nTotal,102,157,138,123",
    "with an unlabelled total": NAMES + "38,102,31,37\n64,55,107,86\n102,157,138,123",
    "someone absent": "Ann,Bob,Eve,Cat,Dan\n38,102,-,31,37\n64,55,,107,86",
    "a column for each game": "Player,Game 1,Game 2\nAnn,38,64\nBob,102,55\nCat,31,107\nDan,37,86",
    "a column for each day": ",4 July 2025,5 July 2025\nAnn,38,64\nBob,102,55\nCat,31,107\nDan,37,86",
    "a row for each player": "Date,Player,Score\n"
    + "".join(
        f"2025-07-04,{name},{total}\n"
        for _, totals in RESULTS
        for name, total in zip(FOUR, totals, strict=True)
    ),
    "a note": "4 July 2025\nAnn: 38\nBob: 102\nCat: 31\nDan: 37\n\n5 July 2025\nAnn: 64\nBob: 55\nCat: 107\nDan: 86",
    "under captions": f",{NAMES}Game 1\nFinal,38,102,31,37\nGame 2\nFinal,64,55,107,86",
}


@pytest.mark.parametrize("way", FINALS)
def test_final_scores_are_read_from(way):
    found = reading(FINALS[way])
    assert [(game.players, game.opening) for game in found.games] == RESULTS
    assert (found.outline.numbers, {(game.hands, game.stopped) for game in found.games}) == (
        "final",
        {((), None)},
    )


def test_one_games_final_scores_are_read_from_a_list():
    assert scores("Player,Score\nAnn,38\nBob,102\nCat,31\nDan,37") == [WHOLE]


def test_final_scores_short_of_the_target_were_called():
    games = reading(NAMES + "38,102,31,37\n20,30,14,40").games
    assert [(game.stopped, replay(game).winners) for game in games] == [(None, [2]), ("called", [2])]


def test_partners_final_scores_are_their_sides():
    assert scores("Ann & Cat,Bob & Dan\n104,52") == [(FOUR, (104, 52))]
    assert scores(NAMES + "60,30,44,22", rules={"partners": True}) == [(FOUR, (104, 52))]


def test_final_scores_may_stand_among_games_with_hands():
    sheet = "Date," + HEADER + rows("2026-03-14,{n},{a},{b},{c},{d}") + "2026-03-21,,64,55,107,86"
    book = workbook(New=[FOUR, *HANDS], Old=[FOUR, RESULTS[1][1]])
    assert scores(sheet) == scores(book) == RESULTS


def test_a_person_can_say_that_numbers_are_final_scores():
    found = reading(NAMES + "38,102,31,37\n20,31,14,40\n9,12,30,1", numbers="final")
    assert [game.opening for game in found.games] == [WHOLE[1], (20, 31, 14, 40), (9, 12, 30, 1)]
    assert [doubt.place for doubt in found.doubts] == ["game 2, row 3"]


def test_running_totals_far_past_the_target_are_not_final_scores():
    found = reading(NAMES + rows("{A},{B},{C},{D}", HANDS * 5))
    assert (found.outline.numbers, len(found.games)) == ("running", 1)
