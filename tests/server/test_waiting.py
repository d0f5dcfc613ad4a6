import json
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import postgres
from tests.support.phone import Phone, cards
from tests.support.servers import TUNED, Server, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and gunicorn")


def wait_on(server, game):
    return json.loads(Phone(server.wsgi).get(game.poll_path()).data)


def hearts_in(answer):
    return [hand["hearts"] for hand in answer["word"]["game"]["hands"]]


def crowd(pool, server, game):
    """Eighty phones: 48 are held, and the rest are told to come back."""
    polls = [pool.submit(wait_on, server, game) for _ in range(80)]
    until(lambda: sum(poll.done() for poll in polls) == 32, 20)
    assert {poll.result()["pause"] for poll in polls if poll.done()} == {1000}
    return [poll for poll in polls if not poll.done()]


def test_waiting_phones_do_not_starve_a_save_and_all_hear_of_it(server):
    game = Phone(server.wsgi).start()
    with ThreadPoolExecutor(80) as pool:
        held = crowd(pool, server, game)
        assert game.save().status == 303
        assert [hearts_in(poll.result()) for poll in held] == [[[4, 3, 6, 0]]] * 48


def test_the_standings_are_held_until_any_game_of_the_group_changes(server):
    phone = Phone(server.wsgi)
    first, elsewhere = phone.start(), Phone(server.wsgi).start()
    second, path = phone.start(at=first.group), first.standings_path()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(
            Phone(server.wsgi).get, f"{path}/live?seen={phone.get(path).soup.main['data-stamp']}"
        )
        elsewhere.save()
        with pytest.raises(TimeoutError):
            poll.result(0.5)
        second.save()
        assert len(poll.result(20).all("[data-standing]")) == 4


def test_ctrl_c_answers_the_waiting_phones_and_stops(server):
    game = Phone(server.wsgi).start()
    with ThreadPoolExecutor(80) as pool:
        crowd(pool, server, game)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0
    # What waitress says when it has to give up on held requests.
    assert "still running" not in server.log.read_text()
    assert "Traceback" not in server.log.read_text()


def test_a_save_wakes_a_phone_on_another_worker_that_shares_no_disk(tmp_path, postgres_url):
    one, two = (Server(tmp_path / name, postgres_url, gunicorn=["-w1"]) for name in ("one", "two"))
    with one, two, ThreadPoolExecutor() as pool:
        game = Phone(one.wsgi).start()
        poll = pool.submit(wait_on, two, game)
        with pytest.raises(TimeoutError):
            poll.result(0.5)
        game.save()
        assert hearts_in(poll.result(20)) == [[4, 3, 6, 0]]
    assert not list(tmp_path.glob("one")) + list(tmp_path.glob("two"))


def test_plain_gunicorn_holds_no_request_and_logs_no_key(tmp_path, data_dir, postgres_url):
    (untuned := tmp_path / "empty.py").touch()
    with Server(data_dir, postgres_url, gunicorn=["-c", str(untuned), "--access-logfile=-"]) as server:
        game = Phone(server.wsgi).start()
        assert wait_on(server, game)["pause"] == 400
        game.save()
        assert hearts_in(wait_on(server, game)) == [[4, 3, 6, 0]]
        standings = game.phone.get(game.standings_path()).path
    assert standings not in server.log.read_text()
    assert "/g/…/games/1" in server.log.read_text()
    assert game.group not in server.log.read_text()


def test_the_app_recovers_when_postgresql_restarts(data_dir, cluster):
    with postgres.Postgres() as own, Server(data_dir, own.new_database(), gunicorn=TUNED) as server:
        game = Phone(server.wsgi).start().play(cards())
        own.stop()
        try:
            assert game.phone.get("/healthz").status == 503
            failed = game.save()
            assert failed.status == 503
        finally:
            own.start()
        assert failed.press("Try again").follow().totals == [8, 32, 12, 0]
