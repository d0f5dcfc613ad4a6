"""A phone that was out of touch starts a rematch that another phone has already played."""

from tests.browser.test_conflicts import POINTS, X, Y, Z, lands, offline, sent
from tests.browser.test_restores import MOON, points
from tests.support.phone import moon
from tests.support.servers import until


def test_it_is_another_game_by_default_when_the_other_has_finished(phone, pick_up):
    game = phone.start(hand_limit=4).play(*[sent(X)] * 4)
    thumb = offline(pick_up(game.path))
    game.press("Rematch").follow().play(*[moon(0)] * 4)
    thumb.tap("#rematch").hand(*Y).hand(*Z).sees("#pass", "Hand 3").card(1).keys(4)
    offline(thumb, False).shows("#decide").keys(3, 6).save()
    thumb.sees("#conflict .main", "This is another game").tap("#another").sees("#pass", "Hand 4")
    until(lambda: points(game)[1:] == [[MOON] * 4, [POINTS[Y], POINTS[Z], POINTS[X]]])
    thumb.hides("#decide")


def test_nothing_goes_into_the_others_game_before_the_table_has_chosen(phone, pick_up):
    game = phone.start(hand_limit=4).play(*[sent(X)] * 4)
    thumb = offline(pick_up(game.path))
    rematch = game.press("Rematch").follow().play(moon(0))
    thumb.tap("#rematch").hand(*Y).hand(*Z).sees("#pass", "Hand 3")
    offline(thumb, False).shows("#another:not(.main)").sees("#note", "Classic")
    lands(rematch, MOON)
    thumb.tap("#replace").hides("#another").sees("#add", "as hand 2").tap("#add")
    lands(rematch, Y, Z)
