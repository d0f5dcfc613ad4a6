import os
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest
from jinja2 import FileSystemBytecodeCache

from scorekeeper.settings import Settings
from tests.support import postgres
from tests.support.apps import app_for
from tests.support.needs import missing
from tests.support.phone import Phone
from tests.support.servers import Server

# These need a browser or a server, or would take the quick tests well past a minute.
SLOW = [
    Path(__file__).parent / path
    for path in (
        "browser",
        "server",
        "store",
        "test_commands.py",
        "importing/test_limits.py",
        "importing/test_mangled.py",
        "importing/test_saved_again.py",
        "nights/test_draw.py",
        "web/importing",
        "web/nights",
        "web/game/test_friendlies.py",
        "web/game/test_moves.py",
        "web/group",
        "web/stats",
    )
]


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests too")


def pytest_configure():
    # Without bytecode, each of the many servers and commands would compile the whole product again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def is_slow(item):
    if item.get_closest_marker("quick"):
        return False
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return bool(
        item.get_closest_marker("slow")
        or any(item.path.is_relative_to(path) for path in SLOW)
        or "cluster" in item.fixturenames
        or parameters.get("database_url") == "postgresql"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch):
    """A user's settings could point at their real games."""
    for name in [name for name in os.environ if name.startswith("SCOREKEEPER_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def cluster():
    if not postgres.binaries():
        missing("PostgreSQL", postgres.HOW)
    with postgres.Postgres() as running:
        yield running


@pytest.fixture
def postgres_url(cluster):
    yield (url := cluster.new_database())
    cluster.drop(url)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else None


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling them again for every test's app would take most of the suite's time."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def make_app(data_dir, compiled_templates):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            app_for(Settings(**{"data_dir": data_dir} | settings), compiled_templates)
        )


@pytest.fixture
def app(database_url, make_app):
    return make_app(database_url=database_url)


@pytest.fixture
def phone(app):
    return Phone(app)


@pytest.fixture
def other(app):
    return Phone(app, HTTP_USER_AGENT="Mozilla/5.0 (iPhone)")


@pytest.fixture
def game(phone):
    """The screen of a new classic game."""
    return phone.start()


@pytest.fixture
def server(data_dir):
    with Server(data_dir) as running:
        yield running


def pytest_terminal_summary(terminalreporter, config):
    """Each reason once, since hundreds of tests may lack the same thing."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, tests in reasons.items():
        terminalreporter.write_line(f"{reason} ({tests} tests)")
    if not config.getoption("--slow"):
        terminalreporter.write_line("These were the quick tests. Add --slow to run them all.")
