import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack

import pytest

from tests.support.phone import Phone
from tests.support.servers import TUNED, Server, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs gunicorn and POSIX limits")


def hold(stack, server, sent):
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 10))
    connection.sendall(sent.encode())


@pytest.fixture
def few_files():
    """Gives a server as few as macOS does, and the test enough."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_NOFILE)

    def start(server):
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
        server.start()
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, before[1]))

    yield start
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize("sent", ["", "GET /healthz HT"], ids=["silent", "half a request"])
def test_idle_connections_keep_out_no_save_and_push_out_no_waiting_phone(data_dir, few_files, sent):
    server = Server(data_dir)
    with ThreadPoolExecutor() as pool, ExitStack() as stack:
        few_files(server)
        stack.push(server)
        game = Phone(server.wsgi).start()
        poll = pool.submit(Phone(server.wsgi).get, game.poll_path())
        assert not wait([poll], 0.5).done
        for _ in range(450):
            hold(stack, server, sent)
        assert pool.submit(game.save).result(15).status == 303
        assert json.loads(poll.result(15).data)["outcome"] == "changed"


@pytest.mark.parametrize(
    ("gunicorn", "places"), [(None, 48), ([*TUNED, "-w1", "--threads=8"], 6)], ids=["serve", "gunicorn"]
)
def test_a_dropped_poll_gives_up_its_place(data_dir, gunicorn, places):
    with ThreadPoolExecutor(64) as pool, Server(data_dir, gunicorn=gunicorn) as server:
        game = Phone(server.wsgi).start()

        def is_held():
            return not wait([pool.submit(Phone(server.wsgi).get, game.poll_path())], 1).done

        with ExitStack() as stack:
            for _ in range(places + 1):
                hold(stack, server, f"GET {game.poll_path()} HTTP/1.1\r\nHost: localhost\r\n\r\n")
            until(lambda: not is_held())
        until(is_held, 10)  # Left alone, they would keep their places for 25 s.


@pytest.mark.parametrize(("proxies", "scheme"), [(0, "http"), (1, "https")])
def test_under_gunicorn_only_a_trusted_proxy_sets_the_scheme(data_dir, tmp_path, proxies, scheme):
    (untuned := tmp_path / "empty.py").touch()
    with Server(data_dir, gunicorn=["-c", str(untuned)], trusted_proxies=proxies) as server:
        game = Phone(server.wsgi).start()
        headers = {"Host": "hearts.test", "X-Forwarded-Proto": "https", "X-Forwarded-Ssl": "on"}
        page = game.phone.get(f"{game.path}/share", headers=headers)
    assert page.soup.select_one("a#watch-link")["href"].startswith(f"{scheme}://hearts.test/")
