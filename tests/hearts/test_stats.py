from scorekeeper.hearts.game import Game
from scorekeeper.hearts.hand import Hand
from scorekeeper.hearts.profile import profile
from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from scorekeeper.hearts.stats import Played, standings

ANN, BOB, CAT, DAN = PEOPLE = (1, 2, 3, 4)
USUAL = Hand((4, 3, 6, 0), {"QS": (1,)})
ANNS_MOON = Hand((13, 0, 0, 0), {"QS": (0,)})
TWO_CLEAN = Hand((13, 0, 0, 0), {"QS": (1,)})


def played(*hands, stopped="called", **rules):
    return Played(1, PEOPLE, replay(Game(("Ann", "Bob", "Cat", "Dan"), resolve(rules, 4), hands, stopped)))


def careers(*games):
    return standings(games).careers


def test_a_shared_win_counts_for_each_winner():
    found = careers(played(TWO_CLEAN), played(USUAL))
    assert [found[person].wins for person in PEOPLE] == [(0, 2), (0, 2), (1, 2), (2, 2)]
    assert [found[person].places.mean for person in PEOPLE] == [2.5, 3.5, 2, 1]
    assert list(found) == [DAN, CAT, ANN, BOB]


def test_both_partners_win():
    found = careers(played(USUAL, partners=True))
    assert [found[person].wins.total for person in PEOPLE] == [1, 0, 1, 0]


def test_an_abandoned_game_counts_for_nothing():
    assert careers(played(USUAL, stopped="abandoned")) == {}


def test_a_game_in_progress_counts_its_hands_but_has_no_winner():
    bob = careers(played(USUAL, stopped=None))[BOB]
    assert (bob.queens, bob.wins) == ((1, 1), (0, 0))


def test_uncounted_hands_are_left_out():
    assert careers(played(*[ANNS_MOON] * 6, stopped=None))[ANN].moons == (4, 4)


def test_queens_moons_and_clean_hands():
    found = careers(played(USUAL, ANNS_MOON, TWO_CLEAN))
    assert [found[person].queens.total for person in PEOPLE] == [1, 2, 0, 0]
    assert [found[person].moons.total for person in PEOPLE] == [1, 0, 0, 0]
    assert [found[person].clean for person in PEOPLE] == [(0, 3), (0, 3), (1, 3), (2, 3)]


def test_points_count_for_a_queen_only_where_they_decide_it():
    rows = [(4, 16, 6, 0), (13, 13, 0, 0), (26, 26, 0, 26), (16, 0, 8, 0)]
    found = careers(played(*[Hand(points=row, as_written=row == rows[-1]) for row in rows]))
    assert [found[person].queens for person in PEOPLE] == [(0, 2), (1, 2), (1, 3), (0, 3)]
    assert found[CAT].moons == (1, 3)


def test_points_that_a_moon_or_an_ordinary_hand_could_give_decide_nothing():
    ann = careers(played(Hand(points=(0, 16)), partners=True, bonus_card="JD"))[ANN]
    assert (ann.moons, ann.queens) == ((0, 0), (0, 0))


def test_points_are_averaged_only_within_rules_that_value_a_hand_alike():
    points = standings([played(USUAL), played(TWO_CLEAN, target=50), played(USUAL, queen_points=25)]).points
    assert [rates[BOB] for rates in points.values()] == [(29, 2), (28, 1)]


def test_a_loss_ends_a_streak():
    dan = careers(played(USUAL), played(TWO_CLEAN), played(ANNS_MOON), played(USUAL))[DAN]
    assert (dan.streak, dan.best_streak) == (1, 2)


def test_records_come_from_games_played_to_their_end():
    [records] = standings([played(USUAL), played(USUAL, *[ANNS_MOON] * 4, stopped=None)]).records.values()
    assert {name: (record.value, record.people) for name, record in records.items()} == {
        "Lowest winning total": (4, (ANN,)),
        "Widest winning margin": (100, (ANN,)),
        "Highest total": (120, (BOB,)),
        "Most hands in a game": (5, ()),
        "Most moons in a game": (4, (ANN,)),
    }


def test_head_to_head_and_points_by_pass():
    cat = profile(CAT, [played(USUAL, TWO_CLEAN), played(TWO_CLEAN)])
    assert cat.rivals == {ANN: {"ahead": 2}, BOB: {"ahead": 2}, DAN: {"behind": 1, "level": 1}}
    assert list(cat.by_pass.values()) == [{"left": (6, 2), "right": (0, 1)}]
    assert [finish.place for finish in cat.form] == [2, 1]
