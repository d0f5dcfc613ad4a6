"""After a result: what was special, tonight's tally, the next game's players, and the picture."""

import base64
import json
import struct

import pytest

from tests.browser.test_conflicts import offline
from tests.support.phone import NAMES, cards
from tests.support.servers import until

SHARE_SHEET = """navigator.canShare = () => true;
  navigator.share = async (what) => { window.shared = { ...what, tapped: navigator.userActivation.isActive } };"""
GOLD_PIXELS = """(image) => {
  const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data.buffer);
  const goldIn = (from, to) => pixels.slice(from * 1080, to * 1080).filter((pixel) => pixel === 0xff6ccbf2).length;
  return [goldIn(150, 260), goldIn(800, pen.canvas.height)];
}"""


def test_players_are_swapped_in_two_taps_and_every_screen_follows(phone, pick_up):
    first = phone.start(("Ann", "Bob", "Cat", "Eve"), target=10).play(cards((4, 3, 0, 6)))
    game = phone.start(at=first.group, target=10).play(cards((4, 3, 0, 6)))
    thumb, other, watch = pick_up(game.path), pick_up(game.path).shows("#swap"), pick_up(game.watch_path())
    thumb.sees(".tonight", "Tonight’s wins, in 2 games").sees(".tally span:first-child", "Cat 2")

    thumb.tap("#swap").sees("#start", "Start: Eve for Bob").tap("#start")
    for screen in (thumb, other, watch):
        screen.sees("#pass", "Ann passes to Eve. Eve passes to Cat.")
    thumb.back().sees("#rematch", "Go to the rematch").hides("#swap")


def test_back_leads_from_a_swap_to_the_result_and_then_to_the_group(phone, pick_up):
    game = phone.start(target=10).play(cards())
    thumb = pick_up(game.group).tap("a.game").tap("#swap").fill("[name=name]", "Eve").tap("#start")
    thumb.sees("#pass", "Eve passes to Ann").back().shows("#result").back().shows("#games")


def test_the_next_table_can_be_larger_and_needs_no_host(phone, pick_up):
    game = phone.start(target=10).play(cards())
    thumb = offline(pick_up(game.path)).tap("#swap").fill("[name=name]", "ann").tap("#start")
    thumb.sees(".problems", "at the table twice").fill("[name=name]", "Eve").sees(
        "#start", "with Eve too"
    ).tap("#start")
    offline(thumb.sees("#pass", "Eve passes to Ann"), False)
    until(lambda: game.again().all("a#rematch"))
    following = game.again().open("rematch").exported()
    assert (following["players"], following["rules"]["passing"]) == (
        [*NAMES, "Eve"],
        ["left", "right", "hold"],
    )


def test_two_phones_that_start_different_next_games_meet_at_the_later(phone, pick_up):
    game = phone.start(target=10).play(cards())
    first, second = pick_up(game.path).shows("#swap"), pick_up(game.path).shows("#swap")
    offline(second).tap("#swap").fill("[name=name]", "Eve").tap("#start").shows("#save")
    first.tap("#rematch").sees("#pass", "Dan passes to Ann")
    until(lambda: game.again().all("a#rematch"))
    offline(second, False)
    first.sees("#pass", "Eve passes to Ann")
    second.hand(1, (0, 3, 6, 4, 0))
    first.sees('[data-total="2"]', "6").back().sees("#pass", "Dan passes to Ann")


def test_a_first_win_is_called_out(phone, pick_up):
    first = phone.start(target=10).play(cards())
    game = phone.start(at=first.group, target=10)
    pick_up(game.path).hand(1, (0, 3, 6, 4)).sees(".feats", "Ann’s first win")


@pytest.mark.parametrize("where", ["with no host", "in the pocket"])
def test_without_a_share_sheet_the_picture_is_shown_to_save(phone, pick_up, pick_up_iphone, where):
    names = ("Zoë", "محمد", "अनुराधा", "Дана")
    if where == "with no host":
        thumb = offline(pick_up(phone.start(names, target=10).path))
    else:
        thumb = pick_up_iphone("/pocket/").fill("[name=target]", "10").start(names)
    thumb.hand().tap("#picture").shows("img.picture")
    png = base64.b64decode(
        thumb.evaluate("document.querySelector('a[download][href^=data]').href").partition(",")[2]
    )
    assert (png[1:4], struct.unpack(">I", png[16:20])) == (b"PNG", (1080,))
    verdict, race = thumb.evaluate(f"({GOLD_PIXELS})(document.querySelector('img.picture'))")
    assert verdict > 5000 and race > 5000


def test_the_share_sheet_gets_the_picture_and_no_link(phone, pick_up):
    thumb = pick_up(phone.start(target=10).play(cards()).path)
    thumb.page.add_init_script(SHARE_SHEET)
    thumb.reload().tap("#picture").page.wait_for_function("() => window.shared")
    shared = thumb.evaluate("({ ...shared, files: shared.files.map((file) => file.type) })")
    assert shared == {"files": ["image/png"], "tapped": True}
    thumb.sees("#summary", "Dan wins").shows("[data-print]")


def test_with_no_host_tonight_runs_past_midnight_and_back_leads_to_a_whole_result(pick_up):
    thumb = pick_up("/pocket/")

    def at(time):
        thumb.page.clock.set_fixed_time(thumb.evaluate(f"new Date('{time}').getTime() / 1000"))
        return thumb

    at("2026-03-07T23:00").fill("[name=target]", "10").start(NAMES).hand().shows("#rematch")
    at("2026-03-07T23:30").tap("#rematch").shows("#save")
    at("2026-03-08T00:10").hand().sees(".tonight", "Tonight’s wins, in 2 games")
    at("2026-03-08T00:20").tap("#swap").fill("[name=name]", "Eve").tap("#staying label:last-of-type").tap(
        "#start"
    ).shows("#save")
    thumb.back().sees("#rematch", "Go to the rematch")
    thumb.tap("#picture").sees("#summary", "Cat").back()
    thumb.tap("#rematch").shows("#save").hand().sees(".tonight", "Tonight’s wins, in 3 games")
    at("2026-03-08T19:00").tap("#rematch").shows("#save").hand()
    at("2026-03-08T19:30").tap("#rematch").shows("#save").hand().sees(
        ".tonight", "Tonight’s wins, in 2 games"
    )


def test_the_pocket_keeps_undated_games_apart_and_knows_a_name_in_any_case(pick_up, tmp_path):
    def game(players, **more):
        return {"players": players, "hands": [{"points": [0, 4, 6, 16]}], "stopped": "called"} | more

    games = [game(["ann", "Bob", "Cat", "Dan"], id="one"), game(["Ann", "Bob", "Dan", "Cat"], id="two")]
    (tmp_path / "games.json").write_text(
        json.dumps({"format": "hearts-scorekeeper", "version": 1, "games": games})
    )
    thumb = pick_up("/pocket/")
    thumb.page.set_input_files("input#import", tmp_path / "games.json")
    thumb.tap("a.game >> nth=0").tap("#swap").shows("#start")
    assert thumb.page.locator("#coming input, .tonight:not([hidden])").count() == 0
