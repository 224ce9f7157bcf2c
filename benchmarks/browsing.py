"""A headless Chromium that can reach only loopback."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import find_chromium
from tools.serving import Server, eventually

# Stock Voilà's two CDN stylesheets fail at once, which flatters it a little.
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[ONLY_LOOPBACK])


@contextmanager
def cold_page(browser: Browser) -> Iterator[Page]:
    """With an empty cache, and the timers of watching.js."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.add_init_script(path=Path(__file__).with_name("watching.js"))
        context.set_default_timeout(120_000)
        page = context.new_page()
        yield page
        page.goto("about:blank")


def warmed(site: Server, kernels: int = 2) -> None:
    eventually(lambda: site.health()["warm"] >= kernels, 300)
