"""What a learner costs a server, beside the release that drew nothing ahead.

python -m benchmarks.cost    # in a clone, which holds that release
"""

import subprocess
import sys
from collections import Counter
from contextlib import suppress
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser

from tools.serving import Server, served

from .browsing import chromium, cold_page, warmed
from .pages import first_visit
from .targets import Targets

RELEASE = "d5a5dff"
RUNS = 3
LESSONS = ("matching", "clearing", "mittens", "stealing")
# At each step of a lesson: the first card or option, with its playout.
EVERY_STEP = """async () => {
    const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
    const steps = [...document.querySelectorAll(".steps a")].map((link) => link.hash);
    for (const step of steps) {
        location.hash = step;
        await pause(700);
        find(".hand button:not([aria-disabled]), .answers button")?.click();
        await pause(1500);
    }
    return steps.length;
}"""


def time_used(site: Server) -> Counter[int]:
    """Milliseconds by process, so that one which ends takes nothing from the others."""
    used = Counter[int]()
    for process in site.family():
        with suppress(psutil.Error):
            used[process.pid] = round(1000 * sum(process.cpu_times()[:2]))
    return used


def one_learner(browser: Browser, site: Server) -> float:
    """Milliseconds of the processor, with those that make the next learner's kernel ready."""
    warmed(site)
    with cold_page(browser) as page:
        before = time_used(site)
        for lesson in LESSONS:
            page.goto(f"{site.url}#/learn/{lesson}")
            page.wait_for_selector(f'.steps a[href*="{lesson}"]', state="attached")
            assert page.evaluate(EVERY_STEP)
        warmed(site)
        return (time_used(site) - before).total()


def measure(browser: Browser, site: Server) -> tuple[float, float]:
    sizes = [first_visit(browser, site)[2] for _ in range(RUNS)]
    return one_learner(browser, site), median(sizes)


def main() -> int:
    targets = Targets()
    with chromium() as browser, TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", RELEASE])
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        with served(env={"PYTHONPATH": f"{old}:{old}/widgets"}) as site:
            old_time, old_size = measure(browser, site)
        with served() as site:
            time, size = measure(browser, site)
    targets.ratio("Processor time a learner", time, old_time, "ms", 2)
    targets.ratio("Bytes to the first card", size, old_size, "kB", 2)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())
