from tests.support.phone import cards


def finish(game, how="Call it"):
    game.play(cards()).below("/more").press(how)
    return game.phone.get(game.group)


def test_a_group_is_asked_for_its_name_once_a_game_is_finished(phone, game):
    assert not phone.get(game.group).all("#naming")
    assert not finish(game, "Abandon").all("#naming")
    page = finish(phone.start(at=game.group)).send("#naming", {"name": "Sundays"}).follow()
    assert (page.text("h1"), page.all("#naming")) == ("Sundays", [])
    assert not page.below("/settings").send("form", {"name": ""}).follow().all("#naming")


def test_declining_holds_on_every_phone_and_for_later_games(phone, other, game):
    page = finish(game).press("Don’t ask again", {"name": "Sun"}).follow()
    assert "name the group later" in page.text(".notice")
    assert page.text("h1") != "Sun"
    assert not finish(other.start(at=game.group)).all("#naming")
    assert finish(phone.start()).all("#naming")


def test_an_answer_from_a_game_returns_to_it_even_after_a_mistake(phone, other, game):
    finish(game)
    asked = {"game": game.path.rpartition("/")[2]}
    assert phone.post(f"{game.group}/leave-unnamed", asked).follow().path == game.path
    page = phone.post(f"{game.group}/settings", asked | {"name": "x" * 41})
    assert page.status == 422
    assert page.press("Save the name", {"name": "Sundays"}).follow().path == game.path
    assert phone.get(game.group).text("h1") == "Sundays"
    for stray in (other.start().path.rpartition("/")[2], "9" * 30, "x"):
        assert phone.post(f"{game.group}/settings", {"game": stray}).follow().path == game.group
