import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from scorekeeper.hearts.refusal import Refused
from scorekeeper.settings import Settings
from scorekeeper.store.database import migrate
from scorekeeper.store.models import Base, db
from tests.released.test_release_2_0 import GROUP, write_database
from tests.support.phone import Phone, cards

REBUILD = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "9999", "{head}"
def upgrade():
    with op.batch_alter_table("games", recreate="always") as games:
        games.add_column(sa.Column("mood", sa.Text))
    {then}
"""


def test_the_migrations_build_what_the_models_describe(app, phone):
    assert phone.get("/healthz").status == 200
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


@pytest.fixture
def played(make_app):
    return Phone(make_app()).start().play(cards())


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(then):
        scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "scripts")
        (scripts / "versions/9999_next.py").write_text(
            REBUILD.format(head=migrate.revisions()[-1], then=then)
        )
        monkeypatch.setattr(migrate, "SCRIPTS", scripts)

    return add


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def test_rebuilding_a_parent_table_keeps_the_hands_and_a_backup(played, data_dir, add_migration):
    before = dump(data_dir / "scorekeeper.db")
    add_migration("pass")
    migrate.migrate(Settings(data_dir))
    assert played.again().totals == [4, 16, 6, 0]
    assert [dump(copy) for copy in data_dir.glob("backups/before-upgrade-*")] == [before]


@pytest.mark.parametrize(
    ("then", "error"), [("1 / 0", ZeroDivisionError), ("op.execute('DELETE FROM games')", Refused)]
)
def test_a_failed_migration_changes_nothing(played, data_dir, add_migration, then, error):
    before = dump(data_dir / "scorekeeper.db")
    add_migration(then)
    with pytest.raises(error):
        migrate.migrate(Settings(data_dir))
    assert dump(data_dir / "scorekeeper.db") == before


def test_a_newer_database_is_refused_untouched(data_dir):
    data_dir.mkdir()
    file = data_dir / "scorekeeper.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('z')"
        )
    before = file.read_bytes()
    with pytest.raises(Refused, match="newer version"):
        migrate.migrate(Settings(data_dir))
    assert file.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_the_database_is_private(played, data_dir):
    assert {path.stat().st_mode & 0o077 for path in (data_dir, *data_dir.iterdir())} == {0}


def test_merges_made_by_version_2_0_unmerge_with_their_spellings(data_dir, make_app):
    """There Danny was merged into Dan. Here Dan is then merged into Daniel, as that version would have."""
    with closing(sqlite3.connect(write_database(data_dir / "scorekeeper.db"))) as old, old:
        ids = dict(old.execute("SELECT name, id FROM players"))
        dan, danny = ids["Dan"], ids["Danny"]
        old.execute(
            "INSERT INTO players SELECT 99, group_id, 'Daniel', 'daniel', 0, NULL FROM players WHERE id = ?",
            [dan],
        )
        old.execute("UPDATE players SET merged_into = 99 WHERE id IN (?, ?)", [dan, danny])
        before = json.dumps({dan: {"merged_into": None}, danny: {"merged_into": dan}})
        after = json.dumps({id: {"merged_into": 99} for id in (dan, danny)})
        old.execute("CREATE TEMP TABLE later AS SELECT * FROM changes WHERE kind = 'players' LIMIT 1")
        for id, sides in [(998, ("{damaged", "{")), (999, (before, after))]:
            old.execute(
                "UPDATE later SET id = ?, token = ?, before = ?, after = ?", [id, f"token {id}", *sides]
            )
            old.execute("INSERT INTO changes SELECT * FROM later")
    phone = Phone(make_app())
    phone.get(f"{GROUP}/players").open("Edit Daniel").press("Unmerge Dan")
    assert "Dan Also Danny" in phone.get(f"{GROUP}/players").all(".menu a")
