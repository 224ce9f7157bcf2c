"""The one browser of a run, for tests/ and deploy/tests/ alike: Playwright starts only once."""

import pytest


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    from tools.chromium import find_chromium

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())
