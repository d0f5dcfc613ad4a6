from contextlib import ExitStack, closing
from functools import partial

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.support import webkit
from tests.support.browser import HOST, PHONE, Thumb, chromium, launch
from tests.support.needs import missing
from tests.support.phone import Phone
from tests.support.screens import every_screen
from tests.support.servers import Server

USE_FONT = """(font) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`body { font-family: "${font}" }`);
  document.adoptedStyleSheets = [sheet];
}"""
HAS_FONT = """(font) => new FontFace("probe", `local("${font}")`).load().then(() => true, () => false)"""


@pytest.fixture(scope="session")
def browser():
    how = "install it (Debian: apt install chromium), or set CHROMIUM to a Chrome's path"
    if not chromium():
        missing("Chromium", how)
    with sync_playwright() as playwright:
        try:
            launched = launch(playwright)
        except Error:  # Ubuntu's chromium-browser, for one, may be only a script that asks for a snap.
            missing("A Chromium that starts", how)
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "data", new_groups_per_hour=100_000) as running:
        yield running


@pytest.fixture
def phone(server):
    """Another phone, without a browser, that sets games up."""
    return Phone(server.wsgi)


@pytest.fixture
def pick_up(browser, server):
    """Opens a path on a new phone. Any script error or breach of the security policy fails the test."""
    contexts, errors = [], []

    def open_path(path, host=HOST, font=None, **options):
        context = browser.new_context(base_url=f"http://{host}:{server.port}", **PHONE | options)
        if font:
            context.add_init_script(f"({USE_FONT})({font!r})")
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


@pytest.fixture(params=[None, "DejaVu Sans"], ids=["system font", "DejaVu Sans"])
def pick_up_in_each_font(request, pick_up):
    """Like `pick_up`, and then again in a font that is wider than any phone's."""
    font = request.param
    if font and not pick_up("/healthz").evaluate(HAS_FONT, font):
        missing(font, "install it (Debian: apt install fonts-dejavu-core)")
    return partial(pick_up, font=font)


@pytest.fixture
def pick_up_iphone(server, tmp_path_factory):
    """Like `pick_up`, in WebKit. Its only options are `viewport` and `color_scheme`."""
    webkit.require()
    pages = []
    with ExitStack() as stack:

        def open_path(path, host=HOST, viewport=PHONE["viewport"], **options):
            page = webkit.WebKitPage(
                tmp_path_factory.mktemp("webkit"), host, server.port, viewport, **options
            )
            pages.append(stack.enter_context(page))
            return Thumb(page).goto(path)

        yield open_path
    assert [error for page in pages for error in page.errors] == []


@pytest.fixture(params=["chromium", "webkit"])
def pick_up_either(request):
    """Runs the test once in each engine."""
    return request.getfixturevalue("pick_up_iphone" if request.param == "webkit" else "pick_up")


@pytest.fixture
def tour(server):
    """`every_screen` for a thumb. A tour that fails during its outage still gives the server back."""
    with ExitStack() as stack:
        yield lambda thumb: stack.enter_context(closing(every_screen(server, thumb)))
