"""The app in the tests' own process."""

from contextlib import contextmanager

from sqlalchemy import text

from scorekeeper.app import create_app
from scorekeeper.store.groups import groups
from scorekeeper.store.models import db


@contextmanager
def app_for(settings, compiled_templates):
    app = create_app(settings)
    app.testing = True
    app.jinja_env.bytecode_cache = compiled_templates
    yield app
    with app.app_context():
        db.engine.dispose()


def empty_group(app):
    """The path of a new group without games. Only `serve` makes one, and only its first."""
    with app.app_context():
        return f"/g/{groups.create().key}"


def empty(app):
    """Its database as after the migrations, with the ids starting at 1 again."""
    with app.app_context(), db.engine.begin() as connection:
        for table in reversed(db.metadata.sorted_tables):
            connection.execute(table.delete())
        restart = {
            "sqlite": "DELETE FROM sqlite_sequence",
            "postgresql": "SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'",
        }
        connection.execute(text(restart[connection.dialect.name]))
