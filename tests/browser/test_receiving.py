import pytest

from tests.support.links import game_file, packed
from tests.support.phone import NAMES

GAMES = [{"id": f"train-{n}", "players": NAMES, "hands": [{"points": [4, 16, 6, 0]}]} for n in range(8)]
LINK = f"/receive#games={packed(game_file(*GAMES))}"


@pytest.mark.parametrize("engine", ["pick_up", "pick_up_iphone"])
def test_one_tap_adds_a_links_games_and_reload_and_back_keep_them(request, server, engine):
    thumb = request.getfixturevalue(engine)(server.empty_group() + LINK).shows("#receive")
    assert thumb.reload().sees("#receive", "Add 8 games").fits("#receive")
    thumb.tap("#receive").sees(".lead", "8 games added").sees("main form", "Undo")
    thumb.back().sees(".lead", "nothing new").tap("#receive").sees(".lead", "nothing was added")


def test_a_bad_link_and_an_outage_are_explained(pick_up, server):
    group = server.empty_group()
    thumb = pick_up(f"{group}/receive").sees("#problems", "holds no games")
    thumb.goto(group + LINK[:-9]).sees("#problems", "cut off")
    thumb.page.context.set_offline(True)
    thumb.goto(group + LINK).sees("#problems", "out of reach")
    thumb.page.context.set_offline(False)
    thumb.tap("#again").shows("#receive").page.context.set_offline(True)
    thumb.tap("#receive").sees("#problems", "out of reach").page.context.set_offline(False)
    thumb.tap("#receive").sees(".lead", "8 games added")
