"""An evening with the host out of reach, and what happens when it returns."""

import json
import sqlite3
from contextlib import closing

from tests.released.test_release_1_0 import FILES, LINKS
from tests.support.browser import HOST, Thumb
from tests.support.phone import Phone, cards
from tests.support.screens import kept_for_outages, outage
from tests.support.servers import Server, until
from tests.web.test_after_a_restore import taken_away
from tests.web.test_sync_moves import accepted, move


def games(game):
    return json.loads(game.phone.get(f"{game.group}/export.json").data)["games"]


def totals(game):
    return [each["result"]["totals"] for each in games(game)]


def ready(thumb):
    return thumb.shows("#view")


def test_an_open_page_does_everything_and_it_all_lands(server, phone, pick_up_either):
    game = phone.start(target=50)
    thumb = ready(pick_up_either(game.path))
    with outage(server):
        thumb.hand().sees_totals(4, 16, 6, 0).sees("#note", "1 change waiting, only on this phone")
        thumb.tap("#sheet tbody a").card(3).save().sees_totals(4, 3, 6, 13)
        thumb.tap("#sheet tbody a").press("Insert a forgotten").moon(0).sees_totals(4, 29, 32, 39)
        thumb.tap("#undo").sees_totals(4, 3, 6, 13).tap("#redo").tap("#sheet tbody a").press("Delete hand 1")
        thumb.tap("#pass").press("Hold").press("Save").sees("#pass", "Hold")
        thumb.press("More").press("Type the points").fill("[name=points-1]", "26").save()
        thumb.sees_totals(4, 29, 6, 13).press("Rules").sees("#view", "13 cards").tap(".leave")
        thumb.press("All games").sees("#note", "needs the host")
        thumb.press("Share").sees("#view", "out of reach").tap(".leave")
        thumb.press("More").press("Abandon").sees("#result", "No winner").press("More").press("Reopen")
        thumb.moon(2).sees("#result", "Cat wins").tap("#rematch").moon(0).moon(0).tap("#rematch").hand()
        thumb.sees_totals(4, 16, 6, 0)
    until(lambda: totals(game) == [[30, 55, 6, 39], [0, 52, 52, 52], [4, 16, 6, 0]])
    assert games(game)[0]["hands"][1] == {"points": [0, 26, 0, 0], "as_written": True, "pass": "hold"}
    until(lambda: "/games/" in thumb.url)


def test_a_cold_start_opens_the_group_and_starts_any_game(server, game, pick_up_either):
    other = game.phone.start(at=game.group).play(cards())
    thumb = kept_for_outages(pick_up_either(game.path, "localhost"), game.group)
    with outage(server):
        if hasattr(thumb.page, "restart"):
            thumb.page.restart()
        thumb.goto("/").tap(f'a[href="{game.group}"]').tap(f'a[href="{other.path}"]').sees_totals(
            4, 16, 6, 0
        ).moon(0)
        thumb.sees_totals(4, 42).press("All games").sees("#playing", "1 change waiting")
        for seat, name in enumerate(["Ann", "Eve", "Fay", "eve"]):
            thumb.fill(f"[name=players-{seat}]", name)
        thumb.tap("#rules-line").press("Omnibus").sees("#rules-line", "Omnibus").tap("#start").sees(
            "#refusal", "twice"
        )
        thumb.fill("[name=players-3]", "Gus").tap("#start").card(0, "TD-0").hand().sees_totals(-6, 16, 6, 0)
        thumb.reload().sees_totals(-6, 16, 6, 0).goto(f"{game.group}/stats").sees("h1", "out of reach")
    thumb.goto(f"{game.group}/players")
    until(lambda: totals(game) == [[0, 0, 0, 0], [4, 42, 32, 26], [-6, 16, 6, 0]])
    assert games(game)[2]["players"] == ["Ann", "Eve", "Fay", "Gus"]


def test_no_link_or_form_of_a_group_ends_on_the_browsers_error_page(game, pick_up):
    thumb = pick_up(game.group).press("Same as last time")
    thumb.page.context.set_offline(True)
    thumb.press("Standings").sees("#refusal", "needs the host").tap("#start").sees(
        "#new-game", "needs the host"
    )


def test_two_tabs_send_what_a_closed_one_left_once(server, game, pick_up):
    thumb = ready(pick_up(game.path))
    with outage(server):
        thumb.hand().hand().sees("#note", "2 changes").page.close()
    for tab in [Thumb(thumb.page.context.new_page()).goto(game.path) for _ in range(2)]:
        tab.sees_totals(8, 32, 12, 0).sees("#note", "Classic")
    until(lambda: totals(game) == [[8, 32, 12, 0]])


def test_a_dropped_reply_doubles_nothing(game, pick_up):
    thumb = pick_up(game.path)

    def lose_the_reply(route):
        game.phone.post(f"{game.group}/sync", route.request.post_data, content_type="application/json")
        route.abort()

    thumb.page.route("**/sync", lose_the_reply, times=1)
    thumb.hand().moon(0).sees("#note", "Classic")
    until(lambda: totals(game) == [[4, 42, 32, 26]])


def test_retries_back_off_on_one_timer(game, pick_up):
    thumb, requests = ready(pick_up(game.path)), []
    thumb.page.route("**/sync*", lambda route: (requests.append(route.request.method), route.abort()))
    thumb.page.clock.install()
    thumb.hand().sees("#note", "No connection")
    for _ in range(60):
        thumb.page.clock.run_for(1000)
    assert 5 <= requests.count("POST") <= 20


def test_a_wifi_sign_in_page_is_an_outage(game, pick_up):
    thumb, watch = ready(pick_up(game.path)), pick_up(game.watch_path())
    for each in (thumb, watch):
        each.page.route(
            "**/{sync,live}*", lambda route: route.fulfill(body="<h1>Sign in</h1>", content_type="text/html")
        )
        each.evaluate("dispatchEvent(new Event('online'))")
    thumb.hand().sees_totals(4, 16, 6, 0).sees("#note", "No connection")
    watch.sees("#trouble", "No connection").sees_totals(0, 0, 0, 0)
    thumb.page.unroute_all()
    until(lambda: totals(game) == [[4, 16, 6, 0]])


def test_a_phone_without_storage_scores_and_says_when_that_is_unsafe(game, pick_up):
    thumb = pick_up("/nowhere")
    thumb.page.add_init_script(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    ready(thumb.goto(game.path)).page.context.set_offline(True)
    thumb.hand().sees_totals(4, 16, 6, 0).sees("#note", "Not saved").page.context.set_offline(False)
    until(lambda: totals(game) == [[4, 16, 6, 0]])


def test_waiting_changes_outlive_a_replaced_link(game, pick_up):
    thumb = ready(pick_up(game.path))
    new = game.phone.get(f"{game.group}/replace-links").press("Replace").follow().group
    thumb.hand().sees("#note", "no longer works").goto(new)
    until(lambda: game.phone.get(game.path.replace(game.group, new)).totals == [4, 16, 6, 0])


def test_a_hand_for_what_a_restore_took_away_is_asked_about(server, game, pick_up):
    with taken_away(server.log.with_name("data")):
        old = ready(pick_up(game.play(cards()).path))
        lost = ready(pick_up(game.phone.start(at=game.group).path))
        for thumb in (old, lost):
            thumb.page.context.set_offline(True)
            thumb.moon(0).sees("#note", "waiting")
    game.phone.start(at=game.group)
    for thumb in (old, lost):
        thumb.page.context.set_offline(False)
        thumb.sees("#conflict", "backup")
    assert totals(game) == [[0, 0, 0, 0]] * 2
    lost.tap("#resend")
    until(lambda: totals(game) == [[0, 0, 0, 0], [0, 0, 0, 0], [0, 26, 26, 26]])


def test_an_upgrade_reloads_the_page_and_keeps_what_is_waiting(game, pick_up):
    thumb = ready(pick_up(game.path))
    thumb.evaluate("document.documentElement.dataset.old = true")
    thumb.page.route(
        "**/sync",
        lambda route: route.fulfill(json={"outcome": "same"}, headers={"Hearts-Edition": "newer"}),
        times=1,
    )
    thumb.hand()
    thumb.shows("html:not([data-old])")
    thumb.sees_totals(4, 16, 6, 0)
    until(lambda: totals(game) == [[4, 16, 6, 0]])


def test_hands_left_by_version_1_0_land_once(pick_up, data_dir):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as connection:
        connection.executescript((FILES / "database.sql").read_text("utf-8"))
    left = json.loads((FILES / "phone_storage.json").read_text("utf-8"))
    with Server(data_dir) as server:
        origin, game = f"http://{HOST}:{server.port}", Phone(server.wsgi).get(LINKS["playing"])
        first = json.loads(next(iter(left.values())))[0]  # It had reached the host, but its reply was lost.
        game.phone.post(f"{game.path}/hands", dict(first["fields"]) | {"token": first["token"]})
        thumb = pick_up(f"{origin}/nowhere")
        for _ in range(2):
            thumb.evaluate("(left) => void Object.assign(localStorage, left)", left)
            thumb.goto(origin + game.path).sees_totals(61, 47, 22, 52).sees("#count", "7 of 13")
            until(lambda: thumb.evaluate("localStorage.length") == 0)
        thumb.keys(6).save()
        until(lambda: game.again().totals == [79, 49, 28, 52])


def test_hands_left_by_version_1_0_are_not_given_to_someone_who_took_over_since(pick_up, data_dir):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as connection:
        connection.executescript((FILES / "database.sql").read_text("utf-8"))
    left = json.loads((FILES / "phone_storage.json").read_text("utf-8"))
    with Server(data_dir) as server:
        origin, game = f"http://{HOST}:{server.port}", Phone(server.wsgi).get(LINKS["playing"])
        accepted(game, move(seat=1, substitute="Tom"))
        thumb = pick_up(f"{origin}/nowhere")
        thumb.evaluate("(left) => void Object.assign(localStorage, left)", left)
        thumb.goto(origin + game.path).sees("#count", "7 of 13").sees('[data-seat="1"]', "Bob").tap("#decide")
        thumb.sees("#conflict", "Tom takes over from Bob").sees("#add", "hand 4, before that").tap("#add")
        thumb.sees("#add", "hand 5, before that").tap("#add")
        until(lambda: [each["after"] for each in game.exported()["moves"]] == [5])


def test_storage_that_fails_for_a_while_loses_nothing_that_it_held(game, pick_up):
    thumb = ready(pick_up(game.path))
    thumb.page.route("**/sync*", lambda route: route.abort())
    thumb.hand().moon(0).sees("#note", "2 changes")
    thumb.page.add_init_script("""const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        if (sessionStorage.broken) throw new Error("lost");
        return transaction.apply(this, given);
      }""")
    thumb.evaluate("sessionStorage.broken = 'y'")
    ready(thumb.reload()).evaluate("delete sessionStorage.broken")
    thumb.card(2).page.unroute_all()
    until(lambda: totals(game) == [[4, 42, 32, 26]])


def test_a_cold_start_lists_a_rematch_that_began_after_the_group_was_kept(server, phone, pick_up):
    game = phone.start(target=10)
    thumb = (
        kept_for_outages(pick_up(game.path, "localhost"), game.group).hand().tap("#rematch").hand(1, (5, 8))
    )
    thumb.tap("#undo").sees("#redo", "hand 1").sees("#note", "Classic")
    until(lambda: len(games(game)) == 2 and "/games/" in thumb.url)
    with outage(server):
        thumb.goto(game.group).sees("#playing", "Hand 1")
