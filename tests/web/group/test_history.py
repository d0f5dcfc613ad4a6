import json

from tests.importing.helpers import game_file
from tests.support.phone import NAMES, cards, moon


def past(day, names=NAMES, **rules):
    hands = [{"points": [4, 16, 6, 0]}]
    return {"players": names, "hands": hands, "stopped": "called", "played_on": day, "rules": rules}


def standings(phone, game, query=""):
    return phone.get(f"{game.group}/stats{query}").all("[data-standing]")


def test_the_front_page_leads_back_to_opened_groups(game, other):
    assert "Your groups" not in other.get("/").text()
    other.get(game.path)
    assert other.get("/").open("Ann, Bob, Cat and Dan").path == game.group


def test_games_in_progress_come_first_then_the_past_in_pages(phone, game):
    phone.bring_in(game.group, *[past(f"2026-01-{day:02}") for day in range(1, 26)])
    page = phone.get(game.group)
    games = page.all("a.game")
    assert games[0].startswith("Hand 1")
    assert games[1].startswith("Dan wins 25 Jan 2026 Ann 4 Bob 16 Cat 6 Dan 0")
    assert (
        len(games),
        len(phone.get(game.group + page.soup.select_one("[rel=next]")["href"]).all("a.game")),
    ) == (21, 5)


def test_games_are_filtered_by_player_variant_and_period(phone, game):
    eve = past("2025-06-01", ["Eve", *NAMES[1:]])
    phone.bring_in(
        game.group, past("2024-06-01"), eve, past("2026-06-01", variant="black_maria") | {"hands": []}
    )
    player = phone.get(game.group).soup.find("option", string="Eve")["value"]
    queries = [
        f"player={player}",
        "variant=black_maria",
        "since=2025-01-01",
        "until=2024-12-31",
        "since=x&page=0",
    ]
    assert [len(phone.get(f"{game.group}?{query}").all("#games a.game")) for query in queries] == [
        1,
        1,
        2,
        1,
        3,
    ]
    assert standings(phone, game, "?until=2024-12-31")[0] == "1 Dan 58.3 1 1 100%"


def test_empty_pages_say_what_will_appear(phone, game):
    game.below("/more").press("Delete")
    for suffix in ("", "/stats", "/players"):
        assert phone.get(game.group + suffix).all(".empty")


def test_standings_follow_corrections_rule_changes_and_merges(phone, game):
    game.play(cards()).below("/more").press("Finish now")
    assert standings(phone, game)[0] == "1 Dan 58.3 1 1 100%"
    game.below("/hands/1").play(moon(2))
    assert standings(phone, game)[0] == "1 Cat 58.3 1 1 100%"
    game.change("rules", rules={"moon": "off"})
    assert standings(phone, game)[-1] == "4 Cat 41.7 1 0 0%"
    phone.bring_in(game.group, past("2026-01-01", ["Ann", "Bob", "Cat", "Danny"]))
    assert len(standings(phone, game)) == 5
    merge(phone, game, "Danny", "Dan")
    assert standings(phone, game)[0] == "1 Dan 59.5 2 2 100%"


def edit(phone, game, name):
    return phone.get(game.group + "/players").open(f"Edit {name}")


def merge(phone, game, name, into):
    page = edit(phone, game, name)
    return page.press("Merge", {"into": page.soup.find("option", string=into)["value"]})


def everyone(phone, game):
    return [each["players"][3] for each in json.loads(phone.get(game.group + "/export.json").data)["games"]]


def test_a_merge_can_be_undone(phone, game):
    phone.start(["Ann", "Bob", "Cat", "Danny"], at=game.group)
    page = merge(phone, game, "Danny", "Dan").follow()
    assert everyone(phone, game) == ["Dan", "Dan"]
    assert phone.try_start(["Ann", "Bob", "Dan", "Danny"], at=game.group).status == 422
    page.press("Undo")
    assert everyone(phone, game) == ["Dan", "Danny"]


def test_two_who_sat_in_one_game_cannot_be_merged(phone, game):
    assert "both sat in one game" in merge(phone, game, "Ann", "Bob").text("#problems")


def test_a_player_can_take_back_a_merged_spelling(phone, game):
    phone.start(["Ann", "Bob", "Cat", "Danny"], at=game.group)
    merge(phone, game, "Danny", "Dan")
    page = edit(phone, game, "Dan").press("Rename", {"name": "Danny"}).follow()
    assert everyone(phone, game) == ["Danny", "Danny"]
    page.press("Undo").follow().press("Undo")
    assert everyone(phone, game) == ["Dan", "Danny"]


def test_an_archived_player_is_not_offered_but_keeps_their_games(phone, game):
    edit(phone, game, "Dan").press("Archive")
    assert phone.get(game.group).all("[data-name]") == ["Ann", "Bob", "Cat"]
    assert everyone(phone, game) == ["Dan"]


def test_a_players_page_shows_form_and_rivals(phone, game):
    phone.bring_in(game.group, past("2026-01-01"), past("2026-01-02"))
    page = phone.get(game.group + "/stats").open("Ann")
    assert page.all("#rivals tr")[1:] == ["Bob 2 0 0", "Cat 2 0 0", "Dan 0 2 0"]
    assert "2nd, 2nd" in page.text(".chart desc")


def test_a_group_has_a_name(phone, game):
    assert (
        phone.get(game.group + "/settings").send("form", {"name": "Sundays"}).follow().text("h1") == "Sundays"
    )


def test_a_group_can_delete_itself_and_no_other(phone, game, other):
    survivor = other.start().play(cards())
    game.play(cards())
    page = phone.get(game.group + "/delete")
    assert page.open("Download").status == 200
    assert page.send("form").status == 422
    assert page.send("form", {"confirm": "delete"}).status == 303
    assert (game.again().status, survivor.again().totals) == (404, [4, 16, 6, 0])


def test_a_substitute_has_the_win_and_a_page_of_their_own(phone):
    group, moves = phone.empty_group(), [{"after": 1, "seat": 3, "substitute": "Tom"}]
    game = past("2026-01-01") | {"hands": [{"points": [4, 16, 6, 0]}] * 3, "moves": moves}
    phone.upload(group, game_file(game, version=2).encode()).press("Import")
    page = phone.get(f"{group}/stats")
    rows = page.all("[data-standing]")
    assert (rows[0], rows[-1]) == ("1 Tom 58.3 1 1 100%", "Dan 1 hand, but no finished game")
    assert page.open("Tom").all("#rivals tr")[1:] == ["Ann 1 0 0", "Bob 1 0 0", "Cat 1 0 0"]
