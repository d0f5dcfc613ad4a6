from sqlalchemy import event, text

from scorekeeper.store.database import connect
from scorekeeper.store.models import db
from tests.support.phone import Phone, cards


def test_a_locked_database_says_so_and_keeps_the_entry(make_app, database_url, monkeypatch):
    monkeypatch.setattr(connect, "BUSY_SECONDS", 0.1)
    app = make_app(database_url=database_url)
    game = Phone(app).start()
    with app.app_context():
        intruder = db.engine.connect()
    with intruder:
        intruder.execute(text("UPDATE groups SET name = 'held'"))
        page = game.save()
    assert page.status == 503
    assert "locked" in page.text("#problems")
    assert page.send("#hand").follow().totals == [4, 16, 6, 0]


def test_a_full_disk_says_so_and_keeps_the_entry(make_app):
    app = make_app()
    page = Phone(app).start(target=9999)
    with app.app_context():
        engine = db.engine

    def no_more_room(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the present size.

    event.listen(engine, "checkout", no_more_room)
    for saved in range(200):  # noqa: B007
        if (page := page.save(cards())).status != 303:
            break
        page = page.follow()
    assert page.status == 503
    assert "disk is full" in page.text("#problems")
    event.remove(engine, "checkout", no_more_room)
    engine.dispose()
    assert page.send("#hand").follow().totals[0] == 4 * (saved + 1)
