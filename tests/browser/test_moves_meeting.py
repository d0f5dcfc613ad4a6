"""Moves and hands from two phones that were out of touch, through the real sync code and a real host.

A number is a hand. `Tom>Bob` takes over from Bob, `Eve+Bob` joins on Bob's left, `-Bob` leaves, `Rob=Bob` was in
Bob's seat all along, `@Bob` deals, `#9` gives Ann 9 from paper, and `~right` makes every pass go right.
The first phone's deeds may be `what both have | what lands first | what lands while the second is being asked`.
"""

from datetime import date
from pathlib import Path
from random import Random

import pytest

from scorekeeper.hearts.rules import resolve
from scorekeeper.hearts.sheet import replay
from tests.files.helpers import reading
from tests.support.phone import TEN, Phone


@pytest.fixture(scope="module")
def meet(browser, server):
    """Gives what the phones report, and each of the host's hands with the people who played it."""
    phone = Phone(server.wsgi)
    group = phone.start().group

    def run(first, second, choice, seats=4, **rules):
        start = {
            "players": TEN[:seats],
            "rules": resolve({"target": 999} | rules, seats).settings(),
            "about": "",
        }
        plan = {"group": group, "start": start | {"played_on": date.today().isoformat()}, "choice": choice}
        shared, first, later = first.split("|") if "|" in first else ("", first, "")
        plan |= {"shared": shared.split(), "deeds": [first.split(), second.split()], "later": later.split()}
        report = page.evaluate("(plan) => moves.meet(plan)", plan)
        [game] = reading(phone.get(f"{group}/games/{report['id']}/export.json").data).games
        sheet = replay(game)
        hands = [
            [row.hand.hearts[row.playing[0]], [row.table.players[seat] for seat in row.playing]]
            for row in sheet.rows
        ]
        assert report["refused"] == []
        return report, hands, sheet

    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.origin}/healthz")
        page.route("**/moves.js", lambda route: route.fulfill(path=Path(__file__).with_name("moves.js")))
        page.evaluate("async () => { window.moves = await import('/moves.js') }")
        page.unroute_all()
        yield run


def told(hands, sheet):
    """Each hand with its players' initials, then those now at the table."""
    initials = [f"{hand}{''.join(name[0] for name in names)}" for hand, names in hands]
    return " ".join([*initials, "".join(name[0] for name in sheet.table.present)])


# what lands first, what lands second, the choice for each question, how many there are, the game
CASES = {
    "a hand that a takeover overtook stays Bob's": ("Tom>Bob", "1", "add", 1, "1ABCD ATCD"),
    "unless the table says that it came after": ("Tom>Bob", "1", "after", 1, "1ATCD ATCD"),
    "hands that a join overtook": ("Eve+Ann", "1 2", "add", 2, "1ABCD 2ABCD AEBCD"),
    "a hand that a leaving overtook": ("-Bob", "1", "add", 1, "1ABCD ACD"),
    "the same takeover on both": ("1 Tom>Bob 2", "1 Tom>Bob 2 3", "add", 0, "1ABCD 2ATCD 3ATCD ATCD"),
    "the same join on both": ("1 Eve+Bob", "1 Eve+Bob 2", "add", 0, "1ABCD 2ABECD ABECD"),
    "a takeover that only the second noted": ("1 2", "1 Tom>Bob 2 3", "add", 0, "1ABCD 2ATCD 3ATCD ATCD"),
    "a takeover before hands that it never saw": ("1 2", "1 Tom>Bob", "add", 1, "1ABCD 2ATCD ATCD"),
    "a join among hands": ("1", "1 Eve+Ann 2 -Cat 3", "add", 0, "1ABCD 2AEBCD 3AEBD AEBD"),
    "a leaving after a join shifted the seats": ("Eve+Ann", "-Cat", "add", 0, "AEBD"),
    "two joiners": ("Eve+Ann", "Fay+Cat", "add", 0, "AEBCFD"),
    "one leaver too many": ("-Bob", "-Cat", "add", 1, "ACD"),
    "a wrong name is no move": ("Rob=Bob", "1", "add", 0, "1ARCD ARCD"),
    "a wrong name after a join": ("Eve+Ann", "Rob=Bob", "add", 0, "AERCD"),
    "a joiner's wrong name": ("Eve+Ann 1 | 2 |", "Fay=Eve", "add", 0, "1AFBCD 2AFBCD AFBCD"),
    "a hand for a joiner who was renamed": ("Eve+Ann | Fay=Eve |", "1", "add", 0, "1AFBCD AFBCD"),
    "two joiners in one gap": ("Eve+Ann", "Fay+Ann 1", "discard", 1, "AFEBCD"),
    "a substitute's wrong name": ("Tom>Bob 1 | 2 |", "Uma=Tom", "add", 0, "1AUCD 2AUCD AUCD"),
    "a takeover asked about behind a join": ("1", "Eve+Ann Tom>Dan", "add", 2, "1AEBCT AEBCT"),
    "a takeover asked about while seats shift": ("1 | 2 | Eve+Ann", "Tom>Cat", "add", 1, "1ABCD 2ABTD AEBTD"),
    "a join undone and redone under a waiting hand": ("Eve+Ann | undo | redo", "1", "add", 1, "1AEBCD AEBCD"),
}


@pytest.mark.parametrize(("first", "second", "choice", "asked", "game"), CASES.values(), ids=CASES)
def test_each_hand_goes_to_its_people(meet, first, second, choice, asked, game):
    report, hands, sheet = meet(first, second, choice)
    assert (report["asked"], told(hands, sheet)) == (asked, game)


def test_a_waiting_hand_keeps_the_dealer_who_sat_it_out(meet):
    report, hands, sheet = meet("@Eve", "1", "add", seats=5, dealer_sits_out=True)
    assert (report["asked"], told(hands, sheet)) == (1, "1BCDE ABCDE")


@pytest.mark.parametrize(("first", "asked", "totals"), [("1", 0, (10, 25, 0, 0)), ("#5", 1, (9, 0, 0, 0))])
def test_totals_from_paper_land_or_are_asked_about(meet, first, asked, totals):
    report, _, sheet = meet(first, "#9", "add")
    assert (report["asked"], sheet.totals) == (asked, totals)


def test_a_dealer_who_is_asked_about_is_still_that_person_after_a_join(meet):
    _, _, sheet = meet("| 1 | Eve+Ann", "@Cat", "add")
    assert sheet.table.players[sheet.next.dealer] == "Cat"


def test_a_change_of_the_passes_lands_together_with_a_move(meet):
    _, _, sheet = meet("1", "1 ~right Tom>Bob", "add")
    assert sheet.game.rules.passing == ("right",)


def test_no_hand_goes_to_other_people_unasked(meet):
    moves = ["Tom>Bob", "Bob>Tom", "Uma>Cat", "Fay+Ann", "Gus+Dan", "-Dan", "-Cat", "-Fay", "@Bob"]
    for seed in range(40):
        chance = Random(seed)
        deeds = [
            " ".join(
                chance.choice(moves) if chance.random() < 0.45 else str(chance.choice([number, number + 6]))
                for number in range(1, 6)
            )
            for _ in range(2)
        ]
        report, hands, _ = meet(*deeds, "discard", seats=5, dealer_sits_out=seed % 3 == 0)
        assert [hand for hand in hands if hand not in report["entered"]] == [], deeds
