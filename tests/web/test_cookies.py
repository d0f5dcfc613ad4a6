def cookies(page):
    return {header.partition("=")[0] for header in page.headers.getlist("Set-Cookie")}


def test_every_visit_renews_what_the_phone_remembers(game):
    game.below("/share").send("form", {"name": "Bob"}).follow()
    assert cookies(game.again()) == cookies(game.phone.get("/")) == {"groups", "phone", "owner"}


def test_a_phone_is_given_its_identity_by_the_page_and_never_by_a_poll(game, other):
    assert cookies(other.get(f"{game.path}/live", headers={"Live": "1"})) == set()
    assert "phone" in cookies(other.get(game.path))
