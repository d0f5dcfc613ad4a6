"""A friendly on the phone: with no signal, and with no host at all."""

from tests.browser.test_pocket import HAND, exported, game, opened, read
from tests.released.test_version_3 import FILES, GAMES
from tests.support.phone import NAMES, cards
from tests.support.servers import until


def tally(thumb):
    rows = thumb.page.locator("#players tbody tr").all_text_contents()
    return sorted(" ".join(row.split()) for row in rows)


def test_a_game_marked_with_no_signal_merges_with_another_phones_hand(phone, pick_up):
    played = phone.start().play(cards())
    thumb = pick_up(played.path).press("More").shows(".menu")
    thumb.page.context.set_offline(True)
    thumb.press("Make it a friendly").sees("[data-slot=particulars]", "Friendly")
    played.save()
    thumb.page.context.set_offline(False)
    thumb.sees_totals(8, 32, 12, 0).sees("#note", "Friendly")
    until(lambda: played.exported().get("counts") is False)
    thumb.tap("#undo")
    until(lambda: "counts" not in played.exported())


def test_a_friendly_begun_on_the_phone_and_its_rematch_reach_the_host(server, phone, pick_up):
    group = server.empty_group()
    thumb = pick_up(group).fill("#target", "20").press("Just a friendly").start(NAMES).moon(0)
    thumb.tap("#rematch").shows("#pass").sees("#note", "Friendly")
    until(lambda: ["Friendly" in card for card in phone.get(group).all("a.game")] == [True, True])


def test_the_pocket_editions_tally_leaves_friendlies_out(pick_up):
    thumb = opened(pick_up("/pocket/")).fill("#target", "20").press("Just a friendly").start(NAMES).moon(0)
    thumb.tap("#rematch").moon(1).press("More").press("Make it count").press("All games")
    thumb.sees("#past", "Friendly").shows("#players")
    assert tally(thumb) == ["Ann 1 0", "Bob 1 1", "Cat 1 0", "Dan 1 0"]
    assert [each.get("counts") for each in exported(thumb)] == [False, None]


def test_the_pocket_edition_reads_a_whole_groups_file(pick_up):
    thumb = read(opened(pick_up("/pocket/")), data=(FILES / "games.json").read_bytes()).shows("#past")
    assert exported(thumb) == GAMES


def test_a_game_from_a_file_is_marked_and_unmarked_and_a_friendly_copy_differs(pick_up):
    thumb = read(opened(pick_up("/pocket/")), game(HAND)).tap("#playing [data-uid]")
    thumb.press("More").press("Make it a friendly").sees("#note", "Friendly").tap("#undo").shows("#redo")
    read(thumb.press("All games"), game(HAND, counts=False))
    thumb.sees("#incoming", "It counts here, and is a friendly in the other.")
