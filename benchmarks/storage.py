"""A lesson with ten years of heavy use in storage, beside the same with none, on both hosts.

python -m benchmarks.storage [FOLDER]    # a folder that is already built saves building one
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from tools.serving import served
from tools.static import build, served_files
from tools.ten_years import backup

from .browsing import chromium, cold_page, warmed
from .targets import Targets

RUNS = 15
MOST = 1.2
# A miss adds to two large values: the answers, and the puzzles to retry.
MISS = """() => timeClick(find('[data-card="3H"]'), () => settled('[role="status"] p'))"""


def restore(page: Page, url: str, file: str) -> float:
    """Imports a backup in Settings, and gives the seconds that it took."""
    page.goto(f"{url}#/settings")
    chooser = page.locator("input[type=file]")
    chooser.wait_for(state="attached")
    began = time.perf_counter()
    chooser.set_input_files({"name": "a.json", "mimeType": "text/json", "buffer": file.encode()})
    page.get_by_text("The file is imported").wait_for()
    return time.perf_counter() - began


def visit(page: Page, url: str, ready: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds to the first card, and from a tap to its explanation."""
    page.goto("about:blank")
    ready()
    page.goto(f"{url}#/learn/matching/first-match", wait_until="commit")
    card = page.evaluate("() => firstCard")
    page.wait_for_timeout(1000)
    return card, page.evaluate(MISS)


def compare(
    targets: Targets, browser: Browser, host: str, url: str, ready: Callable[[], object]
) -> None:
    with cold_page(browser) as empty, cold_page(browser) as full:
        file = backup()
        seconds = restore(full, url, file)
        print(f"{host}: a backup of {len(file) / 1e6:.1f} MB is imported in {seconds:.1f} s")
        # By turns, so that both meet the same moods of the machine. The first fills the caches.
        runs = [[visit(page, url, ready) for page in (full, empty)] for _ in range(1 + RUNS)][1:]
    for at, name in enumerate(("the first card", "a tap in a lesson")):
        ours, baseline = (median(run[page][at] for run in runs) for page in (0, 1))
        targets.ratio(f"{host}, {name}", ours, baseline, "ms", MOST)


def main(built: str = "") -> int:
    targets = Targets()
    with chromium() as browser, TemporaryDirectory() as folder:
        with served() as site:
            compare(targets, browser, "Served", site.url, lambda: warmed(site))
        if not built:
            build(Path(folder))
        with served_files(Path(built or folder)) as files:
            compare(targets, browser, "Static", files.url, lambda: None)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
