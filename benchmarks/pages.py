"""Page speed beside stock Voilà: a first visit, the next lesson, and a click.

python -m benchmarks.pages
"""

import sys
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser

from tools.network import Network
from tools.serving import Server, served, stock_voila

from .bare import bare_button
from .browsing import chromium, cold_page, warmed
from .targets import FIRST_LESSON, SECOND_LESSON, Targets

RUNS = 5
CLICKS = 30
PAUSE = 600  # milliseconds, for the cards to come to rest
FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
NEXT_LESSON = """async () => {
    return timeClick(find('.page a[href*="learn/clearing"]'), () => settled(".hand button"));
}"""
PLAY_A_CARD = """async () => {
    const time = await timeClick(find('[data-card="8C"]'), () => settled('[role="status"] p'));
    await timeClick(find('[data-key="undo"]'), settled);
    return time;
}"""
PRESS_THE_BUTTON = """() => {
    const label = find(".widget-label"), before = label.textContent;
    return timeClick(find(".widget-button"), () => (label.textContent !== before ? label : null));
}"""


def first_visit(browser: Browser, server: Server) -> tuple[float, float, float]:
    """Milliseconds to the first paint and to a playable card, and kilobytes both ways."""
    with Network(server, megabits=10, round_trip=0.05) as network, cold_page(browser) as page:
        page.goto(network.url, wait_until="commit")
        page.wait_for_selector(".hand button")
        card = page.evaluate("() => firstCard")
        page.wait_for_timeout(1000)
        return page.wait_for_function(FIRST_PAINT).json_value(), card, network.carried / 1000


def next_lesson(browser: Browser, site: Server) -> float:
    """In a kernel that has not run that lesson yet."""
    with cold_page(browser) as page:
        page.goto(f"{site.url}#/course")
        page.wait_for_selector(".mitaine:not([data-waiting]) .page a")
        warmed(site)
        return float(page.evaluate(NEXT_LESSON))


def stock_loads(browser: Browser, stock: Server) -> list[float]:
    """With a warm cache, as for a learner who comes from the lesson before."""
    times = []
    with cold_page(browser) as page:
        for _ in range(1 + RUNS):
            page.goto(stock.url)
            times.append(page.evaluate("() => firstCard"))
    return times[1:]


def clicks(browser: Browser, site: Server, bare: Server, round_trip: float) -> tuple[float, float]:
    """A card and the Button by turns, so that both meet the same moods of the machine."""
    cards, buttons = [], []
    with ExitStack() as stack:
        ours, theirs = (
            stack.enter_context(Network(each, round_trip=round_trip)) if round_trip else each
            for each in (site, bare)
        )
        table, button = (stack.enter_context(cold_page(browser)) for _ in range(2))
        button.goto(theirs.url)
        button.wait_for_selector(".widget-button")
        table.goto(ours.url)
        table.wait_for_selector(".hand button")
        warmed(site)
        for _ in range(CLICKS):
            table.wait_for_timeout(PAUSE)
            cards.append(table.evaluate(PLAY_A_CARD))
            table.wait_for_timeout(PAUSE)
            buttons.append(button.evaluate(PRESS_THE_BUTTON))
    return float(median(cards)), float(median(buttons))


def main() -> int:
    targets = Targets()
    with chromium() as browser, served() as site:
        with stock_voila(FIRST_LESSON) as stock:
            ours, theirs = [], []
            for _ in range(RUNS):
                warmed(site)
                theirs.append(first_visit(browser, stock))
                ours.append(first_visit(browser, site))
        paint, card, size = map(median, zip(*ours, strict=True))
        _, stock_card, stock_size = map(median, zip(*theirs, strict=True))
        targets.ratio("First paint, to stock's first card", paint, stock_card, "ms", 0.15)
        targets.ratio("First playable card", card, stock_card, "ms", 0.5)
        targets.ratio("Transferred", size, stock_size, "kB", 0.3)

        with stock_voila(SECOND_LESSON) as stock:
            load = median(stock_loads(browser, stock))
        turn = median(next_lesson(browser, site) for _ in range(RUNS))
        targets.ratio("The next lesson", turn, load, "ms", 0.1)

        with bare_button() as bare:
            targets.ratio("A click, to its explanation", *clicks(browser, site, bare, 0), "ms", 1.5)
            far = clicks(browser, site, bare, 0.15)
            targets.ratio("The same, 150 ms from the server", *far, "ms", 0.25)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())
