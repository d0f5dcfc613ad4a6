from tests.support.phone import cards


def finish(game, how="Finish now"):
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
