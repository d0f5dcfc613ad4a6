"""The seat order, the date, the note and a misspelt name, put right on the phone."""

from tests.support.phone import NAMES, cards
from tests.support.servers import until


def swap(thumb, one, other):
    thumb.press("Players", "nav a").press("wrong order")
    return thumb.press(one, ".seat-order button").press(other, ".seat-order button").press("Save the order")


def respell(thumb, was, name):
    thumb.press("Players", "nav a").press(was, "#view a").press("misspelt")
    return thumb.fill("[name=name]", name).tap("#view .main")


def test_the_pocket_edition_changes_its_seats_and_scores_and_the_deal_stay_with_their_people(pick_up_either):
    thumb = pick_up_either("/pocket/").shows("#front:not(.loading)").start(NAMES).hand()
    swap(thumb, "Bob", "Dan").sees_totals(4, 0, 6, 16).sees("#pass", "Bob deals").sees("#pass", "Pass right")
    thumb.reload().sees("#undo", "changing the seats").tap("#undo").sees_totals(4, 16, 6, 0)


def test_the_seats_change_with_no_signal_and_reach_the_host(phone, pick_up):
    game = phone.start().play(cards())
    thumb = pick_up(game.path).press("More").shows(".menu").tap(".leave")
    thumb.page.context.set_offline(True)
    swap(thumb, "Ann", "Bob").sees_totals(16, 4, 6, 0)
    game.save()
    thumb.page.context.set_offline(False)
    thumb.sees_totals(32, 8, 12, 0)
    until(lambda: game.exported()["players"] == ["Bob", "Ann", "Cat", "Dan"])


def test_the_pocket_edition_changes_its_date_and_note_and_keeps_what_it_refuses(pick_up):
    thumb = pick_up("/pocket/").start(NAMES).press("More").press("Date and note")
    thumb.fill("[name=note]", "x" * 501).tap("#view .main").sees("#view .problems", "at most 500 characters")
    thumb.fill("[name=note]", "At the <b>cabin</b>").fill("[name=played_on]", "0224-02-29").tap("#view .main")
    thumb.sees("#view .problems", "not 0224").fill("[name=played_on]", "2024-02-29").tap("#view .main")
    thumb.sees("[data-slot=remark]", "At the <b>cabin</b>").press("All games").sees("#playing", "29 Feb 2024")


def test_a_note_being_typed_outlasts_another_phones_hand_and_leaves_its_date_alone(phone, pick_up):
    game = phone.start()
    thumb = pick_up(game.path).press("More").press("Date and note").fill("[name=note]", "Cabin")
    game.save()
    game.change("details", played_on="2024-02-29")
    thumb.sees("[data-slot=particulars]", "29 Feb 2024").tap("#view .main").sees_totals(4, 16, 6, 0)
    until(lambda: (game.exported()["played_on"], game.exported().get("note")) == ("2024-02-29", "Cabin"))


def test_the_front_page_follows_a_corrected_name_through_every_game(pick_up):
    thumb = pick_up("/pocket/").fill("#target", "20").start(["ann", "Bbo", "Cat", "Dan"]).moon(0)
    thumb.tap("#rematch").moon(1).tap("#rematch").shows("#pass")
    respell(thumb, "ann", "Ann").sees("#last", "Ann in every game")
    respell(thumb, "Bbo", "Bob").sees("#last", "Bob in every game").press("All games").sees(
        "#past", "Bob wins"
    )
    rows = thumb.page.locator("#players tbody tr").all_text_contents()
    assert sorted(" ".join(row.split()) for row in rows) == ["Ann 2 1", "Bob 2 1", "Cat 2 0", "Dan 2 0"]
    assert sorted(thumb.page.locator(".chips button").all_text_contents()) == list(NAMES)


def test_a_spelling_that_is_another_players_name_takes_none_of_their_other_games(pick_up):
    thumb = (
        pick_up("/pocket/")
        .fill("#target", "20")
        .start(["Ann", "Bob", "Don", "Dan"])
        .moon(3)
        .press("All games")
    )
    respell(thumb.shows("#past").start(NAMES), "Dan", "Don").sees("#last", "this game only")
    thumb.press("All games").sees("#past", "Dan wins")
