import sqlite3
from contextlib import closing

from scorekeeper.settings import Settings
from scorekeeper.store.database import migrate
from tests.released.test_release_2_0 import write_database


def uids_after_upgrade(folder, first=""):
    write_database(folder / "scorekeeper.db")
    with closing(sqlite3.connect(folder / "scorekeeper.db")) as connection:
        connection.executescript(first)
    migrate.migrate(Settings(folder))
    with closing(sqlite3.connect(folder / "scorekeeper.db")) as connection:
        return connection.execute("SELECT uid FROM groups ORDER BY id").fetchall()


def test_an_old_backup_gives_its_groups_the_same_uids_though_the_links_were_replaced_since(tmp_path):
    backup = uids_after_upgrade(tmp_path / "backup")
    live = uids_after_upgrade(tmp_path / "live", f"UPDATE groups SET key = '{'a' * 32}' WHERE id = 2")
    assert backup == live and len(set(live)) == 2
