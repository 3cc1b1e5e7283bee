import shutil
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from support.browser import DESK, TablePage
from support.server import Server

PATIENCE_MILLIS = 60_000
expect.set_options(timeout=PATIENCE_MILLIS)

# The shell is first because it opens a page in a fraction of the time.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]

# Without a graphics card, painting the coasts costs more than all else that a test does.
HIDE_SCENERY = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("svg.backdrop, .vignette { display: none }");
    document.adoptedStyleSheets = [sheet];
}"""

# A test clicks faster than a hand, and the page would take that for double taps.
UNHURRIED = """{
    let time = 1e9;
    Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => (time += 1000) });
}"""

# A game without a seed gets this one, so that a test meets the same roles and cards on every run.
WITH_ONE_DEAL = """
from types import SimpleNamespace
from fourcures import cli
from fourcures.formats import setups
setups.secrets = SimpleNamespace(randbits=lambda bits: 1)
cli.main()
"""


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    command = [sys.executable, "-c", WITH_ONE_DEAL]
    with Server(tmp_path_factory.mktemp("tables"), command=command) as running:
        yield running


@pytest.fixture
def new_page(browser, server):
    """Makes pages, each its own person. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(url=None, scenery=False, unhurried=True, **options):
        defaults = {"viewport": DESK, "reduced_motion": "reduce", "locale": "en-GB"}
        contexts.append(browser.new_context(base_url=url or server.url, **defaults | options))
        page = contexts[-1].new_page()
        if not scenery:
            page.add_init_script(HIDE_SCENERY)
        if unhurried:
            page.add_init_script(UNHURRIED)
        page.set_default_timeout(PATIENCE_MILLIS)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note_blocked)
        return page

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def table(page):
    return TablePage(page)
