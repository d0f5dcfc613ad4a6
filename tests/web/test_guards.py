import gzip
import logging
import random
import re

import pytest

from scorekeeper.web.game import views as game_views
from tests.support.nights import ClubNight
from tests.support.phone import NAMES, Phone, cards


def addresses(app, game, method):
    """Every route that takes this method, filled in for this game and for a night of its group."""
    game_id = game.path.rpartition("/")[2]
    links = {"g": game.group, "w": game.watch_path(), "s": game.standings_path()}
    night = ClubNight(app, NAMES, rounds=2, at=game.group).begin()
    links |= {"t": night.table_path(1), "n": night.board_path()}
    for rule in app.url_map.iter_rules():
        if method in rule.methods and not rule.rule.startswith(("/static", "/pocket/<")):
            path = rule.rule.replace("<id:game_id>", game_id)
            if link := re.match(r"/<any\((\w).*?:link>/<key>", path):
                path = links[link[1]] + path[link.end() :]
            path = path.replace("rounds/<id:number>/swap", "rounds/2/swap")
            choices = re.search(r"<any\((.*?)\):\w+>", path)
            for choice in choices[1].split(", ") if choices else [""]:
                yield re.sub(r"<id:\w+>", "1", re.sub("<any.*?>", choice, path))


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://other.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_every_post_from_another_site_is_refused(app, phone, game, headers):
    assert {phone.post(path, headers=headers).status for path in addresses(app, game, "POST")} == {403}


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_wrong_key_or_another_groups_game_is_not_found(app, game, other, method):
    key, theirs = game.group[3:], other.start().group[3:]
    paths = [path for path in addresses(app, game, method) if key in path]
    wrong = [path.replace(key, "0" * 32) for path in paths]
    wrong += [path.replace(key, theirs) for path in paths if "/1" in path.partition(key)[2]]
    assert {getattr(other, method.lower())(path).status for path in wrong} == {404}


@pytest.mark.parametrize(
    "path", ["/g/%00", "/w/%00", "/w/1-x", "{group}/games/" + "9" * 30, "{group}?deleted=" + "9" * 30]
)
def test_nonsense_gets_a_friendly_page(phone, game, path):
    page = phone.get(path.format(group=game.group))
    assert (page.status, page.text("h1")) == (404, "Nothing here")


def test_every_page_opens_with_the_guards_and_no_inline_script(app, phone, game):
    game.play(cards())
    for path in addresses(app, game, "GET"):
        page = phone.get(path)
        assert page.status < 400, path
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        if page.headers["Content-Type"].startswith("text/html"):
            assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
            assert (page.headers["Referrer-Policy"], page.headers["X-Robots-Tag"]) == (
                "same-origin",
                "noindex",
            )
            assert "no-store" in page.headers["Cache-Control"]
            assert not page.soup.select("script:not([src]), style, [style], [onclick]"), path


@pytest.mark.slow
def test_muddled_forms_never_crash(app, phone, game):
    chance = random.Random(26)
    values = [
        "",
        "0",
        "1",
        "-1",
        "y",
        "9" * 30,
        "\0",
        "²",
        "1e9",
        "left",
        "spot",
        "called",
        "other",
        "0001-01-01",
        "<",
    ]
    names = "version before seating hearts-0 QS-0 points-0 pass dealer passing how name meaning into seats-0 today"
    names += (
        " played_on note preset target players-0 players-99999 packed text written confirm carried no_tricks"
    )
    names += " player variant since page playing seats token passing-0 fix-0-0 use_target dates sun moon"
    names += " was"
    game.play(cards())
    for method in ("GET", "POST"):
        for path in [
            path for path in addresses(app, game, method) if not path.endswith(("links", "delete", "live"))
        ] * 8:
            data = {name: chance.choice(values) for name in chance.sample(names.split(), 14)}
            if method == "POST":
                data["version"] = game.again().soup.main["data-version"]
            page = phone.post(path, data) if method == "POST" else phone.get(path, query_string=data)
            assert page.status < 500, (path, data)


def test_a_large_body_is_refused_by_name(game):
    page = game.save(cards() | {"padding": "x" * 70_000})
    assert page.status == 413
    assert "64 KB" in page.text()
    assert game.exported()["hands"] == []


def test_a_crash_shows_no_traceback_and_logs_no_key(app, game, monkeypatch, caplog):
    monkeypatch.setattr(app, "testing", False)
    monkeypatch.setattr(game_views, "game_screen", lambda: int(game.path))
    with caplog.at_level(logging.ERROR):
        page = game.again()
    assert (page.status, page.text("h1")) == (500, "Something went wrong")
    assert "ValueError" in caplog.text
    assert game.group[3:] not in caplog.text


def test_pages_are_compressed_and_static_files_cached(phone, game):
    accepts = {"Accept-Encoding": "gzip"}
    assert b"Pass left" in gzip.decompress(phone.get(game.path, headers=accepts).data)
    script = phone.get(game.soup.select_one("script")["src"], headers=accepts)
    assert (script.headers["Content-Encoding"], "immutable" in script.headers["Cache-Control"]) == (
        "gzip",
        True,
    )


def test_behind_a_proxy_that_rewrites_host_the_page_and_the_log_name_the_setting(game, make_app, caplog):
    proxied = {"Origin": "https://hearts.example.org", "Host": "127.0.0.1:8026"}
    page = game.save(headers=proxied)
    assert page.status == 403
    assert "SCOREKEEPER_PUBLIC_URL" in page.text()
    for fact in ("SCOREKEEPER_PUBLIC_URL", "https://hearts.example.org", "http://127.0.0.1:8026"):
        assert fact in caplog.text
    mended = Phone(make_app(public_url="https://hearts.example.org"))
    assert (
        mended.post("/", {f"players-{seat}": name for seat, name in enumerate(NAMES)}, headers=proxied).status
        == 303
    )
