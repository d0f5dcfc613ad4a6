from scorekeeper.settings import Settings
from scorekeeper.store.database.restore import restore
from tests.support.nights import ClubNight
from tests.support.phone import Phone


def test_a_night_carries_on_after_a_move_to_postgresql(make_app, data_dir, postgres_url):
    night = ClubNight(make_app()).begin().finish_round()
    page = Phone(night.app).get(night.path)
    before = page.all(".seating"), page.all("[data-ranked]"), night.table_path(1)
    restore(data_dir / "scorekeeper.db", Settings(data_dir, postgres_url))
    night.app = make_app(database_url=postgres_url)
    page = Phone(night.app).get(night.path)
    assert (page.all(".seating"), page.all("[data-ranked]"), night.table_path(1)) == before
    assert "Round 2 of 4" in page.send("form#next-round").follow().text("#headline")
    assert ClubNight(night.app, at=night.group).id > night.id
