import pytest


def cookies(page):
    return {header.partition("=")[0] for header in page.headers.getlist("Set-Cookie")}


def test_every_visit_renews_what_the_phone_remembers(game):
    game.below("/share").send("form", {"name": "Bob"}).follow()
    assert cookies(game.again()) == cookies(game.phone.get("/")) == {"keys", "has_groups", "phone", "owner"}


def test_a_phone_is_given_its_identity_by_the_page_and_never_by_a_poll(game, other):
    assert cookies(other.get(f"{game.group}/sync", headers={"Live": "1"})) == set()
    assert "phone" in cookies(other.get(game.path))


def sent_to_the_root(phone):
    """What a browser would send to another service's front page on the same host."""
    return phone.client.get("/healthz").request.headers.get("Cookie", "")


def test_no_key_goes_to_another_service_on_the_same_host(phone, game):
    key = game.group.removeprefix("/g/")
    assert "phone=" in sent_to_the_root(phone) and key not in sent_to_the_root(phone)
    assert phone.get(f"{game.group}/settings").press("Forget this group").status == 303
    assert key not in sent_to_the_root(phone)


@pytest.mark.parametrize("first_visit", ["/", "/offline", "/nowhere", "{group}"])
def test_the_list_that_an_earlier_version_kept_moves_out_of_other_services_reach(
    phone, game, other, first_visit
):
    groups = [game.group, phone.start(("Eve", "Fay", "Gus")).group]
    keys = [group.removeprefix("/g/") for group in groups]
    other.client.set_cookie("groups", ".".join(keys))
    other.get(first_visit.format(group=game.group))
    assert not any(key in sent_to_the_root(other) for key in keys)
    assert [link["href"] for link in other.get("/").soup.select("a.game:not(.playing)")] == groups


def test_a_page_that_cannot_see_the_list_leaves_it_alone(phone, game):
    phone.get("/offline")
    assert phone.post("/", {"players-0": "Ann"}).status == 422
    assert phone.get("/").open("Ann, Bob, Cat and Dan").path == game.group
