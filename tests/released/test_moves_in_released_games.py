"""Version 1.0's games and trails know nothing of moves, yet take them."""

import json
import sqlite3
from contextlib import closing

from tests.released.test_release_1_0 import FILES, LINKS, TOTALS
from tests.support.phone import Phone
from tests.web.test_sync import word_of
from tests.web.test_sync_moves import accepted, move


def test_a_join_is_undone_and_then_the_changes_before_it(data_dir, make_app):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "scorekeeper.db")) as connection:
        connection.executescript((FILES / "database.sql").read_text("utf-8"))
    page = Phone(make_app()).get(LINKS["playing"])
    assert json.loads(page.phone.get(LINKS["group"] + "/export.json").data)["version"] == 1
    was, totals = word_of(page), page.totals
    assert totals in TOTALS
    assert (was["game"]["moves"], was["game"]["opening"]) == ([], None)
    accepted(page, move("Zed", seat=0, joins=5))
    assert page.again().totals == [5, *totals]
    page = page.again().press("Undo Zed joining").follow()
    assert word_of(page)["game"] == was["game"]
    for _ in was["past"]:
        page = page.press("Undo").follow()
    assert page.totals == [0, 0, 0, 0]
    for _ in range(len(was["past"]) + 1):
        page = page.press("Redo").follow()
    assert page.totals == [5, *totals]
