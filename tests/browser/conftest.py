import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import HOST, PHONE, Thumb, chromium, launch
from tests.support.needs import missing
from tests.support.phone import Phone
from tests.support.servers import Server


@pytest.fixture(scope="module")
def browser():
    if not chromium():
        missing("Chromium", "install it (Debian: apt install chromium), or set CHROMIUM to a Chrome's path")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "data") as running:
        yield running


@pytest.fixture
def phone(server):
    """Another phone, without a browser, that sets games up."""
    return Phone(server.wsgi)


@pytest.fixture
def pick_up(browser, server):
    """Opens a path on a new phone. Any script error or breach of the security policy fails the test."""
    contexts, errors = [], []

    def open_path(path, host=HOST, **options):
        context = browser.new_context(base_url=f"http://{host}:{server.port}", **PHONE | options)
        contexts.append(context)
        context.on("weberror", lambda failure: errors.append(failure.error))
        context.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
        context.set_default_timeout(15_000)
        page = context.new_page()
        page.goto(path)
        return Thumb(page)

    yield open_path
    for context in contexts:
        context.close()
    assert errors == []
