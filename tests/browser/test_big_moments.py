"""The celebration of a moon or a win, and the deal before the first hand."""

from tests.support.phone import NAMES, cards, moon

TV = {"width": 1920, "height": 1080}
IS_CELEBRATING = "!document.querySelector('#celebration').hidden"
ANIMATIONS = "document.querySelector('#celebration').getAnimations({ subtree: true }).length"


def test_every_screen_celebrates_a_moon_once_and_then_the_win(phone, pick_up):
    game = phone.start(target=30)
    other, tv = pick_up(game.path).shows("#save"), pick_up(game.watch_path(), viewport=TV)
    game = game.play(moon(2))
    for screen in (other, tv):
        screen.shows("#celebration").sees(".cheer", "Cat shot the moon!")
    for screen in (other, tv):
        assert not screen.reload().sees_totals(26, 26, 0, 26).evaluate(IS_CELEBRATING)

    game.play(cards())
    for screen in (other, tv):
        screen.shows(".confetti").sees(".cheer", "Cat wins!")
    tv.hides("#celebration").press("How to play").shows(".trick")
    assert not other.reload().shows("#rematch").evaluate(IS_CELEBRATING)


def test_in_the_pocket_it_takes_no_tap_and_redo_does_not_repeat_it(pick_up_either):
    thumb = pick_up_either("/pocket/").shows("#front:not(.loading)").start(NAMES[:3])
    thumb.sees("#last .deal", "Take out the 2♦ and deal 17")
    queen = thumb.centre('label:has([name="QS-0"][value="0"])')
    thumb.moon(1).shows("#celebration").hides("#last .deal").tap_at(queen)
    assert thumb.evaluate("document.querySelector('[name=QS-0]:checked').value") == "0"
    assert not thumb.evaluate(IS_CELEBRATING)
    thumb.tap("#clear").tap("#undo").tap("#redo").sees_totals(26, 0, 26)
    assert not thumb.evaluate(IS_CELEBRATING)


def test_with_reduced_motion_it_shows_and_nothing_moves(phone, pick_up):
    thumb = pick_up(phone.start(target=20).path, reduced_motion="reduce").moon(0).shows("#celebration")
    assert thumb.sees(".sky", "Ann wins! Ann shot the moon!").evaluate(ANIMATIONS) == 0
