"""These tests share one app for each database, since making one takes longer than most of them do."""

from contextlib import ExitStack
from functools import cache

import pytest

from scorekeeper.settings import Settings
from scorekeeper.store.database.migrate import migrate
from tests.support.apps import app_for, empty


@pytest.fixture(scope="session")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / "data"


@pytest.fixture(scope="session")
def postgres_url(cluster):
    return cluster.new_database()


@pytest.fixture(scope="session")
def shared_app(data_dir, compiled_templates):
    with ExitStack() as stack:

        @cache
        def app_on(url):
            migrate(settings := Settings(data_dir, url))
            return stack.enter_context(app_for(settings, compiled_templates))

        yield app_on


@pytest.fixture
def app(database_url, shared_app):
    empty(shared_app(database_url))
    return shared_app(database_url)
