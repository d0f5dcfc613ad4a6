from itertools import count

from sqlalchemy import event

from scorekeeper.store.models import db
from tests.support.phone import Phone


def test_postgresql_may_die_after_any_statement_of_a_save(make_app, cluster, postgres_url):
    import psycopg

    app, name = make_app(database_url=postgres_url), postgres_url.rpartition("/")[2]
    game, left = Phone(app).start(target=9999), 0
    with app.app_context():
        engine = db.engine

    def count_down(*_):
        nonlocal left
        if (left := left - 1) == 0:
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name]
            )

    event.listen(engine, "after_cursor_execute", count_down)
    with psycopg.connect(cluster.url("postgres"), autocommit=True) as admin:
        for hands in count(1):
            left = hands
            page = game.save()
            if left > 0:  # The save has fewer statements than that.
                break
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
            if page.status != 303:
                assert page.status == 503
                page = page.press("Try again")
            game = page.follow()
            assert game.totals == [4 * hands, 16 * hands, 6 * hands, 0]
    assert hands > 3


def test_a_finished_page_is_sent_even_if_postgresql_dies_just_then(make_app, cluster, postgres_url):
    import psycopg

    app, dying = make_app(database_url=postgres_url), False

    @app.after_request
    def die(response):
        if dying:
            with psycopg.connect(cluster.url("postgres")) as admin:
                admin.execute(
                    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
                    [postgres_url.rpartition("/")[2]],
                )
        return response

    game = Phone(app).start()
    dying = True
    assert game.again().totals == [0, 0, 0, 0]
