"""Practice against its targets: `python -m benchmarks.puzzles`.

The next puzzle must appear no slower than the next lesson, both timed in one Chromium tab from
the click until the page is laid out. The bank must add at most 5 MB to a kernel.
"""

import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from mitaine_tutor.course import Course
from tools.chromium import find_chromium
from tools.serving import served

LESSONS = Path(__file__).parents[1] / "lessons"
MOST_MEGABYTES = 5
VISITS = 2
PUZZLES = 25  # a visit

_TIMED_CLICK = """(control) => new Promise((done, fail) => {
    const root = control.closest(".mitaine");
    setTimeout(() => fail(new Error(`No answer to ${control.outerHTML}`)), 30000);
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if ("waiting" in root.dataset) return;
        observer.disconnect();
        root.getBoundingClientRect();
        done(performance.now() - start);
    }).observe(root, { attributes: true });
    control.click();
})"""

# A kernel that has the site open, and then opens Practice.
_GROWTH = """
import psutil, mitaine_widgets
resident = lambda: psutil.Process().memory_info().rss / 1e6
site = resident()
import mitaine_tutor.app.pages.practice.solving
code = resident()
from mitaine_tutor.puzzles.bank import listings
listings()
print(code - site, resident() - code)
"""


def click(page: Page, selector: str) -> float:
    return float(page.locator(selector).first.evaluate(_TIMED_CLICK))


def visit(page: Page, url: str, times: dict[str, list[float]]) -> None:
    """One kernel: each lesson once, as a learner meets them, then a run of puzzles."""
    page.goto(f"{url}#/course")
    page.wait_for_selector(".mitaine:not([data-waiting]) a.lesson")
    # A lesson with live widgets loads another front end.
    for lesson in (each for each in Course(LESSONS).lessons() if not each.live):
        times["next lesson"].append(click(page, f'a.lesson[href^="#/learn/{lesson.id}/"]'))
        click(page, 'a[href="#/course"]')
    times["first puzzle"].append(click(page, 'a[href="#/practice"]'))
    # The themes take turns with the mix, so that hard puzzles and every kind are met.
    for topic in ("theme/best", "theme/multiple-steals", "theme/partners", "theme/odds", "mix"):
        click(page, 'a[href="#/practice/themes"]')
        click(page, f'a[href="#/practice/{topic}"]')
        for _ in range(PUZZLES // 5):
            click(page, '[data-key="solution"]')
            times["next puzzle"].append(click(page, '[data-key="next"]'))
    page.goto("about:blank")


def main() -> int:
    times: dict[str, list[float]] = {"next lesson": [], "next puzzle": [], "first puzzle": []}
    with served() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for _ in range(VISITS):
            visit(browser.new_page(), server.url, times)
    for name, taken in times.items():
        slow = quantiles(taken, n=10, method="inclusive")[-1]
        print(f"{name:12} median {median(taken):4.0f} ms, 90th percentile {slow:4.0f} ms")
    ratio = median(times["next puzzle"]) / median(times["next lesson"])
    print(f"puzzle / lesson {ratio:.2f} (at most 1)")
    code, bank = map(float, subprocess.check_output([sys.executable, "-c", _GROWTH]).split())
    print(f"the bank adds {bank:.1f} MB (at most {MOST_MEGABYTES}); the page's code {code:.1f} MB")
    return not (ratio <= 1 and bank <= MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
