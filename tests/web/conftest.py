import os
import shutil

import pytest

from tests.web.page import PHONE, Page
from tests.web.serving import Served

# Nothing but the page under test is ever fetched.
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@pytest.fixture
def serve(tmp_path):
    """Starts servers on loopback, by default for an empty folder."""
    started = []

    def serve(**options):
        started.append(Served(tmp_path, **options))
        return started[-1]

    yield serve
    for each in started:
        each.stop()


@pytest.fixture
def site(serve):
    return serve()


def missing(why):
    """Skip a test for want of a browser, unless browsers are required."""
    (pytest.fail if os.environ.get("CALCIO_ZONA_NEEDS_BROWSER") else pytest.skip)(why)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if path is None:
        missing("the page's tests need `chromium` on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens an address on a device of its own. No page may raise an error or break its policy."""
    pages = []

    def visit(url, device=PHONE):
        pages.append(Page(browser.new_context(**device), url))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []
