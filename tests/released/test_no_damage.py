import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.store.database.contents import flaws


@pytest.mark.parametrize("release", ["1.0", "2.0"])
def test_nothing_that_a_release_stored_is_taken_for_damage(tmp_path, release):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parent / release / "database.sql").read_text("utf-8"))
    assert flaws(tmp_path / "old.db") == []
