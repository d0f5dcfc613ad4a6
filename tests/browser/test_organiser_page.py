"""The organiser's page follows the tables."""

from tests.support.phone import TEN


def test_the_page_follows_a_hand_and_another_organiser_and_keeps_what_is_typed(phone, pick_up):
    form = phone.get(f"{phone.start().group}/nights/new")
    night = form.send("form#new-night", {"names": "\n".join(TEN[:7])}).follow()
    thumb = pick_up(night.path).fill("#name", "Zoe")
    night.send("form#next-round").follow().open("Table 1").open("Open the game").save()
    thumb.sees("#tables", "Playing hand 2 of 4")
    thumb.tap("#arrives button").press("Seat Zoe there now").sees("#tables", "Zoe")
    night.again().send("form#delete-night")
    thumb.sees("main", "was deleted")
