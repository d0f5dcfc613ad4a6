"""On the phone too, a change leaves alone what the table has played and been told."""

from datetime import date, datetime, timedelta

import pytest

from scorekeeper.hearts.rules import resolve
from tests.support.phone import NAMES, TEN, cards
from tests.support.servers import until
from tests.web.test_sync import change, hand, start

TIE, TO_CAT = (1, (13,)), (2, (13,))


@pytest.fixture(params=["hosted", "pocket"])
def thumb(request, phone, pick_up):
    if request.param == "pocket":
        return pick_up("/pocket/").start(NAMES)
    return pick_up(phone.start().path)


def settled(thumb):
    """As it is after a reload, which on a host shows the host's own result."""
    until(lambda: "waiting" not in thumb.evaluate("document.querySelector('main').innerText"))
    return thumb.reload()


def test_a_forgotten_hand_after_playing_on_and_a_rematch_a_week_later(thumb):
    thumb.hand(*TIE).sees_totals(13, 13).hand(*TIE).sees_totals(26, 26)
    thumb.press("More").press("Finish now").press("Play on").hand(*TO_CAT).sees("#result", "Dan wins")
    thumb.tap("#sheet tbody tr:first-child a").press("Insert").hand(*TO_CAT).sees_totals(52, 26, 26, 0)
    settled(thumb).sees_totals(52, 26, 26, 0).tap("#rematch").sees("#pass", "Hand 1")

    later = date.today() + timedelta(7)
    thumb.page.clock.set_system_time(datetime(later.year, later.month, later.day, 20))
    thumb.hand().sees_totals(4, 16, 6, 0)
    settled(thumb).sees('[data-slot="particulars"]', f"{later.day} {later:%b %Y}")


def test_a_join_keeps_the_dealer_and_says_what_it_must_change(thumb):
    thumb.hand().sees_totals(4).hand().sees("#pass", "Pass across")
    thumb.press("Players").press("Someone joins").fill("[name=name]", "Eve").press("Bob and Cat")
    thumb.press("the highest").press("Add player")
    thumb.sees("#last", "There’s no pass this hand.").sees("#pass", "Cat deals")
    settled(thumb).sees("#pass", "Cat deals").sees("#last", "There’s no pass this hand.")


def test_a_large_table_sees_its_new_deal_without_scrolling(phone, pick_up_either):
    game = phone.start(TEN[:6], preset="cancellation").play(*[cards((13, 13, 0, 0, 0, 0), 1, QS_1=2)] * 2)
    thumb = pick_up_either(game.path).shows("[data-moon]").press("Players").press("Cat").tap("#leaves")
    news = "Deal 20 each; the first trick takes the 4 spare cards. There’s no pass this hand. Dan now deals."
    thumb.sees("#last", news).hides(".tap-guard")
    assert thumb.fits("#last .news") and thumb.fits("#save")


def test_the_dealer_plays_from_the_next_hand_when_that_rule_is_changed(phone, pick_up):
    game = phone.start(TEN[:5], dealer_sits_out="y").play(cards((0, 13, 0, 0, 0), 1))
    thumb = (
        pick_up(game.path)
        .press("More")
        .press("Change the rules")
        .press("house rules")
        .tap("#more-rules summary")
    )
    thumb.tap("label:has([name=dealer_sits_out])").tap("#look").sees("#view", "from the next hand")
    thumb.tap("#confirm").hides(".seat.out").sees_totals(0, 0, 26, 26, 26).sees(
        "#sheet", "dealer plays again"
    )


REPLAYED = """async (waiting) => {
  const { timelineOf } = await import("/static/any/sync/local_game.js");
  const { replay } = await import("/static/any/hearts/sheet.js");
  const { totals, next } = replay(timelineOf({ word: null, waiting }).game);
  return { totals, next };
}"""


def test_the_changes_that_2_0_stored_give_the_games_that_they_gave(pick_up):
    thumb, tie, to_cat = pick_up("/"), hand(1, (13, 0, 0, 0)), hand(2, (13, 0, 0, 0))
    begun = [start(rules=resolve({}, 4).settings()), tie]
    joined = [*begun, change("move", move={"seat": 1, "joins": 0}, joiner="Eve")]
    assert thumb.evaluate(REPLAYED, joined)["next"] == {"pass": "right", "dealer": 1}
    inserted = to_cat | {"kind": "insert", "before": tie["token"]}
    mended = [*begun, hand(1, (13, 0, 0, 0)), change("stop", how="called"), change("play_on"), inserted]
    assert thumb.evaluate(REPLAYED, mended) == {"totals": [26, 13, 13, 0], "next": None}
