import pytest
from playwright.sync_api import expect

from tests.browser.tab import Tab
from tools.serving import served

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site():
    with served() as server:
        yield server


@pytest.fixture
def open_tab(browser, request):
    """Opens a route in a fresh browser; see Tab.open. Any script error fails the test."""
    tabs = []

    def open_tab(route="", url=None, **options):
        tabs.append(Tab.open(browser, url or request.getfixturevalue("site").url, route, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    assert [error for tab in tabs for error in tab.errors] == []
