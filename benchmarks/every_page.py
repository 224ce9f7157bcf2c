"""Each page's opening and main gesture: on both hosts, with nothing and with ten years stored.

python -m benchmarks.every_page [FOLDER]    # a folder that is already built saves building one

The browser, and so the static site's Python, is slowed four times. It prints a Markdown table.
"""

import sys
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, TimeoutError

from tools.serving import served
from tools.static import build, served_files
from tools.ten_years import backup

from .browsing import chromium, cold_page
from .static import slowed
from .storage import restore

RUNS = 2
CARD = ".hand button:not([aria-disabled])"
RADIO = ".page input[type=radio]:not(:checked)"
FIRST = ".page :is(a[href^='#'], button[data-key]:not([aria-disabled]))"
# The route, and the control of its main gesture, where it has one.
PAGES = {
    "learn/clearing": CARD,
    "course": "a.lesson",
    "practice/menu": FIRST,
    "practice/theme/best": CARD,
    "practice/theme/decide": CARD,
    "practice/strength": FIRST,
    "practice/worksheet": '[data-key="another"]',
    "play": f'{CARD}, [data-key="next-deal"]',
    "play/new": RADIO,
    "games": FIRST,
    "me": FIRST,
    "games/form": FIRST,
    "rules": FIRST,
    "referee": FIRST,
    "sandbox": CARD,
    "table": FIRST,
    "settings": RADIO,
    "class": FIRST,
}
OPEN = """async (route) => {
    const start = performance.now();
    history.pushState({}, "", `#/${route}`);
    dispatchEvent(new PopStateEvent("popstate"));
    return (await when(settled)) - start;
}"""
TAP = "(selector) => (find(selector) ? timeClick(find(selector), settled) : NaN)"


def timed(page: Page, route: str) -> tuple[float, float]:
    """Milliseconds to open the page, and to answer its gesture."""
    opening = page.evaluate(OPEN, route)
    page.wait_for_timeout(900)
    if CARD in PAGES[route]:  # other players may have to move first
        with suppress(TimeoutError):
            page.wait_for_selector(PAGES[route], timeout=5000)
    gesture = page.evaluate(TAP, PAGES[route])
    page.wait_for_selector(".mitaine:not([data-due])")
    return opening, gesture


def column(browser: Browser, url: str, stored: str, ready: str) -> dict[str, str]:
    """For each page: its first opening in a visit, a later one, and the gesture."""
    with cold_page(browser) as page:
        if stored:
            restore(page, url, stored)
            page.goto("about:blank")
        page.goto(f"{url}#/learn/matching")
        page.wait_for_selector(ready)
        with slowed(4):
            runs = [{route: timed(page, route) for route in PAGES} for _ in range(RUNS)]
    cells = {}
    for route in PAGES:
        (first, *later), gestures = zip(*(run[route] for run in runs), strict=True)
        cells[route] = f"{first:.0f} / {median(later):.0f} / {gestures[-1]:.0f}".replace("nan", "–")
    return cells


def main(built: str = "") -> None:
    years, columns = backup(), []
    with chromium() as browser, TemporaryDirectory() as folder:
        with served() as site:
            columns += [column(browser, site.url, each, CARD) for each in ("", years)]
        if not built:
            build(Path(folder))
        with served_files(Path(built or folder)) as files:
            ready = "html[data-snapshot]"
            columns += [column(browser, files.url, each, ready) for each in ("", years)]
    print("| Page | Served | With ten years | Static | With ten years |\n|---|---|---|---|---|")
    for route in PAGES:
        print(f"| `{route}` | {' | '.join(cells[route] for cells in columns)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
