"""The static site beside stock Voilà: a first visit, a later one offline, a click, and memory.

python -m benchmarks.static [FOLDER]    # a folder that is already built saves building one
"""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Page

from mitaine_tutor.course import Progress
from mitaine_tutor.site.hosting import MB
from tools.network import Network
from tools.serving import Server, served, stock_voila
from tools.static import FileServer, build, served_files

from .browsing import chromium, cold_page, warmed
from .pages import PLAY_A_CARD
from .targets import FIRST_LESSON, Targets

RUNS = 2
CLICKS = 10
PAUSE = 300  # milliseconds
TAP_AT_ONCE = """async () => {
    const cards = await firstCard;
    find('[data-card="8C"]').click();
    return [cards, await when(() => settled('[role="status"] .headline'))];
}"""
# The first card of each hand, to the end of the game, with the coach's review of the last deal.
A_WHOLE_GAME = """async () => {
    const key = (name) => find(`[data-key="${name}"]`);
    const over = () => key("next-deal")?.innerText.includes("again");
    for (await when(() => settled(".hand button")); !over(); ) {
        const next = key("next-deal") ?? key("next-move") ?? key("anyway");
        await timeClick(next ?? find(".hand button"), settled);
    }
    await timeClick(key("review"), settled);
}"""


class Visits(NamedTuple):
    """Milliseconds, but for the sizes."""

    stock: float
    cards: float
    explained: float
    megabytes: float
    offline: float
    started: float  # Python, on a first visit
    megabytes_to_start: float


def renderers() -> list[psutil.Process]:
    """Those of the browser that this program started."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                found.append(process)
    return found


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Pauses the open tabs for most of every 8 ms. Chromium's own throttle spares workers."""
    done, tabs = threading.Event(), renderers() if times > 1 else []

    def throttle() -> None:
        while tabs and not done.wait(0.008 / times):
            for act, rest in ((psutil.Process.suspend, 1 - 1 / times), (psutil.Process.resume, 0)):
                for tab in tabs:
                    with suppress(psutil.Error):
                        act(tab)
                time.sleep(0.008 * rest)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visits(browser: Browser, stock: Server, site: FileServer, times: int) -> Visits:
    with Network(stock, 10, 0.05) as network, cold_page(browser) as page, slowed(times):
        page.goto(network.url, wait_until="commit")
        baseline = page.evaluate("() => firstCard")
    with cold_page(browser) as page:
        with Network(site, 10, 0.05) as network, slowed(times):
            site.held.add("pictures.bin")  # what follows the start would be counted with it
            page.goto(network.url, wait_until="commit")
            cards, explained = page.evaluate(TAP_AT_ONCE)
            size = network.carried / 1e6
            page.wait_for_selector(".mitaine:not([data-due])")
            started, whole = page.evaluate("() => performance.now()"), network.carried / 1e6
            site.held.clear()
            page.wait_for_selector("html[data-snapshot=kept]")
        # The relay has closed. This lesson was not the last page, so nothing of it is ready.
        page.goto("about:blank")
        page = page.context.new_page()
        with slowed(times):
            page.goto(f"{network.url}#/learn/clearing", wait_until="commit")
            offline = page.evaluate(TAP_AT_ONCE)[1]
    return Visits(baseline, cards, explained, size, offline, started, whole)


def clicks(browser: Browser, site: FileServer, server: Server) -> Iterator[tuple[float, float]]:
    """On each host by turns: at full speed, then slowed."""

    def click(page: Page) -> float:
        page.wait_for_timeout(PAUSE)
        return float(page.evaluate(PLAY_A_CARD))

    with cold_page(browser) as ours, cold_page(browser) as theirs:
        theirs.goto(server.url)
        ours.goto(site.url)
        ours.wait_for_selector("html[data-snapshot=kept]")
        theirs.wait_for_selector(".hand button")
        warmed(server)
        for times in (1, 4):
            with slowed(times):
                here, there = zip(
                    *((click(ours), click(theirs)) for _ in range(CLICKS)), strict=True
                )
            yield median(here), median(there)


def memory_after_a_game(browser: Browser, site: FileServer) -> float:
    """Megabytes of the tab's process, worker included, with its share of what it shares."""
    with cold_page(browser) as page:
        page.goto(f"{site.url}licences.txt")
        stored = Progress().choose(pace="manual").write()
        page.evaluate("(text) => localStorage.setItem('mitaine.progress', text)", stored)
        page.goto(f"{site.url}?lang=en#/play")
        page.evaluate(A_WHOLE_GAME)
        sizes = (each.memory_full_info() for each in renderers())
        return float(max(getattr(size, "pss", size.rss) for size in sizes) / MB)


def report(targets: Targets, runs: list[Visits], click: tuple[float, float], judged: bool) -> None:
    stock, cards, explained, _, offline, started, size = map(median, zip(*runs, strict=True))
    print(f"First visit: Python starts after {started:.0f} ms and {size:.2f} MB")
    for name, ours, baseline, most in (
        ("First visit: cards on screen", cards, stock, 0.15),
        ("First visit: a tap explained", explained, stock, 0.15),
        ("Later, offline: a tap explained", offline, stock, 0.2),
        ("A click, to the served site's", *click, 1.5),
    ):
        if judged:
            targets.ratio(name, ours, baseline, "ms", most)
        else:
            print(f"{name:34}{ours:9.1f} against {baseline:9.1f} ms  ratio {ours / baseline:.3f}")


def main(folder: Path) -> int:
    targets = Targets()
    with chromium() as browser, served_files(folder) as site:
        with served() as server:
            click, slow_click = clicks(browser, site, server)
        with stock_voila(FIRST_LESSON) as stock:
            runs = [visits(browser, stock, site, 1) for _ in range(RUNS)]
            report(targets, runs, click, judged=True)
            size = max(run.megabytes for run in runs)
            targets.check(f"Bytes before a tap is explained: {size:.2f} MB, at most 6", size <= 6)
            print("With the processor slowed four times:")
            report(targets, [visits(browser, stock, site, 4)], slow_click, judged=False)
        memory = memory_after_a_game(browser, site)
        targets.check(f"The tab after a whole game: {memory:.0f} MB, at most 300", memory <= 300)
    return targets.missed


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        if not sys.argv[1:]:
            build(Path(scratch))
        sys.exit(main(Path([*sys.argv[1:], scratch][0])))
